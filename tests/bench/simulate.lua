local LuaBoard = require("tests.bench.lua_board")
local harness = require("tests.bench.harness")
local shell = require("tests.support.shell")
local slider = require("slider")
local texts = require("tests.support.texts")

math.randomseed(1)
local programs = shell.quote(shell.build) .. "/bench/"

local function file_mode()
  local moves = harness.random_text(4000000, "UDLRUDLRUDLRUDLR \n"):rep(16)
  shell.write("64MB", texts.SPIRAL .. moves)
  shell.write(
    "64MB-csv",
    "# forgiven\n" .. texts.SPIRAL:gsub("%u", "%0,"):gsub(",\n", "\n") .. moves
  )
  shell.run(
    "{ cat 64MB; for i in 1 2 3 4 5 6 7 8 9; do tail -c 64000000 64MB; done; } > 640MB; sync"
  )
  assert(shell.run("slider --format plain 64MB").out == shell.run(programs .. "getc 64MB").out)
  local ours, baseline, forgiven, long = harness.race(
    7,
    harness.command("slider 64MB", 3),
    harness.command(programs .. "getc 64MB"),
    harness.command("slider 64MB-csv", 3),
    harness.command("slider 640MB")
  )
  shell.write("64MB-numbers", "1 2 3 4\n5 6 7 8\n9 10 11 12\n13 14 15 0\n" .. moves)
  for _, name in ipairs(harness.released and { "64MB", "64MB-numbers" } or {}) do
    local now, before = harness.race(
      15,
      harness.command("slider " .. name, 3),
      harness.command(harness.released .. " " .. name, 3)
    )
    harness.report_ratio(name .. ", against release 1.0.0", now, before, "target 1")
  end
  shell.run("rm 64MB* 640MB")
  harness.report_ratio("file mode, 64 MB, against getc", ours, baseline, "target 10")
  harness.report("  with a comment and commas in the board", "%9s", harness.time(forgiven.seconds))
  harness.report(
    "  640 MB",
    "%9s: %.1f times as long",
    harness.time(long.seconds),
    long.seconds / ours.seconds
  )
  harness.report("  memory", "%.1f MB, and %.1f MB for 640 MB (target 8)", ours.figure, long.figure)
end

local function long_game()
  shell.write("game", texts.SPIRAL .. harness.random_text(1000000, "UDLR"):rep(10))
  shell.write("open.lua", 'assert(require("slider.game").load("game"))')
  shell.write("too-long", texts.SPIRAL .. ("RL"):rep(34 << 20))
  local function play(name, status)
    return harness.command(
      ("sh -c 'slider play %s </dev/null >/dev/null 2>&1; test $? = %d'"):format(name, status)
    )
  end
  local simulated, opened, played, refused = harness.race(
    5,
    harness.command("slider game"),
    harness.command("slider run open.lua"),
    play("game", 3),
    play("too-long", 1)
  )
  shell.run("rm game too-long")
  harness.report(
    "opening a game of 10^7 moves",
    "%9s: %.1f times file mode; %.1f with play (target 10)",
    harness.time(opened.seconds),
    opened.seconds / simulated.seconds,
    played.seconds / simulated.seconds
  )
  harness.report("  refusing one past the limit", "%9s (target 1 s)", harness.time(refused.seconds))
end

local function long_notation()
  local block = harness.random_text(1 << 20, "UDLR")
  for _, name in ipairs({ "simplify", "compact" }) do
    local script =
      "local moves = io.open('block'):read('a'):rep(64) collectgarbage() require('slider.notation').%s(moves)"
    shell.write("block", block)
    shell.write("edit.lua", script:format(name))
    local run = harness.race(3, harness.command("slider run edit.lua"))
    harness.report(
      "notation." .. name .. " on 64 MiB",
      "%9s, %.0f MB with its input (targets 1 s, 192 MB)",
      harness.time(run.seconds),
      run.figure
    )
  end
end

local function start_up()
  local small = 'slider "$ROOT"/examples/puzzles/jumble.txt'
  local ours, empty =
    harness.race(9, harness.command(small, 100), harness.command(programs .. "empty", 100))
  local form = "%9s against %9s: %.2f times as long (target 1.8)"
  harness.report(
    "a small file, against an empty program",
    form,
    harness.time(ours.seconds),
    harness.time(empty.seconds),
    ours.seconds / empty.seconds
  )
end

local function against_lua(what, target, start, action)
  local ours, baseline = harness.race(
    7,
    harness.call(function()
      return action(start:clone())
    end),
    harness.call(function()
      return action(LuaBoard.from(start))
    end)
  )
  assert(ours.figure == baseline.figure, "the two boards disagree")
  harness.report_ratio(what .. ", against a Lua board", ours, baseline, "target " .. target)
end

-- First, because what earlier work leaves in the heap changes the collector's pace.
against_lua("search to depth 14", 3, slider.spiral(), function(board)
  return LuaBoard.search(board, 14)
end)

local moves, list = harness.random_text(2000000, "UDLR"), {}
for move in moves:gmatch(".") do
  list[#list + 1] = move
end
against_lua("2,000,000 b:slide", 3, slider.spiral(), function(board)
  local directions = list
  for i = 1, #directions do
    board:slide(directions[i])
  end
  return board:slide("U")
end)
against_lua("b:apply of 2,000,000", 50, slider.spiral(), function(board)
  return board:apply(moves)
end)

file_mode()
long_game()
long_notation()
start_up()
