-- The move letters. Case goes by table, because string.upper follows the locale.

local move_letters = {}

move_letters.CAPITALS = { u = "U", d = "D", l = "L", r = "R", U = "U", D = "D", L = "L", R = "R" }
move_letters.REVERSES = { U = "D", D = "U", L = "R", R = "L" }

return move_letters
