-- Reads one board, from its first line to its last.

local cells = require("slider.internal.puzzle_file.cells")
local check = require("slider.internal.puzzle_file.tiles")
local fault = require("slider.internal.fault")
local forms = require("slider.internal.puzzle_file.forms")
local lines = require("slider.internal.text.lines")
local looks = require("slider.internal.puzzle_file.looks")
local native = require("slider.native")
local readers = require("slider.internal.puzzle_file.reader")

local CLOSING_LINES = { ["Spiral!"] = true, ["Solved!"] = true }

---@class slider.FoundBoard
---@field board slider.Board
---@field form slider.Form
---@field lines slider.PuzzleLine[] those of its rows
---@field last slider.PuzzleLine the last that belongs to it
---@field moves? { text: string, column: integer } what follows the board on that line

local board = {}

---Among numbers, the moves begin with the first move or label; or with any longer word, once the
---blank has been written.
---@param text string
---@param from integer where the last row begins
---@return integer? at
local function end_of_numbers(text, from)
  local digit = text:find("%d") or #text
  local blank = text:find("%f[%d]0") or text:find("[A-Za-z_.*-]") or #text
  for at, word in text:gmatch("[ \t]()([A-Za-z][^ \t]*)", math.max(from, digit)) do
    ---@cast at +integer, -string
    local rest = text:sub(at, at + 200)
    local numbers, others = looks.count_words(rest)
    local has_blank = blank < at or #looks.words(text:sub(1, math.min(at - 1, 40))) == 1
    local is_prose = has_blank and #word > 2 and word:find("[G-Zg-z]")
    if numbers <= others and (is_prose or native.is_moves(word) or native.label(rest)) then
      return at
    end
  end
end

---Among letters, they begin with a space after a last row that is as long as the first; or after
---the '/' of a single row.
---@param text string
---@param from integer where the last row begins
---@return integer? at
local function end_of_letters(text, from)
  local cell = text:sub(1, from + native.MAX_SIDE):find("[_.*,-]") and "[^ \t,;\"']" or "."
  local first, at = text:match("^[^/|]*"), from
  local width = #looks.all(first, cell)
  local is_whole_row = from == #first + 2 and first:find("_") and #text - from + 1 ~= width
  if is_whole_row and text:find("^ [UDLRudlr]", from) then
    return from
  end
  for _ = 1, width do
    at = (text:find(cell, at) or #text) + 1
  end
  return text:find("^[ \t]", at)
end

---Tells the kind of a board on one line, and cuts off the moves that follow it there.
---@param line slider.PuzzleLine
---@param found slider.FoundBoard
---@return slider.Kind
local function cut_moves(line, found)
  local text, sign = line.text, looks.row_end(line.text)
  local from = sign and text:match("^.*" .. sign .. "()") or 1
  local at = end_of_numbers(text, from)
  local kind = looks.kind(text:sub(1, at and at - 1))
  at = kind == "numbers" and at or kind == "letters" and sign and end_of_letters(text, from) or nil
  if at then
    found.moves, line.text =
      { text = text:sub(at), column = lines.column(line, at) }, text:sub(1, at - 1)
  end
  return kind
end

---Takes a size that could be no row: "3x4" on a line of its own, or a game ID's "4x3:".
---@param reader slider.PuzzleReader
---@param line slider.PuzzleLine
---@param draft slider.Draft
---@return slider.PuzzleLine first the board's own first line
local function take_size(reader, line, draft)
  local first ---@type slider.PuzzleLine?
  local cols, rows, after = line.text:match("^(%d+)x(%d+):() *%[?%d")
  if after then
    first = readers.without_start(line, after - 1)
  elseif not draft.listed then
    local text = line.text:gsub(" ?× ?", "x"):gsub("^(%d+) x %1%f[%D]", "%1x%1") -- "2 x 3" is a row
    rows, cols = text:match("^[ \t]*(%d%d?%d?)[xX](%d%d?%d?)[ \t,;]*$")
    first = rows and reader:after(line)
  end
  draft.size = first and { rows = tonumber(rows), cols = tonumber(cols), line = line }
  return first or line
end

---Takes the rules and brackets that close a board, and the line with which Slider ends a frame.
---@param reader slider.PuzzleReader
---@param found slider.FoundBoard
local function take_closing(reader, found)
  local top, line = found.lines[1].above, reader:just_after(found.last)
  local function closes(layout)
    return layout == "rule" and top or layout == "brackets" and found.last.depth > 0
  end
  while line and closes(line.layout) do
    found.last, line = line, reader:just_after(line)
  end
  if found.form ~= forms.frame or not top then
    return
  elseif found.last == found.lines[#found.lines] then
    fault.at(
      line or { name = top.name, number = found.last.number + 1 },
      1,
      "the frame needs a last line here, such as +-+-+"
    )
  end
  line = reader:after(found.last)
  found.last = line and CLOSING_LINES[lines.trim(line.raw)] and line or found.last
end

---@param found slider.FoundBoard
---@param draft slider.Draft
---@param below? slider.PuzzleLine
---@return slider.Board
local function build(found, draft, below)
  local form, taken, texts = found.form, found.lines, {}
  for i, line in ipairs(taken) do
    texts[i] = line.text
  end
  local is_one_line = not taken[2] and form ~= forms.letters and form ~= forms.frame
  draft.kind = is_one_line and cut_moves(taken[1], found) or looks.kind(table.concat(texts, " "))
  form.draft(draft, taken, below)
  return check(draft)
end

---@param reader slider.PuzzleReader
---@param first slider.PuzzleLine
---@param warnings string[] to add to
---@param role? "listed"|"goal" one of a list lies on this line alone; a goal may be a pattern
---@return slider.FoundBoard
function board.read(reader, first, warnings, role)
  local listed, is_goal = role == "listed", role == "goal"
  local draft =
    { rows = {}, kind = "letters", warnings = warnings, listed = listed, is_goal = is_goal }
  first = take_size(reader, first, draft)
  local below = not listed and reader:after(first) or nil
  local form = is_goal and forms.begins_pattern(reader, first) and forms.pattern
    or forms.of(first, below)
  local taken = { reader:accept(first), seen = {}, count = 0, top = 0 }
  while below and form.continues(below, taken) do
    if #taken == cells.MOST then
      cells.refuse_size(taken[native.MAX_SIDE + 1], 1)
    end
    taken[#taken + 1], below = reader:accept(below), reader:after(below)
  end
  local found = { form = form, lines = taken, last = taken[#taken] }
  local made, message, code = fault.catch(build, found, draft, below)
  if not made then
    if below and below.text:find("[^UDLRudlr \t]") and form ~= forms.letters then
      message = ("%s (line %d was not taken as a row)"):format(message, below.number)
    end
    fault.raise(code, message)
  end
  found.board = made
  if not listed then
    take_closing(reader, found)
  end
  return found
end

---Gives up reading by lines.
---@param reader slider.PuzzleReader
---@param found slider.FoundBoard
---@return slider.Mark place where the board's moves begin
---@return slider.Source moves
function board.moves_below(reader, found)
  local last, source = reader:forget(found.last)
  if found.moves then
    source:unread(found.moves.text .. "\n")
    return { name = last.name, number = last.number, column = found.moves.column }, source
  end
  return { name = last.name, number = last.number + 1, column = 1 }, source
end

return board
