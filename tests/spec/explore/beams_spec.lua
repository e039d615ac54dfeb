local brute = require("tests.support.brute")
local expect = require("tests.support.expect")
local explore = require("slider.explore")
local model = require("tests.support.model")
local native = require("slider.native")
local shell = require("tests.support.shell")
local slider = require("slider")
local sweep = require("tests.support.sweep")

local MEMORY = 1 << 28

local function finish(job, slice)
  repeat
    local _, status = job:step(slice or 1 << 20)
  until status ~= "working"
  return job:moves()
end

describe("a beam", function()
  local spiral = explore.scramble(slider.spiral(), { seed = 1 })
  local problem = native.analyse(spiral, slider.spiral())

  it("finds a shortest route when it is wide enough for every board", function()
    math.randomseed(20)
    local tried = 0
    for seed = 1, sweep.size(60, 600) do
      local letters = model.pick({ false, "AB", "RGY" })
      local goal = slider.new(model.random(2, letters and 4 or 3, letters, 0.1):rows())
      local board = explore.scramble(goal, { seed = seed })
      if board then
        local moves = finish(native.beam(native.analyse(board, goal), 5000, 100, MEMORY))
        assert.equal(#explore.shortest(board, goal), brute.replay(board, moves, goal))
        tried = tried + 1
      end
    end
    assert.is_true(tried > 30)
  end)

  it("gives the same route however its work is sliced", function()
    local whole = finish(native.beam(problem, 100, 300, MEMORY))
    assert.is_true(brute.replay(spiral, whole) < 110)
    assert.equal(whole, finish(native.beam(problem, 100, 300, MEMORY), 1))
  end)

  it("fails rather than go too deep, and has a near miss whose moves all slide", function()
    local beam = native.beam(problem, 100, 50, MEMORY)
    assert.is_nil(finish(beam))
    local near_miss = beam:near_miss()
    assert.is_true(#near_miss > 20 and #near_miss <= 50)
    assert.equal(#near_miss, (spiral:clone():apply(near_miss)))
  end)

  it("narrows to fit its memory, if any width fits", function()
    collectgarbage()
    local before = collectgarbage("count")
    local beam = native.beam(problem, 1 << 20, 300, 400000)
    assert.is_true((collectgarbage("count") - before) * 1024 < 420000)
    assert.is_true(brute.replay(spiral, finish(beam)) < 110)
    assert.is_nil((native.beam(problem, 100, 300, 1000)))
  end)

  it("fills only its targets, when it is given some", function()
    local board = explore.scramble(slider.numbered(14), { seed = 1 })
    local beam = native.beam(native.analyse(board, board:goal()), 50, 1000, MEMORY, { 1, 2, 3, 4 })
    board:apply(finish(beam))
    for col = 1, 4 do
      assert.equal(col, (board:get(1, col)))
    end
    assert.is_false(board:solved())
  end)
end)

describe("the trainer", function()
  local function weights_in(source)
    local weights = {}
    for weight in source:match("= {(.*)}"):gmatch("%-?%d+") do
      weights[#weights + 1] = tonumber(weight)
    end
    return weights
  end

  local function cosine(one, other)
    local product, one_square, other_square = 0, 0, 0
    for i = 31, #one do -- the pairs' weights, which all begin at zero
      product = product + one[i] * other[i]
      one_square, other_square = one_square + one[i] ^ 2, other_square + other[i] ^ 2
    end
    return product / math.sqrt(one_square * other_square)
  end

  it("repeats itself, and from a few boards sets out towards the committed weights", function()
    local printed = expect.output('"$SLIDER_BUILD"/train 28 2>/dev/null')
    assert.equal(printed, expect.output('"$SLIDER_BUILD"/train 28 2>/dev/null'))
    local learned = weights_in(printed)
    local committed = weights_in(
      expect.output("cat " .. shell.quote(shell.root .. "/src/explore/routes/weights.c"))
    )
    assert.equal(#committed, #learned)
    assert.is_true(cosine(learned, committed) > 0.2, cosine(learned, committed))
  end)
end)
