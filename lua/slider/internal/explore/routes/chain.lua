-- A job that is made of other jobs, one after another. Like the native ones, it has `step` and `moves`.

---@class slider.RouteJob: slider.Job
---@field moves fun(self): string? nil until it is done, and after it has failed

---Given what the last job found, gives the next job; or else the whole chain's moves, or nil.
---@alias slider.Link fun(moves?: string): slider.RouteJob|string|nil

---@class slider.Chain: slider.RouteJob
---@field link slider.Link
---@field set_up integer the work to count for starting a job
---@field job? slider.RouteJob
---@field last? string
---@field status "working"|"done"|"failed"
local Chain = {}
Chain.__index = Chain

---@param work integer
---@return integer spent
---@return "working"|"done"|"failed"
function Chain:step(work)
  if self.job then
    local spent, status = self.job:step(work)
    if status ~= "working" then
      self.last, self.job = self.job:moves(), nil
    end
    return spent, "working"
  elseif self.status ~= "working" then
    return 0, self.status
  end
  local next = self.link(self.last)
  if type(next) == "string" or next == nil then
    self.last, self.status = next, next and "done" or "failed"
  else
    self.job = next
  end
  return self.set_up, self.status
end

---@return string?
function Chain:moves()
  return self.status == "done" and self.last or nil
end

---@param link slider.Link
---@param set_up integer
---@param first? string what the link is given the first time
---@return slider.Chain
return function(link, set_up, first)
  return setmetatable({ link = link, set_up = set_up, last = first, status = "working" }, Chain)
end
