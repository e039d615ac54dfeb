-- Replays move text one step at a time, for simulate's `trace` option.

local directions = require("slider.support.directions")
local native = require("slider.native")

---Called for the start board with no move, and then after each move. `blocked` is 0 when a tile
---slid; a repeat count's blocked moves come as one step. The board is the callback's to keep.
---@alias slider.Trace fun(board: slider.Board, move: string?, blocked: integer)

local CAPITALS = directions.CAPITALS

---@param start slider.Board
---@param options slider.SimulateOptions
---@return fun(piece: string)
return function(start, options)
  local board, report = start:clone(), options.trace --[[@as slider.Trace]]
  local pattern = options.repeats and "([UDLRudlr])(%d*)" or "([UDLRudlr])()"
  report(board:clone(), nil, 0)
  return function(piece)
    for letter, digits in piece:gmatch(pattern) do
      local move = CAPITALS[letter]
      local count = options.repeats and math.tointeger(tonumber(digits)) or 1
      while count > 0 do
        local blocked = native.apply(board, move, options.blank_moves) == 0 and count or 0
        report(board:clone(), move, blocked)
        count = blocked > 0 and 0 or count - 1
      end
    end
  end
end
