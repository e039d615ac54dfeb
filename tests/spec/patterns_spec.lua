local brute = require("tests.support.brute")
local explore = require("slider.explore")
local model = require("tests.support.model")
local patterns = require("tests.support.patterns")

describe("a pattern, against breadth-first search,", function()
  it("is matched and reached exactly", function()
    math.randomseed(31)
    local reached = 0
    for _ = 1, 600 do
      local board, boards, distances = brute.small_case(1500)
      for _ = 1, 8 do
        local pattern, matches = patterns.random(boards)
        local distance, other = patterns.distance(boards, distances, matches), model.pick(boards)
        assert.equal(matches(other), other:solved(pattern))
        assert.equal(
          distance ~= nil,
          (explore.reachable(board, pattern)),
          tostring(board) .. "\n" .. tostring(pattern)
        )
        reached = reached + (distance and 1 or 0)
      end
    end
    assert.is_true(reached > 3000 and reached < 4500)
  end)
end)
