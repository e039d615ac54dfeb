-- What a script could rely on.
local escape, explore, game = require("slider.escape"), require("slider.explore"), require("slider.game")
local notation, palette = require("slider.notation"), require("slider.palette")
local slider, words = require("slider"), require("slider.words")

local function line(board)
  return board and board:render({ format = "line" })
end

for _, path in ipairs(arg) do
  for puzzle in slider.puzzles(path) do
    print(path, puzzle.line, line(puzzle.board), line(puzzle.goal), puzzle.moves, puzzle.code)
  end
  local played = game.load(path)
  print(played and played:save())
end
for _, seed in ipairs({ 0, 1, -1, math.maxinteger }) do
  print(line(explore.scramble(slider.numbered(3), { seed = seed, distance = 17 })))
  print(line(explore.scramble(slider.spiral():fix(3, 3), { seed = seed, distance = 9 })))
  print((words.make({ "cat", "horse", "zebra" }, { seed = seed })))
end
local best = explore.solve(slider.new("1 2 3/4 5 6/0 7 8"))
print(best.moves, best.bound, best.optimal, (explore.farthest(slider.numbered(2, 3))))
print(explore.estimator(slider.numbered(3), nil, { memory = 0 })(slider.new("8 6 7/2 5 4/3 0 1")))
print(line(slider.goal("snail", 3, 4)), line(slider.goal("blank-first", 2)), line(slider.new({ 1, 2, 0, 3 })))
print(slider.numbered(3):push(3, 1), table.concat(slider.spiral():tiles()), slider.spiral():peek("D"))
print(notation.length("R3DD"), notation.length("R3DD", "multi"), notation.invert("R2D", { repeats = true }))
print(palette.new(slider.spiral())("O").rgb, palette.new(slider.numbered(3))(8).xterm)
print(escape.terminal("a\27"), escape.json('"\n'), escape.csv("=1,2"), escape.xml("<&>"))
