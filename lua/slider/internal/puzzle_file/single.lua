-- A file with one puzzle: its board, perhaps its goal, and its moves.

local boards = require("slider.internal.puzzle_file.board")
local fault = require("slider.internal.fault")
local forms = require("slider.internal.puzzle_file.forms")
local lines = require("slider.internal.text.lines")
local moves = require("slider.internal.puzzle_file.moves")
local native = require("slider.native")
local parts = require("slider.internal.puzzle_file.parts")
local phrases = require("slider.internal.phrases")
local readers = require("slider.internal.puzzle_file.reader")

local THIRD_BOARD =
  "a third board; a file holds a board and its goal, or a list with a board on each line"

local single = {}

---@param puzzle slider.Puzzle
---@param found slider.FoundBoard
local function set_goal(puzzle, found)
  local line, own, wanted = found.lines[1], phrases.shape(found.board), phrases.shape(puzzle.board)
  if puzzle.goal then
    fault.at(line, 1, THIRD_BOARD)
  elseif not native.fit(found.board, puzzle.board) then
    fault.at(line, 1, ("the goal is %s, and the board is %s"):format(own, wanted))
  end
  puzzle.goal = found.board
end

---Where a second board begins: after an empty line, or under a heading such as "Goal state".
---@param reader slider.PuzzleReader
---@param line slider.PuzzleLine the first below the board
---@param start slider.Board
---@return slider.PuzzleLine?
local function second_board(reader, line, start)
  local first = line.gap and not parts.after_label(line) and line or nil
  if parts.is_goal_heading(line) and start:kind() == "numbers" then
    first = reader:after(line)
  end
  return first and parts.begins_board(reader, first, start) and first or nil
end

---Takes a second board as the goal, and checks what comes next.
---@param reader slider.PuzzleReader
---@param found slider.FoundBoard
---@param puzzle slider.Puzzle
---@return slider.FoundBoard last
local function read_on(reader, found, puzzle)
  local line = reader:after(found.last)
  if native.is_pattern(found.board) then
    return found
  elseif found.form == forms.letters then
    puzzle.warnings[#puzzle.warnings + 1] = parts.doubt_five_rows(found, line)
  else
    puzzle.warnings[#puzzle.warnings + 1] =
      parts.doubt_comment(found, reader:just_after(found.last))
  end
  local first = line and not found.moves and second_board(reader, line, puzzle.board)
  if line and first then
    found = boards.read(reader, first, puzzle.warnings, "goal")
    set_goal(puzzle, found)
    local cause = "this second board is taken as the goal; put 'Goal:' above it"
    table.insert(puzzle.warnings, lines.warning(line, 1, cause))
    return read_on(reader, found, puzzle)
  elseif line then
    parts.refuse_more_rows(reader, line, found)
  end
  return found
end

---Reads the board that begins on a line, or after that line's label, if one does.
---@param reader slider.PuzzleReader
---@param line? slider.PuzzleLine
---@param puzzle slider.Puzzle
---@param role? "goal"
---@return slider.FoundBoard?
local function read_labelled(reader, line, puzzle, role)
  local rest = line and (parts.after_label(line) or line)
  rest = rest and lines.is_empty(rest) and reader:after(line) or rest
  if rest and parts.begins_board(reader, rest, puzzle.board, true) then
    return boards.read(reader, rest, puzzle.warnings, role)
  end
end

---Reads the goal that a label among the moves brings, if it brings one.
---@param source slider.Source it begins with the label
---@param label slider.Mark
---@param puzzle slider.Puzzle
---@return slider.Mark? next where the moves go on
function single.read_goal(source, label, puzzle)
  local reader = readers.new(source)
  local line =
    reader:just_after({ name = label.name, number = label.number - 1, text = "", next = 1 })
  line.column = label.column
  local found = read_labelled(reader, line, puzzle, "goal")
  if found then
    set_goal(puzzle, found)
    return (boards.moves_below(reader, read_on(reader, found, puzzle)))
  end
end

---A pattern alone is a whole file only where the caller wants a goal, and it can have no moves.
---@param reader slider.PuzzleReader
---@param found slider.FoundBoard
---@param puzzle table
---@param options slider.PuzzleOptions
---@return slider.Puzzle
local function finish_pattern(reader, found, puzzle, options)
  local place, source = boards.moves_below(reader, found)
  local rest = moves.make(
    { board = native.numbered(2), warnings = puzzle.warnings },
    { keep = "none" },
    place,
    source
  )
  if not options.pattern then
    fault.at(found.lines[1], 1, "this is a goal, and no board to start from follows it")
  elseif rest.applied + rest.blocked > 0 then
    fault.at(
      place,
      place.column,
      "a pattern can have no moves below it; are its rows all of one length?"
    )
  end
  rest.board, rest.final = puzzle.board, puzzle.board
  return rest
end

---@param reader slider.PuzzleReader
---@param head slider.Head
---@param options slider.PuzzleOptions
---@return slider.Puzzle
---@return slider.Mark? stray
function single.read(reader, head, options)
  local role = (head.is_goal or options.pattern) and "goal" or nil
  local found, message, code = fault.catch(boards.read, reader, head.first, head.warnings, role)
  if not found then
    local doubt = head.title and (" (line %d was taken as a title)"):format(head.title.number)
    fault.raise(code, message .. (doubt or ""))
  end
  local puzzle = { board = found.board, warnings = head.warnings }
  local start = head.is_goal and read_labelled(reader, reader:after(found.last), puzzle)
  if start then
    puzzle.board = start.board
    set_goal(puzzle, found)
  elseif native.is_pattern(found.board) then
    return finish_pattern(reader, found, puzzle, options)
  end
  found = options.strict and found or read_on(reader, start or found, puzzle)
  return moves.make(puzzle, options, boards.moves_below(reader, found))
end

return single
