local brute = require("tests.support.brute")
local explore = require("slider.explore")
local harness = require("tests.bench.harness")
local shell = require("tests.support.shell")
local slider = require("slider")
local sys = require("slider.sys")

local time, data = harness.time, os.getenv("SLIDER_DATA")

local function scrambles(goal, seed, count)
  local boards = {}
  for i = 1, count do
    boards[i] = explore.scramble(goal, { seed = seed + i - 1 })
  end
  return boards
end

local function published(name)
  local boards = {}
  if data == "" then
    return boards
  end
  for puzzle in slider.puzzles(data .. "/" .. name) do
    boards[#boards + 1] = puzzle.board
  end
  return boards
end

local function solve_for(seconds, board)
  local deadline = sys.now() + seconds
  return explore.solve(board, nil, {
    stop = function()
      return sys.now() > deadline
    end,
  })
end

local spirals = scrambles(slider.spiral(), 1000, 20)

-- The targets are for `route`, its time, and `solve` in 2 s. A mark is for `solve` in 10 s.
local SETS = {
  { "20 Spirals", spirals, "80.5, 50 ms", 78.8 },
  { "100 walled Spirals", published("walled-spirals.txt"), "130, 320, 150 ms", 113 },
  { "50 walled 6x6", published("walled-6x6.txt"), "310, 150 ms", 260 },
  { "Korf and Felner's 24-puzzles", published("korf-felner.txt"), "105, 50 ms", 102.3 },
  { "DeepCubeA's 6x6", published("deepcubea-6x6.txt"), "135", 130, mark = 127.6 },
  { "DeepCubeA's 7x7", published("deepcubea-7x7.txt"), "270, 150 ms", 256, mark = 246.8 },
  { "10 of 10x10", scrambles(slider.numbered(10), 1, 10), "1000, 300 ms", 945 },
  { "2 of 20x20", scrambles(slider.numbered(20), 1, 2), "none", "none" },
}

local function report_routes(name, boards, targets)
  local total, longest, slowest = 0, 0, 0
  for _, board in ipairs(boards) do
    local run = harness.race(
      3,
      harness.call(function()
        return explore.route(board)
      end)
    )
    total = total + brute.replay(board, run.figure)
    longest, slowest = math.max(longest, #run.figure), math.max(slowest, run.seconds)
  end
  local form = "%.1f moves, at most %d, in at most %s (targets %s)"
  harness.report(name .. ", route", form, total / #boards, longest, time(slowest), targets)
end

local function report_solutions(seconds, boards, target)
  local total = 0
  for _, board in ipairs(boards) do
    total = total + brute.replay(board, solve_for(seconds, board).moves)
  end
  harness.report(
    ("  solve, %d s"):format(seconds),
    "%.1f moves (target %s)",
    total / #boards,
    target
  )
end

for _, set in ipairs(SETS) do
  local name, boards, route_targets, solve_target = table.unpack(set)
  if boards[1] then
    report_routes(name, boards, route_targets)
    report_solutions(2, boards, solve_target)
    if set.mark then
      report_solutions(10, boards, set.mark)
    end
  end
end

if harness.released then
  shell.run("slider scramble --size 128 --seed 1 > largest")
  local now, before = harness.race(
    5,
    harness.command("slider route largest"),
    harness.command(harness.released .. " route largest")
  )
  harness.report_ratio("route, 128x128, against release 1.0.0", now, before, "target 1")
end

local proven = 0
for _, board in ipairs(spirals) do
  proven = proven + (solve_for(30, board).optimal and 1 or 0)
end
harness.report("20 Spirals, solve, 30 s", "%d proven shortest (target 7)", proven)
