-- What stands round a board in a puzzle file: a title, labels, or another board.

local fault = require("slider.internal.fault")
local forms = require("slider.internal.puzzle_file.forms")
local lines = require("slider.internal.text.lines")
local looks = require("slider.internal.puzzle_file.looks")
local native = require("slider.native")
local readers = require("slider.internal.puzzle_file.reader")

local STRAY_LINE =
  "this line is no part of the board below, nor can it be its title or size; start it with '#'"
local MORE_ROWS = "more rows, where the moves should begin"
local TILE_NUMBERS = "moves are directions (U, D, L, R), not tile numbers"
local GOAL_MEND = "; the board ends on line %d, and a goal needs an empty line or 'Goal:' above it"
local SIXTH_ROW =
  "this is taken as row 1, though line %d looks like a sixth row; start a title with '#'"
local ROW_OF_MOVES = "this line looks like moves, but is taken as the fifth row; is a row missing?"
local COMMENTED_ROW = "this line is taken as a comment, and not as a row; write the blank as '_'"
local ALL_FIXED = "every tile is in lower case, and so is fixed; a tile that slides is a capital"

---@class slider.Head
---@field first slider.PuzzleLine the first board's first line
---@field title? slider.PuzzleLine
---@field is_goal? boolean that board is labelled as the goal
---@field warnings string[]

local parts = {}

---@param line slider.PuzzleLine
---@return slider.PuzzleLine? rest what follows the line's label, if it has one
---@return boolean? is_goal
function parts.after_label(line)
  local length, is_goal = native.label(line.raw)
  local label = line.raw:sub(1, length or 0)
  local is_game_id = label:find("^%x*%d[%xx]*:")
  if length and not is_game_id and not looks.like_cells(label:sub(1, -2)) then
    return readers.without_start(line, length), is_goal
  end
end

---Whether what follows a label begins a board, as in "Start: 1 2 3" and not in "Exercise: 3".
---@param rest slider.PuzzleLine
---@param below? slider.PuzzleLine
---@return boolean
local function is_labelled_board(rest, below)
  if not below or looks.whole(rest.text) or looks.count_words(rest.text) > 3 then
    return true
  end
  local is_like_next = #looks.words(rest.text) == #looks.words(below.text)
    and looks.kind(rest.text) == looks.kind(below.text)
  return is_like_next and #rest.text > 2 and looks.like_cells(rest.text)
end

---Whether a line that is too short for a title is no row either.
---@param line slider.PuzzleLine
---@param below slider.PuzzleLine
---@return boolean
local function is_stray(line, below)
  if line.text:find("^[? ,_]+$") then
    return false
  end
  if forms.of(line, below) ~= forms.letters or looks.like_cells(line.text) then
    return false
  elseif #line.text == 5 then
    return looks.count_words(below.text) > 1
  end
  return forms.of(below) ~= forms.letters or #line.text < 4 and #below.text == 5
end

---Passes over the labels and the one title that may stand above a board.
---@param reader slider.PuzzleReader
---@return slider.Head
function parts.head(reader)
  local head, line = { warnings = {} }, reader:after()
  while line and not head.first do
    local below = reader:after(reader.lines:accept(line))
    local rest, is_goal = parts.after_label(line)
    if rest and lines.is_empty(rest) then
      head.is_goal = is_goal
    elseif rest and is_labelled_board(rest, below) then
      head.first, head.is_goal = rest, is_goal
    elseif below and not head.title and looks.like_title(line) then
      head.title, head.warnings[1] = line, lines.title_warning(line)
    elseif below and (looks.like_title(line) or is_stray(line, below)) then
      lines.check_is_text(line)
      fault.at(line, 1, STRAY_LINE)
    else
      head.first = line
    end
    line = below
  end
  local start = { name = reader.lines.source.name, number = 1 }
  return head.first and head
    or fault.at(start, 1, "there is no board: the file is empty, or all comments")
end

---Whether four of the five lines from here on look like rows of these letters, and not all as moves.
---@param reader slider.PuzzleReader
---@param line? slider.PuzzleLine
---@param letters string
---@return boolean
local function five_rows_ahead(reader, line, letters)
  local rows, has_colour = 0, false
  for _ = 1, 5 do
    if line and looks.like_five(line, letters) then
      rows, has_colour = rows + 1, has_colour or line.text:find("[^UDLRudlr%A]") ~= nil
    end
    line = line and not line.cut and reader:just_after(line) or nil
  end
  return rows >= 4 and has_colour
end

---Whether a line is a whole board. Below numbers, one without digits is prose, such as "his/its".
---@param text string
---@param above? slider.Kind
---@return boolean
local function is_whole(text, above)
  return (above ~= "numbers" or text:find("%d") ~= nil) and looks.whole(text)
end

---Whether a line has a '?' among this many numbered cells, and nothing else.
---@param text string
---@param count integer
---@return boolean
local function is_open_row(text, count)
  local has_cells = text:find("?", 1, true) and not text:find("[^%d?_ \t,;/|%[%]]")
  return has_cells and #looks.words(text) == count or false
end

