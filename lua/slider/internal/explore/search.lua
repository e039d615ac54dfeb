-- Drives the search for a shortest route for explore.shortest and explore.search.

local allowances = require("slider.internal.explore.allowances")
local reachability = require("slider.internal.explore.reachability")
local shortest = require("slider.internal.explore.shortest")

---@param job slider.Shortest
---@return nil, string, slider.Code, integer
local function failure(job)
  local allowance = job.needs_memory and allowances.describe(job.memory) .. " of memory"
    or job.budget .. " nodes"
  local form = "the allowance of %s is spent; a route needs at least %d moves"
  return nil, form:format(allowance, job.bound), "budget", job.bound
end

---Gives a function that works for so many nodes, and returns the moves, false or the failure.
---@param board slider.Board
---@param goal slider.Goal
---@param options slider.ShortestOptions
---@return fun(nodes: integer): string|false|nil, string?, slider.Code?, integer?
return function(board, goal, options)
  local problem, reason = reachability.analyse(board, goal)
  local job, status = problem and shortest.new(problem, options), "working"
  return function(nodes)
    if not job then
      return nil, reason, "unreachable"
    end
    while status == "working" and nodes > 0 do
      local spent, now = job:step(math.min(nodes, allowances.SLICE))
      nodes, status = nodes - spent, now
      if options.progress then
        options.progress({ nodes = job.nodes, bound = job.bound, stage = job.stage })
      end
    end
    if status == "failed" then
      return failure(job)
    end
    return status == "done" and job:moves()
  end
end
