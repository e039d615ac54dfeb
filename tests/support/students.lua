-- Submissions with one mistake each, and what the grader says of them.
local shell = require("tests.support.shell")

local students = {}

students.SOURCE = shell.read("tests/students/faulty.c")

function students.write(fault, name)
  shell.write(name or fault .. ".c", "#define FAULT " .. fault .. "\n" .. students.SOURCE)
  return shell.quote(name or fault .. ".c")
end

-- The failed checks' causes, by name and in order, and the exit status.
function students.grade(arguments)
  local result, causes = shell.run("CC=cc slider grade --json " .. arguments), {}
  for name, cause in result.out:gmatch('{"name":"([^"]*)","passed":false,"cause":"(.-)"}') do
    causes[name], causes[#causes + 1] = cause, cause
  end
  return causes, result.status
end

return students
