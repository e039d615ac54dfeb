-- A file whose every line is a whole board.

local boards = require("slider.internal.puzzle_file.board")
local fault = require("slider.internal.fault")
local forms = require("slider.internal.puzzle_file.forms")
local lines = require("slider.internal.text.lines")
local looks = require("slider.internal.puzzle_file.looks")
local moves = require("slider.internal.puzzle_file.moves")
local parts = require("slider.internal.puzzle_file.parts")
local readers = require("slider.internal.puzzle_file.reader")
local sources = require("slider.internal.text.source")

local HELD = 1 << 16 -- the text that is kept behind the line in hand

local list = {}

---A line of a list, without its label, or a number that stands apart from the tiles.
---@param line slider.PuzzleLine
---@return slider.PuzzleLine
local function unnumbered(line)
  local number, rest = line.raw:match("^( *%d+[.:)]?[ \t]+)([^#]*)")
  if not number then
    return parts.after_label(line) or line
  end
  local is_one_word = not rest:find(" %d") and (looks.whole(rest) or not rest:find("%d"))
  local is_apart = number:find("[.:)]")
    or rest:find("^[%[({][^%]]*[ ,]")
    or is_one_word and #rest > 3
  return is_apart and readers.without_start(line, #number) or line
end

---Whether two of the first three lines are whole boards. Two alone with an empty line between
---them are a board and its goal.
---@param reader slider.PuzzleReader
---@param first slider.PuzzleLine
---@return boolean
function list.begins(reader, first)
  local line, whole, count, gap = first, 0, 0, false ---@type slider.PuzzleLine?
  while line and count < 3 do
    if select(2, parts.after_label(line)) then
      return false
    end
    gap = gap or count > 0 and line.gap == true
    whole, count = whole + (looks.whole(unnumbered(line).text) and 1 or 0), count + 1
    if whole == 3 or whole == 2 and not gap then
      return true
    end
    line = (whole > 0 or count < 2) and not line.cut and reader:after(line) or nil
  end
  return false
end

---@param reader slider.PuzzleReader
---@param line slider.PuzzleLine
---@param options slider.PuzzleOptions
---@param warnings string[]
---@return slider.Puzzle
local function read_line(reader, line, options, warnings)
  local rest = unnumbered(line)
  if forms.of(rest) == forms.letters or rest.text:find("^ *%d%d?%d? *$") then
    lines.check_is_text(line)
    fault.at(line, 1, "this line of the list is no board; start a comment with '#'")
  end
  local found = boards.read(reader, rest, warnings, "listed")
  local tail = found.moves or { text = "", column = 1 }
  local place = { name = line.name, number = line.number, column = tail.column }
  local puzzle = { board = found.board, warnings = warnings }
  return (moves.make(puzzle, options, place, sources.of_text(tail.text, line.name)))
end

---Gives each puzzle in turn. A line that is no board gives its error, and the rest go on.
---@param reader slider.PuzzleReader
---@param head slider.Head
---@param options slider.PuzzleOptions
---@param attempt fun(action: function, ...): slider.Puzzle? turns a fault into a puzzle
---@return fun(): slider.Puzzle?
function list.each(reader, head, options, attempt)
  local line, warnings, previous = head.first, head.warnings, nil ---@type slider.PuzzleLine?, string[], slider.Line?
  return function()
    if previous then
      line, warnings =
        reader:after(previous.next > HELD and reader:forget(previous) or previous), {}
    end
    if not line then
      return nil
    end
    previous = reader.lines:accept(line)
    local puzzle = attempt(read_line, reader, line, options, warnings) --[[@as slider.Puzzle]]
    puzzle.line = line.number
    return puzzle
  end
end

return list
