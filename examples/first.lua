-- A first script: slide some tiles, look at the board, and undo the moves.
-- Run it with: slider run examples/first.lua
local notation = require("slider.notation")
local slider = require("slider")

local board = slider.spiral():fix(3, 3) -- the centre tile is impassable
local start, moves = board:clone(), "DDRRDRRU"

print(("Slid: %d. Blocked: %d."):format(board:apply(moves)))
print(board)
print("Next moves: " .. board:legal_moves())

board:apply(assert(notation.invert(moves, start)))
print(board:is_spiral() and "Back at the Spiral" or "Still jumbled")
