-- The forms in which a board has a row on each line. A form only cuts the text into rows, and does
-- not look at the tiles. Where the text can be cut in several ways, it offers them all.

local cells = require("slider.internal.puzzle_file.cells")
local layout = require("slider.internal.puzzle_file.layout")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")

local MOST_LINES = 2 * native.MAX_SIDE + 2 -- a board and its goal
local GLANCE = 256 -- the bytes by which a line is judged; a line of moves can be far longer
local CLOSING_LINES = { ["Spiral!"] = true, ["Solved!"] = true }
local CARD = { rows = 3, cols = 3, reason = "a card is 3x3" }
local FIVE_ROWS = {
  rows = 5,
  cols = 5,
  reason = "rows of letters make a 5x5 with no empty line; write another size on one line, as AB/C_, or in a frame",
}

---@class slider.Cut
---@field rows slider.Span[]
---@field last slider.PuzzleLine the last line that belongs to the board
---@field moves? integer the index on that line where the moves begin
---@field kind? slider.Kind the only one that the form holds
---@field size? slider.Size
---@field flat? boolean one row is the whole board
---@field is_five_rows? boolean as the assignment's board is
---@field is_closed? boolean a frame's last rule shows where it ends
---@field is_spelled_out? boolean so no word is several cells
---@field flaw? slider.Failure what is wrong with the form, whatever the tiles are

---Gives the cuts that begin on a line; or none, and why a form that began there has none.
---@alias slider.Form fun(line: slider.PuzzleLine, attempt: slider.Attempt): slider.Cut[], slider.Failure?

local forms = {}

---As in "start = [". It gives the name, and the index after the sign.
forms.ASSIGNMENT = "^([A-Za-z_][A-Za-z0-9_]*) *=() *[a-z.]*[%[({]"

---@param line slider.Line
---@return slider.Span
function forms.whole(line)
  return { text = line.text, line = line, at = 1 }
end

