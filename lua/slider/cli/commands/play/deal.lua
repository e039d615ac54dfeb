-- Makes a new game: a scramble of some tiles, perhaps at an exact distance from the goal.

local explore = require("slider.explore")
local fault = require("slider.internal.fault")
local game = require("slider.game")

local WALKS, NODES = 12, 100000000
local NOT_FOUND = "no board was found %d moves from the pattern; try a smaller --distance"

---Many boards match a pattern, so a board's distance from one of them says too little. But what is
---left of a shortest route is a shortest route: go at least as far as is wanted, and then part way back.
---@param tiles slider.Board
---@param pattern slider.Goal
---@param distance integer
---@param seed? integer
---@return slider.Board
local function away_from_pattern(tiles, pattern, distance, seed)
  local matching, search = tiles:clone(), { nodes = NODES, cache = {} }
  matching:apply((fault.unless(explore.route(tiles, pattern))))
  for walk = 1, WALKS do
    local options = { seed = seed, moves = math.min(distance, 1000) * walk * walk }
    local board = fault.unless(explore.scramble(matching, options))
    local best = fault.unless(explore.solve(board, pattern, search))
    if not best.optimal then
      break
    elseif #best.moves >= distance then
      board:apply(best.moves:sub(1, #best.moves - distance))
      return board
    end
  end
  return fault.raise("budget", NOT_FOUND:format(distance))
end

---@param tiles slider.Board they are at the goal, unless that is a pattern
---@param goal slider.Goal
---@param distance? integer
---@param seed? integer
---@return slider.Game
return function(tiles, goal, distance, seed)
  local is_pattern = not (goal --[[@as slider.Board]]).slide
  if distance and is_pattern then
    return game.new(away_from_pattern(tiles, goal, distance, seed), goal)
  end
  local board = fault.unless(explore.scramble(tiles, { seed = seed, distance = distance }))
  return game.new(board, goal)
end
