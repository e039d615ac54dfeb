-- slider grade: marks submissions of the assignment.

local checks = require("slider.cli.commands.grade.checks")
local common = require("slider.cli.common_options")
local compat = require("slider.internal.compat")
local escape = require("slider.escape")
local exit = require("slider.cli.exit")
local json = require("slider.cli.json")
local output = require("slider.cli.output")
local progress = require("slider.cli.progress")
local report = require("slider.cli.commands.grade.report")
local usage = require("slider.cli.usage")

---Each prints one submission's marks.
---@type table<string, fun(marks: slider.grade.Marks, options: table, is_first: boolean)>
local FORMATS = {}

function FORMATS.text(marks, options, is_first)
  if not options.summary then
    output.write(is_first and "" or "\n", report.student(marks, output.wants_color(options.color)))
  end
end

function FORMATS.json(marks)
  local list = {}
  for i, result in ipairs(marks.results) do
    list[i] = json.object({
      { "name", result.name },
      { "passed", not result.cause },
      { "cause", result.cause or json.NULL },
    })
  end
  json.print({
    { "submission", marks.submission },
    { "passed", marks.passed },
    { "total", #list },
    { "checks", list },
  })
end

function FORMATS.csv(marks, _, is_first)
  local failed = {}
  for _, result in ipairs(marks.results) do
    failed[#failed + 1] = result.cause and result.name
  end
  output.write(is_first and "submission,passed,total,failed\r\n" or "")
  output.write(
    ("%s,%d,%d,%s\r\n"):format(
      escape.csv(marks.submission),
      marks.passed,
      #marks.results,
      escape.csv(table.concat(failed, "; "))
    )
  )
end

function FORMATS.gradescope(marks)
  local tests = {}
  for i, result in ipairs(marks.results) do
    tests[i] = json.object({
      { "name", result.name },
      { "score", result.cause and 0 or 1 },
      { "max_score", 1 },
      { "status", result.cause and "failed" or "passed" },
      { "output", table.concat(report.explain(result, true), "\n") },
    })
  end
  json.print({ { "score", marks.passed }, { "tests", tests } })
end

---@param paths string[]
---@param options table
---@return string format
local function check_usage(paths, options)
  local format
  for _, name in ipairs({ "json", "csv", "gradescope", "summary" }) do
    if options[name] and format then
      usage.refuse("--%s and --%s do not go together", format, name)
    end
    format = options[name] and name or format
  end
  if not paths[1] and not options.write_tests then
    usage.refuse("a PATH is needed")
  elseif options.gradescope and paths[2] then
    usage.refuse("--gradescope describes one submission, and '%s' is a second", paths[2])
  end
  return FORMATS[format] and format or "text"
end

---@param paths string[]
---@param list slider.grade.Check[]
---@param print_marks fun(marks: slider.grade.Marks, is_first: boolean)
---@return slider.grade.Marks[]
local function mark_all(paths, list, print_marks)
  local class, mark = {}, require("slider.cli.commands.grade.submission")
  for i, path in ipairs(paths) do
    local shown = progress.line(("Grading %d of %d: %s"):format(i, #paths, escape.terminal(path)))
    class[i] = compat.closing(shown, function()
      return mark(path, list)
    end)
    print_marks(class[i], i == 1)
    output.flush()
    for _, result in ipairs(class[i].results) do
      result.run = nil
    end
  end
  return class
end

---@param paths string[]
---@param options table
---@return integer status
local function run(paths, options)
  local format, list, status = check_usage(paths, options), checks.built_in(), exit.SUCCESS
  local test_files = require("slider.cli.commands.grade.test_files")
  if options.tests then
    test_files.read(list, options.tests, options)
  end
  if options.write_tests then
    output.note(
      ("Wrote %d tests to %s"):format(
        test_files.write(list, options.write_tests),
        escape.terminal(options.write_tests)
      )
    )
  end
  local class = mark_all(paths, list, function(marks, is_first)
    FORMATS[format](marks, options, is_first)
  end)
  if format == "text" and (class[2] or options.summary) then
    output.write(options.summary and "" or "\n", report.summary(class))
  end
  for _, marks in ipairs(class) do
    if marks.is_missing then
      output.note(escape.terminal(marks.submission) .. ": No such file or directory")
      status = exit.worse(status, exit.FAILURE)
    elseif marks.passed < #marks.results then
      status = exit.worse(status, exit.NO)
    end
  end
  return status
end

---@type slider.Command
return {
  summary = "mark submissions of the assignment",
  usage = "grade PATH... [OPTIONS]",
  about = {
    "Marks submissions of the assignment, and says what is wrong with each. A PATH "
      .. "is a C file, a folder that holds slider.c, or a program. Sources are built with "
      .. "$CC -ansi -pedantic. The exit status is 3 when a check failed.",
    "This is no sandbox: a submission runs with your rights, and can read and change "
      .. "your files.",
  },
  example = "slider grade --write-tests tests",
  operands = { least = 0, name = "PATH" },
  options = {
    { name = "tests", value = "DIR", help = "add a check for each puzzle file in this folder" },
    {
      name = "write-tests",
      value = "DIR",
      help = "write the checks' files and answers there, for another grader",
    },
    { name = "summary", help = "print only the summary of the class" },
    { name = "json", help = "print a line of JSON for each submission" },
    { name = "csv", help = "print a table for a gradebook" },
    { name = "gradescope", help = "print Gradescope's results.json, for one submission" },
    common.COLOR,
    common.QUIET,
  },
  run = run,
}
