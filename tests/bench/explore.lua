local LuaBoard = require("tests.bench.lua_board")
local explore = require("slider.explore")
local harness = require("tests.bench.harness")
local slider = require("slider")

local time = harness.time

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

local multi, single = harness.race(
  5,
  harness.call(function()
    return explore.census(slider.numbered(3), { metric = "multi" })
  end),
  harness.call(function()
    return explore.census(slider.numbered(3))
  end)
)
harness.report_ratio("  multi-tile, against single-tile", multi, single, "target 50 ms")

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

local reachable = harness.race(
  5,
  harness.call(function()
    for i = 1, 100000 do
      explore.reachable(spirals[i % 20 + 1])
    end
  end)
)
harness.report("reachable on a 5x5", "%9s (target 5 us)", time(reachable.seconds / 100000))