---A line, and those below it for as long as they pass a test.
---@param line slider.PuzzleLine
---@param most number
---@param continues fun(line: slider.PuzzleLine): any
---@return slider.PuzzleLine[]
local function run_from(line, most, continues)
  local run = { line }
  while #run < most and not run[#run].cut do
    local below = layout.after(run[#run])
    if not below or not continues(below) then
      break
    end
    table.insert(run, below)
  end
  return run
end

---@param run slider.PuzzleLine[]
---@param count integer
---@param kind? slider.Kind
---@return slider.Cut
local function row_a_line(run, count, kind)
  local rows = {}
  for i = 1, count do
    rows[i] = forms.whole(run[i])
  end
  return { rows = rows, last = run[count], kind = kind }
end

---Whether a text has letters, and all of them are moves.
---@param text string
---@return boolean
function forms.is_moves(text)
  local has_letters = false
  for word in text:sub(1, GLANCE):gmatch("[A-Za-z]+") do
    if not native.is_moves(word) then
      return false
    end
    has_letters = true
  end
  return has_letters
end

---@param text string
---@return boolean
local function has_label(text)
  return (native.label(text) or text:find(forms.ASSIGNMENT)) ~= nil
end

---@param line slider.PuzzleLine
---@return boolean
local function has_no_gap(line)
  return not line.gap
end

---@param line slider.PuzzleLine
---@param size slider.Size
---@return slider.Cut
local function letter_rows(line, size)
  local run = run_from(line, size.rows, has_no_gap)
  local cut = row_a_line(run, #run, "letters")
  cut.size, cut.is_five_rows = size, size == FIVE_ROWS
  return cut
end

---The assignment's five lines, and the same with separators or another sign for the blank.
---@type slider.Form
function forms.five_rows(line)
  if line.text:find("/", 1, true) and #line.text > 5 then
    return {} -- it is a board on one line, whatever the lines below it are
  end
  return { letter_rows(line, FIVE_ROWS) }
end

---A letter pattern has any number of rows. Below a board, moves may follow it.
---@param line slider.PuzzleLine
---@param moves_may_follow boolean
---@return slider.Cut?
local function pattern_rows(line, moves_may_follow)
  local has_open_cell = line.text:find("?", 1, true) ~= nil
  local run = run_from(line, MOST_LINES, function(below)
    local is_open = below.text:find("?", 1, true) ~= nil
    local is_moves = moves_may_follow and not is_open and forms.is_moves(below.text)
    local is_row = not (below.gap or is_moves or has_label(below.text))
    has_open_cell = has_open_cell or is_row and is_open
    return is_row
  end)
  return has_open_cell and run[2] and row_a_line(run, #run, "letters") or nil
end

---A goal's rows of letters: as many as its board has, or a pattern's, or a card's, or five.
---@type slider.Form
function forms.goal_rows(line, attempt)
  local cuts, start = {}, attempt.start
  if start and start:kind() == "numbers" or line.text:find("/", 1, true) then
    return cuts
  elseif start then
    local rows, cols = start:size()
    local reason = ("the board is %dx%d"):format(rows, cols)
    table.insert(cuts, letter_rows(line, { rows = rows, cols = cols, reason = reason }))
  end
  cuts[#cuts + 1] = pattern_rows(line, start ~= nil)
  table.insert(cuts, letter_rows(line, CARD))
  table.insert(cuts, letter_rows(line, FIVE_ROWS))
  return cuts
end

---@param text string
---@return integer numbers
---@return string[] others but for the signs of a blank, and '?'
local function sort_words(text)
  local numbers, others = 0, {}
  for word in text:sub(1, GLANCE):gmatch("[^ \t,;|/\"'%[%](){}]+") do
    if word:find("^%d+%.?0*$") then
      numbers = numbers + 1
    elseif not word:find("^[_.*?-]+$") then
      table.insert(others, word)
    end
  end
  return numbers, others
end

---Whether most of a text's words are numbers, or its first two. Such a text is never moves.
---@param text string
---@return boolean
function forms.is_numbers(text)
  local numbers, others = sort_words(text)
  local begins_with_two = text:find("^[ \t]*%d+[ \t,;]+%d") ~= nil
  return (numbers > #others or begins_with_two) and not has_label(text)
end

---A row has at most one word that is no number: its blank, or all its hex digits.
---@param line slider.PuzzleLine
---@param first slider.PuzzleLine
---@return boolean
local function may_be_number_row(line, first)
  local numbers, others = sort_words(line.text)
  local other = others[1]
  if has_label(line.text) then
    return false
  elseif not other or forms.is_numbers(line.text) then
    return true
  elseif others[2] or native.is_moves(other) and not other:find("^[Dd][^A-Za-z]") then -- d is 13
    return false
  end
  local is_as_long = #other == #(first.text:match("[^ \t,;\"']+") or "")
  return numbers > 0 or is_as_long or other:find("^%x*%d%x*$") ~= nil
end

---Double-spaced rows may end only where the rest can be a goal: one line, or as many rows, with a
---line or two to spare. To try every end would take seconds on a large board.
---@param total integer lines
---@param count integer
---@return boolean
local function leaves_a_goal(total, count)
  local left = total - count
  return left <= 3 or left >= count and left <= count + 2
end

---Rows of numbers are taken whole, or else up to an empty line or a line that is in doubt.
---@type slider.Form
function forms.number_rows(line)
  local run = run_from(line, MOST_LINES, function(below)
    return may_be_number_row(below, line)
  end)
  local cuts = {}
  for count = #run, 2, -1 do
    local below = run[count + 1]
    local may_end_at_gap = below and below.gap and (not run[2].gap or leaves_a_goal(#run, count))
    if not below or may_end_at_gap or not forms.is_numbers(below.text) then
      table.insert(cuts, row_a_line(run, count, "numbers"))
    end
  end
  return cuts
end

---@param row slider.Span
---@return slider.Span? inside nil unless the row has a bar at each side
local function between_bars(row)
  local at, inside = row.text:match("^[ \t]*|()(.*)|[ \t]*$")
  return inside and cells.part(row, at, inside)
end

---@param cut slider.Cut
local function take_off_sides(cut)
  for i, row in ipairs(cut.rows) do
    local inside = between_bars(row)
    if inside then
      cut.rows[i] = inside
    elseif not cut.flaw then
      cut.flaw = { place = row, cause = "a row of this frame needs a bar at each side" }
    end
  end
end

---Takes the rule below a frame, and the line with which Slider ends one.
---@param cut slider.Cut
local function close_frame(cut)
  local rule = layout.just_after(cut.last)
  if not rule or not layout.is_rule(rule) then
    local place = forms.whole(rule or cut.last)
    cut.flaw = { place = place, cause = "the frame needs a last line, such as +-+-+" }
    return
  end
  local below = layout.after(rule)
  cut.last, cut.is_closed = rule, true
  if below and CLOSING_LINES[lines.trim(below.text)] then
    cut.last = below
  end
end

---Bars between the cells or at the sides, and perhaps rules between the rows.
---@type slider.Form
function forms.frame(line)
  if not line.text:find("|", 1, true) then
    return {}
  end
  local has_sides = between_bars(forms.whole(line))
  local run = run_from(line, MOST_LINES, function(below)
    local has_bar = below.text:find("|", 1, true)
    return not below.gap and has_bar and not (has_sides and native.is_moves(below.text))
  end)
  if not has_sides and not run[2] then
    return {}
  end
  local cut = row_a_line(run, #run)
  if has_sides then
    take_off_sides(cut)
  end
  if line.ruled and not cut.flaw then
    close_frame(cut)
  end
  return { cut }
end

return forms
