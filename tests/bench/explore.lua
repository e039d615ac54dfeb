local LuaBoard = require("tests.bench.lua_board")
local brute = require("tests.support.brute")
local explore = require("slider.explore")
local harness = require("tests.bench.harness")
local shell = require("tests.support.shell")
local slider = require("slider")

local time = harness.time

local function timed(rounds, what, target, action)
  local run = harness.race(rounds, harness.call(action))
  harness.report(what, "%9s (target %s)", time(run.seconds), target)
end

-- The mean length, and the longest time, of a route for each board.
local function routes(boards, goal)
  local moves, slowest = 0, 0
  for _, board in ipairs(boards) do
    local run = harness.race(
      3,
      harness.call(function()
        return explore.route(board, goal)
      end)
    )
    moves, slowest = moves + brute.replay(board, run.figure, goal), math.max(slowest, run.seconds)
  end
  return moves / #boards, slowest
end

local function korf_hundred(korf)
  local cache, seconds, boards, shortest = {}, {}, {}, 0
  local total = 0
  for i, case in ipairs(korf) do
    local moves
    seconds[i], moves = harness.call(function()
      return explore.shortest(case.board, korf.goal, { cache = cache })
    end)()
    assert(brute.replay(case.board, moves, korf.goal) == case.length)
    total, boards[i], shortest = total + seconds[i], case.board, shortest + case.length
  end
  harness.report("Korf's 100, shortest, from cold", "%9s (target 18 s)", time(total))

  local ours, baseline = { seconds = 0 }, { seconds = 0 }
  for number = 91, 100 do
    ours.seconds = ours.seconds + seconds[number]
    baseline.seconds = baseline.seconds
      + harness.command(shell.quote(shell.build) .. "/bench/manhattan " .. korf[number].tiles)()
  end
  harness.report_ratio("  its last ten, against Manhattan IDA*", ours, baseline, "tables built")

  local mean, slowest = routes(boards, korf.goal)
  harness.report(
    "Korf's 100, route",
    "%9s at most, %.2f times the shortest (targets 50 ms, 1.5)",
    time(slowest),
    mean * #korf / shortest
  )
end

local data = os.getenv("SLIDER_DATA")
if data ~= "" then
  korf_hundred(require("tests.support.korf").load(data))
else
  print("Korf's 100 are left out: DATA is not set")
end

timed(9, "the hardest 3x3, from cold", "20 ms", function()
  assert(#explore.shortest(slider.new("8 6 7/2 5 4/3 0 1")) == 31)
end)

local census, in_lua = harness.race(
  5,
  harness.call(function()
    return explore.census(slider.numbered(3))
  end),
  harness.call(function()
    return LuaBoard.search(LuaBoard.from(slider.numbered(3)), 31)
  end)
)
assert(#census.figure == 32 and in_lua.figure == 181440)
harness.report_ratio("the 3x3 census, against Lua", census, in_lua, "targets 30 ms, 20")

local deep = harness.race(1, harness.command("slider census --size 5 --depth 22 --memory 2500M"))
harness.report(
  "the 5x5 census to depth 22",
  "%9s, %.0f MB (targets 16 s, 2500 MB)",
  time(deep.seconds),
  deep.figure
)

local spirals = {}
for seed = 1, 20 do
  spirals[seed] = explore.scramble(slider.spiral(), { seed = seed })
end
local mean, slowest = routes(spirals)
harness.report(
  "20 random Spirals, route",
  "%9s at most, %.0f moves on average (target 50 ms)",
  time(slowest),
  mean
)
mean, slowest = routes({ (explore.scramble(slider.numbered(128), { seed = 1 })) })
harness.report("an open 128x128, route", "%9s, %.0f moves (target 5 s)", time(slowest), mean)

local reachable = harness.race(
  5,
  harness.call(function()
    for i = 1, 100000 do
      explore.reachable(spirals[i % 20 + 1])
    end
  end)
)
harness.report("reachable on a 5x5", "%9s (target 5 us)", time(reachable.seconds / 100000))
