-- A file whose every line is a whole board.

local boards = require("slider.internal.puzzle_file.board")
local forms = require("slider.internal.puzzle_file.forms")
local labels = require("slider.internal.puzzle_file.labels")
local layout = require("slider.internal.puzzle_file.layout")
local lines = require("slider.internal.text.lines")
local moves = require("slider.internal.puzzle_file.moves")
local sources = require("slider.internal.text.source")

local HELD = 1 << 16 -- the text that is kept behind the line in hand
local NO_BOARD = "this line of the list is no board; start a comment with '#'"

local list = {}

---@param line slider.PuzzleLine
---@param attempt slider.Attempt
---@return slider.Found?
function list.read_board(line, attempt)
  return boards.read(labels.beside(line) or line, attempt)
end

---A line of numbers is a mistyped board if it has good tiles, with a 1 among them. The other rows
---of one board have none.
---@param line? slider.PuzzleLine
---@return "board"|"mistyped"|nil
local function judge(line)
  local rest = line and labels.beside(line)
  if not rest or rest.text:find("^[UDLRudlr \t/|,;]*$") then
    return nil
  end
  local attempt = { listed = true }
  if boards.read(rest, attempt) then
    return "board"
  end
  local has_tiles = attempt.failure
    and attempt.failure.score > 1
    and rest.text:find("%f[%d]1%f[%D]")
  return has_tiles and forms.is_numbers(rest.text) and "mistyped" or nil
end

---@param line slider.PuzzleLine
---@return slider.PuzzleLine? below unless that brings a goal
local function next_line(line)
  local below = not line.cut and layout.after(line)
  if below and not labels.names_goal(below.text) then
    return below
  end
  return nil
end

---A list shows itself by two boards among its first three lines, of which one may be mistyped. Two
---alone with an empty line between them are a board and its goal.
---@param first slider.PuzzleLine
---@return boolean
function list.begins(first)
  local second = next_line(first)
  local third = second and next_line(second)
  if not judge(second) and not judge(third) then
    return false
  end
  local count, needed, has_board = 0, 2, false
  for i, line in ipairs({ first, second, third }) do
    local verdict = judge(line)
    if i > 1 and line.gap then
      needed = 3
    end
    if verdict then
      count, has_board = count + 1, has_board or verdict == "board"
    end
    if count >= needed and has_board then
      return true
    end
  end
  return false
end

---@param line slider.PuzzleLine
---@param options slider.PuzzleOptions
---@param warnings string[]
---@return slider.Puzzle
local function read_puzzle(line, options, warnings)
  local attempt = { listed = true }
  local found = list.read_board(line, attempt)
  if not found then
    local is_board_meant = attempt.failure and attempt.failure.score > 0
    return boards.refuse(
      is_board_meant and attempt.failure or { place = forms.whole(line), cause = NO_BOARD }
    )
  end
  table.move(found.warnings, 1, #found.warnings, #warnings + 1, warnings)
  local last, at = found.cut.last, found.cut.moves
  local place =
    { name = line.name, number = line.number, column = at and lines.column(last, at) or 1 }
  local source = sources.of_text(at and last.text:sub(at) or "", line.name)
  return (moves.make({ board = found.board, warnings = warnings }, options, place, source))
end

---Gives each puzzle in turn. A line that is no board gives its error, and the rest go on.
---@param line? slider.PuzzleLine the first
---@param warnings string[] about what stands above it
---@param options slider.PuzzleOptions
---@param attempt fun(action: function, ...): slider.Puzzle? turns a fault into a puzzle
---@return fun(): slider.Puzzle?
function list.each(line, warnings, options, attempt)
  local previous ---@type slider.PuzzleLine?
  return function()
    if previous then
      line = layout.after(previous.next > HELD and layout.forget(previous) or previous)
      warnings = {}
    end
    if not line then
      return nil
    end
    previous = line.reader:accept(line) --[[@as slider.PuzzleLine]]
    local puzzle = attempt(read_puzzle, line, options, warnings) --[[@as slider.Puzzle]]
    puzzle.line = line.number
    return puzzle
  end
end

return list
