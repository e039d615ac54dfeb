-- The numbered goals that have names.

local native = require("slider.native")

local goals = { NAMES = { "snail", "blank-first" } }

---Clockwise from the top left, with the blank in the last cell that the path reaches.
---@param rows integer
---@param cols integer
---@return integer[]
local function snail(rows, cols)
  local tiles, row, col, down, across = {}, 0, 0, 0, 1
  for tile = 1, rows * cols do
    tiles[row * cols + col + 1] = tile % (rows * cols)
    local next_row, next_col = row + down, col + across
    if
      next_row < 0
      or next_row == rows
      or next_col < 0
      or next_col == cols
      or tiles[next_row * cols + next_col + 1]
    then
      down, across = across, -down
    end
    row, col = row + down, col + across
  end
  return tiles
end

---@param rows integer
---@param cols integer
---@return integer[]
local function blank_first(rows, cols)
  local tiles = {}
  for cell = 1, rows * cols do
    tiles[cell] = cell - 1
  end
  return tiles
end

---@param name string one of NAMES
---@param rows integer
---@param cols integer
---@return slider.Board
function goals.named(name, rows, cols)
  return native.build(rows, cols, "numbers", (name == "snail" and snail or blank_first)(rows, cols))
end

return goals
