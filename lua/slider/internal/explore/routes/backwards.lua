-- A route found from the goal back to the start. Beams go quite another way from that end, so the
-- better of the two beats one beam of twice the width, and behind walls by far.

local chain = require("slider.internal.explore.routes.chain")
local native = require("slider.native")
local peeling = require("slider.internal.explore.routes.peeling")

local backwards = {}

---A pattern has no one board to come back from.
---@param task slider.Task
---@return boolean
function backwards.is_possible(task)
  return native.is_board(task.goal)
end

---@param task slider.Task
---@param width integer
---@param most integer it fails with more moves than this
---@return slider.RouteJob
function backwards.new(task, width, most)
  local function turn_round(moves)
    return moves and native.spell(moves, false, nil, "invert")
  end
  return chain(task.problem:spots(), function()
    local board = task.problem:goal() -- which has the start's fixed tiles
    local problem = native.analyse(board, task.board) --[[@as slider.Problem]]
    local reversed = { problem = problem, board = board, goal = task.board, memory = task.memory }
    return peeling.new(reversed, width, most), turn_round
  end)
end

return backwards
