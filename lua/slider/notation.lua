-- Move strings. Each function passes over whitespace and whatever else a board would skip, and
-- gives capital letters.

local check = require("slider.support.check")
local limits = require("slider.support.limits")
local native = require("slider.native")

local notation = {}

---Spells out repeat counts: "R3D2" gives "RRRDD".
---@param moves string
---@return string? expanded
---@return string? message
---@return slider.Code? code
function notation.expand(moves)
  check.argument(moves, "string", 1, "expand")
  local count, index = native.count_moves(moves, true)
  if not count then
    return nil, ("index %d: %s"):format(index, limits.COUNT_TOO_LARGE), "limit"
  elseif count > limits.MAX_TEXT then
    return nil, ("%d moves are more than the 64 MiB that may be held"):format(count), "limit"
  end
  return native.spell(moves, true)
end

---Writes runs with repeat counts: "RRRDD" gives "R3D2". Counts that are there are kept.
---@param moves string
---@return string
function notation.compact(moves)
  check.argument(moves, "string", 1, "compact")
  return native.respell(moves, false, true)
end

---Converts between tile directions and blank directions: "RD" gives "LU". Repeat counts are kept.
---@param moves string
---@return string
function notation.opposite(moves)
  check.argument(moves, "string", 1, "opposite")
  return native.respell(moves, true)
end

---The moves that undo these. With the start board, blocked moves are dropped first.
---@param moves string
---@param board? slider.Board
---@return string
function notation.invert(moves, board)
  check.argument(moves, "string", 1, "invert")
  check.argument(board, "board?", 2, "invert")
  return native.spell(moves, false, board, "invert")
end

---Cancels each move that the next reverses. With the start board, blocked moves are dropped first.
---@param moves string
---@param board? slider.Board
---@return string
function notation.simplify(moves, board)
  check.argument(moves, "string", 1, "simplify")
  check.argument(board, "board?", 2, "simplify")
  return native.spell(moves, false, board, "simplify")
end

return notation
