local shell = require("tests.support.shell")
local students = require("tests.support.students")
local sweep = require("tests.support.sweep")

-- It keeps a processor busy for seconds, so `make test` leaves it out.
if not sweep.is_whole or not shell.has("taskset") then
  return
end

describe("slider grade", function()
  it("does not count the time that a program waits for a processor", function()
    -- It needs 0.5 s of a processor that it shares with five children, so 3 s by the clock.
    shell.write("crowded.c", "#define CROWDED\n" .. students.SOURCE)
    local first_processor = "$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')"
    local result = shell.run("CC=cc taskset -c " .. first_processor .. " slider grade crowded.c")
    assert.equal(0, result.status)
  end)
end)
