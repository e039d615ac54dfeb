-- A* on the 8-puzzle, to compare heuristics by the boards that each makes it expand.
-- Usage: slider run a_star.lua [DISTANCE]
local explore = require("slider.explore")
local slider = require("slider")

local goal = slider.numbered(3)
local start = assert(explore.scramble(goal, { distance = math.tointeger(arg[1]) or 20, seed = 1 }))

local function misplaced(board)
  local count = 0
  for cell, tile in ipairs(board:tiles()) do
    count = count + ((tile ~= 0 and tile ~= cell) and 1 or 0)
  end
  return count
end

-- Costs are small whole numbers, so the priority queue is a stack for each value of g + h.
local function a_star(h)
  local open, best, expanded = { [h(start)] = { { start, 0 } } }, { [start:key()] = 0 }, 0
  local f = h(start)
  while true do
    while not (open[f] and open[f][1]) do
      f = f + 1
    end
    local board, g = table.unpack(table.remove(open[f]))
    if board:solved() then
      return g, expanded
    end
    expanded = expanded + 1
    for move in board:legal_moves():gmatch(".") do
      local child = board:clone()
      child:slide(move)
      if g + 1 < (best[child:key()] or math.huge) then
        local total = math.max(f, g + 1 + h(child)) -- a child's route is one of its parent's too
        best[child:key()], open[total] = g + 1, open[total] or {}
        table.insert(open[total], { child, g + 1 })
      end
    end
  end
end

print(start)
for _, heuristic in ipairs({
  {
    "none",
    function()
      return 0
    end,
  },
  { "misplaced tiles", misplaced },
  { "Manhattan distance", explore.estimator(start, goal, { memory = 0 }) },
  { "pattern databases", explore.estimator(start, goal) },
}) do
  print(("%-20s %d moves, %6d boards expanded"):format(heuristic[1], a_star(heuristic[2])))
end
