local brute = require("tests.support.brute")
local explore = require("slider.explore")
local model = require("tests.support.model")
local sweep = require("tests.support.sweep")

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

describe("explore, against brute force on small boards,", function()
  math.randomseed(9)
  local cases = {}
  for i = 1, sweep.size(200, 2000) do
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
    assert.is_true(unreachable > #cases and unreachable < 4 * #cases)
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
