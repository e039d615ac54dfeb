-- Looks for the hardest way to add two fixed tiles to a puzzle that leaves it solvable.
-- Run it with: slider run examples/level_designer.lua [SEED]
local explore = require("slider.explore")
local slider = require("slider")

local goal = slider.new("RGGG/RYYB/RYBB/OOO_")
local start = assert(explore.scramble(goal, { seed = math.tointeger(arg[1] or 5), moves = 22 }))

-- A tile can be fixed only where it already matches the goal.
local places = {}
for row, col, tile in start:cells() do
  places[#places + 1] = tile and tile == goal:get(row, col) and { row, col } or nil
end

local best, best_moves, solvable = start, assert(explore.shortest(start, goal)), 0
print(("With no fixed tile it takes %d moves."):format(#best_moves))
for i, first in ipairs(places) do
  for _, second in ipairs({ table.unpack(places, i + 1) }) do
    local level = start:clone():fix(first[1], first[2]):fix(second[1], second[2])
    if explore.reachable(level, goal) then
      solvable = solvable + 1
      local moves = explore.shortest(level, goal, { nodes = 20000000 })
      if moves and #moves > #best_moves then
        best, best_moves = level, moves
      end
    end
  end
end

local pairs_tried = #places * (#places - 1) // 2
print(
  ("%d of %d pairs are solvable. The hardest takes %d:"):format(solvable, pairs_tried, #best_moves)
)
print(best)
print(best_moves)
