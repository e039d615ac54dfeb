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
  self.pieces[#self.pieces + 1], self.length = piece ~= "" and piece or nil, self.length + #piece
  if status == "working" and self.length <= self.most then
    return spent, status
  end
  local moves = table.concat(self.pieces)
  local matched = self.problem:first_match(moves) -- a pattern may be met on the way
  self.found = matched
      and matched <= self.most
      and (matched < #moves and moves:sub(1, matched) or moves)
    or nil
  return spent, self.found and "done" or "failed"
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
