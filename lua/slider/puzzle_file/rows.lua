-- Splits a line of a puzzle file into a row of cells, and squares rows up into a rectangle.

local lines = require("slider.text.lines")
local native = require("slider.native")

local MAX_SIDE = native.MAX_SIDE

---@class slider.Cell
---@field text string "" for a blank that is written as nothing, or as a space
---@field line slider.Line
---@field at integer its index in the line

---@class slider.Row
---@field [integer] slider.Cell
---@field line slider.Line
---@field stop integer the index just after its last cell
---@field trailing? integer the separators after that cell, one of which may stand for the blank
---@field gaps? integer[] in a row split at spaces, the cells that have extra space before them

local rows = {}

local BLANKS = { [""] = true, ["_"] = true, ["."] = true }

---@param cell slider.Cell
---@return boolean
function rows.is_blank(cell)
  return BLANKS[cell.text] or cell.text:find("^0+$") ~= nil
end

---Adds a cell. A whole square board may stand in one row, so that is the bound here.
---@param row slider.Row
---@param text string
---@param at integer
local function append(row, text, at)
  if #row == MAX_SIDE * MAX_SIDE then
    rows.refuse_size(row.line, at)
  end
  row[#row + 1] = { text = text, line = row.line, at = at }
  row.stop = at + #text
end

---@param line slider.Line
---@param at integer
function rows.refuse_size(line, at)
  local cause = ("a board may have at most %d rows and %d columns"):format(MAX_SIDE, MAX_SIDE)
  lines.refuse(line, at, cause, "limit")
end

---A cell for each character.
---@param line slider.Line
---@param text string a part of the line
---@param from integer where the part begins
---@return slider.Row
function rows.of_characters(line, text, from)
  local row = { line = line, stop = from }
  for at, character in text:gmatch("()(.[\x80-\xBF]*)") do
    append(row, character == " " and "" or character, from + at - 1)
  end
  return row
end

---@param row slider.Row
---@param text string
---@param from integer
local function append_words(row, text, from)
  for at, word in text:gmatch("()([^ \t]+)") do
    if row.gaps and from + at - 1 > row.stop + math.min(#row, 1) then
      table.insert(row.gaps, #row + 1)
    end
    append(row, word, from + at - 1)
  end
end

---A cell for each field between the delimiters, be it empty, and for each word inside a field.
---@param line slider.Line
---@param text string
---@param from integer
---@param delimiters string
---@return slider.Row
function rows.of_delimited(line, text, from, delimiters)
  local row = { line = line, stop = from }
  for at, field in text:gmatch("()([^" .. delimiters .. "]*)") do
    local before = #row
    append_words(row, field:gsub('"', " "), from + at - 1)
    if #row == before then
      append(row, "", from + at - 1)
    end
  end
  return row
end

---A cell for each field, split at commas and semicolons, or else tabs, or else spaces.
---@param line slider.Line
---@param text string a part of the line
---@param from integer where the part begins
---@return slider.Row
function rows.of_fields(line, text, from)
  local filled = text:match('^.*[^ \t,;"]') or ""
  local row = { line = line, stop = from, gaps = {} } ---@type slider.Row
  if filled:find("[,;\t]") or text:find("[,;]") then
    row = rows.of_delimited(line, filled, from, text:find("[,;]") and ",;" or "\t")
  else
    append_words(row, filled, from)
  end
  row.trailing = select(2, text:sub(#filled + 1):gsub(row.gaps and "[ \t]" or "[,;\t]", ""))
  return row
end

---@param list slider.Row[]
---@return boolean
function rows.have_blank(list)
  for _, row in ipairs(list) do
    for _, cell in ipairs(row) do
      if rows.is_blank(cell) then
        return true
      end
    end
  end
  return false
end

---The commonest length, so that a message points at the odd row out.
---@param list slider.Row[]
---@return integer
function rows.usual_width(list)
  local votes, width = {}, #list[1]
  for _, row in ipairs(list) do
    votes[#row] = (votes[#row] or 0) + 1
    if votes[#row] > votes[width] or votes[#row] == votes[width] and #row > width then
      width = #row
    end
  end
  return width
end

---Where a row that is one cell short has an empty field. Among spaces that can be told only when no
---other row is padded to line up; and at its end, only by more separators than some other row has.
---@param row slider.Row
---@param list slider.Row[]
---@return integer? column
local function empty_field(row, list)
  local usual_trailing = #list > 1 and math.maxinteger or 0
  for _, other in ipairs(list) do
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

---@param row slider.Row
---@param column integer
function rows.insert_blank(row, column)
  table.insert(row, column, { text = "", line = row.line, at = row.stop })
end

---Gives the blank to a short row with an empty field, if no row has shown one.
---@param list slider.Row[]
---@param width integer
function rows.find_empty_field(list, width)
  if rows.have_blank(list) then
    return
  end
  for _, row in ipairs(list) do
    local column = #row == width - 1 and empty_field(row, list)
    if column then
      return rows.insert_blank(row, column)
    end
  end
end

---Drops the empty columns of a board that is indented with tabs, or not at a spreadsheet's edge.
---@param list slider.Row[]
function rows.drop_margin(list)
  local margin = #list > 1 and math.maxinteger or 0
  for _, row in ipairs(list) do
    local empty = 0
    while empty < #row - 1 and row[empty + 1].text == "" do
      empty = empty + 1
    end
    margin = math.min(margin, empty)
  end
  for _, row in ipairs(list) do
    table.move(row, margin + 1, #row + margin, 1)
  end
end

return rows
