local brute = require("tests.support.brute")
local construction = require("slider.explore.routes.construction")
local explore = require("slider.explore")
local model = require("tests.support.model")
local native = require("slider.native")
local slider = require("slider")

local HARDEST = slider.new("8 6 7/2 5 4/3 0 1")

-- route prefers a search's answer on small boards, so the construction is also tested alone.
local function constructed(board, goal)
  local job = construction(native.analyse(board, goal), 1 << 26)
  repeat
  until select(2, job:step(1 << 20)) ~= "working"
  return job:moves()
end

local function check_construction(board, seed)
  local goal = explore.scramble(board, { seed = seed })
  return goal and brute.replay(board, constructed(board, goal), goal)
end

-- A board on which only these cells slide; the first holds the blank.
local function carve(rows, cols, is_open)
  local board, blank = slider.numbered(rows, cols), nil
  for row, col in board:cells() do
    blank = blank or is_open(row, col) and board:swap(row, col, rows, cols)
  end
  for row, col in board:cells() do
    board:fix(row, col, not is_open(row, col))
  end
  return board
end

describe("the constructed route", function()
  it("solves random mazes, with numbers and with repeated colours", function()
    math.randomseed(10)
    local moves = 0
    for seed = 1, 3000 do
      local letters, fixed =
        model.pick({ false, "AB", "RGYWOB" }), model.pick({ 0, 0.1, 0.2, 0.3, 0.4 })
      local board =
        slider.new(model.random(math.random(2, 9), math.random(2, 9), letters, fixed):rows())
      moves = moves + (check_construction(board, seed) or 0)
    end
    assert.is_true(moves > 500000)
  end)

  it("solves every frame with one crossbar, from any spot", function()
    for rows = 2, 7 do
      for cols = 3, 8 do
        for bar = 2, cols - 1 do
          local board = carve(rows, cols, function(row, col)
            return row == 1 or row == rows or col == 1 or col == cols or col == bar
          end)
          for seed = 1, 6 do
            assert.is_true(check_construction(explore.scramble(board, { seed = -seed }), seed) > 0)
          end
        end
      end
    end
  end)

  it("solves mazes with no square of four open cells", function()
    math.randomseed(11)
    for seed = 1, 1500 do
      local board = carve(math.random(3, 10), math.random(3, 10), function()
        return true
      end)
      local rows, cols = board:size()
      for row = 1, rows - 1 do
        for col = 1, cols - 1 do
          local fixed = false
          for corner = 0, 3 do
            fixed = fixed or select(2, board:get(row + corner // 2, col + corner % 2))
          end
          local r, c = row + math.random(0, 1), col + math.random(0, 1)
          if not fixed and board:get(r, c) then
            board:fix(r, c)
          end
        end
      end
      local start = explore.scramble(board, { seed = -seed })
      assert.is_true(not start or check_construction(start, seed) > 0)
    end
  end)

  it("turns a ring the shorter way", function()
    local ring = carve(9, 9, function(row, col)
      return row % 8 == 1 or col % 8 == 1
    end)
    for seed = 1, 40 do
      local goal = explore.scramble(ring, { seed = seed })
      assert.is_true(
        brute.replay(ring, constructed(ring, goal), goal) <= #explore.shortest(ring, goal) + 32
      )
    end
  end)
end)

describe("route", function()
  it("is short on a small board, and shortest on an easy one", function()
    local board = explore.scramble(slider.spiral(), { seed = 1 })
    assert.is_true(brute.replay(board, explore.route(board)) < 130)
    assert.equal(31, #explore.route(HARDEST))
    assert.equal("", explore.route(slider.spiral()))
    assert.equal(
      8,
      #explore.route((explore.scramble(slider.numbered(100), { seed = 1, moves = 8 })))
    )
  end)

  it("solves a large board, and reports its progress", function()
    local board, reported = explore.scramble(slider.numbered(40):fix(9, 9), { seed = 1 }), 0
    local moves = explore.route(board, nil, {
      progress = function(figures)
        reported = figures.moves
      end,
    })
    assert.equal(reported, brute.replay(board, moves))
    assert.equal(moves, explore.route(board, nil, { length = #moves }))
    assert.equal("budget", select(3, explore.route(board, nil, { length = #moves - 1 })))
  end)
end)
