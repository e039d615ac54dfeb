-- The two usual endings of a command.
local assert = require("luassert")
local shell = require("tests.support.shell")

local expect = {}

-- It succeeds with no message. Gives what it printed.
function expect.output(command, input)
  local result = shell.run(command, input)
  assert.same({ "", 0 }, { result.err, result.status })
  return result.out
end

-- It prints nothing but one line of message.
function expect.refusal(status, message, command, input)
  local result = shell.run(command, input)
  assert.same({ "", status }, { result.out, result.status })
  assert.matches("^[^\n]*" .. message .. "[^\n]*\n$", result.err)
end

return expect
