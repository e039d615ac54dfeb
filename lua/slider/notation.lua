-- Move strings. Each function passes over whitespace and whatever else a board would skip, and
-- gives capital letters.

local check = require("slider.support.check")
local directions = require("slider.support.directions")
local native = require("slider.native")
local notes = require("slider.puzzle_file.move_notes")
local source = require("slider.text.source")

local CAPITALS, REVERSES = directions.CAPITALS, directions.REVERSES

local notation = {}

---Spells out repeat counts: "R3D2" gives "RRRDD".
---@param moves string
---@return string? expanded
---@return string? message
---@return slider.Code? code
function notation.expand(moves)
  check.argument(moves, "string", 1, "expand")
  local applied, blocked = native.apply(native.spiral(), moves, false, true) -- counts the moves
  if not applied then
    return nil, ("index %d: %s"):format(blocked, notes.COUNT_TOO_LARGE), "limit"
  elseif applied + blocked > source.MAX_TEXT then
    return nil,
      ("%d moves are more than the 64 MiB that may be held"):format(applied + blocked),
      "limit"
  end
  return (
    moves:gsub("([UDLRudlr]?)(%d*)[^UDLRudlr]*", function(letter, digits)
      return (CAPITALS[letter] or ""):rep(letter ~= "" and math.tointeger(tonumber(digits)) or 1)
    end)
  )
end

---@param moves string
---@param letters table<string, string> what each capital becomes
---@return string moves only those, each with its repeat count
local function with_counts(moves, letters)
  return (
    moves:gsub("([UDLRudlr]?)(%d*)[^UDLRudlr]*", function(letter, digits)
      return letter == "" and "" or letters[CAPITALS[letter]] .. digits
    end)
  )
end

---Writes runs with repeat counts: "RRRDD" gives "R3D2". Counts that are there are kept.
---@param moves string
---@return string
function notation.compact(moves)
  check.argument(moves, "string", 1, "compact")
  local text = with_counts(moves, CAPITALS)
  for letter in pairs(REVERSES) do
    text = text:gsub("(" .. letter .. letter .. "+)(%d?)", function(run, digit)
      return digit == "" and letter .. #run
    end)
  end
  return text
end

---Converts between tile directions and blank directions: "RD" gives "LU". Repeat counts are kept.
---@param moves string
---@return string
function notation.opposite(moves)
  check.argument(moves, "string", 1, "opposite")
  return with_counts(moves, REVERSES)
end

---The moves that undo these. With the start board, blocked moves are dropped first.
---@param moves string
---@param board? slider.Board
---@return string
function notation.invert(moves, board)
  check.argument(moves, "string", 1, "invert")
  check.argument(board, "board?", 2, "invert")
  return (directions.that_slide(moves, board):reverse():gsub(".", REVERSES))
end

---Cancels each move that the next reverses. With the start board, blocked moves are dropped first.
---@param moves string
---@param board? slider.Board
---@return string
function notation.simplify(moves, board)
  check.argument(moves, "string", 1, "simplify")
  check.argument(board, "board?", 2, "simplify")
  local kept, count = {}, 0
  for move in directions.that_slide(moves, board):gmatch(".") do
    if kept[count] == REVERSES[move] then
      count = count - 1
    else
      count = count + 1
      kept[count] = move
    end
  end
  return table.concat(kept, "", 1, count)
end

return notation
