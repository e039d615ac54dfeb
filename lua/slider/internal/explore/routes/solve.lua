-- The best route within an allowance. Three jobs share the work: ever wider beams, which find new
-- routes; passes that shorten a route's stretches; and the search for a shortest route, which raises
-- the bound. They are scheduled by their work alone, so the same allowance gives the same answer.

local allowances = require("slider.internal.explore.allowances")
local backwards = require("slider.internal.explore.routes.backwards")
local construction = require("slider.internal.explore.routes.construction")
local peeling = require("slider.internal.explore.routes.peeling")
local routes = require("slider.internal.explore.routes")
local shortest = require("slider.internal.explore.shortest")
local stretches = require("slider.internal.explore.routes.stretches")
local watch = require("slider.internal.watch")

local TURN = allowances.SLICE // 2 -- the work that a job gets at a time
local WIDER, PASS_WIDER = 2, 3 -- each round of beams, and each pass, against the last
local FIRST_SPAN, LONGEST_SPAN, FIRST_PASS_WIDTH = 40, 100, 30
local BYTES_PER_WIDTH = 600 -- about what a beam takes, with its history

-- After so many nodes wider beams seldom gain. The proof then gets most of the work, if its bound is
-- so near the best route that it may get there.
local EARLY, PROVABLE_GAP, LATE_PROOF_SHARE = 30000000, 16, 72

---@class slider.Worker
---@field job? slider.RouteJob
---@field share integer of the work, beside the others'; 0 once it has no more to do
---@field spent number its work so far, over its share
---@field next fun(solver: slider.Solver): slider.RouteJob? its next job
---@field found fun(solver: slider.Solver, moves?: string) takes what a job gave

---@class slider.Solver
---@field task slider.Task
---@field best string
---@field nodes integer
---@field proof slider.Shortest
---@field width integer of the next round of beams
---@field is_backwards boolean whether that starts from the goal
---@field pass { span: integer, width: integer, so_far: (fun(): string)?, length: (fun(): integer)? }
---@field workers slider.Worker[] the proof, the beams and the passes
local Solver = {}
Solver.__index = Solver

