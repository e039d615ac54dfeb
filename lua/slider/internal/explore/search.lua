-- Drives the search for a shortest route for explore.shortest and explore.search.

local allowances = require("slider.internal.explore.allowances")
local new_multi = require("slider.internal.explore.shortest.multi")
local reachability = require("slider.internal.explore.reachability")
local shortest = require("slider.internal.explore.shortest")
local watch = require("slider.internal.watch")

---@param job slider.Shortest|slider.MultiSearch
---@param cause? string by default, the allowance that is spent
---@return nil, string, slider.Code, integer
local function failure(job, cause)
  local allowance = job.needs_memory and allowances.describe(job.memory) .. " of memory"
    or job.budget .. " nodes"
  cause = cause or ("the allowance of %s is spent"):format(allowance)
  return nil, ("%s; a route needs at least %d moves"):format(cause, job.bound), "budget", job.bound
end

---Gives a function that works for so many nodes, and returns the moves, false or the failure. After
---a stop, it can go on.
---@param board slider.Board
---@param goal slider.Goal
---@param options slider.ShortestOptions
---@return fun(nodes: integer): string|false|nil, string?, slider.Code?, integer?
return function(board, goal, options)
  local problem, reason = reachability.analyse(board, goal)
  local new_job = options.metric == "multi" and new_multi or shortest.new
  local job, status = problem and new_job(problem, options), "working"
  return function(nodes)
    if not job then
      return nil, reason, "unreachable"
    end
    while status == "working" and nodes > 0 do
      local spent, now = job:step(math.min(nodes, allowances.SLICE))
      nodes, status = nodes - spent, now
      local figures = { nodes = job.nodes, bound = job.bound, stage = job.stage }
      if watch.is_stopped(options, figures) and status == "working" then
        return failure(job, watch.STOPPED)
      end
    end
    if status == "failed" then
      return failure(job)
    end
    return status == "done" and job:moves()
  end
end
