-- A file with one puzzle: its board, perhaps its goal, and its moves.

local boards = require("slider.internal.puzzle_file.board")
local fault = require("slider.internal.fault")
local forms = require("slider.internal.puzzle_file.forms")
local goal = require("slider.internal.puzzle_file.goal")
local labels = require("slider.internal.puzzle_file.labels")
local layout = require("slider.internal.puzzle_file.layout")
local lines = require("slider.internal.text.lines")
local moves = require("slider.internal.puzzle_file.moves")
local native = require("slider.native")

---The board below a goal that comes first. If there is none, that goal's label was only a title.
---@param found slider.Found the goal
---@return slider.Found?
local function read_start(found)
  local line = layout.after(found.cut.last)
  local first = line and labels.after(line)
  if not line or not first or found.cut.moves then
    return nil
  end
  local attempt = {}
  local start = boards.read(first, attempt)
  if start or forms.is_moves(first.text) or not attempt.failure then
    return start
  end
  if first ~= line or forms.is_numbers(line.text) then
    boards.refuse(attempt.failure)
  end
  return nil
end

---A pattern alone is a whole file only where the caller wants a goal, and it can have no moves.
---@param found slider.Found
---@param warnings string[]
---@param options slider.PuzzleOptions
---@return slider.Puzzle
local function pattern_alone(found, warnings, options)
  if not options.pattern then
    lines.refuse(found.cut.rows[1].line, 1, "this is a goal, and no board to start from follows it")
  end
  local place, source = boards.moves_after(found.cut.last, found.cut.moves)
  local puzzle = { board = native.numbered(2), warnings = warnings }
  moves.make(puzzle, { keep = "none" }, place, source)
  if puzzle.applied + puzzle.blocked > 0 then
    fault.at(place, place.column, "a pattern can have no moves below it")
  end
  puzzle.board, puzzle.final = found.board, found.board
  return puzzle
end

---@param head slider.Head
---@param options slider.PuzzleOptions
---@return slider.Puzzle
---@return slider.Mark? stray
return function(head, options)
  local first = head.found --[[@as slider.Found]]
  local start = head.is_goal and read_start(first) or first
  local puzzle = { board = start.board, warnings = head.warnings }
  goal.add_warnings(puzzle, start)
  if native.is_pattern(start.board) then
    return pattern_alone(start, puzzle.warnings, options)
  end
  if head.goal_name then
    goal.take_name(puzzle, head.goal_name)
  end
  if start ~= first then
    goal.take_board(puzzle, first)
  end
  local cut = options.strict and start.cut or goal.read_second(puzzle, start.cut)
  local place, source = boards.moves_after(cut.last, cut.moves)
  return moves.make(puzzle, options, place, source, start.in_five_lines)
end
