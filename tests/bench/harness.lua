-- Timing and reporting for the benchmarks.
local shell = require("tests.support.shell")
local sys = require("slider.sys")

local harness = {}

local released = shell.quote(shell.build .. "/released/build/slider")
harness.released = shell.run("test -x " .. released).status == 0 and released

-- Each of these gives a function that runs once and returns seconds, and a second figure.
function harness.command(line, runs)
  return function()
    local result =
      shell.run(("%s/bench/measure %d %s"):format(shell.quote(shell.build), runs or 1, line))
    local seconds, kilobytes = result.out:match("^(%S+) (%d+)")
    return assert(tonumber(seconds), line .. " failed: " .. result.err), kilobytes / 1024
  end
end

function harness.call(action)
  return function()
    collectgarbage()
    local start = sys.now()
    local result = action()
    return sys.now() - start, result
  end
end

-- Takes the subjects in turn, so that all meet the same load, and gives each one's median round.
function harness.race(rounds, ...)
  local subjects, runs = { ... }, {}
  for round = 1, rounds do
    for i, subject in ipairs(subjects) do
      local seconds, figure = subject()
      runs[i] = runs[i] or {}
      runs[i][round] = { seconds = seconds, figure = figure }
    end
  end
  for i, list in ipairs(runs) do
    table.sort(list, function(a, b)
      return a.seconds < b.seconds
    end)
    runs[i] = list[(rounds + 1) // 2]
  end
  return table.unpack(runs)
end

function harness.time(seconds)
  local scale, unit = table.unpack(
    seconds >= 1 and { 1, "s" }
      or seconds >= 1e-3 and { 1e3, "ms" }
      or seconds >= 1e-6 and { 1e6, "us" }
      or { 1e9, "ns" }
  )
  return ("%.3g %s"):format(seconds * scale, unit)
end

function harness.report(what, form, ...)
  print(("%-44s " .. form):format(what, ...))
end

function harness.report_ratio(what, ours, baseline, target)
  local form = "%9s against %9s: %.2f times as fast (%s)"
  harness.report(
    what,
    form,
    harness.time(ours.seconds),
    harness.time(baseline.seconds),
    baseline.seconds / ours.seconds,
    target
  )
end

function harness.random_text(length, alphabet)
  local pieces, bytes = {}, { alphabet:byte(1, -1) }
  for i = 1, length do
    pieces[i] = string.char(bytes[math.random(#bytes)])
  end
  return table.concat(pieces)
end

return harness
