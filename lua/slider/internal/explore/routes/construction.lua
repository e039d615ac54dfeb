-- The route that always exists, as a job that gathers its moves.

local native = require("slider.native")

---@class slider.Constructing: slider.RouteJob
---@field problem slider.Problem
---@field native slider.Construction
---@field pieces string[]
---@field length integer so far
---@field most integer
---@field found? string
local Constructing = {}
Constructing.__index = Constructing

---@param work integer
---@return integer spent
---@return "working"|"done"|"failed"
function Constructing:step(work)
  local spent, status = self.native:step(work)
  local piece = self.native:take()
  if piece ~= "" then
    table.insert(self.pieces, piece)
    self.length = self.length + #piece
  end
  if status == "working" and self.length <= self.most then
    return spent, status
  end
  local moves = table.concat(self.pieces)
  local matched = self.problem:first_match(moves) -- a pattern may be met on the way
  if not matched or matched > self.most then
    return spent, "failed"
  end
  self.found = matched < #moves and moves:sub(1, matched) or moves
  return spent, "done"
end

---@return string?
function Constructing:moves()
  return self.found
end

---@param problem slider.Problem
---@param most integer it fails with more moves than this
---@return slider.Constructing
return function(problem, most)
  local job = {
    problem = problem,
    native = native.construction(problem),
    pieces = {},
    length = 0,
    most = most,
  }
  return setmetatable(job, Constructing)
end
