-- Some route, for any reachable pair: a shortest one if that takes a moment to find, and otherwise
-- the shorter of the construction's and the beams'.

local chain = require("slider.internal.explore.routes.chain")
local construction = require("slider.internal.explore.routes.construction")
local native = require("slider.native")
local peeling = require("slider.internal.explore.routes.peeling")
local reachability = require("slider.internal.explore.reachability")
local shortest = require("slider.internal.explore.shortest")

local QUICK_NODES = 60000 -- enough for the hardest 3x3

-- The beams' work: some tens of milliseconds on a 5x5, rising to a tenth of a second on a 10x10.
-- A large board may take more, to have the narrowest beam; past that it has only the construction.
local WORK_PER_SPOT, LEAST_WORK, MOST_WORK, WORK_FOR_NARROWEST = 16000, 100000, 2500000, 12000000

local routes = {}

---@param board slider.Board
---@param goal slider.Goal
---@param memory integer
---@return slider.Task? task
---@return string? reason why the goal cannot be reached
function routes.task(board, goal, memory)
  local problem, reason = reachability.analyse(board, goal)
  return problem and {
    problem = problem,
    board = board:clone(),
    goal = native.fit(goal, board):clone(),
    memory = memory,
  },
    reason
end

---@param task slider.Task
---@return integer width that of the first beams, or 0 if they would take too long
function routes.first_width(task)
  local spots, cost = task.problem:spots(), peeling.work_per_width(task)
  local work =
    math.max(LEAST_WORK, math.min(WORK_PER_SPOT * spots * (spots > 36 and 3 or 2) // 2, MOST_WORK))
  return cost * peeling.NARROWEST <= WORK_FOR_NARROWEST
      and math.max(peeling.NARROWEST, math.min(work // cost, 5000))
    or 0
end

---@class slider.Routing: slider.Chain
---@field so_far fun(): integer the moves of the route in hand

---@param task slider.Task
---@param most integer it fails with more moves than this
---@return slider.Routing
function routes.new(task, most)
  local stage, constructing, best = 0, nil, nil
  local job = chain(function(moves)
    stage, best = stage + 1, moves or best
    local width = stage == 3 and routes.first_width(task) or 0
    if stage == 1 then
      return shortest.new(task.problem, { nodes = QUICK_NODES }) --[[@as slider.RouteJob]]
    elseif stage == 2 and not best then
      constructing = construction(task.problem, most)
      return constructing
    elseif width > 0 then
      return peeling.new(task, width, best and #best - 1 or most)
    end
    return best and #best <= most and best or nil
  end, task.problem:spots()) --[[@as slider.Routing]]
  function job.so_far()
    return best and #best or constructing and constructing.length or 0
  end
  return job
end

return routes
