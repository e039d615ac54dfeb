-- Breadth-first search: every board, or how many there are, at each distance.

local allowances = require("slider.internal.explore.allowances")
local native = require("slider.native")

local breadth_first = {}

---@param layer slider.Layer
---@param depth integer that of the new layer
---@param options { memory: integer?, depth: integer? }
---@param stored boolean
---@param on_slice? fun(layer: slider.Layer)
---@return slider.Layer? layer
---@return string? message
local function grow_next(layer, depth, options, stored, on_slice)
  local memory = options.memory or allowances.MEMORY
  local grown, needed = layer:next(memory, stored)
  if not grown then
    local form = "depth %d needs %s of memory, and the allowance is %s"
    return nil, form:format(depth, allowances.describe(needed), allowances.describe(memory))
  end
  repeat
    local _, status = grown:step(allowances.SLICE)
    if on_slice then
      on_slice(grown)
    end
  until status == "done"
  return grown
end

---Makes the layers in turn, as far as `options.depth` or the last that has a board.
---@param problem slider.Problem
---@param options slider.CensusOptions
---@param keeps_last boolean the boards at that depth are wanted, and not just their number
---@return integer[] counts of the layers that were finished
---@return slider.Layer? last nil if the memory was spent
---@return string? message
function breadth_first.layers(problem, options, keeps_last)
  local layer, counts, total = native.first_layer(problem), { 1 }, 1
  local function on_slice(growing)
    options.progress({ depth = #counts, boards = growing:count(), total = total + growing:count() })
  end
  while #counts - 1 ~= options.depth do
    local stored = keeps_last or #counts ~= options.depth
    local grown, message = grow_next(layer, #counts, options, stored, options.progress and on_slice)
    if not grown then
      return counts, nil, message
    elseif grown:count() == 0 then
      break
    end
    layer, total = grown, total + grown:count()
    table.insert(counts, grown:count())
  end
  return counts, layer
end

---@param problem slider.Problem
---@param options slider.BfsOptions
---@return fun(): slider.Board?, integer?, string?
function breadth_first.iterate(problem, options)
  local layer, depth, given = native.first_layer(problem, options.moves), 0, 0
  return function()
    if given == layer:count() and given > 0 and depth ~= options.depth then
      local grown, message = grow_next(layer, depth + 1, options, true)
      if not grown then
        error(message .. "; the option 'memory' raises it", 2)
      end
      layer, depth, given = grown, depth + 1, 0
    end
    if given == layer:count() then
      return nil
    end
    local board, moves = layer:board(given + 1)
    given = given + 1
    if moves then
      return board, depth, moves
    end
    return board, depth
  end
end

return breadth_first
