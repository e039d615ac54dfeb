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
local SETS = {
  { "20 Spirals", spirals, "85, 50 ms", 80 },
  { "Korf and Felner's 24-puzzles", published("korf-felner.txt"), "135, 50 ms", 110 },
  { "10 of 7x7", scrambles(slider.numbered(7), 1, 10), "470", 415 },
  { "10 of 10x10", scrambles(slider.numbered(10), 1, 10), "1500, 250 ms", 1340 },
  { "2 of 20x20", scrambles(slider.numbered(20), 1, 2), "none", "none" },
}

for _, set in ipairs(SETS) do
  local boards, routed, solved, slowest = set[2], 0, 0, 0
  for _, board in ipairs(boards) do
    local run = harness.race(
      3,
      harness.call(function()
        return explore.route(board)
      end)
    )
    routed, slowest = routed + brute.replay(board, run.figure), math.max(slowest, run.seconds)
    solved = solved + brute.replay(board, solve_for(2, board).moves)
  end
  if boards[1] then
    harness.report(
      set[1] .. ", route",
      "%.1f moves, %s at most (targets %s)",
      routed / #boards,
      time(slowest),
      set[3]
    )
    harness.report("  solve, 2 s", "%.1f moves (target %s)", solved / #boards, set[4])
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
