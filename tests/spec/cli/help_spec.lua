local expect = require("tests.support.expect")
local texts = require("tests.support.texts")

local SOLVED = texts.FRAME .. "\nSpiral!\n"

local output, refuses = expect.output, expect.refusal

describe("slider help", function()
  it("is --help, and yields to a file of its name", function()
    assert.equal(output("slider --help"), output("slider help"))
    assert.equal(output("slider play --help"), output("slider help play"))
    refuses(2, "there is no command 'x'", "slider help x")
    assert.equal(SOLVED, output("mkdir h; cd h; cat > help; slider help", texts.SPIRAL))
  end)
end)
