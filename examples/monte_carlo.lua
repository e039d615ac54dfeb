-- How often is a shuffled 15-puzzle solvable, when some of its tiles are fixed in their places?
-- Run it with: slider run examples/monte_carlo.lua [TRIALS]
local explore = require("slider.explore")
local slider = require("slider")

local TRIALS = math.tointeger(arg[1] or 10000)
math.randomseed(1)

---@param list table
local function shuffle(list)
  for i = #list, 2, -1 do
    local j = math.random(i)
    list[i], list[j] = list[j], list[i]
  end
end

---Fixes some tiles, and shuffles the other cells as if by lifting them out.
---@param fixed_count integer
---@return slider.Board
local function random_board(fixed_count)
  local board, cells = slider.numbered(4), {}
  for row, col, tile in board:cells() do
    cells[#cells + 1] = tile and { row, col }
  end
  shuffle(cells)
  for _ = 1, fixed_count do
    board:fix(table.unpack(table.remove(cells)))
  end
  cells[#cells + 1] = { board:blank() }
  for i = #cells, 2, -1 do
    local other = cells[math.random(i)]
    board:swap(cells[i][1], cells[i][2], other[1], other[2])
  end
  return board
end

print("fixed  solvable (95% interval)")
for fixed_count = 0, 5 do
  local solvable = 0
  for _ = 1, TRIALS do
    solvable = solvable + (explore.reachable(random_board(fixed_count)) and 1 or 0)
  end
  local share = solvable / TRIALS
  local margin = 1.96 * math.sqrt(share * (1 - share) / TRIALS)
  print(("%5d  %5.1f%% +/- %.1f"):format(fixed_count, 100 * share, 100 * margin))
end
