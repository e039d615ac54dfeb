-- The move letters. These are tables, because string.upper follows the locale.

return {
  CAPITALS = { u = "U", d = "D", l = "L", r = "R", U = "U", D = "D", L = "L", R = "R" },
  REVERSES = { U = "D", D = "U", L = "R", R = "L" },
}
