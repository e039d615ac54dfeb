-- Warnings about a board that is read as the rules say, but looks like a mistake.

local layout = require("slider.internal.puzzle_file.layout")
local lines = require("slider.internal.text.lines")

local ALL_FIXED = "every tile is in lower case, and so is fixed; a tile that slides is a capital"
local COMMENTED_ROW = "this line is taken as a comment, and not as a row; write the blank as '_'"
local ROW_OF_MOVES = "this line looks like moves, but is taken as the fifth row; is a row missing?"
local SIXTH_ROW =
  "this is taken as row 1, though line %d looks like a sixth row; start a title with '#'"

---@param found slider.Found
---@return string? warning
local function doubt_five_rows(found)
  local tiles, first, last = table.concat(found.board:totable()), found.cut.rows[1], found.cut.last
  local below = layout.after(last)
  local is_sixth_row = below
    and not below.gap
    and below.text:find("^" .. ("[RGYWOB _]"):rep(5) .. "$")
  if below and is_sixth_row and tiles:sub(1, 5):find("[^RGYWOBrgywob_]") then
    return lines.warning(first.line, 1, SIXTH_ROW:format(below.number))
  elseif tiles:find("^[UDLRudlr_]+$", 21) and (tiles:find("[UDLudl]") or 0) > 20 then
    return lines.warning(last, 1, ROW_OF_MOVES)
  elseif not tiles:find("[A-Z]") then
    return lines.warning(first.line, 1, ALL_FIXED)
  end
  return nil
end

---A row with '#' for its blank is a comment, and the rows above it may make a board.
---@param found slider.Found
---@return string? warning
local function doubt_comment(found)
  local below = layout.just_after(found.cut.last)
  if not below or not lines.is_empty(below) then
    return nil
  end
  local next_tile = tostring(#found.board:tiles())
  for number in (below.comment:match("^#([%d \t,;]+)$") or ""):gmatch("%d+") do
    if tonumber(number) == next_tile + 1 then
      return lines.warning(below, 1, COMMENTED_ROW)
    end
  end
  return nil
end

---@param found slider.Found a board, and no pattern
---@return string? warning
return function(found)
  if found.cut.is_five_rows then
    return doubt_five_rows(found)
  end
  return doubt_comment(found)
end
