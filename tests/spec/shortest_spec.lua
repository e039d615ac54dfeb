local brute = require("tests.support.brute")
local explore = require("slider.explore")
local model = require("tests.support.model")
local native = require("slider.native")
local slider = require("slider")

local HARDEST = slider.new("8 6 7/2 5 4/3 0 1")

describe("shortest", function()
  it("needs 31 moves for the hardest 3x3", function()
    assert.equal(31, brute.replay(HARDEST, explore.shortest(HARDEST)))
  end)

  it("solves the twelfth of Korf's boards (1985) in 45", function()
    local board = slider.new("14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15")
    local goal = slider.new("0 1 2 3/4 5 6 7/8 9 10 11/12 13 14 15")
    assert.equal(45, brute.replay(board, explore.shortest(board, goal), goal))
  end)

  it("has pattern tables that never overestimate, whatever the colours and walls", function()
    math.randomseed(12)
    for _ = 1, 300 do
      local goal, boards, distances = brute.small_case(3000)
      local tables = native.tables(native.analyse(goal, goal), model.pick({ 20, 300, 20000 }))
      assert.is_true((select(2, tables:build(1 << 30))))
      for _ = 1, 20 do
        local board = model.pick(boards)
        local problem, distance = native.analyse(board, goal), distances[board:key()]
        assert.is_true(tables:bound(problem, 0) <= distance)
        local _, moves = native.ida(problem, tables, distance, 50000):step(1 << 30)
        assert.equal(distance, brute.replay(board, moves, goal))
      end
    end
  end)

  it("agrees with bfs on deep boards that need its tables", function()
    for _, text in ipairs({
      "RGGG/RYyO/RYO_",
      "1 2 3 4/5 [6] 7 8/9 0 [10] 11",
      "AAAB/ABB_/ABCC/AACC",
    }) do
      local goal, cache, board, depth = slider.new(text), {}, nil, nil
      for found, distance in explore.bfs(goal, { depth = 22 }) do
        board, depth = found, distance
      end
      for _ = 1, 3 do
        assert.equal(
          depth,
          brute.replay(board, explore.shortest(board, goal, { cache = cache }), goal)
        )
      end
    end
  end)

  it("gives a proven bound when its budget is spent", function()
    local moves, message, code, bound = explore.shortest(HARDEST, nil, { nodes = 300 })
    assert.same({ nil, "budget" }, { moves, code })
    assert.is_true(bound >= 21 and bound < 31 and bound % 2 == 1)
    assert.matches("at least " .. bound, message)
  end)

  it("builds no table for an easy board, and none twice with a cache", function()
    local function stages(board, cache)
      local seen = {}
      explore.shortest(board, nil, {
        cache = cache,
        progress = function(figures)
          seen[figures.stage] = true
        end,
      })
      return seen
    end
    local cache, hard = {}, explore.scramble(slider.numbered(4), { seed = 3, moves = 50 })
    assert.same(
      { search = true },
      stages((explore.scramble(slider.numbered(4), { seed = 3, moves = 15 })))
    )
    assert.is_true(stages(hard, cache).tables)
    assert.same(
      { search = true },
      stages(explore.scramble(slider.numbered(4), { seed = 3, moves = 44 }), cache)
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
