-- The search for a shortest route in the multi-tile metric. The pattern databases count single
-- moves, so it is breadth-first search alone. It is a job, as the search in init.lua is.

local allowances = require("slider.internal.explore.allowances")
local native = require("slider.native")

---@class slider.MultiSearch: slider.RouteJob
---@field budget integer
---@field memory integer
---@field nodes integer
---@field bound integer the depth of the layer in hand
---@field stage "breadth"
---@field needs_memory boolean the next layer would not fit
---@field layer slider.Layer
---@field found string|false
local Multi = {}
Multi.__index = Multi

---@param work integer
---@return integer spent
---@return "working"|"done"|"failed"
function Multi:step(work)
  local spent, status = self.layer:step(math.max(0, math.min(work, self.budget - self.nodes)))
  self.nodes = self.nodes + spent
  if status == "done" then
    self.found = self.layer:moves() or false
    if self.found then
      return spent, "done"
    end
    local grown = self.layer:next(self.memory, true)
    self.layer, self.needs_memory, self.bound = grown or self.layer, not grown, self.bound + 1
  end
  return spent, (self.needs_memory or self.nodes >= self.budget) and "failed" or "working"
end

---@return string?
function Multi:moves()
  return self.found or nil
end

---@param problem slider.Problem
---@param options slider.ShortestOptions
---@return slider.MultiSearch
return function(problem, options)
  return setmetatable({
    budget = options.nodes or allowances.NODES,
    memory = math.max(allowances.memory(options.memory), allowances.LEAST_MEMORY),
    nodes = 0,
    bound = 0,
    stage = "breadth",
    needs_memory = false,
    layer = native.first_layer(problem, true, true),
    found = false,
  }, Multi)
end
