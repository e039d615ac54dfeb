local expect = require("tests.support.expect")
local shell = require("tests.support.shell")

local OVERRUN = 'ulimit -c 0; "$SLIDER_BUILD"/tests/overrun '

describe("in a checked build, an arena", function()
  it("gives arrays that can be used to their ends", function()
    assert.equal("unnoticed\n", expect.output(OVERRUN .. "4 0"))
  end)

  it("stops a layout that takes more than it measured", function()
    local result = shell.run(OVERRUN .. "4 4")
    assert.matches("arena->used <= arena->capacity", result.err, 1, true)
    assert.equal("", result.out)
  end)

  if shell.sanitized then
    it("lets AddressSanitizer see one array overrun into the next", function()
      local result = shell.run(OVERRUN .. "5 0")
      assert.matches("AddressSanitizer: use-after-poison", result.err, 1, true)
      assert.equal("", result.out)
    end)
  end
end)
