local model = require("tests.support.model")
local slider = require("slider")
local sweep = require("tests.support.sweep")

local CHARACTERS = { "U", "D", "L", "R", "U", "D", "L", "R", "u", "d", "l", "r", " ", "\n", "\t" }
local WITH_STRAYS = { "x", "3", "\0", "é", "€", "😀", "\r", table.unpack(CHARACTERS) }

describe("the core, against a plain Lua model,", function()
  it("makes the same moves and counts on thousands of random boards", function()
    math.randomseed(1)
    for _ = 1, sweep.size(600, 3000) do
      local expected = model.any(model.pick({ 3, 6, 6, 13 }))
      local board = slider.new(expected:rows())
      local length = model.pick({ 10, 10, 100, 100, 400, 2500 })
      local moves = model.text(math.random(0, length), model.pick({ CHARACTERS, WITH_STRAYS }))
      assert.same({ expected:apply(moves) }, { board:apply(moves) })
      assert.same(expected:rows(), board:totable())
      assert.same({ expected.row, expected.col }, { board:blank() })
    end
  end)

  it("agrees move by move", function()
    math.randomseed(2)
    for _ = 1, 500 do
      local expected = model.any(5)
      local board = slider.new(expected:rows())
      for move in model.text(12, "UDLR"):gmatch(".") do
        local slid, legal = expected:slide(move), board:legal_moves():find(move) ~= nil
        assert.same({ slid, slid, slid }, { legal, board:can_slide(move), board:slide(move) })
      end
      assert.same(expected:rows(), board:totable())
    end
  end)

  it("counts long runs of one kind of byte", function()
    assert.same({ 4, 99996, 0 }, { slider.spiral():apply(("R"):rep(100000)) })
    assert.same({ 100000, 0, 0 }, { slider.spiral():apply(("RL"):rep(50000)) })
    assert.same({ 0, 0, 100001, 1 }, { slider.spiral():apply(("x"):rep(100001)) })
  end)
end)
