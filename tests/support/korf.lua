-- Reads Korf's hundred boards from the folder of outside data.
local slider = require("slider")

local korf = {}

function korf.load(folder)
  local cases = { goal = slider.new("0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15") }
  for line in io.lines(folder .. "/korf100.txt") do
    local tiles, length = line:match("^%d+ (.*) (%d+)$")
    cases[#cases + 1] = { tiles = tiles, board = slider.new(tiles), length = tonumber(length) }
  end
  return cases
end

return korf
