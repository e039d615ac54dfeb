-- A route by one beam that takes the whole goal. Where that stalls, or goes a long way round its
-- last few tiles, insertions finish its near miss.

local chain = require("slider.internal.explore.routes.chain")
local native = require("slider.native")

local SET_UP = 200 -- nodes
local SLACK = 15 -- moves by which insertions may beat the length that a near miss is likely to have

---@class slider.WholeAttempt: slider.Chain
---@field near_miss string the beam's, once that has ended

---@param task slider.Task
---@param width integer
---@param most integer it fails with more moves than this
---@return slider.WholeAttempt
return function(task, width, most)
  local rows, cols = task.board:size()
  local deepest = task.problem:spots() * (rows + cols) + 100 -- twice what an open board needs
  local attempt, beam, beamed

  local function after_insertions(moves)
    return moves or beamed
  end

  local function after_beam(moves)
    if not beam then
      return nil
    end
    local near_miss, likely_length = beam:near_miss()
    attempt.near_miss, beamed, beam = near_miss, moves, nil
    local longest = beamed and #beamed - 1 or math.min(most, 4 * deepest)
    if #near_miss > longest or beamed and likely_length >= #beamed + SLACK then
      return beamed
    end
    return native.insertion(task.problem, near_miss, longest, task.memory), after_insertions
  end

  attempt = chain(SET_UP, function()
    beam = native.beam(task.problem, width, math.min(most, deepest), task.memory)
    return beam, after_beam
  end) --[[@as slider.WholeAttempt]]
  attempt.near_miss = ""
  return attempt
end
