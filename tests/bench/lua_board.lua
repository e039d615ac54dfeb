-- The baseline for the module: a board as a Lua programmer would write it, with an eye to speed.
local Board = {}
Board.__index = Board

local ROW_STEP = { U = 1, D = -1, L = 0, R = 0, u = 1, d = -1, l = 0, r = 0 }
local COL_STEP = { U = 0, D = 0, L = 1, R = -1, u = 0, d = 0, l = 1, r = -1 }

function Board.from(board)
  local self = setmetatable({ cells = {}, fixed = {} }, Board)
  self.rows, self.cols = board:size()
  self.row, self.col = board:blank()
  for _, _, tile, fixed in board:cells() do
    self.cells[#self.cells + 1] = tile and tostring(tile) or " "
    self.fixed[#self.cells] = fixed
  end
  return self
end

function Board:slide(direction)
  local row, col, cols = self.row + ROW_STEP[direction], self.col + COL_STEP[direction], self.cols
  local from = (row - 1) * cols + col
  if row < 1 or row > self.rows or col < 1 or col > cols or self.fixed[from] then
    return false
  end
  local cells = self.cells
  cells[(self.row - 1) * cols + self.col], cells[from] = cells[from], " "
  self.row, self.col = row, col
  return true
end

function Board:apply(moves)
  local applied = 0
  for move in moves:gmatch("[UDLRudlr]") do
    applied = applied + (self:slide(move) and 1 or 0)
  end
  return applied
end

function Board:clone()
  local copy = {
    rows = self.rows,
    cols = self.cols,
    row = self.row,
    col = self.col,
    fixed = self.fixed,
    cells = { table.unpack(self.cells) },
  }
  return setmetatable(copy, Board)
end

function Board:key()
  return table.concat(self.cells)
end

-- A script's own breadth-first search, for either kind of board. It gives the boards it saw.
function Board.search(start, depth)
  local seen, layer, total = { [start:key()] = true }, { start }, 1
  local directions = { "U", "D", "L", "R" }
  for _ = 1, depth do
    local next_layer = {}
    for i = 1, #layer do
      for d = 1, 4 do
        local board = layer[i]:clone()
        local key = board:slide(directions[d]) and board:key()
        if key and not seen[key] then
          seen[key], next_layer[#next_layer + 1] = true, board
        end
      end
    end
    layer, total = next_layer, total + #next_layer
  end
  return total
end

return Board
