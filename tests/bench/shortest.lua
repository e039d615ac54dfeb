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

local function korf_hundred(korf)
  local cache, seconds = {}, {}
  local total = 0
  for i, case in ipairs(korf) do
    local moves
    seconds[i], moves = harness.call(function()
      return explore.shortest(case.board, korf.goal, { cache = cache })
    end)()
    assert(brute.replay(case.board, moves, korf.goal) == case.length)
    total = total + seconds[i]
  end
  harness.report("Korf's 100, shortest, from cold", "%9s (target 18 s)", time(total))

  local ours, baseline = { seconds = 0 }, { seconds = 0 }
  for number = 91, 100 do
    ours.seconds = ours.seconds + seconds[number]
    baseline.seconds = baseline.seconds
      + harness.command(shell.quote(shell.build) .. "/bench/manhattan " .. korf[number].tiles)()
  end
  harness.report_ratio("  its last ten, against Manhattan IDA*", ours, baseline, "tables built")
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
