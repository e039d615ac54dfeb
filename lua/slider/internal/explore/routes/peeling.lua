-- A route by beam searches. A beam fills the outermost row or column, which is then fixed, and so on
-- until what is left is small enough for one beam to solve whole. Where a beam fails, the
-- construction finishes the route.

local allowances = require("slider.internal.explore.allowances")
local chain = require("slider.internal.explore.routes.chain")
local construction = require("slider.internal.explore.routes.construction")
local native = require("slider.native")
local reachability = require("slider.internal.explore.reachability")

local WHOLE_SIDE, WHOLE_SPOTS = 6, 64 -- beyond these, a beam to the whole goal mostly loses its way
local LAST_WIDER = 3 -- the last beam's boards cost less than a line's, and its width pays more
local RETRIES, WIDE = 3, 1000 -- a beam that fails is made wider so often, unless it is this wide
local STEPS = { { -1, 0 }, { 1, 0 }, { 0, -1 }, { 0, 1 } }
local WIDEST = 1 << 24

---What a search for a route starts from.
---@class slider.Task
---@field problem slider.Problem
---@field board slider.Board
---@field goal slider.Goal at the board's size
---@field memory integer

---@class slider.Peeling
---@field task slider.Task
---@field width integer
---@field most integer moves
---@field board slider.Board as it stands, with the finished cells fixed
---@field problem slider.Problem of that board
---@field box integer[] top, bottom, left and right of the lines that are still to do
---@field targets integer[] cells, from 1, that the next beam must fill or keep filled
---@field waiting integer[] the rest of their line
---@field given table<integer, boolean> the cells that have been among those
---@field moves string so far
---@field side integer the most that is solved whole
---@field is_whole? boolean the beam is to the whole goal
---@field retries integer of that beam
---@field is_constructing? boolean
local Peeling = {}
Peeling.__index = Peeling

---@param cell integer
---@return integer row
---@return integer col
function Peeling:place_of(cell)
  local _, cols = self.board:size()
  return (cell - 1) // cols + 1, (cell - 1) % cols + 1
end

---@param row integer
---@param col integer
---@return integer? cell if a tile can lie there, and no beam has been given it
function Peeling:open_cell(row, col)
  local rows, cols = self.board:size()
  local cell = row >= 1 and row <= rows and col >= 1 and col <= cols and (row - 1) * cols + col
  return cell and not self.given[cell] and not select(2, self.board:get(row, col)) and cell or nil
end

