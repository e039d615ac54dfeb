-- The order in which a large board is peeled: its outermost row or column, then the next, and so on.
-- Cells are counted from 1, in reading order.

local STEPS = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }

---@class slider.Range
---@field first integer
---@field last integer

---@class slider.PeeledLines
---@field task slider.Task
---@field rows slider.Range those that are still to do
---@field cols slider.Range
---@field taken table<integer, boolean> the cells that have been in a line
local Lines = {}
Lines.__index = Lines

---@param cell integer
---@return integer row
---@return integer col
function Lines:place_of(cell)
  local _, cols = self.task.board:size()
  return (cell - 1) // cols + 1, (cell - 1) % cols + 1
end

---@param row integer
---@param col integer
---@return integer? cell if a tile can slide there, and it has been in no line
function Lines:open_cell(row, col)
  local rows, cols = self.task.board:size()
  if row < 1 or row > rows or col < 1 or col > cols then
    return nil
  end
  local cell = (row - 1) * cols + col
  local _, is_fixed = self.task.board:get(row, col)
  if not is_fixed and not self.taken[cell] then
    return cell
  end
end

---@param line integer[] gains the cell, if that is open and the goal wants a tile there
---@param row integer
---@param col integer
function Lines:take_cell(line, row, col)
  local cell = self:open_cell(row, col)
  local wanted = cell and self.task.goal:get(row, col)
  if cell and wanted and wanted ~= "?" then
    table.insert(line, cell)
    self.taken[cell] = true
  end
end

---@param row integer
---@param col integer
---@return boolean
function Lines:is_dead_end(row, col)
  local ways = 0
  for _, step in ipairs(STEPS) do
    if self:open_cell(row + step[1], col + step[2]) then
      ways = ways + 1
    end
  end
  return ways < 2
end

---A cell that the line and a wall would leave as a dead end must be filled with the line.
---@param line integer[]
function Lines:take_dead_ends(line)
  for _, cell in ipairs(line) do
    local row, col = self:place_of(cell)
    for _, step in ipairs(STEPS) do
      if self:is_dead_end(row + step[1], col + step[2]) then
        self:take_cell(line, row + step[1], col + step[2])
      end
    end
  end
end

---Takes the end of a span that is farther from the blank's home.
---@param span slider.Range
---@param blank integer
---@return integer
local function take_far_end(span, blank)
  if blank - span.first >= span.last - blank then
    span.first = span.first + 1
    return span.first - 1
  end
  span.last = span.last - 1
  return span.last + 1
end

---@return integer rows that are still to do
---@return integer cols
function Lines:size()
  return self.rows.last - self.rows.first + 1, self.cols.last - self.cols.first + 1
end

---Takes a line off the longer dimension.
---@return integer[] cells
function Lines:take()
  local blank_row, blank_col = self.task.problem:goal():blank()
  local line, rows, cols = {}, self:size()
  if rows >= cols then
    local row = take_far_end(self.rows, blank_row)
    for col = self.cols.first, self.cols.last do
      self:take_cell(line, row, col)
    end
  else
    local col = take_far_end(self.cols, blank_col)
    for row = self.rows.first, self.rows.last do
      self:take_cell(line, row, col)
    end
  end
  self:take_dead_ends(line)
  return line
end

---@param task slider.Task
---@return slider.PeeledLines
return function(task)
  local rows, cols = task.board:size()
  return setmetatable({
    task = task,
    rows = { first = 1, last = rows },
    cols = { first = 1, last = cols },
    taken = {},
  }, Lines)
end
