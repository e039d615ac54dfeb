-- A script's own IDA*, on Slider's boards and on a plain Lua array.
local explore = require("slider.explore")
local harness = require("tests.bench.harness")
local slider = require("slider")

local DIRECTIONS, BACK = { "U", "D", "L", "R" }, { 2, 1, 4, 3 }

local function deepen(search, bound)
  while not search(0, bound, 0) do
    bound = bound + 2
  end
  return bound
end

local function with_slider(start, estimate)
  local board, nodes, slide = start:clone(), 0, start.slide
  local function search(depth, bound, back)
    for d = 1, 4 do
      if d ~= back and slide(board, DIRECTIONS[d]) then
        local left = estimate(board)
        nodes = nodes + 1
        if left == 0 or depth + 1 + left <= bound and search(depth + 1, bound, BACK[d]) then
          return true
        end
        slide(board, DIRECTIONS[BACK[d]])
      end
    end
  end
  return deepen(search, estimate(board)), nodes
end

-- Tuned: each cell's neighbours and each tile's distances are listed, and the estimate is updated.
local function with_array(start)
  local tiles, neighbours, distances, nodes, total = start:tiles(), {}, {}, 0, 0
  for cell = 1, 16 do
    local row, col = (cell - 1) // 4, (cell - 1) % 4
    neighbours[cell], distances[cell] = {}, {}
    for _, step in ipairs({ row < 3 and 4, row > 0 and -4, col < 3 and 1, col > 0 and -1 }) do
      neighbours[cell][#neighbours[cell] + 1] = step and cell + step or nil
    end
    for at = 1, 16 do
      distances[cell][at] = math.abs(row - (at - 1) // 4) + math.abs(col - (at - 1) % 4)
    end
  end
  for cell, tile in ipairs(tiles) do
    total = total + (tile > 0 and distances[tile][cell] or 0)
  end
  local function search(room, blank, previous, estimate)
    local around = neighbours[blank]
    for i = 1, #around do
      local from = around[i]
      if from ~= previous then
        local tile = tiles[from]
        local distance = distances[tile]
        local left = estimate + distance[blank] - distance[from]
        nodes = nodes + 1
        if left < room then
          tiles[blank] = tile
          if left == 0 or search(room - 1, from, blank, left) then
            return true
          end
          tiles[from] = tile
        end
      end
    end
  end
  local row, col = start:blank()
  return deepen(function(_, bound)
    return search(bound, (row - 1) * 4 + col, 0, total)
  end, total),
    nodes
end

local goal, boards = slider.numbered(4), {}
for seed = 1, 8 do
  boards[seed] = explore.scramble(goal, { distance = 40 + seed, seed = seed })
end

local function all(solve)
  return harness.call(function()
    local nodes = 0
    for seed, board in ipairs(boards) do
      local length, spent = solve(board)
      nodes = nodes + (length == 40 + seed and spent)
    end
    return nodes
  end)
end

local array, distances, tables = harness.race(
  3,
  all(with_array),
  all(function(board)
    return with_slider(board, explore.estimator(goal, goal, { memory = 0 }))
  end),
  function()
    local cache = {}
    return all(function(board)
      return with_slider(board, explore.estimator(goal, goal, { cache = cache }))
    end)()
  end
)
assert(array.figure == distances.figure, "the two searches saw other nodes")
harness.report_ratio("a script's IDA*, distances alone", distances, array, "target 0.5")
harness.report_ratio("  with tables, which it builds first", tables, array, "target 10")
local estimate = explore.estimator(goal)
harness.report_ratio(
  "  with tables that are built",
  harness.race(
    3,
    all(function(board)
      return with_slider(board, estimate)
    end)
  ),
  array,
  "target 10"
)
