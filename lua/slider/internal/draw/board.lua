-- A board in each of render's formats.

local later = require("slider.internal.later")
local native = require("slider.native")
local palette = require("slider.internal.draw.palette")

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
---@param goal? slider.Goal
---@return string
local function colourise(text, board, format, goal)
  local cell = "[^/\n]"
  if format == "frame" then
    cell = "[^|+\n-]+"
  elseif board:kind() == "numbers" then
    cell = "[^ /]+"
  end
  local next_cell, colour_of = board:cells(), palette.under(board, goal)
  return (
    text:gsub(cell, function(written)
      local _, _, tile = next_cell()
      return tile and palette.paint(written, colour_of(tile))
    end)
  )
end

---@param board slider.Goal
---@param options slider.RenderOptions
---@return string? text
---@return string? cause
---@return slider.Code? code nil when the cause is misuse
return function(board, options)
  local format, goal = options.format or "frame", native.as_goal(options.goal, board)
  if options.moves and not (format == "svg" and native.is_board(board)) then
    return nil, "option 'moves' needs a board, and the format 'svg'"
  elseif options.moves then
    return later("slider.internal.draw.replay_svg")(board --[[@as slider.Board]], goal, options)
  elseif format == "svg" then
    return later("slider.internal.draw.board_svg").still(board, goal)
  end
  local text, cause = FORMATS[format](board)
  if text and options.color then
    return colourise(text, board, format, goal)
  end
  return text, cause
end
