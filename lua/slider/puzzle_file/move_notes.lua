-- What the reader says about move text that is not all moves.

local escape = require("slider.text.escape")
local fault = require("slider.support.fault")
local native = require("slider.native")

---@class slider.Spot: slider.Place
---@field column integer
---@field text string the character there, and perhaps a few bytes more

local notes = {}

notes.COUNT_TOO_LARGE = "a repeat count may be at most 10^9, in at most ten digits"

---@param name string
---@param line integer where the piece begins
---@param column integer
---@param piece string
---@param at integer
---@return slider.Spot
function notes.spot(name, line, column, piece, at)
  line, column = native.advance(piece:sub(1, at - 1), line, column)
  return { name = name, number = line, column = column, text = piece:sub(at, at + 3) }
end

---@param first slider.Spot
---@param count integer
---@param repeats? boolean
---@return string
function notes.skipped(first, count, repeats)
  local character = escape.character(first.text, 1)
  local cause = count == 1 and ("skipped 1 character that is no move: " .. character)
    or ("skipped %d characters that are no moves; the first is %s"):format(count, character)
  if first.text:find("^%d") then
    cause = cause
      .. (
        repeats and " (with --repeats a count follows its move: R3)"
        or " (--repeats reads R3 as RRR)"
      )
  end
  return fault.locate(first, first.column, "warning: " .. cause)
end

return notes