---@param moves? string
function Solver:offer(moves)
  if moves and #moves < #self.best then
    self.best = moves:sub(1, self.task.problem:first_match(moves))
    self.proof:beat(#self.best)
  end
end

---A pass that is under way may already hold the best route.
function Solver:collect()
  if self.pass.length and self.pass.length() < #self.best then
    self:offer(self.pass.so_far())
  end
end

---@param width integer
---@param factor integer
---@return integer width the next to try, or 0 if this one has filled the memory
function Solver:wider(width, factor)
  return width * BYTES_PER_WIDTH < self.task.memory and factor * width or 0
end

---The rounds start from each end in turn.
---@return slider.RouteJob?
function Solver:next_beams()
  local width, is_backwards = self.width, self.is_backwards
  if width == 0 then
    return nil
  end
  self.width = self:wider(width, WIDER)
  self.is_backwards = not is_backwards and backwards.is_possible(self.task)
  return (is_backwards and backwards or peeling).new(self.task, width, #self.best - 1)
end

---@return slider.RouteJob?
function Solver:next_pass()
  local pass, job = self.pass, nil
  if pass.width > 0 then
    job, pass.so_far, pass.length = stretches(self.task, self.best, pass.span, pass.width)
    pass.span = math.min(pass.span + 10, LONGEST_SPAN)
    pass.width = self:wider(pass.width, PASS_WIDER)
  end
  return job
end

---A new route from the beams is worth passes of its own, from the narrowest on.
---@param moves? string
function Solver:take_beamed(moves)
  self:collect()
  if moves and #moves < #self.best then
    self:offer(moves)
    self.pass, self.workers[3].job = { span = FIRST_SPAN, width = FIRST_PASS_WIDTH }, nil
  end
end

---Gives a turn to the worker that is furthest behind its share. Tells whether any was left.
---@param work integer
---@return boolean
function Solver:take_turn(work)
  local worker
  local proving = self.workers[1]
  if self.nodes > EARLY and proving.share > 0 and #self.best - self.proof.bound <= PROVABLE_GAP then
    proving.share = LATE_PROOF_SHARE
  end
  for _, each in ipairs(self.workers) do
    worker = each.share > 0 and (not worker or each.spent < worker.spent) and each or worker
  end
  if worker and not worker.job then
    worker.job = worker.next(self)
    worker.share = worker.job and worker.share or 0
  elseif worker then
    local spent, status = worker.job:step(work)
    self.nodes, worker.spent = self.nodes + spent, worker.spent + spent / worker.share
    if status ~= "working" then
      local job = worker.job
      worker.job = nil
      worker.found(self, job:moves())
    end
  end
  return worker ~= nil
end

---The proof can soon finish on a small board. Passes pay where a beam takes a long way round walls,
---or cannot see the whole route.
---@param task slider.Task
---@return integer proof, integer beams, integer passes
local function shares(task)
  local rows, cols = task.board:size()
  local spots = task.problem:spots()
  local passing = spots == rows * cols and peeling.takes_whole(task) and 1 or 8
  if spots <= 20 then
    return 12, 3, 1
  elseif spots <= 25 then
    return 3, 24, passing
  end
  return 1, 24, passing
end

---@param task slider.Task
---@param first string
---@param options slider.SolveOptions
---@return slider.Solver
local function new_solver(task, first, options)
  local proof = shortest.new(
    task.problem,
    { nodes = options.nodes, memory = options.memory, cache = options.cache }
  )
  local width, proving, beaming, passing = routes.first_width(task), shares(task)
  if
    width == 0
    and peeling.work_per_width(task) * peeling.NARROWEST > 8 * #first * FIRST_PASS_WIDTH
  then
    beaming, passing = passing, beaming
  end
  proof:beat(#first)
  return setmetatable({
    task = task,
    best = first,
    nodes = 0,
    proof = proof,
    is_backwards = false,
    width = math.max(peeling.NARROWEST, width),
    pass = { span = FIRST_SPAN, width = FIRST_PASS_WIDTH },
    workers = {
      { job = proof, share = proving, spent = -TURN, next = function() end, found = Solver.offer },
      { share = beaming, spent = 0, next = Solver.next_beams, found = Solver.take_beamed },
      { share = passing, spent = 0, next = Solver.next_pass, found = Solver.offer },
    },
  }, Solver)
end

---No stop ends this, since `solve` always gives a route.
---@param task slider.Task
---@param most integer
---@param progress? fun(figures: table)
---@return string?
local function construct(task, most, progress)
  local job = construction(task.problem, most)
  while select(2, job:step(allowances.SLICE)) == "working" do
    if progress then
      progress({ length = job.length, bound = 0, nodes = 0 })
    end
  end
  return job:moves()
end

---@param task slider.Task
---@param given? string capitals that all slide, and reach the goal
---@param options slider.SolveOptions
---@return slider.Solution? solution nil if even the first route is too long to hold
return function(task, given, options)
  local first = construct(task, given and #given or allowances.LENGTH, options.progress) or given
  if not first then
    return nil
  end
  local solver = new_solver(task, first, options)
  local proof = solver.proof
  while proof.bound < #solver.best and not proof:moves() and solver.nodes < options.nodes do
    local length = math.min(#solver.best, solver.pass.length and solver.pass.length() or math.huge)
    local figures = { length = length, bound = proof.bound, nodes = solver.nodes }
    local work = math.min(TURN, options.nodes - solver.nodes)
    if watch.is_stopped(options, figures) or not solver:take_turn(work) then
      break
    end
  end
  solver:collect()
  local bound = proof:moves() and #solver.best or math.min(proof.bound, #solver.best)
  return {
    moves = solver.best,
    bound = bound,
    optimal = bound == #solver.best,
    nodes = solver.nodes,
  }
end