---@param top integer
---@param bottom integer
---@param left integer
---@param right integer
function Peeling:add_targets(top, bottom, left, right)
  for row = top, bottom do
    for col = left, right do
      local cell = self.task.goal:get(row, col) ~= "?" and self:open_cell(row, col)
      if cell then
        self.waiting[#self.waiting + 1], self.given[cell] = cell, true
      end
    end
  end
end

---A cell that the line and a wall would leave as a dead end must be filled with the line.
function Peeling:add_dead_ends()
  for _, cell in ipairs(self.waiting) do
    local row, col = self:place_of(cell)
    for _, step in ipairs(STEPS) do
      local r, c, ways = row + step[1], col + step[2], 0
      for _, onward in ipairs(STEPS) do
        ways = ways + (self:open_cell(r + onward[1], c + onward[2]) and 1 or 0)
      end
      if ways < 2 and self:open_cell(r, c) and self.task.goal:get(r, c) then
        self:add_targets(r, r, c, c)
      end
    end
  end
end

---Takes a line off the box's longer dimension, on the side far from the goal's blank. Tells whether
---the box was large enough for that.
---@return boolean
function Peeling:take_line()
  local box = self.box
  local axis = box[2] - box[1] >= box[4] - box[3] and 1 or 3
  if box[axis + 1] - box[axis] < self.side then
    return false
  end
  local blank = select(axis == 1 and 1 or 2, self.problem:goal():blank())
  local side = blank - box[axis] >= box[axis + 1] - blank and axis or axis + 1
  local line = { table.unpack(box) }
  line[axis], line[axis + 1] = box[side], box[side]
  self:add_targets(table.unpack(line))
  self:add_dead_ends()
  box[side] = box[side] + (side == axis and 1 or -1)
  return true
end

---Fixes the filled targets, unless that would wall in a tile that has yet to move.
function Peeling:fix_targets()
  local fixed = self.board:clone()
  for _, cell in ipairs(self.targets) do
    fixed:fix(self:place_of(cell))
  end
  local problem = reachability.analyse(fixed, self.task.goal)
  if problem then
    self.board, self.targets = fixed, {}
  end
  self.problem = problem or reachability.analyse(self.board, self.task.goal) --[[@as slider.Problem]]
end

---Chooses the next beam's targets: a line or a part of one, or else all that is left.
function Peeling:choose_targets()
  repeat
  until self.waiting[1] or not self:take_line()
  self.is_whole = not self.waiting[1] and self.problem:spots() <= WHOLE_SPOTS
  if not self.waiting[1] and not self.is_whole then
    self:add_targets(table.unpack(self.box))
  end
  local most = math.max(4, math.min(self.width // 8, 24)) -- a narrow beam can tend few tiles
  local parts = math.max(1, (#self.waiting + most - 1) // most)
  for _ = 1, #self.waiting // parts do
    table.insert(self.targets, table.remove(self.waiting, 1))
  end
end

---@return slider.RouteJob
function Peeling:beam()
  local rows, cols = self.board:size()
  local width = self.width << 2 * self.retries
  local depth = (#self.targets + 4) * (2 * (rows + cols) + 8) -- twice what a tile takes, or so
  if self.is_whole then
    width, depth = self.moves == "" and width or width * LAST_WIDER, 10 * self.problem:spots()
  end
  depth = math.min(depth, self.most - #self.moves, WIDEST)
  local targets = not self.is_whole and self.targets or nil
  return native.beam(self.problem, math.min(width, WIDEST), depth, self.task.memory, targets)
end

---@return slider.RouteJob
function Peeling:construct_rest()
  local board = self.task.board:clone()
  board:apply(self.moves)
  local problem = reachability.analyse(board, self.task.goal) --[[@as slider.Problem]]
  return construction(problem, math.min(self.most - #self.moves, allowances.LENGTH))
end

---After a beam has failed: a smaller part to solve whole, or a wider beam, or the construction.
---@return slider.RouteJob?
function Peeling:recover()
  if self.most - #self.moves <= 10 * self.problem:spots() and self.is_whole then
    return nil -- it may only have been too long
  elseif self.is_whole and self.side > 3 then
    self.side = self.side - 1
    self:choose_targets()
  elseif self.retries < RETRIES and self.width << 2 * self.retries < WIDE then
    self.retries = self.retries + 1
  else
    self.is_constructing = true
    return self.moves ~= "" and self:construct_rest() or nil
  end
  return self:beam()
end

---@param moves? string what the last job found
---@return slider.RouteJob|string|nil
function Peeling:go_on(moves)
  if self.is_constructing then
    return moves and self.moves .. moves
  elseif not moves then
    return self:recover()
  end
  self.moves, self.retries = self.moves .. moves, 0
  self.board:apply(moves)
  if self.board:solved(self.task.goal) then
    return self.moves
  end
  self:fix_targets()
  self:choose_targets()
  return self:beam()
end

local peeling = { NARROWEST = 16 } -- a beam that is any narrower mostly fails

---About the work that each board of a beam's width costs, over the whole route.
---@param task slider.Task
---@return integer
function peeling.work_per_width(task)
  local rows, cols = task.board:size()
  local misplaced, spots = 1, task.problem:spots()
  for row, col, tile in task.goal:cells() do
    misplaced = misplaced + (tile ~= "?" and tile ~= task.board:get(row, col) and 1 or 0)
  end
  local moves = misplaced * (rows + cols) // 2
  return math.max(rows, cols) <= WHOLE_SIDE and moves or moves * (4 + spots // 256)
end

---@param task slider.Task
---@param width integer
---@param most integer it fails with more moves than this
---@return slider.RouteJob
function peeling.new(task, width, most)
  local rows, cols = task.board:size()
  local self = setmetatable({
    task = task,
    width = width,
    most = most,
    board = task.board:clone(),
    problem = task.problem,
    box = { 1, rows, 1, cols },
    targets = {},
    waiting = {},
    given = {},
    moves = "",
    side = WHOLE_SIDE,
    retries = 0,
  }, Peeling)
  return chain(function(moves)
    return self:go_on(moves)
  end, 1000 + 4 * rows * cols, "")
end

return peeling
