-- A board in each of render's formats.

local palette = require("slider.draw.palette")

---@type table<string, fun(board: slider.Goal): string?, string?>
local FORMATS = {}

FORMATS.frame = tostring

function FORMATS.line(board)
  return table.concat(board:totable(), "/") .. (board:size() == 1 and "/" or "")
end

function FORMATS.plain(board)
  local rows, cols = board:size()
  if board:kind() ~= "letters" or rows ~= 5 or cols ~= 5 then
    return nil, "the plain format is only for 5x5 letter boards"
  end
  return (table.concat(board:totable(), "\n"):gsub("_", " "))
end

---Every text format writes its tiles in reading order, so the nth match is the nth tile.
---@param text string
---@param board slider.Goal
---@param format string
---@return string
local function colourise(text, board, format)
  local cell = format == "frame" and "[^|+\n-]+"
    or board:kind() == "numbers" and "[^ /]+"
    or "[^/\n]"
  local next_cell, _, cols = board:cells(), board:size()
  return (
    text:gsub(cell, function(written)
      local _, _, tile = next_cell()
      return tile and palette.paint(written, palette.of_tile(tile, cols))
    end)
  )
end

---@param board slider.Goal
---@param format string
---@param color? boolean
---@return string? text
---@return string? cause
return function(board, format, color)
  if format == "svg" then
    return require("slider.draw.board_svg").still(board)
  end
  local text, cause = FORMATS[format](board)
  return text and color and colourise(text, board, format) or text, cause
end
