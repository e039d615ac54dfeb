local brute = require("tests.support.brute")
local explore = require("slider.explore")
local model = require("tests.support.model")
local slider = require("slider")

local function line(board)
  return board:render({ format = "line" })
end

local function swapped_at_random(board)
  local rows, cols = board:size()
  local goal = board:clone()
  for _ = 1, math.random(3) do
    goal:swap(math.random(rows), math.random(cols), math.random(rows), math.random(cols))
  end
  return goal
end

-- One corridor that winds through the whole of the largest board.
local function winding_maze()
  local board = slider.numbered(128):swap(127, 1, 128, 128)
  for row = 2, 128, 2 do
    for col = 1, 128 do
      board:fix(row, col, col ~= (row % 4 == 0 and 1 or 128))
    end
  end
  return board
end

describe("explore, against brute force on small boards,", function()
  math.randomseed(9)
  local cases = {}
  for i = 1, 2000 do
    cases[i] = { brute.small_case(i % 10 == 0 and 3000 or 400) }
  end

  it("tells what is reachable, and how much", function()
    local unreachable = 0
    for _, case in ipairs(cases) do
      local board, boards, distances = table.unpack(case)
      assert.same({ #boards, tostring(#boards) }, { explore.count(board) })
      for _ = 1, 5 do
        local goal = swapped_at_random(model.pick(boards))
        local marked = brute.with_marks(goal, board)
        local reachable, reason = explore.reachable(board, goal)
        assert.equal(
          marked ~= nil and distances[marked:key()] ~= nil,
          reachable,
          line(board) .. " to " .. line(goal)
        )
        assert.equal(reachable, reason == nil)
        unreachable = unreachable + (reachable and 0 or 1)
      end
    end
    assert.is_true(unreachable > 2000 and unreachable < 8000)
  end)

  it("visits every board once, at its distance, and counts them", function()
    for _, case in ipairs(cases) do
      local board, boards, distances = table.unpack(case)
      local unvisited, counts, last = #boards, {}, 0
      local seen = {}
      for found, depth, moves in explore.bfs(board, { moves = true }) do
        assert(
          distances[found:key()] == depth and depth >= last and not seen[found:key()],
          line(board)
        )
        assert(brute.replay(board, moves, found) == depth)
        seen[found:key()], last, unvisited = true, depth, unvisited - 1
        counts[depth + 1] = (counts[depth + 1] or 0) + 1
      end
      assert.equal(0, unvisited)
      assert.same(counts, explore.census(board))
    end
  end)

  it("finds shortest routes, with much memory or none, whole or in slices", function()
    for i, case in ipairs(cases) do
      local board, boards, distances = table.unpack(case)
      local before, goal = board:clone(), boards[math.random(#boards // 2 + 1, #boards)]
      local search, moves = explore.search(board, goal, { memory = i % 3 == 0 and 0 or nil }), false
      while moves == false do
        moves = search:step(i % 2 == 0 and 50 or 100000)
      end
      assert.equal(distances[goal:key()], brute.replay(board, moves, goal))
      assert.equal(#moves, #explore.shortest(board, goal))
      brute.replay(board, explore.route(board, goal), goal)
      assert.equal(before, board)
    end
  end)

  it("scrambles to another reachable board", function()
    for seed, case in ipairs(cases) do
      local board, boards, distances = table.unpack(case)
      local scrambled, _, code = explore.scramble(board, { seed = seed })
      assert.is_true(#boards == 1 and code == "unreachable" or distances[scrambled:key()] > 0)
    end
  end)
end)

describe("reachable", function()
  it("counts the blank's row as well as inversions", function()
    assert.is_false(explore.reachable(slider.new("1 2 3 4/5 6 7 8/9 10 11 15/13 14 12 0")))
    assert.equal("U", explore.shortest(slider.new("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12")))
  end)

  it("gives a reason that one can act on", function()
    for reason, pair in pairs({
      ["the tile at row 1, column 1 is walled in, and the goal wants R there"] = {
        "Gx/xR/A_",
        "RX/XG/A_",
      },
      ["the tile at row 1, column 1 is fixed, and the goal wants the blank there"] = {
        "aB/C_",
        "_B/CA",
      },
      ["fixed tiles cut the blank off from row 1, column 1"] = { "Ax_/", "_XA/" },
      ["the goal has 2 of B, and the board has 1"] = { "AB/C_", "BB/C_" },
      ["the board is 2x2 with letters, and the goal is 1x4 with letters"] = { "AB/C_", "ABC_/" },
      ["the goal wants B at row 1, column 1, and none is free to get there"] = { "AB_/", "BA_/" },
      ["can only go round it"] = { "AB/C_", "BA/C_" },
    }) do
      local board, goal = slider.new(pair[1]), slider.new(pair[2])
      assert.matches(reason, select(2, explore.reachable(board, goal)), 1, true)
      assert.same(
        { nil, select(2, explore.reachable(board, goal)), "unreachable" },
        { explore.shortest(board, goal) }
      )
      assert.equal("unreachable", select(3, explore.route(board, goal)))
    end
  end)

  it("names a swap that mends a wrong parity", function()
    local text = "2 1 3/4 5 6/7 8 0"
    local a, b =
      select(2, explore.reachable(slider.new(text))):match("swapping tiles (%d) and (%d)")
    assert.is_true(explore.reachable(slider.new((text:gsub("%d", { [a] = b, [b] = a })))))
  end)

  it("needs a goal for a letter board that has none", function()
    assert.matches("no default goal", select(2, pcall(explore.reachable, slider.new("AB/C_"))))
  end)

  it("copes with the longest maze", function()
    local maze = winding_maze()
    local goal = explore.scramble(maze, { seed = 1 })
    assert.equal(64 * 129, explore.count(maze))
    assert.equal(#explore.route(maze, goal), brute.replay(maze, explore.shortest(maze, goal), goal))
  end)
end)

describe("count", function()
  it("is an integer while it fits, and always an exact string", function()
    assert.same({ 81166763427750000, "81166763427750000" }, { explore.count(slider.spiral()) })
    assert.equal(56, explore.count(slider.numbered(3):fix(2, 2)))
    local number, decimal = explore.count(slider.numbered(5)) -- 25! / 2
    assert.same({ "float", "7755605021665492992000000" }, { math.type(number), decimal })
    number, decimal = explore.count(slider.numbered(100)) -- 10000! is 2.8462596809e35659
    assert.same({ math.huge, 35660, "14231298404" }, { number, #decimal, decimal:sub(1, 11) })
  end)
end)

describe("scramble", function()
  it("gives each seed the same board in every release", function()
    for _, golden in ipairs({
      { "RGGGG/RYWWO/RYWWO/RYYOO/BBBB_", 1, "Y_RRO/WWYGG/RYOWB/OOYGG/WBBBR" },
      { "RGGGG/RYWWO/RYwWO/RYYOO/BBBB_", -7, "OYOYR/GBRRY/RBwGW/BOWGO/W_GBY" },
      { "1 2 3/4 5 6/7 8 0", 0, "8 6 7/3 2 1/0 4 5" },
      {
        "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0",
        1099511627776,
        "15 12 9 3/5 11 8 10/14 7 13 6/4 1 2 0",
      },
      { "ABxCD/EF_GA/xHxxI/JKLMx/NxOPx/QRSxx", 2026, "ABx_C/EFGAD/xHxxI/PKLNx/JxRQx/SOMxx" },
      { "1 2 3/4 5 6/7 8 0", 42, "1 5 2/8 7 3/0 4 6", "DRURDLLDRUUR" },
    }) do
      local board, moves = explore.scramble(
        slider.new(golden[1]),
        { seed = golden[2], moves = golden[4] and #golden[4] }
      )
      assert.same({ golden[3], golden[4] }, { line(board), moves })
    end
  end)

  it("is uniform, by chi-square", function()
    for _, text in ipairs({ "1 2/3 0", "1 2 3/4 0 5", "AAB/B_C", "ABA/BxB/A_A", "ABxCD/EF_GA" }) do
      local board, hits = slider.new(text), {}
      local boards, each = brute.search(board, 1000), 60
      for seed = 1, each * (#boards - 1) do
        local key = explore.scramble(board, { seed = seed }):key()
        hits[key] = (hits[key] or 0) + 1
      end
      local chi_square, freedom = 0, #boards - 2
      for i = 2, #boards do
        chi_square = chi_square + ((hits[boards[i]:key()] or 0) - each) ^ 2 / each
      end
      assert.is_nil(hits[board:key()])
      assert.is_true(math.abs(chi_square - freedom) < 4 * math.sqrt(2 * freedom), text)
    end
  end)

  it("with moves turns back only at a dead end", function()
    local board, moves = explore.scramble(slider.spiral(), { seed = 5, moves = 500 })
    assert.equal(500, brute.replay(slider.spiral(), moves, board))
    assert.equal(moves, require("slider.notation").simplify(moves))
    assert.equal("RRLLR", select(2, explore.scramble(slider.numbered(1, 3), { moves = 5 })))
    assert.equal("limit", select(3, explore.scramble(board, { moves = 1 << 40 })))
  end)

  it("draws its seed from math.random", function()
    math.randomseed(1)
    local first, second = explore.scramble(slider.spiral()), explore.scramble(slider.spiral())
    math.randomseed(1)
    assert.equal(first, explore.scramble(slider.spiral()))
    assert.not_equal(first, second)
  end)
end)

describe("census and bfs", function()
  it("give the published counts (OEIS A089473, A090031)", function()
    local counts = explore.census(slider.numbered(3))
    assert.same({ 32, 24047, 2 }, { #counts, counts[25], counts[32] })
    assert.same(
      { 1, 2, 4, 10, 26, 64, 159, 366, 862, 1904, 4538 },
      explore.census(slider.numbered(5), { depth = 10 })
    )
  end)

  it("work on boards of many words", function()
    for _, board in ipairs({ slider.numbered(12), slider.numbered(128) }) do
      assert.same({ 1, 2, 4, 10, 26 }, explore.census(board, { depth = 4 }))
    end
  end)

  it("keep within their memory", function()
    local figures
    local counts, message, code, finished = explore.census(slider.numbered(4), {
      memory = 100000,
      progress = function(latest)
        figures = latest
      end,
    })
    assert.same({ nil, "budget" }, { counts, code })
    assert.matches("depth " .. #finished .. " needs", message)
    assert.same(explore.census(slider.numbered(4), { depth = #finished - 1 }), finished)
    assert.same({ #finished - 1, finished[#finished] }, { figures.depth, figures.boards })
    assert.error_matches(function()
      for board in explore.bfs(slider.numbered(4), { memory = 10000 }) do
        board:slide("U")
      end
    end, "the option 'memory' raises it")
  end)

  it("stop at their depth", function()
    local next_board = explore.bfs(slider.spiral(), { depth = 0 })
    assert.same({ slider.spiral(), 0 }, { next_board() })
    assert.is_nil(next_board() or next_board())
  end)
end)
