local expect = require("tests.support.expect")
local sweep = require("tests.support.sweep")

local function allocations_swept(script)
  local form = '"$SLIDER_BUILD"/tests/allocation "$ROOT"/tests/support/%s %d'
  return tonumber(expect.output(form:format(script, sweep.size(13, 1))):match("^%d+"))
end

describe("when memory runs out, the library", function()
  it("survives the failure of every allocation in turn, and leaks nothing", function()
    assert.is_true(allocations_swept("workout.lua") > 500)
  end)

  it("survives them in every stage of the long searches too", function()
    assert.is_true(allocations_swept("long_searches.lua") > 500)
  end)
end)
