-- Finds the board in a puzzle file that is not exactly in the assignment's form: tells which form
-- it is in, and whether a line above it is a title.

local fault = require("slider.support.fault")
local frame = require("slider.puzzle_file.forms.frame")
local letters = require("slider.puzzle_file.forms.letters")
local lines = require("slider.text.lines")
local numbers = require("slider.puzzle_file.forms.numbers")
local one_line = require("slider.puzzle_file.forms.one_line")
local rows = require("slider.puzzle_file.rows")
local tiles = require("slider.puzzle_file.tiles")

---Reads a board from its first line on, and gives its last line and perhaps a warning.
---@alias slider.Form fun(reader: slider.Lines, first: slider.Line): slider.Board, slider.Line, string?

---@alias slider.FoundBoard { board: slider.Board, last: slider.Line, warnings: string[] }

local MAX_HEAD = 1 << 20
local STRAY_LINE = "this line is no part of the board below, nor can it be its title or size; "
  .. "start it with '#'"

local board = {}

---@param line slider.Line
---@return slider.Form
local function form_of(line)
  local text = lines.trim(line.text)
  if text:find("^[+|]") then
    return frame
  elseif text:find("/", 1, true) then
    return one_line
  elseif numbers.begins_board(text) then
    return numbers.read
  elseif text:find("[,;\t]") or text:find("[^ ] +[^ ] +[^ ]") then
    return letters.separated
  end
  return letters.plain
end

---@param reader slider.Lines
---@param first slider.Line
---@return slider.FoundBoard
local function read_form(reader, first)
  local read, last, warning = form_of(reader:accept(first))(reader, first)
  return { board = read, last = last, warnings = { warning } }
end

---@param text string
---@param pattern string
---@return integer
local function count(text, pattern)
  return (select(2, text:gsub(pattern, "%0")))
end

---Whether most of a line's fields are cells, as in "R G GG G G" or "6 7 eight".
---@param text string
---@return boolean
local function is_mostly_cells(text)
  local separators = text:find("%d %d") and "[ \t,;|/]" or "[ \t,;|]" -- a date is one field
  local fields = " " .. text:gsub(separators, "  ") .. " "
  local cells = math.max(count(fields, " [A-Za-z_.] "), count(fields, " %[?%d+%]? "))
  return 2 * cells > count(fields, "[^ ]+")
end

---Whether a line has more in common with a board's text than with a title.
---@param text string
---@return boolean
local function looks_like_board(text)
  -- One line of letters has a space for its blank at most, and a digit or two if they are slips.
  local like_one_line = count(text, "[/_]") >= 2
    and text:find("/")
    and count(text, " ") <= 1
    and count(text, "%d") <= 2
  return like_one_line or text:find("^[+|]") ~= nil or is_mostly_cells(text)
end

---Whether the line above five rows of letters could be a mistyped first row: it holds nothing but
---colours, or the last row could be the first line of moves.
---@param text string
---@param form slider.Form that of the board below
---@param below slider.Board
---@return boolean
local function could_be_first_row(text, form, below)
  if form ~= letters.plain and form ~= letters.separated then
    return false
  end
  local only_colours = text:find("[A-Za-z]") and text:find("^[RGYWOBrgywob%d _.,;\t]+$")
  return (only_colours or below:totable()[5]:find("^[UDLRudlr_]+$")) ~= nil
end

---Reads the board that begins at a line, or else the one below it if that line is a title. When both
---fail, the fault is that of the likelier reading.
---@param reader slider.Lines
---@param first slider.Line
---@param may_be_title boolean
---@return slider.FoundBoard
local function read_from(reader, first, may_be_title)
  local found, message, code = fault.catch(read_form, reader, first)
  local text, second = lines.trim(first.text), code == "syntax" and reader:content_after(first)
  if not second then
    return found or fault.raise(code, message)
  end
  local is_title = may_be_title and lines.could_be_title(first) and not looks_like_board(text)
  local below = is_title and read_from(reader, second, false)
    or fault.catch(read_form, reader, second)
  if not below or could_be_first_row(text, form_of(second), below.board) then
    return fault.raise(code, message)
  elseif is_title then
    table.insert(below.warnings, 1, lines.title_warning(first))
    return below
  elseif text:find("^%d+$") and below.board:kind() == "numbers" then -- a size, but the wrong one
    return fault.raise(code, message)
  elseif looks_like_board(text) and not text:find("^%d+[ x]?%d*$") then
    return fault.raise(
      code,
      message .. " (if line " .. first.number .. " is a title, start it with '#')"
    )
  end
  lines.check_is_text(first)
  return fault.at(first, 1, STRAY_LINE)
end

---@param source slider.Source
---@return slider.Puzzle
function board.from_source(source)
  local reader = lines.new(source, MAX_HEAD, "the board must end within the first MiB of the file")
  local first = reader:content_after()
  if not first then
    fault.at(
      { name = source.name, number = 1 },
      1,
      "there is no board: the file is empty, or all comments"
    )
  end
  local found = read_from(reader, first --[[@as slider.Line]], true)
  return {
    board = found.board,
    moves = reader:rest_after(found.last),
    line = found.last.number + 1,
    warnings = found.warnings,
  }
end

---@param texts string[] at least one
---@param kind? slider.Kind by default, told from the text
---@return slider.Board
function board.from_rows(texts, kind)
  kind = kind or tiles.kind_of(table.concat(texts))
  local list = {}
  for number, text in ipairs(texts) do
    local line = { name = "(rows)", number = number, text = text:gsub("\u{A0}", " "), next = 1 }
    list[number] = (kind == "numbers" and rows.of_fields or rows.of_characters)(line, line.text, 1)
  end
  return tiles.to_board(list, kind)
end

return board
