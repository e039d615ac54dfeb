-- Any text is refused with a printable message, or is a board that survives a round trip.
local slider = require("slider")
local texts = require("tests.support.texts")

local function check_message(message)
  assert(utf8.len(message) and message:find("^%(%a+%):%d+:%d+: [^\0-\31\127]+$"), message)
end

return function(text)
  for puzzle in slider.puzzles(texts.trickle(text, 600)) do
    assert(
      puzzle.error
        or puzzle.board:apply(puzzle.moves) == puzzle.applied and puzzle.board == puzzle.final
    )
  end
  local board, moves, warnings = slider.parse(text)
  local final, tally = slider.simulate(texts.trickle(text, #text % 7 + 1), { name = "(text)" })
  if not board then
    assert(not final and tally == moves and (warnings == "syntax" or warnings == "limit"), moves)
    return check_message(moves)
  end
  for i, warning in ipairs(warnings) do
    assert(tally.warnings[i] == warning, warning)
    check_message(warning)
  end
  assert(slider.new(board:render()) == board and slider.new(board:totable()) == board)
  assert(slider.new(board:render({ format = "line" })) == board)
  local applied, blocked, skipped = board:apply(moves)
  assert(board == final and applied == tally.applied and blocked == tally.blocked)
  assert(skipped <= tally.skipped) -- prose is not in the move text
  local counted, message, code = slider.simulate(texts.trickle(text, 5), { repeats = true })
  assert(counted or code == "limit", message)
end
