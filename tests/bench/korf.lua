-- Solves Korf's hundred with one cache. The release runs this too, so it needs nothing newer.
-- Usage: slider run korf.lua DATA
local explore = require("slider.explore")
local slider = require("slider")

local goal, cache = slider.new("0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15"), {}
for line in io.lines(arg[1] .. "/korf100.txt") do
  local tiles, length = line:match("^%d+ (.*) (%d+)$")
  assert(#explore.shortest(slider.new(tiles), goal, { cache = cache }) == tonumber(length))
end
