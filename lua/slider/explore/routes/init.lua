-- Some route, for any reachable pair: a shortest one if that takes a moment to find, and otherwise
-- the shorter of a beam search's and the one that can always be constructed.

local allowances = require("slider.explore.allowances")
local native = require("slider.native")
local shortest = require("slider.explore.shortest")

local QUICK_NODES = 60000
local BEAM = { spots = 64, entries = 1 << 14, nodes = 60000 }

---@param problem slider.Problem
---@param length integer
---@param progress? fun(figures: table)
---@return string? moves nil if they would be more than `length`
local function construct(problem, length, progress)
  local route, pieces, total = native.construction(problem, length), {}, 0
  repeat
    local moves, finished = route:step(4 * allowances.SLICE)
    if not moves then
      return nil
    end
    pieces[#pieces + 1], total = moves, total + #moves
    if progress then
      progress({ moves = total })
    end
  until finished
  return table.concat(pieces)
end

---@param problem slider.Problem
---@param length integer
---@return string? moves nil unless it finds at most `length`
local function beam_search(problem, length)
  local tables = native.tables(problem, BEAM.entries)
  repeat
    local _, whole = tables:build(allowances.SLICE)
  until whole
  local beam = native.beam(problem, tables, BEAM.nodes)
  for _ = 1, length do
    local moves = beam:step()
    if moves ~= false then
      return moves --[[@as string?]]
    end
  end
end

---@param problem slider.Problem
---@param options slider.RouteOptions
---@return string? moves
---@return string? message
---@return slider.Code? code
return function(problem, options)
  local length = options.length or allowances.LENGTH
  local quick = shortest.new(problem, { nodes = QUICK_NODES })
  repeat
  until select(2, quick:step(QUICK_NODES)) ~= "working"
  local moves = quick:moves() or construct(problem, length, options.progress)
  if not quick:moves() and problem:spots() <= BEAM.spots then
    moves = beam_search(problem, moves and #moves - 1 or length) or moves
  end
  if moves and #moves <= length then
    return moves
  end
  return nil, ("the route is longer than the allowance of %d moves"):format(length), "budget"
end
