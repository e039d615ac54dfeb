-- A route by beams, for a board of any size. One beam loses its way on a large board. So a beam
-- first fills the outermost row or column, which is then fixed, and so on until what is left can be
-- taken whole. Where the beams fail, the construction finishes the route.

local allowances = require("slider.internal.explore.allowances")
local chain = require("slider.internal.explore.routes.chain")
local construction = require("slider.internal.explore.routes.construction")
local native = require("slider.native")
local new_lines = require("slider.internal.explore.routes.lines")
local reachability = require("slider.internal.explore.reachability")
local whole = require("slider.internal.explore.routes.whole")

---One beam takes a board whose longer side, or else whose spots, are at most so many.
---@alias slider.WholeLimit { side: integer, spots: integer }
local WHOLE = { side = 12, spots = 36 }
local SMALLEST_SIDE = 4 -- where a beam fails on this, one line fewer would not help

-- The last beam's boards cost less than a line's, and its width pays more.
local LAST_WIDER, LEAST_LAST_WIDTH = 3, 300

local WIDTH_PER_TARGET = 2 -- a narrow beam can tend few tiles
local FEWEST_TARGETS, MOST_TARGETS = 4, 24
local RETRIES, WIDE = 3, 1000 -- a beam that fails is made wider so often, unless it is this wide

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
---@field moves string so far
---@field rest slider.Task from the board as it stands, with the finished cells fixed
---@field lines slider.PeeledLines
---@field unfixed integer[] cells that are filled, and that the next beam must leave so
---@field waiting integer[] the cells of a line that are still to fill
---@field limit slider.WholeLimit
local Peeling = {}
Peeling.__index = Peeling

---@param limit slider.WholeLimit
---@param problem slider.Problem
---@param rows integer
---@param cols integer
---@return boolean
local function is_within(limit, problem, rows, cols)
  return math.max(rows, cols) <= limit.side or problem:spots() <= limit.spots
end

---@return integer moves that may still be made
function Peeling:room()
  return self.most - #self.moves
end

---@param moves? string
---@return string? route
function Peeling:finish_with(moves)
  return moves and self.moves .. moves
end

---@return slider.RouteJob?, slider.Link?
function Peeling:construct_rest()
  if self.moves == "" then
    return nil -- the callers have that route already
  end
  local board = self.task.board:clone()
  board:apply(self.moves)
  local problem = reachability.analyse(board, self.task.goal) --[[@as slider.Problem]]
  return construction(problem, math.min(self:room(), allowances.LENGTH)),
    function(moves)
      return self:finish_with(moves)
    end
end

---Fixes these cells, unless that would wall in a tile that has yet to move. Tells whether it did.
---@param cells integer[]
---@return boolean
function Peeling:fix(cells)
  local board = self.rest.board:clone()
  for _, cell in ipairs(cells) do
    board:fix(self.lines:place_of(cell))
  end
  local problem = reachability.analyse(board, self.task.goal)
  if problem then
    self.rest.board, self.rest.problem = board, problem
  end
  return problem ~= nil
end

---Makes a beam's moves, and fixes what it can of the cells that they filled.
---@param moves string
---@param filled integer[]
function Peeling:advance(moves, filled)
  self.moves, self.unfixed = self.moves .. moves, {}
  self.rest.board:apply(moves)
  if self:fix(filled) then
    return
  end
  self:fix({}) -- which analyses the board as it now stands
  for _, cell in ipairs(filled) do
    if not self:fix({ cell }) then
      table.insert(self.unfixed, cell)
    end
  end
end

---A beam that fails is made wider. If it is wide already, or fails again, it is lost among the ways
---to shuffle its tiles, so it is given fewer.
---@param count integer of the waiting cells
---@param retries integer
---@return slider.RouteJob?, slider.Link?
function Peeling:fill(count, retries)
  local rows, cols = self.task.board:size()
  local targets =
    table.move(self.waiting, 1, count, #self.unfixed + 1, { table.unpack(self.unfixed) })
  local width = self.width << 2 * retries
  local depth = (#targets + 4) * (2 * (rows + cols) + 8) -- twice what a tile takes, or so
  depth = math.min(depth, self:room())

  local function after_beam(moves)
    if moves then
      self.waiting = table.move(self.waiting, count + 1, #self.waiting, 1, {})
      self:advance(moves, targets)
      return self:go_on()
    elseif retries < RETRIES and width < WIDE then
      return self:fill(retries == 0 and count or (count + 1) // 2, retries + 1)
    elseif count > FEWEST_TARGETS then
      return self:fill((count + 1) // 2, retries)
    end
    return self:construct_rest()
  end

  return native.beam(self.rest.problem, width, depth, self.task.memory, targets), after_beam
end

---If that fails, the peeling goes on from its near miss.
---@return slider.RouteJob, slider.Link
function Peeling:take_whole()
  local width = self.moves == "" and self.width
    or math.max(LEAST_LAST_WIDTH, LAST_WIDER * self.width)
  local attempt = whole(self.rest, width, self:room())

  local function after_attempt(moves)
    if moves then
      return self:finish_with(moves)
    elseif self:room() < 2 * #attempt.near_miss then
      return nil -- it may only have been too long
    end
    local side = math.max(self.lines:size())
    self:advance(attempt.near_miss, {})
    if side <= SMALLEST_SIDE then
      return self:construct_rest()
    end
    self.limit = { side = side - 2, spots = 0 }
    return self:go_on()
  end

  return attempt, after_attempt
end

---Takes a line, or a part of one; or else all that is left.
---@return slider.RouteJob|string|nil, slider.Link?
function Peeling:go_on()
  if self.rest.board:solved(self.task.goal) then
    return self.moves
  end
  while #self.waiting == 0 do
    if is_within(self.limit, self.rest.problem, self.lines:size()) then
      return self:take_whole()
    end
    self.waiting = self.lines:take()
  end
  local most = math.max(FEWEST_TARGETS, math.min(self.width // WIDTH_PER_TARGET, MOST_TARGETS))
  local parts = (#self.waiting + most - 1) // most
  return self:fill(#self.waiting // parts, 0)
end

local peeling = { NARROWEST = 24 } -- a beam that is any narrower mostly fails

---@param task slider.Task
---@return boolean
function peeling.takes_whole(task)
  return is_within(WHOLE, task.problem, task.board:size())
end

---About the work that each board of a beam's width costs, over the whole route.
---@param task slider.Task
---@return integer
function peeling.work_per_width(task)
  local rows, cols = task.board:size()
  local misplaced = 1
  for row, col, tile in task.goal:cells() do
    if tile ~= "?" and tile ~= task.board:get(row, col) then
      misplaced = misplaced + 1
    end
  end
  local moves = misplaced * (rows + cols) // 2
  if peeling.takes_whole(task) then
    return moves
  end
  return moves * (3 + task.problem:spots() // 256)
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
    moves = "",
    rest = {
      problem = task.problem,
      board = task.board:clone(),
      goal = task.goal,
      memory = task.memory,
    },
    lines = new_lines(task),
    unfixed = {},
    waiting = {},
    limit = WHOLE,
  }, Peeling)
  return chain(1000 + 4 * rows * cols, function()
    return self:go_on()
  end)
end

return peeling
