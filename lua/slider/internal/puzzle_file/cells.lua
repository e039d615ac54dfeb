-- The ways to spell a row's cells. Each turns rows of text into rows of cells, or gives nil where
-- it does not apply.

local native = require("slider.native")

local WORD = "()(%[?[^ \t\n\f,;|\"'[]+)" -- a spreadsheet's quotes are no part of one
local MOST_CHARACTERS = 2 * native.MAX_SIDE -- in a row: room for a margin, and enough to refuse
local MOST_WORDS = (native.MAX_SIDE + 1) * native.MAX_SIDE -- a row may be the whole board

---A part of a line: a row, or a cell. A blank that is not written has the text "".
---@class slider.Span
---@field text string
---@field line slider.Line
---@field at integer its index in the line

---@class slider.Cells
---@field [integer] slider.Span[]
---@field mixed? slider.Span a cell that lacks the board's separator before it

---@alias slider.Spelling fun(rows: slider.Span[]): slider.Cells?

local cells = {}

---@param whole slider.Span
---@param at any an index in its text, as a pattern's () gives it
---@param text string
---@return slider.Span
function cells.part(whole, at, text)
  return { text = text, line = whole.line, at = whole.at + at - 1 }
end

---The empty columns at one side, which are an indent or a spreadsheet's margin.
---@param rows slider.Cells
---@param is_left boolean
---@return integer
local function margin(rows, is_left)
  local least = #rows > 1 and math.maxinteger or 0
  for _, row in ipairs(rows) do
    local empty = 0
    while empty < #row - 1 and row[is_left and empty + 1 or #row - empty].text == "" do
      empty = empty + 1
    end
    least = math.min(least, empty)
  end
  return least
end

---@param rows slider.Cells
---@param is_left boolean
local function drop_margin(rows, is_left)
  local width = margin(rows, is_left)
  if width == 0 then
    return
  end
  for i, row in ipairs(rows) do
    local first = is_left and width + 1 or 1
    rows[i] = table.move(row, first, first + #row - width - 1, 1, {})
  end
end

---Ends a row that is far too long, with all the text that is left as one cell.
---@param row slider.Span[]
---@param span slider.Span
---@param at any
---@return slider.Span[]
local function cut_short(row, span, at)
  table.insert(row, cells.part(span, at, span.text:match("[^ \t,;].*", at) or ""))
  return row
end

---@param span slider.Span
---@return slider.Span[]
local function characters_of(span)
  local row = {}
  local text = span.text:find("\t *$") and span.text:gsub("\t", " ") or span.text
  for at, character in text:gmatch("()(.[\x80-\xBF]*)") do
    if #row == MOST_CHARACTERS then
      return cut_short(row, span, at)
    end
    table.insert(row, cells.part(span, at, character == " " and "" or character))
  end
  return row
end

---Each character is a cell, and a space is the blank: "RG GG".
---@type slider.Spelling
function cells.characters(rows)
  local spelled = {}
  for i, row in ipairs(rows) do
    spelled[i] = characters_of(row)
  end
  drop_margin(spelled, true)
  return spelled
end

---Each row is one word, and each of its characters is a cell: "RG_GG", "1230".
---@type slider.Spelling
function cells.bare(rows)
  local spelled = {}
  for i, row in ipairs(rows) do
    local words = row.text:gmatch(WORD)
    local at, word = words()
    if not word or words() then
      return nil
    end
    spelled[i] = characters_of(cells.part(row, at, word))
  end
  return spelled
end

---Makes one word of a padded cell, such as "[ 7]" or "[ ]", and keeps its length.
---@param cell string
---@return string?
local function without_padding(cell)
  if cell:find("%d +%d") then
    return nil
  end
  local digits = cell:match("%d+")
  local padding = (digits and "0" or "_"):rep(#cell - 2 - #(digits or ""))
  return "[" .. padding .. (digits or "") .. "]"
end

---A cell for each word, and for each empty field between two separators.
---@param span slider.Span
---@param separator? string
---@return slider.Span[] row
---@return slider.Span? mixed the first cell that shares a field
local function fields_of(span, separator)
  local row, mixed = {}, nil
  if span.text == "" then -- as in "A//B", where a separator was typed twice
    return row
  end
  local text = span.text:gsub("%[[ %d]*%]", without_padding)
  for from, field in text:gmatch(separator and "()([^" .. separator .. "]*)" or "()(.*)") do
    local before = #row
    for at, word in field:gmatch(WORD) do
      row[#row + 1] = cells.part(span, from + at - 1, word)
      if #row > MOST_WORDS then
        return row
      end
    end
    if #row == before then
      row[#row + 1] = cells.part(span, from, "")
    end
    if #row > MOST_WORDS then
      return cut_short(row, span, from)
    end
    mixed = mixed or row[before + 2]
  end
  return row, mixed
end

---@param rows slider.Span[]
---@param separator? string
---@return slider.Cells
local function split(rows, separator)
  local spelled = {}
  local is_sign = separator and separator:find("[,;|]") -- tabs and spaces look alike, and may mix
  for i, span in ipairs(rows) do
    local row, mixed = fields_of(span, separator)
    spelled[i], spelled.mixed = row, spelled.mixed or is_sign and mixed or nil
  end
  drop_margin(spelled, true)
  drop_margin(spelled, false)
  return spelled
end

---@param rows slider.Span[]
---@return string? separator nil for spaces
local function separator_of(rows)
  for _, row in ipairs(rows) do
    local separator = row.text:match("[,;|]") or row.text:match("[^ \t\n] *(\t)[ \t]*[^ \t\n]")
    if separator then
      return separator
    end
  end
  return nil
end

---Each word is a cell, and an empty field is the blank: "1 2 0", "1,,2".
---@type slider.Spelling
function cells.words(rows)
  return split(rows, separator_of(rows))
end

---Each word is a cell, and a wider space is the blank: "4   5".
---@type slider.Spelling
function cells.gapped(rows)
  if separator_of(rows) then
    return nil
  end
  local spelled = {}
  for i, row in ipairs(split(rows, " ")) do
    spelled[i] = { row[1] }
    for col = 2, #row do
      if row[col].text ~= "" or row[col - 1].text ~= "" then
        table.insert(spelled[i], row[col])
      end
    end
  end
  return spelled
end

return cells
