-- Draws a part of a board as lines of a terminal, in one of three sizes.

local palette = require("slider.palette")

---@class slider.TileStyle
---@field width integer of a cell, with the gap after it
---@field height integer
---@field color? fun(tile: slider.Tile): slider.Colour nil for no colour

---@class slider.Window the cells to draw
---@field top integer
---@field left integer
---@field rows integer
---@field cols integer

local ARROWS = { U = "↑", D = "↓", L = "←", R = "→" }
local FIXED = { xterm = 238, rgb = 0 } ---@type slider.Colour

local tiles = {}

---From the largest down. Each has room for a tile's label with a mark on either side.
---@param board slider.Board
---@param color? fun(tile: slider.Tile): slider.Colour
---@return slider.TileStyle[]
function tiles.styles(board, color)
  local rows, cols = board:size()
  local label = board:kind() == "letters" and 1 or #tostring(rows * cols - 1)
  return {
    { width = math.max(8, label + 5), height = 3, color = color },
    { width = label + 4, height = color and 2 or 1, color = color },
    { width = label + 2, height = 1, color = color },
  }
end

---@param text string
---@param width integer
---@return string
local function centre(text, width)
  local spare = width - utf8.len(text)
  return (" "):rep(spare - spare // 2) .. text .. (" "):rep(spare // 2)
end

---@param text string
---@param colour slider.Colour
---@return string
local function inked(text, colour)
  return ("\27[38;5;%dm%s\27[0m"):format(colour.xterm, text)
end

---Half blocks make the gap between rows as narrow as that between columns. A fixed tile is grey, with
---only its middle in colour.
---@param label string
---@param colour slider.Colour
---@param fixed boolean
---@param style slider.TileStyle
---@return string[]
local function coloured(label, colour, fixed, style)
  if style.height == 1 then
    return { palette.paint(centre(label, style.width), colour) }
  end
  local body, inner = fixed and FIXED or colour, style.width - 1
  local spare = inner - utf8.len(label)
  local left, right = (" "):rep(spare // 2), (" "):rep(spare - spare // 2)
  local middle = palette.paint(left, body)
    .. palette.paint(label, colour)
    .. palette.paint(right, body)
  if style.height == 2 then
    return { middle .. " ", inked(("▀"):rep(inner), body) .. " " }
  end
  local top, bottom = inked(("▄"):rep(inner), body), palette.paint((" "):rep(inner), body)
  return { top .. " ", middle .. " ", bottom .. " " }
end

---@param label string
---@param fixed boolean
---@param style slider.TileStyle
---@return string[]
local function plain(label, fixed, style)
  if style.height == 1 then
    return { centre(label, style.width) }
  end
  local inner, side = style.width - 3, fixed and "#" or "|"
  local rule = fixed and ("#"):rep(inner + 2) .. " " or "+" .. ("-"):rep(inner) .. "+ "
  return { rule, side .. centre(label, inner) .. side .. " ", rule }
end

---@param board slider.Board
---@param row integer
---@param col integer
---@param style slider.TileStyle
---@param hint? string the move that would slide this tile
---@return string[]
local function cell_lines(board, row, col, style, hint)
  local tile, fixed = board:get(row, col)
  if not tile then
    local empty = (" "):rep(style.width)
    return {
      style.height == 1 and not style.color and centre(".", style.width) or empty,
      empty,
      empty,
    }
  end
  local label = tostring(tile)
  if fixed then
    label = "[" .. label .. "]"
  elseif hint then
    label = ARROWS[hint] .. label .. ARROWS[hint]
  end
  if style.color then
    return coloured(label, style.color(tile), fixed, style)
  end
  return plain(label, fixed, style)
end

---@param board slider.Board
---@param window slider.Window
---@param style slider.TileStyle
---@param hint? string a move, whose tile is marked
---@return string[] lines each as wide as the window's cells
function tiles.draw(board, window, style, hint)
  local lines, _, hint_row, hint_col = {}, nil, nil, nil
  if hint then
    _, hint_row, hint_col = board:peek(hint)
  end
  for row = window.top, window.top + window.rows - 1 do
    local above = #lines
    for col = window.left, window.left + window.cols - 1 do
      local cell =
        cell_lines(board, row, col, style, row == hint_row and col == hint_col and hint or nil)
      for i = 1, style.height do
        lines[above + i] = (lines[above + i] or "") .. cell[i]
      end
    end
  end
  return lines
end

return tiles
