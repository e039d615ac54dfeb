-- Reads the games of Rubik's Race from the folder of outside data.
local slider = require("slider")

local race = {}

function race.load(folder)
  local games = {}
  for line in io.lines(folder .. "/race.txt") do
    local length, board, pattern = line:match("^(%d+) (%S+) (%S+)$")
    games[#games + 1] = length
      and { length = tonumber(length), board = slider.new(board), pattern = slider.pattern(pattern) }
  end
  return games
end

return race
