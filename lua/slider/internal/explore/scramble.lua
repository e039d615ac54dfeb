-- Random boards at a given distance, or at the end of a random walk. Users store seeds, so what a
-- seed gives must never change.

local allowances = require("slider.internal.explore.allowances")
local breadth_first = require("slider.internal.explore.breadth_first")
local reachability = require("slider.internal.explore.reachability")
local search = require("slider.internal.explore.search")

local FEW_BOARDS = 4000000 -- so few that all can be listed, in a fraction of a second
local SEARCH_SET_UP = 1000 -- nodes

local scramble = {}

---@param problem slider.Problem
---@param seed integer
---@param count integer
---@return slider.Board
---@return string moves
function scramble.walk(problem, seed, count)
  local board, slide = problem:wander(seed)
  local pieces = {}
  for made = 0, count - 1, allowances.SLICE do
    pieces[#pieces + 1] = slide(math.min(allowances.SLICE, count - made))
  end
  return board, table.concat(pieces)
end

---Each board at that distance has the same chance.
---@param problem slider.Problem
---@param seed integer
---@param options slider.ScrambleOptions
---@return slider.Board?, string?, slider.Code?
local function pick_from_layer(problem, seed, options)
  local counts, layer, message =
    breadth_first.layers(problem, { depth = options.distance, memory = options.memory }, true)
  if not layer then
    return nil, message, "budget"
  elseif #counts <= options.distance then
    local form = "no board is %d moves away; the farthest are at %d"
    return nil, form:format(options.distance, #counts - 1), "unreachable"
  end
  return (layer:board(problem:pick(seed, layer:count())))
end

---The first board of a random walk that is so far away. A slide changes the distance by one, so the
---walk can go on by what is lacking before it need look again. Only distances decide, and so any
---search gives the same board.
---@param start slider.Board
---@param problem slider.Problem
---@param seed integer
---@param options slider.ScrambleOptions
---@return slider.Board?, string?, slider.Code?
local function walk_until(start, problem, seed, options)
  local board, slide = problem:wander(seed)
  local budget, cache, distance = options.nodes or allowances.NODES, options.cache or {}, 0
  local left = budget
  while distance < options.distance do
    local spent = 0
    slide(math.min(options.distance - distance, allowances.SLICE))
    local moves = left > 0
      and search(board, start, {
        nodes = left,
        memory = options.memory,
        cache = cache,
        progress = function(figures)
          spent = figures.nodes
        end,
      })(math.maxinteger)
    if not moves then
      local form =
        "no board %d moves away was found within the allowance of %d nodes, and there may be none"
      return nil, form:format(options.distance, budget), "budget"
    end
    distance, left = #moves, left - spent - SEARCH_SET_UP
  end
  return board
end

---@param board slider.Board
---@param problem slider.Problem
---@param seed integer
---@param options slider.ScrambleOptions
---@return slider.Board? scrambled
---@return string? message
---@return slider.Code? code
function scramble.at_distance(board, problem, seed, options)
  if (reachability.count_if_small(problem) or math.huge) <= FEW_BOARDS then
    return pick_from_layer(problem, seed, options)
  end
  return walk_until(board, problem, seed, options)
end

return scramble
