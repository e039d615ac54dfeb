-- Strict reading: only the assignment's five lines, with four tiles of each of its six colours.

local fault = require("slider.internal.fault")

local SIDE = 5

---@param text string a row, without its line end
---@param left table<string, integer> the tiles and blanks that may still come
---@return string? cause
---@return integer? column
local function find_fault(text, left)
  for column = 1, math.min(#text, SIDE) do
    local byte = text:byte(column)
    local tile = string.char(byte == 32 and byte or byte & ~32)
    if not text:find("^[A-Za-z ]", column) then
      return "a cell must be a letter or a space", column
    elseif not left[tile] then
      return ("'%s' is none of the colours R, G, Y, W, O and B"):format(tile), column
    elseif left[tile] == 0 and tile == " " then
      return "a second blank: a board has exactly one space", column
    elseif left[tile] == 0 then
      return ("a fifth '%s': there are four tiles of each colour"):format(tile), column
    end
    left[tile] = left[tile] - 1
  end
  if #text ~= SIDE then
    local form = "the row is too %s: it needs five characters, with a space for the blank"
    return form:format(#text < SIDE and "short" or "long"), math.min(#text, SIDE) + 1
  end
end

---Raises a fault unless the source begins so. It takes nothing from the source.
---@param source slider.Source
return function(source)
  local text, at = source:peek(64), 1
  local left = { R = 4, G = 4, Y = 4, W = 4, O = 4, B = 4, [" "] = 1 }
  for number = 1, SIDE do
    local row, line_end, after = text:match("^([^\r\n]*)(\r?\n?)()", at)
    local cause, column = find_fault(row, left)
    if at > #text then
      cause = "the file ends too soon: a board has five rows"
    elseif not cause and line_end == "\r" and after <= #text then
      cause = "a line must end in LF or CRLF"
    end
    if cause then
      local place = { name = source.name, number = number }
      fault.at(place, column or SIDE + 1, cause .. " (--strict takes only the assignment's form)")
    end
    at = after
  end
end
