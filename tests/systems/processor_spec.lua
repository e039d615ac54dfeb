-- Runs under the Lua that was built for another processor.
local shell = require("tests.support.shell")

local EXPECTED = { ["32-bit"] = { 4, "\1\0" }, ["big-endian"] = { 8, "\0\1" } }

describe("the build for another processor", function()
  local size, one = table.unpack(EXPECTED[os.getenv("SLIDER_CROSS")])

  it("has a Lua of that word size and byte order", function()
    assert.same({ size, one }, { string.packsize("T"), string.pack("=i2", 1) })
  end)

  it("has a program of them too", function()
    local script = 'io.write(string.packsize("T"), string.pack("=i2", 1))'
    assert.equal(size .. one, shell.run("slider run -", script).out)
  end)
end)
