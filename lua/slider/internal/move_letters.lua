-- The move letters. Case goes by table, because string.upper follows the locale.

local directions = {}

directions.CAPITALS = { u = "U", d = "D", l = "L", r = "R", U = "U", D = "D", L = "L", R = "R" }
directions.REVERSES = { U = "D", D = "U", L = "R", R = "L" }

return directions
