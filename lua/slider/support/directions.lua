-- The move letters. Case goes by table, because string.upper follows the locale.

local directions = {}

directions.CAPITALS = { u = "U", d = "D", l = "L", r = "R", U = "U", D = "D", L = "L", R = "R" }
directions.REVERSES = { U = "D", D = "U", L = "R", R = "L" }

---The moves in a text, as capitals; with the start board, only those that slide.
---@param moves string
---@param board? slider.Board
---@return string
function directions.that_slide(moves, board)
  local letters = moves:gsub("[^UDLRudlr]+", ""):gsub("[udlr]", directions.CAPITALS)
  if not board then
    return letters
  end
  local played = board:clone()
  return (letters:gsub(".", function(move)
    return not played:slide(move) and ""
  end))
end

return directions
