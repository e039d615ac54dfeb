-- The search for a shortest route, a slice at a time.
--
-- It is iterative deepening, which starts on the tiles' distances alone. It turns to larger tables,
-- or to plain breadth-first search, only once it has itself spent a fair part of what they would
-- cost, so an easy board never waits for them. Each step allocates before it changes anything, so
-- one that runs out of memory can be tried again.

local allowances = require("slider.explore.allowances")
local native = require("slider.native")
local reachability = require("slider.explore.reachability")

---The most entries in one table, at each level.
local LEVELS = { 0, 1 << 14, 1 << 17, 1 << 20, 1 << 24, 1 << 28 }

local BYTES_PER_MOVE = 32 -- of the path that a round keeps
local LEAST_MEMORY = 1 << 20 -- which that path may always take

---What the searches for one goal share, through a cache.
---@class slider.Shared
---@field tables slider.Heuristic
---@field level integer
---@field bytes number
---@field nodes integer searched so far
---@field building? { level: integer, tables: slider.Heuristic } the next, which any of them can go on with

---@class slider.Plan
---@field level integer
---@field bytes number
---@field work integer

---@class slider.Shortest
---@field problem slider.Problem
---@field shared slider.Shared
---@field budget integer
---@field memory integer
---@field nodes integer the work done, of every kind
---@field bound integer no route is shorter
---@field found? string the answer
---@field known number the length of a route that is known already
---@field stage "search"|"tables"|"breadth"
---@field boards number how many can be reached, if breadth-first search is worth a try
---@field plan? slider.Plan|false the next tables; false if there are none to be had
---@field ida? slider.Ida
---@field building? slider.Heuristic
---@field needs_memory? boolean a path as long as the bound would not fit
---@field layer? slider.Layer
---@field depth? integer the layer's
local Shortest = {}
Shortest.__index = Shortest

---@return slider.Plan|false
function Shortest:plan_tables()
  local shared = self.shared
  for level = shared.level + 1, #LEVELS do
    local bytes, scratch, work = native.plan_tables(self.problem, LEVELS[level])
    if bytes + scratch + shared.bytes > self.memory or work > (self.budget - self.nodes) // 2 then
      return false
    elseif bytes > shared.bytes then
      return { level = level, bytes = bytes, work = work }
    end
  end
  return false
end

---Whether the next tables are worth their work: the searches that share them have spent a quarter of
---that, and this one has shown that it is not an easy one.
---@return boolean
function Shortest:wants_tables()
  if self.plan == nil or self.plan and self.plan.level <= self.shared.level then
    self.plan = self:plan_tables()
  end
  local work = self.plan and self.plan.work or math.huge
  return work < 4 * math.min(self.shared.nodes, 32 * self.nodes, self.boards)
end

---Turns to another stage if the time has come.
function Shortest:reconsider()
  local shared = self.shared
  if self.nodes > 2 * self.boards then
    self.layer = native.first_layer(self.problem, true)
    self.stage, self.depth, self.boards, self.ida = "breadth", 0, math.huge, nil
  elseif self:wants_tables() then
    local level = self.plan.level
    self.ida = nil
    if not shared.building or shared.building.level ~= level then
      shared.building = { level = level, tables = native.tables(self.problem, LEVELS[level]) }
    end
    self.stage, self.building = "tables", shared.building.tables
  end
end

---Starts the next round, unless a path as long as the bound is beyond the allowances.
function Shortest:begin_round()
  self.bound = self.shared.tables:bound(self.problem, self.bound)
  local path_bytes = self.bound * BYTES_PER_MOVE
  if self.bound > self.budget - self.nodes then
    self.nodes = self.budget
  elseif path_bytes > math.max(self.memory, LEAST_MEMORY) then
    self.needs_memory = true
  else
    local spare = math.max(0, math.floor(self.memory - self.shared.bytes - path_bytes))
    local memo_bytes = math.min(4 * self.nodes, spare // 4, 1 << 30)
    self.ida = native.ida(self.problem, self.shared.tables, self.bound, memo_bytes)
  end
end

---@param work integer
---@return integer done
function Shortest:search(work)
  local shared, set_up = self.shared, 0
  if not self.ida then
    self:begin_round()
    set_up = self.problem:spots() // 8
  end
  if not self.ida then
    return 0
  end
  local done, outcome = self.ida:step(math.min(work, 1024 + self.nodes // 4))
  shared.nodes = shared.nodes + done
  if type(outcome) == "string" then
    self.found = outcome
  elseif outcome then
    self.bound, self.ida = shared.tables:bound(self.problem, outcome), nil
  end
  return done + set_up
end

---@param work integer
---@return integer done
function Shortest:tables(work)
  local shared, plan = self.shared, self.plan --[[@as slider.Plan]]
  local done, whole = self.building:build(work)
  if whole and plan.level > shared.level then
    shared.tables, shared.level, shared.bytes = self.building, plan.level, plan.bytes
    shared.building = nil
  end
  if whole then
    self.stage, self.building = "search", nil
  end
  return done
end

---@param work integer
---@return integer done
function Shortest:breadth(work)
  local done, status = self.layer:step(work)
  local whole = status == "done"
  self.found = whole and self.layer:moves() or nil
  if whole and not self.found then
    self.layer = self.layer:next(math.floor(self.memory - self.shared.bytes), true)
    self.depth = self.depth + 1
    self.bound = math.max(self.bound, self.depth)
    self.stage = self.layer and "breadth" or "search"
  end
  return done
end

---@param work integer
---@return integer spent
---@return "working"|"done"|"failed" status it fails when its nodes or memory are spent
function Shortest:step(work)
  local done = 0
  if not (self.found or self.needs_memory or self.bound >= self.known) then
    if self.stage == "search" then
      self:reconsider()
    end
    done = self[self.stage](
      self,
      math.max(0, math.min(work, self.budget - self.nodes, allowances.SLICE))
    )
    self.nodes = self.nodes + done
  end
  if self.found or self.bound >= self.known then
    return done, "done"
  end
  return done, (self.needs_memory or self.nodes >= self.budget) and "failed" or "working"
end

---Tells it of a route of this length. It is then done, with no moves, once its bound reaches that.
---@param length integer
function Shortest:beat(length)
  self.known = math.min(self.known, length)
end

---@return string? moves a shortest route, if it has found one
function Shortest:moves()
  return self.found
end

---@param problem slider.Problem
---@return slider.Shared
local function first_tables(problem)
  local tables = native.tables(problem, LEVELS[1])
  tables:build(0)
  return { tables = tables, level = 1, bytes = native.plan_tables(problem, LEVELS[1]), nodes = 0 }
end

---Tables depend on the goal, and on which of the board's cells are fixed.
---@param problem slider.Problem
---@return string
local function cache_key(problem)
  return problem:goal():key()
end

local shortest = {}

---@param problem slider.Problem
---@param options slider.ShortestOptions
---@return slider.Shortest
function shortest.new(problem, options)
  local cache, key = options.cache or {}, options.cache and cache_key(problem) or ""
  cache[key] = cache[key] or first_tables(problem)
  local shared = cache[key]
  -- Sizes are floats, so the memory must be one exactly.
  local memory, boards =
    math.min(options.memory or allowances.MEMORY, 1 << 53), reachability.count_if_small(problem)
  return setmetatable({
    problem = problem,
    shared = shared,
    budget = options.nodes or allowances.NODES,
    memory = memory,
    known = math.huge,
    nodes = 0,
    bound = shared.tables:bound(problem, 0),
    stage = "search",
    boards = boards and boards < memory // 24 and boards or math.huge,
  }, Shortest)
end

return shortest
