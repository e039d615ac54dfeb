-- What a script could rely on.
local explore, game = require("slider.explore"), require("slider.game")
local notation, slider = require("slider.notation"), require("slider")

for _, path in ipairs(arg) do
  local board, moves = slider.load(path)
  local played = game.load(path)
  print(path, board:render({ format = "line" }), ("%q"):format(moves), played:moves())
  print(played:save())
end
for _, moves in ipairs({ "R3 DD UU4", "rRRdl x U03", "RRR2R2RR", "3R", "", "LRRRUR", "R0" }) do
  print(notation.expand(moves), notation.compact(moves), notation.opposite(moves))
  print(notation.invert(moves), notation.simplify(moves))
  print(notation.invert(moves, slider.spiral()), notation.simplify(moves, slider.spiral()))
end
for _, seed in ipairs({ 0, 1, -1, math.maxinteger }) do
  print(explore.scramble(slider.new("AAxB/A_BB/CCxB"), { seed = seed }):render({ format = "line" }))
  print(select(2, explore.scramble(slider.numbered(3), { seed = seed, moves = 20 })))
end
