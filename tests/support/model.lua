-- A board in plain Lua, written from the rules alone. The C core is held against it.
local Model = {}
Model.__index = Model

local STEPS = { U = { 1, 0 }, D = { -1, 0 }, L = { 0, 1 }, R = { 0, -1 } }

function Model:cell(row, col)
  return self[row] and self[row][col]
end

function Model:slide(move)
  local row, col = self.row + STEPS[move][1], self.col + STEPS[move][2]
  local cell = self:cell(row, col)
  if not cell or cell.fixed then
    return false
  end
  self[self.row][self.col], self[row][col] = cell, {}
  self.row, self.col = row, col
  return true
end

function Model:apply(moves)
  local applied, blocked, skipped, first = 0, 0, 0, nil
  for at, code in utf8.codes(moves) do
    local character = utf8.char(code):upper()
    if STEPS[character] and self:slide(character) then
      applied = applied + 1
    elseif STEPS[character] then
      blocked = blocked + 1
    elseif not character:find("^[ \t\n\v\f\r]") then
      skipped, first = skipped + 1, first or at
    end
  end
  return applied, blocked, skipped, first
end

local function written(cell, numbered)
  if not cell.tile then
    return numbered and "0" or "_"
  elseif numbered then
    return (cell.fixed and "[%d]" or "%d"):format(cell.tile)
  end
  return cell.fixed and cell.tile:lower() or cell.tile
end

-- Each row as a list of its cells' texts.
function Model:fields()
  local rows = {}
  for row, cells in ipairs(self) do
    rows[row] = {}
    for col, cell in ipairs(cells) do
      rows[row][col] = written(cell, self.numbered)
    end
  end
  return rows
end

function Model:rows()
  local rows = self:fields()
  for row, fields in ipairs(rows) do
    rows[row] = table.concat(fields, self.numbered and " " or "")
  end
  return rows
end

local model = {}

function model.shuffle(list)
  for i = #list, 2, -1 do
    local j = math.random(i)
    list[i], list[j] = list[j], list[i]
  end
  return list
end

function model.pick(choices)
  local i = math.random(#choices)
  return type(choices) == "string" and choices:sub(i, i) or choices[i]
end

-- `letters` holds the letters to draw from, or is nil for numbers; `fixed` is a probability.
function model.random(rows, cols, letters, fixed)
  local cells = { {} }
  for number = 1, rows * cols - 1 do
    cells[number + 1] =
      { tile = letters and model.pick(letters) or number, fixed = math.random() < fixed }
  end
  model.shuffle(cells)
  local board = setmetatable({ numbered = not letters }, Model)
  for row = 1, rows do
    board[row] = table.move(cells, (row - 1) * cols + 1, row * cols, 1, {})
    for col, cell in ipairs(board[row]) do
      if not cell.tile then
        board.row, board.col = row, col
      end
    end
  end
  return board
end

-- A board of any shape up to this side, of either kind, with few or many fixed tiles.
function model.any(side)
  local rows = math.random(side)
  local letters = model.pick({ false, "RGYWOB", "ABCDEFGHIJKLMNOPQRSTUVWXYZ" })
  return model.random(
    rows,
    math.random(rows == 1 and 2 or 1, side),
    letters,
    model.pick({ 0, 0.1, 0.3 })
  )
end

function model.text(length, choices)
  local pieces = {}
  for i = 1, length do
    pieces[i] = model.pick(choices)
  end
  return table.concat(pieces)
end

return model
