-- A board as a picture.

local palette = require("slider.internal.draw.palette")
local svg = require("slider.internal.draw.svg")

local PITCH, TILE, MARGIN, EDGE = 64, 58, 15, 4

-- A fixed tile has no raised edge, and is hatched and riveted down.
local FIXED_MARKS = '<path d="M0 14L14 0M0 29L29 0M0 44L44 0M0 58L58 0M14 58L58 14M29 58L58 29M44 58L58 44"'
  .. ' stroke="#000" stroke-opacity=".16" stroke-width="4"/>'
  .. '<rect x="1" y="1" width="56" height="56" fill="none" stroke="#8d95a3" stroke-width="4"/>'
  .. '<path d="M10 10h0M48 10h0M10 48h0M48 48h0" stroke="#2b303a" stroke-width="7" stroke-linecap="round"/>'

local board_svg = {}

---@param row integer
---@param col integer
---@return integer x
---@return integer y
function board_svg.corner(row, col)
  return MARGIN + (col - 1) * PITCH, MARGIN + (row - 1) * PITCH
end

---@param tile slider.Tile
---@param fixed boolean
---@param colour slider.Colour
---@return string
local function face(tile, fixed, colour)
  local text = tostring(tile)
  local rect = '<rect width="' .. TILE .. '" height="%d" rx="%d" fill="%s"/>'
  local ink = ('font-weight="700" fill="%s"'):format(colour.light and svg.DARK or svg.LIGHT)
  local size = math.min(28, 76 // #text)
  if fixed then
    return rect:format(TILE, 0, svg.colour(colour.rgb))
      .. FIXED_MARKS
      .. svg.label(text, TILE // 2, TILE // 2, size, ink)
  end
  return rect:format(TILE, 9, svg.colour(colour.rgb, 72))
    .. rect:format(TILE - EDGE, 9, svg.colour(colour.rgb))
    .. svg.label(text, TILE // 2, (TILE - EDGE) // 2, size, ink)
end

---The tray and a group for each tile.
---@param board slider.Goal
---@param goal? slider.Goal
---@param footer integer room to leave below the tiles
---@param attributes_of fun(row: integer, col: integer): string more for a tile's group
---@return string[] elements
---@return integer width
---@return integer height
function board_svg.elements(board, goal, footer, attributes_of)
  local colour_of = palette.under(board, goal)
  local rows, cols = board:size()
  local width, height = board_svg.corner(rows, cols)
  width, height = width + TILE + MARGIN, height + TILE + MARGIN + footer
  local tray = '<rect width="%d" height="%d" rx="18" fill="#2b303a"/>'
    .. '<rect x="9" y="9" width="%d" height="%d" rx="12" fill="#171a20"/>'
  local elements = { tray:format(width, height, width - 18, height - footer - 18) }
  for row, col, tile, fixed in board:cells() do
    local x, y = board_svg.corner(row, col)
    local form = '<g transform="translate(%d %d)"%s>%s</g>'
    if tile then
      local drawn = face(tile, fixed, colour_of(tile))
      table.insert(elements, form:format(x, y, attributes_of(row, col), drawn))
    end
  end
  return elements, width, height
end

---@param board slider.Goal
---@return string
function board_svg.title(board)
  return "Sliding puzzle: " .. table.concat(board:totable(), "/")
end

---@param board slider.Goal
---@param goal? slider.Goal
---@return string
function board_svg.still(board, goal)
  local elements, width, height = board_svg.elements(board, goal, 0, function()
    return ""
  end)
  return svg.document(width, height, board_svg.title(board), elements)
end

return board_svg