---Whether a board begins on a line below the first board, where moves could stand too.
---@param reader slider.PuzzleReader
---@param line slider.PuzzleLine
---@param first slider.Board
---@param labelled? boolean as the goal
---@return boolean
function parts.begins_board(reader, line, first, labelled)
  local below = reader:after(line)
  local is_frame = line.text:find("|.*|") and (line.above or below and below.text:find("|"))
  if
    is_frame
    or labelled and forms.begins_pattern(reader, line) and not line.text:find("[a-z][a-z][a-z]")
    or is_whole(line.text, not labelled and first:kind() or nil)
  then
    return true
  elseif first:kind() == "letters" then
    local letters = labelled and "A-Za-z" or looks.COLOURS .. table.concat(first:totable())
    return five_rows_ahead(reader, line, letters)
  end
  local rows, cols = first:size()
  local function is_row(text)
    local is_bare = text:find("^%d*x?%x+ *$") and not native.is_moves(text)
    return is_bare or looks.like_numbers(text, cols) or is_open_row(text, cols)
  end
  return is_open_row(line.text, rows * cols)
    or is_row(line.text) and (labelled or below ~= nil and is_row(below.text))
end

---@param tiles string
---@return boolean
local function has_four_of_each(tiles)
  for colour in ("RGYWOB"):gmatch(".") do
    if #looks.all(tiles:upper(), colour) ~= 4 then
      return false
    end
  end
  return true
end

---The assignment says how five rows of letters are read, so what looks like a typo is only named.
---@param found slider.FoundBoard
---@param below? slider.PuzzleLine
---@return string? warning
function parts.doubt_five_rows(found, below)
  local tiles, first = table.concat(found.board:totable()), found.lines[1]
  local is_row = below and not below.gap and looks.like_five(below, looks.COLOURS)
  local ends_in_moves = tiles:find("^[UDLRudlr_]+$", 21) and (tiles:find("[UDLudl]") or 0) > 20
  if below and is_row and below.text:find("[GYWOB].*[GYWOB]") and not has_four_of_each(tiles) then
    return lines.warning(first, 1, SIXTH_ROW:format(below.number))
  elseif ends_in_moves then
    return lines.warning(found.lines[5], 1, ROW_OF_MOVES)
  elseif not tiles:find("[A-Z]") then
    return lines.warning(first, 1, ALL_FIXED)
  end
end

---A row that begins with '#' for its blank is a comment, and the rows above it may make a board.
---@param found slider.FoundBoard
---@param below? slider.PuzzleLine the very next line
---@return string? warning
function parts.doubt_comment(found, below)
  local rows, cols = found.board:size()
  local words = looks.words(below and below.raw:match("^[ \t]*#([%d \t,;]*)$") or "")
  for _, word in ipairs(words) do
    if tonumber(word) < rows * cols or tonumber(word) >= (rows + 1) * cols then
      return nil
    end
  end
  return below and words[1] and #words == cols - 1 and lines.warning(below, 1, COMMENTED_ROW) or nil
end

---Whether a line would be a goal's label, but for its colon.
---@param line slider.PuzzleLine
---@return boolean?
function parts.is_goal_heading(line)
  return not line.raw:find(":") and select(2, native.label(line.raw:sub(1, 120) .. ":"))
end

---Why a line below a board cannot be its moves, if it cannot.
---@param line slider.PuzzleLine
---@param below? slider.PuzzleLine
---@param found slider.FoundBoard
---@return string? cause
local function why_not_moves(line, below, found)
  local text, kind, cols = line.text, found.board:kind(), select(2, found.board:size())
  local are_numbers = kind == "numbers" and looks.like_numbers(text, cols)
  local is_word = text:find("^[A-Za-z_.]+ *$") and not native.is_moves(text)
  local ends_open = found.lines[1].text:find("/.*/ *$") and not found.moves
  local is_board = is_whole(text, kind)
  local is_framed = found.form == forms.frame and text:find("|.*|")
  local is_first_row = below
    and #looks.words(text) == cols
    and looks.count_words(below.text) == cols
  if is_board or is_framed or ends_open and is_word then
    return MORE_ROWS
  elseif are_numbers then
    return (ends_open or is_first_row and cols > 1) and MORE_ROWS or TILE_NUMBERS
  end
end

---Refuses rows, or tiles' numbers, that would otherwise pass as moves. One figure after a label,
---as in "Depth: 12", is neither.
---@param reader slider.PuzzleReader
---@param line slider.PuzzleLine the first below the board
---@param found slider.FoundBoard
function parts.refuse_more_rows(reader, line, found)
  local rest, is_goal = parts.after_label(line)
  local is_figure = rest and rest.text:find("^[^ \t,;]+[ \t]*$") and not looks.whole(rest.text)
  if is_goal or is_figure or found.form == forms.letters then
    return
  end
  line = rest and lines.is_empty(rest) and reader:after(line) or rest or line
  local cause = why_not_moves(line, reader:after(line), found)
  if cause then
    fault.at(line, 1, cause .. GOAL_MEND:format(found.last.number))
  end
end

return parts
