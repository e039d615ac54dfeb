local brute = require("tests.support.brute")
local explore = require("slider.explore")
local native = require("slider.native")
local patterns = require("tests.support.patterns")
local reachability = require("slider.internal.explore.reachability")
local shell = require("tests.support.shell")
local shortest = require("slider.internal.explore.shortest")
local slider = require("slider")
local sweep = require("tests.support.sweep")

local HARDEST = slider.new("8 6 7/2 5 4/3 0 1")

-- The stages that a search goes through, and its moves.
local function stages(board, goal, cache)
  local seen = {}
  local function progress(figures)
    seen[figures.stage] = true
  end
  return seen, explore.shortest(board, goal, { cache = cache, progress = progress })
end

describe("shortest", function()
  it("needs 31 moves for the hardest 3x3", function()
    assert.equal(31, brute.replay(HARDEST, explore.shortest(HARDEST)))
  end)

  it("solves the twelfth of Korf's boards (1985) in 45", function()
    local board = slider.new("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15")
    local goal = slider.new("0 1 2 3/4 5 6 7/8 9 10 11/12 13 14 15")
    assert.equal(45, brute.replay(board, explore.shortest(board, goal), goal))
  end)

  it("agrees with bfs on deep boards that need its tables", function()
    for text, most in pairs({
      ["ABC/DEF/GA_"] = 31,
      ["1 2 3 4/5 6 7 8/9 0 [10] 11"] = 32,
      ["ABCDE/ABCD_"] = 48,
    }) do
      local goal, cache, board, depth = slider.new(text), {}, nil, nil
      for found, distance in explore.bfs(goal, { depth = most }) do
        board, depth = found, distance
      end
      for round = 1, 3 do
        local seen, moves = stages(board, goal, cache)
        assert.equal(depth, brute.replay(board, moves, goal))
        assert.is_true(round > 1 or seen.tables, text)
      end
    end
  end)

  it("agrees with breadth-first search on patterns", function()
    math.randomseed(32)
    for _ = 1, sweep.size(80, 400) do
      local board, boards, distances = brute.small_case(1500)
      local cache = {}
      for _ = 1, 6 do
        local pattern, matches = patterns.random(boards)
        local moves = explore.shortest(board, pattern, { cache = cache })
        assert.equal(
          patterns.distance(boards, distances, matches),
          moves and brute.replay(board, moves, pattern)
        )
      end
    end
  end)

  it("shares tables between the boards of one pattern, but not with other tiles", function()
    local card, cache = slider.pattern("RGB/YWO/RGB"), {}
    local function count_goals(board)
      explore.shortest(board, card, { cache = cache, nodes = 1000 })
      local count = 0
      for _ in pairs(cache) do
        count = count + 1
      end
      return count
    end
    for seed = 1, 5 do
      assert.equal(1, count_goals(explore.scramble(slider.spiral(), { seed = seed })))
    end
    assert.equal(2, count_goals(slider.new("RRRRR/GGGBB/BBYYY/YWWWW/OOOO_")))
  end)

  it("solves a pattern on a board too large for a table of distances", function()
    local board = slider.numbered(28)
    local codes = {}
    for cell = 1, 28 * 28 do
      codes[cell] = cell == 28 * 28 - 29 and 28 * 28 - 1 or native.ANY
    end
    local pattern = native.build(28, 28, "numbers", codes)
    assert.equal(3, brute.replay(board, explore.shortest(board, pattern), pattern))
  end)

  it("turns to both ends on a hard board, with any memory", function()
    local goal = slider.spiral()
    local board, lengths = explore.scramble(goal, { seed = 4, moves = 70 }), {}
    for i, memory in ipairs({ 1 << 28, 1 << 21 }) do
      local job = shortest.new(reachability.analyse(board, goal), { memory = memory })
      repeat
      until select(2, job:step(1 << 20)) ~= "working"
      assert.is_truthy(job.ends)
      lengths[i] = brute.replay(board, job:moves(), goal)
    end
    assert.equal(lengths[1], lengths[2])
  end)

  it("is done, with no moves, once it has proved a known route shortest", function()
    for known, length in pairs({ [31] = false, [33] = 31 }) do
      local job = shortest.new(reachability.analyse(HARDEST, HARDEST:goal()), {})
      job:beat(known)
      repeat
        local _, status = job:step(1000)
      until status == "done"
      assert.same({ 31, length }, { job.bound, job:moves() and #job:moves() or false })
    end
  end)

  it("can try a step again after a failed allocation, and gives the same result", function()
    local result = shell.run(
      shell.quote(shell.build .. "/tests/retry")
        .. " "
        .. shell.quote(shell.root .. "/tests/support/retried_searches.lua")
    )
    assert.same({ 0, "" }, { result.status, result.err })
    assert.is_true(tonumber(result.out:match("^%d+")) > 100)
  end)

  it("gives a proven bound when its budget is spent", function()
    local moves, message, code, bound = explore.shortest(HARDEST, nil, { nodes = 300 })
    assert.same({ nil, "budget" }, { moves, code })
    assert.is_true(bound >= 21 and bound < 31 and bound % 2 == 1)
    assert.matches("at least " .. bound, message)
  end)

  it("builds no table for an easy board, and none twice with a cache", function()
    local cache, hard = {}, explore.scramble(slider.numbered(4), { seed = 3, moves = 50 })
    assert.same(
      { search = true },
      (stages((explore.scramble(slider.numbered(4), { seed = 3, moves = 15 }))))
    )
    assert.is_true(stages(hard, nil, cache).tables)
    assert.same(
      { search = true },
      (stages(explore.scramble(slider.numbered(4), { seed = 3, moves = 44 }), nil, cache))
    )
    assert.equal(
      1,
      #explore.shortest(slider.new("1 2/0 [3]"), slider.new("0 2/1 3"), { cache = cache })
    )
  end)

  it("answers an easy board at once, however hard the cache's earlier searches were", function()
    local goal, cache = slider.numbered(5), {}
    explore.shortest(explore.scramble(goal, { seed = 1 }), goal, { cache = cache, nodes = 400000 })
    for _, moves in ipairs({ 0, 6 }) do
      local board = explore.scramble(goal, { seed = 1, moves = moves })
      assert.equal(moves, #explore.search(board, goal, { cache = cache }):step(200))
    end
  end)

  it("walks the blank home through a field of equal tiles", function()
    local goal = slider.new((("A"):rep(24) .. "/"):rep(23) .. "B" .. ("A"):rep(22) .. "_")
    local board = goal:clone()
    board:apply(("R"):rep(20) .. ("D"):rep(20))
    assert.equal(40, #explore.shortest(board, goal, { nodes = 5000 }))
  end)

  it("takes any allowance of memory", function()
    local goal = slider.new("AAAAAB/AAAAAA/AAAAA_")
    local board = explore.scramble(goal, { seed = 1 })
    assert.equal(
      #explore.shortest(board, goal),
      #explore.shortest(board, goal, { memory = math.maxinteger })
    )
    board = explore.scramble(slider.numbered(128), { seed = 1 })
    assert.matches(
      "1 MiB of memory is spent",
      (select(2, explore.shortest(board, nil, { memory = 1 << 20 })))
    )
  end)

  it("in slices keeps each step near its size, table building included", function()
    local nodes, longest, built = 0, 0, false
    local search =
      explore.search(explore.scramble(slider.numbered(4), { seed = 3, moves = 50 }), nil, {
        progress = function(figures)
          nodes, built = figures.nodes, built or figures.stage == "tables"
        end,
      })
    repeat
      local before, moves = nodes, search:step(1000)
      longest = math.max(longest, nodes - before)
    until moves
    assert.is_true(built and longest < 2500)
    assert.equal(search:step(1), search:step())
  end)

  it("can yield from its progress function", function()
    local resume = coroutine.wrap(function()
      return explore.shortest(HARDEST, nil, { progress = coroutine.yield })
    end)
    local result
    repeat
      result = resume()
    until type(result) == "string"
    assert.equal(31, #result)
  end)
end)
