-- Squares rows of cells up into a rectangle: sizes, margins, bare digits and unwritten blanks.

local cells = require("slider.internal.puzzle_file.cells")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")

---A board as it is written, before it is checked.
---@class slider.Draft
---@field rows slider.Row[]
---@field kind slider.Kind
---@field warnings string[]
---@field width? integer by default, that of most rows
---@field size? { rows: number, cols: number, line: slider.Line } what the file says of it
---@field flat? boolean one row is the whole board, still to be folded
---@field listed? boolean it is one of a list
---@field is_goal? boolean so it may be a pattern
---@field base? integer of its numbers, if that is not 10

local MARKS = { [""] = true, ["_"] = true, ["."] = true, ["*"] = true, ["-"] = true }

local layout = {}

---Whether a cell is written in one of the usual ways for the blank.
---@param cell slider.Cell
---@return boolean
function layout.is_blank(cell)
  return MARKS[cell.text] or cell.text:find("^0+$") ~= nil
end

---@param rows slider.Row[]
---@param test fun(cell: slider.Cell): boolean
---@return slider.Cell?
function layout.find(rows, test)
  for _, row in ipairs(rows) do
    for _, cell in ipairs(row) do
      if test(cell) then
        return cell
      end
    end
  end
end

---The commonest length, so that a message points at the odd row out.
---@param rows slider.Row[]
---@return integer width
---@return integer votes
---@return slider.Row model one of that length
function layout.usual_width(rows)
  local votes, firsts, width = {}, {}, #rows[1]
  for _, row in ipairs(rows) do
    votes[#row], firsts[#row] = (votes[#row] or 0) + 1, firsts[#row] or row
    if votes[#row] > votes[width] or votes[#row] == votes[width] and #row > width then
      width = #row
    end
  end
  return width, votes[width], firsts[width]
end

---Where a row that is one cell short has an empty field. Among spaces that can be told only when no
---other row is padded to line up; and at its end, only by more separators than some other row has.
---@param row slider.Row
---@param rows slider.Row[]
---@return integer? column
local function empty_field(row, rows)
  local usual_trailing = #rows > 1 and math.maxinteger or 0
  for _, other in ipairs(rows) do
    if other ~= row and row.gaps and other.gaps and other.gaps[1] then
      return nil
    elseif other ~= row then
      usual_trailing = math.min(usual_trailing, other.trailing or 0)
    end
  end
  if row.gaps and row.gaps[1] then
    return #row.gaps == 1 and row.gaps[1] or nil
  end
  return (row.trailing or 0) > usual_trailing and #row + 1 or nil
end

---Gives the blank to a row that is one cell short: where it has an empty field or a last space, or
---else, in five plain rows of letters, at the end, where an editor trimmed that space away.
---@param draft slider.Draft
---@param width integer
function layout.place_blank(draft, width)
  local has_blank = layout.find(draft.rows, layout.is_blank)
  for _, row in ipairs(draft.rows) do
    local is_short, is_plain = #row == width - 1, row.trailing and not row.separator
    local column
    if is_short and is_plain then
      column = (row.trailing > 0 or not has_blank) and width
    elseif is_short and not has_blank then
      column = empty_field(row, draft.rows)
    end
    if column then
      has_blank = { text = "", line = row.line, at = row.stop, separator = row.separator }
      table.insert(row, column, has_blank)
    end
    if column and is_plain and row.trailing == 0 then
      local cause = "the row has four letters, so the blank is taken to be last; write it as '_'"
      table.insert(draft.warnings, lines.warning(row.line, row.stop, cause))
    end
  end
end

---Drops the empty columns of a board that is indented, or not at a spreadsheet's edge.
---@param rows slider.Row[]
function layout.drop_margin(rows)
  local margin = #rows > 1 and math.maxinteger or 0
  for _, row in ipairs(rows) do
    local empty = 0
    while empty < #row - 1 and row[empty + 1].text == "" do
      empty = empty + 1
    end
    margin = math.min(margin, empty)
  end
  for _, row in ipairs(margin > 0 and rows or {}) do
    table.move(row, margin + 1, #row + margin, 1)
  end
end

---Where most rows are one word, makes a cell of each character. Numbers are written so only on a
---board of up to 16 cells, and a column of them may be padded with zeros.
---@param draft slider.Draft
function layout.spell_out(draft)
  local words, length, padded = 0, 0, 0
  for _, row in ipairs(draft.rows) do
    local word = #row == 1 and row[1].text:match("^[^[][^[]+$") or ""
    words, length = words + math.min(#word, 1), length + #word
    padded = padded + (word:find("^00") and 2 or word:find("^0") and 1 or 0)
  end
  local are_numbers = length > 18 or padded > 1 and padded >= words
  if 2 * words < #draft.rows or draft.kind == "numbers" and are_numbers then
    return
  end
  draft.base = 16
  for i, row in ipairs(draft.rows) do
    if #row == 1 and #row[1].text > 1 then
      draft.rows[i] = cells.of_characters(row.line, row[1].text, row[1].at)
    end
  end
end

---@param cell slider.Cell
---@param base integer
---@return integer?
local function tile_of(cell, base)
  return tonumber((cell.text:gsub("[][]", "")), base)
end

---Whether the one or two numbers of a first row are rather the size of the rows below: they could
---not be a row, or they come again as tiles.
---@param first slider.Row
---@param sides number[]
---@param below slider.Row[]
---@param base integer
---@return boolean
local function is_size(first, sides, below, base)
  local width = layout.usual_width(below)
  local function comes_again(side)
    return layout.find(below, function(cell)
      return tile_of(cell, base) == side
    end) ~= nil
  end
  local may_hold_blank = (first.trailing or 0) > 0 and not layout.find(below, layout.is_blank)
  if #first == 1 then
    return width > 2 or width == 2 and (not may_hold_blank or comes_again(sides[1]))
  end
  local first_again, second_again = comes_again(sides[1]), comes_again(sides[2])
  if width == 2 then
    return first_again and second_again
  end
  return first_again or second_again or sides[1] == sides[2]
end

---@param draft slider.Draft
local function take_size(draft)
  local first, below = draft.rows[1], table.move(draft.rows, 2, #draft.rows, 1, {})
  local rows, cols = first[1].text:match("^%d+$"), first[#first].text:match("^%d+$")
  local is_own_line = below[1] and below[1].line ~= first.line
  if draft.size or #first > 2 or not (rows and cols and is_own_line) then
    return
  end
  local sides = { tonumber(rows), tonumber(cols) }
  if is_size(first, sides, below, draft.base or 10) then
    draft.size = { rows = sides[1], cols = sides[2], line = first.line }
    draft.rows, draft.flat = below, #below == 1
  end
end

---Whether the first cell's number stands again on the board; for 0, as any sign of the blank.
---@param rows slider.Row[]
---@return boolean
local function has_twin(rows)
  local first = rows[1][1]
  return layout.find(rows, function(cell)
    local is_both_blank = layout.is_blank(first) and not cell.text:find("[1-9]")
    return cell ~= first and (is_both_blank or tile_of(cell, 10) == tonumber(first.text))
  end) ~= nil
end

---A board on one line may follow its number; and as in Korf's list, another figure may follow it.
---A number that the board needs as a tile or as its blank is never dropped.
---@param draft slider.Draft
local function drop_number(draft)
  local first, second = draft.rows[1], draft.rows[2]
  local number, side = first[1] and first[1].text:match("^%d+$"), math.floor(math.sqrt(#first))
  local width = second and #second or draft.flat and side > 1 and side * side or 0
  local extra = #first - width
  local has_room = width > 0 and (extra == 1 or extra == 2 and draft.flat)
  if not number or draft.size or not has_room then
    return
  elseif draft.listed then
    if extra == 1 and tonumber(number) < width and not has_twin(draft.rows) then
      return
    end
  else
    local may_be_row = second and second.line ~= first.line or not second and #first < 10
    if may_be_row or not has_twin(draft.rows) then
      return
    end
    local cause = ("'%s' is taken as the board's number, and not as a tile"):format(number)
    table.insert(draft.warnings, lines.warning(first.line, first[1].at, cause))
  end
  table.remove(first, 1)
  first[1].separator, first[width + 1] = nil, nil
end

---Folds the one row into the size that is given, or else a square.
---@param draft slider.Draft
local function fold(draft)
  local row, size = draft.rows[1], draft.size
  local count = size and size.rows * size.cols or math.ceil(math.sqrt(#row)) ^ 2
  layout.place_blank(draft, math.tointeger(count) or 0)
  if #row ~= count then
    lines.check_is_text(row.line)
    local mend = size and ("board of the size on line %d"):format(size.line.number)
      or "square board; put '/' between the rows, or after a single row"
    lines.refuse(row.line, 1, ("%d numbers on one line make no %s"):format(#row, mend))
  end
  local width = math.tointeger(size and size.cols or math.sqrt(count))
  for last = width, #row, width do
    draft.rows[last // width] =
      table.move(row, last - width + 1, last, 1, { line = row.line, stop = row.stop })
  end
end

---@param draft slider.Draft
function layout.numbers(draft)
  layout.drop_margin(draft.rows) -- one that the size shares
  local lone = #draft.rows == 1 and #draft.rows[1] == 1 and draft.rows[1][1]
  if lone and draft.flat and not draft.size and lone.text:find("^%d%d?%d?$") then
    lines.refuse(
      lone.line,
      lone.at,
      "a size needs rows of numbers below it; a word grid is for 'slider words'"
    )
  end
  layout.spell_out(draft)
  take_size(draft)
  if draft.size and math.max(draft.size.rows, draft.size.cols) > native.MAX_SIDE then
    cells.refuse_size(draft.size.line, 1)
  end
  drop_number(draft)
  if draft.flat then
    fold(draft)
  end
  layout.drop_margin(draft.rows) -- one that only the rows have
end

return layout
