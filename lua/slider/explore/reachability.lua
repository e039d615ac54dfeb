-- Analyses a board and a goal, and says in words why the goal cannot be reached.

local goals = require("slider.support.goals")
local native = require("slider.native")

---@param board slider.Board
---@param cell integer from 0, in reading order
---@return integer row
---@return integer col
local function place_of(board, cell)
  local _, cols = board:size()
  return cell // cols + 1, cell % cols + 1
end

---@param board slider.Board
---@param cell integer
---@return string
local function where(board, cell)
  return ("row %d, column %d"):format(place_of(board, cell))
end

---@param board slider.Board
---@param cell integer
---@return string
local function what(board, cell)
  return tostring(board:get(place_of(board, cell)) or "the blank")
end

---@param board slider.Board
---@param wanted slider.Tile?
---@return integer
local function count_of(board, wanted)
  local count = 0
  for _, _, tile in board:cells() do
    count = count + (tile == wanted and 1 or 0)
  end
  return count
end

---@param board slider.Board
---@return string
local function shape_of(board)
  return ("%dx%d"):format(board:size()) .. " with " .. board:kind()
end

---@type table<string, fun(board: slider.Board, goal: slider.Board, cell: integer, other: integer): string>
local REASONS = {
  ["other shape"] = function(board, goal)
    return ("the board is %s, and the goal is %s"):format(shape_of(board), shape_of(goal))
  end,
  ["other tiles"] = function(board, goal, cell)
    local tile = goal:get(place_of(goal, cell))
    return ("the goal has %d of %s, and the board has %d"):format(
      count_of(goal, tile),
      tile,
      count_of(board, tile)
    )
  end,
  ["blank cut off"] = function(_, goal, cell)
    return ("fixed tiles cut the blank off from %s, where the goal wants it"):format(
      where(goal, cell)
    )
  end,
  ["out of reach"] = function(board, goal, cell)
    local _, fixed = board:get(place_of(board, cell))
    return ("the tile at %s is %s, and the goal wants %s there"):format(
      where(board, cell),
      fixed and "fixed" or "walled in",
      what(goal, cell)
    )
  end,
  ["stranded"] = function(_, goal, cell)
    local form = "the goal wants %s at %s, and none is free to get there: "
      .. "tiles cannot pass each other in a corridor or a gap one cell wide"
    return form:format(what(goal, cell), where(goal, cell))
  end,
  ["ring order"] = function(_, goal, cell)
    local form =
      "the tiles on the ring through %s can only go round it, and the goal wants them in another order"
    return form:format(where(goal, cell))
  end,
  ["parity"] = function(_, goal, cell, other)
    local form = "the board is an odd number of swaps from the goal, and sliding makes only even ones; "
      .. "swapping tiles %s and %s would mend that"
    return form:format(what(goal, cell), what(goal, other))
  end,
}

---Other programs have other goals, so a board that misses the default may be meant for a named one.
---@param board slider.Board
---@param goal slider.Board
---@return string
local function other_goal(board, goal)
  local is_default = board:kind() == "numbers" and goal == board:goal()
  for _, name in ipairs(is_default and goals.NAMES or {}) do
    if native.analyse(board, goals.named(name, board:size())) then
      return ("; the goal '%s' can be reached"):format(name)
    end
  end
  return ""
end

---@param board slider.Board
---@param goal slider.Board
---@return slider.Problem? problem
---@return string? reason
return function(board, goal)
  local problem, obstacle, cell, other = native.analyse(board, goal)
  if problem then
    return problem
  end
  return nil, REASONS[obstacle](board, goal, cell, other) .. other_goal(board, goal)
end
