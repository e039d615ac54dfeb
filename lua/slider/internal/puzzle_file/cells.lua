-- The ways to spell a row's cells. Each turns rows of text into rows of cells, or gives nil where
-- it does not apply.

local native = require("slider.native")

local WORD = "()(%[?[^ \t\n\f,;|\"'[]+)" -- a spreadsheet's quotes are no part of one
local MOST_CHARACTERS = 2 * native.MAX_SIDE -- in a row: room for a margin, and enough to refuse
local MOST_WORDS = 2 * native.MAX_SIDE * native.MAX_SIDE -- a row may be the whole board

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

---@param rows slider.Cells
---@param is_left boolean
---@return boolean
local function has_empty_side(rows, is_left)
  for _, row in ipairs(rows) do
    if #row < 2 or row[is_left and 1 or #row].text ~= "" then
      return false
    end
  end
  return #rows > 1
end

---Drops the empty columns at one side: an indent, or a spreadsheet's margin.
---@param rows slider.Cells
---@param is_left boolean
local function drop_margin(rows, is_left)
  while has_empty_side(rows, is_left) do
    for _, row in ipairs(rows) do
      table.remove(row, is_left and 1 or #row)
    end
  end
end

---@param span slider.Span
---@return slider.Span[]
local function characters_of(span)
  local row = {}
  local text = span.text:find("\t *$") and span.text:gsub("\t", " ") or span.text
  for at, character in text:gmatch("()(.[\x80-\xBF]*)") do
    table.insert(row, cells.part(span, at, character == " " and "" or character))
    if #row == MOST_CHARACTERS then
      break
    end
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
---@return string
local function without_padding(cell)
  local digits = cell:match("%d+")
  local padding = (digits and "0" or "_"):rep(#cell - 2 - #(digits or ""))
  return "[" .. padding .. (digits or "") .. "]"
end

---A cell for each word, and for each empty field between two separators.
---@param rows slider.Span[]
---@param separator? string
---@return slider.Cells
local function split(rows, separator)
  local spelled, field_pattern = {}, separator and "()([^" .. separator .. "]*)" or "()(.*)"
  local is_sign = separator and separator:find("[,;|]") -- tabs and spaces look alike, and may mix
  for i, row in ipairs(rows) do
    local found = {}
    for from, field in row.text:gsub("%[ *%d* *%]", without_padding):gmatch(field_pattern) do
      local before = #found
      for at, word in field:gmatch(WORD) do
        table.insert(found, cells.part(row, from + at - 1, word))
        if #found > MOST_WORDS then
          break
        end
      end
      if #found == before then
        table.insert(found, cells.part(row, from, ""))
      elseif is_sign and not spelled.mixed then
        spelled.mixed = found[before + 2]
      end
      if #found > MOST_WORDS then
        break
      end
    end
    spelled[i] = found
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
