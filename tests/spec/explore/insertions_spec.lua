local brute = require("tests.support.brute")
local explore = require("slider.explore")
local model = require("tests.support.model")
local native = require("slider.native")
local notation = require("slider.notation")
local reachability = require("slider.internal.explore.reachability")
local slider = require("slider")
local sweep = require("tests.support.sweep")

local MEMORY = 1 << 28

local function inserted(board, goal, skeleton, most)
  local job = native.insertion(reachability.analyse(board, goal), skeleton, most or 5000, MEMORY)
  repeat
  until not job or select(2, job:step(1000)) ~= "working"
  return job and job:moves()
end

local function is_in_square(board, tiles)
  local blank_row, blank_col = board:blank()
  local top, bottom, left, right = blank_row, blank_row, blank_col, blank_col
  local cells = { blank_row .. "," .. blank_col }
  for row, col, tile in board:cells() do
    if tiles[tile] then
      top, bottom = math.min(top, row), math.max(bottom, row)
      left, right = math.min(left, col), math.max(right, col)
      cells[#cells + 1] = row .. "," .. col
    end
  end
  return bottom - top == 1 and right - left == 1, table.concat(cells, " ")
end

-- The fewest moves that bring three tiles and the blank into one square, by breadth-first search.
local function moves_to_gather(start, tiles)
  local layer, seen = { start }, {}
  for depth = 0, math.maxinteger do
    local following = {}
    for _, board in ipairs(layer) do
      local is_gathered, key = is_in_square(board, tiles)
      if is_gathered then
        return depth
      end
      for move in (seen[key] and "" or "UDLR"):gmatch(".") do
        local child = board:clone()
        following[#following + 1] = child:slide(move) and child or nil
      end
      seen[key] = true
    end
    layer = following
  end
end

describe("insertions", function()
  it("cycle three tiles by the shortest way to a square, one turn, and the way back", function()
    math.randomseed(21)
    local goal = slider.numbered(3, 4):fix(1, 1)
    for _ = 1, sweep.size(15, 150) do
      local tiles, places = {}, {}
      while #places < 3 do
        local tile = math.random(2, 11)
        if not tiles[tile] then
          tiles[tile], places[#places + 1] = true, { (tile - 1) // 4 + 1, (tile - 1) % 4 + 1 }
        end
      end
      local board = goal:clone()
      for other = 2, 3 do
        board:swap(places[1][1], places[1][2], places[other][1], places[other][2])
      end
      local length = brute.replay(board, inserted(board, goal, ""), goal)
      assert.equal(2 * moves_to_gather(board, tiles) + 4, length)
    end
  end)

  it("go where the skeleton has brought the tiles together", function()
    local goal, there, on = slider.numbered(5), "DDDRRR", "UUURDDL"
    local board = goal:clone()
    board:apply(there .. "DRUL" .. on)
    local skeleton = notation.invert(there .. on)
    assert.is_true(brute.replay(board, inserted(board, goal, skeleton), goal) <= #skeleton + 4)
    assert.is_nil(inserted(board, goal, skeleton, #skeleton + 1))
  end)

  it("finish any skeleton on an open board, with equal tiles and patterns too", function()
    for _, case in ipairs({
      { slider.numbered(4) },
      { slider.spiral() },
      { slider.new("ABCD/EFGH/IJA_") }, -- a swap must be passed on to the twins
      { slider.spiral(), slider.pattern("?????/?RGB?/?YWO?/?RGB?/?????") },
    }) do
      for seed = 1, sweep.size(10, 100) do
        local board, goal = explore.scramble(case[1], { seed = seed }), case[2] or case[1]
        local _, skeleton = explore.scramble(board, { seed = seed, moves = seed % 20 })
        assert.is_true(brute.replay(board, inserted(board, goal, skeleton), goal) > 0)
      end
    end
  end)

  it("either finish a maze or fail", function()
    math.randomseed(22)
    local finished, mazes = 0, sweep.size(100, 1000)
    for seed = 1, mazes do
      local letters = model.pick({ false, "AB", "RGYWOB" })
      local goal =
        slider.new(model.random(math.random(2, 6), math.random(2, 6), letters, 0.2):rows())
      local board = explore.scramble(goal, { seed = seed })
      local moves = board and inserted(board, goal, "")
      if moves and brute.replay(board, moves, goal) > 0 then
        finished = finished + 1
      end
    end
    assert.is_true(finished > mazes / 3, finished)
  end)

  it("are not tried without room for their table", function()
    local small, large = slider.numbered(5), slider.numbered(11)
    assert.is_nil((native.insertion(native.analyse(small, small), "", 100, 10000)))
    assert.is_nil((native.insertion(native.analyse(large, large), "", 100, MEMORY)))
  end)

  it("refuse a skeleton with a blocked move", function()
    local board = slider.numbered(5)
    assert.error_matches(function()
      native.insertion(native.analyse(board, board), "U", 100, MEMORY)
    end, "a move is blocked")
  end)
end)
