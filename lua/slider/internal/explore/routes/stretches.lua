-- Shortens a route a stretch at a time: a beam looks for a shorter way between two of its boards.

local chain = require("slider.internal.explore.routes.chain")
local native = require("slider.native")

local LARGEST = 256 -- cells round a stretch; with more, it is a long walk that cannot be bettered

---The rectangle that holds the blank's way, with a margin of one cell where the board has room.
---@param board slider.Board
---@param moves string
---@return integer top, integer bottom, integer left, integer right
local function box_of(board, moves)
  local rows, cols = board:size()
  local row, col = board:blank()
  local top, bottom, left, right = row, row, col, col
  for move in moves:gmatch(".") do
    row = row + (move == "U" and 1 or move == "D" and -1 or 0)
    col = col + (move == "L" and 1 or move == "R" and -1 or 0)
    top, bottom = math.min(top, row), math.max(bottom, row)
    left, right = math.min(left, col), math.max(right, col)
  end
  return math.max(1, top - 1),
    math.min(rows, bottom + 1),
    math.max(1, left - 1),
    math.min(cols, right + 1)
end

---That rectangle as a board of its own, with any numbers renumbered.
---@param board slider.Board
---@param moves string
---@return slider.Board?
local function cut_out(board, moves)
  local top, bottom, left, right = box_of(board, moves)
  local codes, tiles = {}, 0
  if (bottom - top + 1) * (right - left + 1) > LARGEST then
    return nil
  end
  for row = top, bottom do
    for col = left, right do
      local tile, fixed = board:get(row, col)
      tiles = tiles + (tile and 1 or 0)
      codes[#codes + 1] = type(tile) == "string" and tile:byte() | (fixed and 32 or 0)
        or tile and tiles | (fixed and native.FIXED or 0)
        or 0
    end
  end
  return native.build(bottom - top + 1, right - left + 1, board:kind(), codes)
end

---@param board slider.Board
---@param stretch string
---@param width integer
---@param memory integer
---@return slider.RouteJob?
local function beam_over(board, stretch, width, memory)
  local start = #stretch > 2 and cut_out(board, stretch)
  if start then
    local goal = start:clone()
    goal:apply(stretch)
    return native.beam(
      native.analyse(start, goal) --[[@as slider.Problem]],
      width,
      #stretch - 2,
      memory
    )
  end
end

---One pass over a route, in stretches that overlap by half.
---@param task slider.Task
---@param route string capitals that all slide
---@param span integer the moves in a stretch
---@param width integer
---@return slider.RouteJob job
---@return fun(): string route_so_far which reaches the goal at any time
---@return fun(): integer length of that
return function(task, route, span, width)
  local board, settled, stretch, taken, saved = task.board:clone(), {}, "", 0, 0
  local function so_far()
    return table.concat(settled) .. stretch .. route:sub(taken + 1)
  end
  local function go_on(shorter)
    stretch, saved = shorter or stretch, saved + #stretch - #(shorter or stretch)
    if taken == #route then
      return so_far()
    end
    local behind = stretch:sub(1, math.max(0, #stretch - span // 2))
    local more = route:sub(taken + 1, taken + span - #stretch + #behind)
    board:apply(behind)
    settled[#settled + 1], stretch, taken = behind, stretch:sub(#behind + 1) .. more, taken + #more
    return beam_over(board, stretch, width, task.memory), go_on
  end
  return chain(3000, go_on), so_far, function()
    return #route - saved
  end
end
