-- Turns a line into rows of cells, each with its place.

local lines = require("slider.internal.text.lines")
local looks = require("slider.internal.puzzle_file.looks")
local native = require("slider.native")

local MAX_SIDE = native.MAX_SIDE

---@class slider.Cell
---@field text string "" where nothing is written, or a space
---@field line slider.Line
---@field at integer its index in the line
---@field separator? string what parts it from the cell before; a space stands for a tab too

---@class slider.Row
---@field [integer] slider.Cell
---@field line slider.Line
---@field stop integer the index just after its last cell
---@field separator? string nil in a row of characters
---@field trailing? integer the separators after the last cell, one of which may stand for the blank
---@field gaps? integer[] in a row split at spaces, the cells that have extra space before them

local cells = {}

---Room for the largest board on one line, with a margin.
cells.MOST = 2 * MAX_SIDE * MAX_SIDE

---@param line slider.Line
---@param at integer
function cells.refuse_size(line, at)
  local cause = ("a board may have at most %d rows and %d columns"):format(MAX_SIDE, MAX_SIDE)
  lines.refuse(line, at, cause, "limit")
end

---@param row slider.Row
---@param text string
---@param at integer
---@param separator? string
local function append(row, text, at, separator)
  if #row == cells.MOST then
    cells.refuse_size(row.line, at)
  end
  row[#row + 1] = { text = text, line = row.line, at = at, separator = row[1] and separator }
  row.stop = at + #text
end

---A cell for each character.
---@param line slider.Line
---@param text string a part of the line
---@param from integer where the part begins
---@return slider.Row
function cells.of_characters(line, text, from)
  local row = { line = line, stop = from }
  for at, character in text:gmatch("()(.[\x80-\xBF]*)") do
    append(row, character == " " and "" or character, from + at - 1)
  end
  return row
end

---@param row slider.Row
---@param text string
---@param from integer
---@param separator string before the first word
local function append_words(row, text, from, separator)
  local at = text:find("[^ \t]")
  while at do
    local word = text:match("^%[ *%d* *%]", at) or text:match("^[^ \t]+", at)
    if row.gaps and from + at - 1 > row.stop + math.min(#row, 1) then
      table.insert(row.gaps, #row + 1)
    end
    append(row, word, from + at - 1, separator)
    at, separator = text:find("[^ \t]", at + #word), " "
  end
end

---A cell for each word, and for each empty field between two delimiters.
---@param line slider.Line
---@param text string a part of the line
---@param from integer where the part begins
---@param delimiters? string by default commas and semicolons, or else tabs, or else none
---@return slider.Row
function cells.of_fields(line, text, from, delimiters)
  local filled = delimiters and text or text:match("^.*[^ \t,;\"']") or ""
  delimiters = delimiters or text:find("[,;]") and ",;" or filled:find("\t") and "\t" or nil
  local row = { line = line, stop = from, separator = " ", gaps = not delimiters and {} or nil }
  local field = delimiters and "()([^" .. delimiters .. "]*)" or "()(.+)"
  local function note(delimiter)
    row.separator = delimiter:find("[,;|]") and delimiter or row.separator
  end
  for at, words in filled:gsub("[\"']", " "):gmatch(field) do
    local before = #row
    note(filled:sub(at - 1, at - 1))
    append_words(row, words, from + at - 1, row.separator)
    if #row == before then
      append(row, "", from + at - 1, row.separator)
    end
  end
  local rest = text:sub(#filled + 1):gsub(row.gaps and "[^ \t]" or "[^,;\t]", "")
  row.trailing = #rest
  note(rest:sub(1, 1))
  return row
end

---One row of letters, whose cells are its characters unless something parts them.
---@param line slider.Line
---@return slider.Row
function cells.of_letters(line)
  if lines.trim(line.text):find("[,;\t]") or line.text:find("[^ ] +[^ ] +[^ ]") then
    return cells.of_fields(line, line.text, 1)
  end
  local filled = line.text:match("^.*[^ \t]") or ""
  local row = cells.of_characters(line, filled, 1)
  row.trailing = line.text:sub(#filled + 1, #filled + 1) == " " and 1 or 0
  return row
end

---One row of a frame. Bars at its sides may be its only ones.
---@param line slider.Line
---@param bordered boolean the frame has bars at its sides
---@return slider.Row
function cells.of_frame(line, bordered)
  if not bordered then
    return cells.of_fields(line, line.text, 1, "|")
  end
  local from = line.text:match("^[ \t]*|()") or 1
  local inside = line.text:match("^(.*)|[ \t]*$", from) or line.text:sub(from)
  if inside:find("|", 1, true) or not inside:find("[^ ] +[^ ]") then
    return cells.of_fields(line, inside, from, "|")
  end
  local padding = inside:find("^ ") and 1 or 0
  return cells.of_fields(line, inside:sub(1 + padding, -1 - padding), from + padding)
end

---The rows on a line: one, or several with a sign after each.
---@param line slider.Line
---@param kind slider.Kind
---@return slider.Row[]
function cells.of_line(line, kind)
  local sign, text = looks.row_end(line.text), line.text
  if not sign then
    return { cells.of_fields(line, text, 1) }
  end
  local spaces_are_no_blanks = text:find("[_.*?-]")
    or text:find(" [/|] ")
    or not text:find("[^ /|][^ /|]")
  local spaced = text:find("[,;]") or spaces_are_no_blanks and text:find("[^ ] +[^ ].* [^ ]")
  local split = (kind == "numbers" or spaced) and cells.of_fields or cells.of_characters
  local rows, count = {}, 0
  for at, part in text:gmatch("()([^" .. sign .. "]*)") do
    ---@cast at +integer, -string
    local is_outside = at == 1 and sign == "|" or at + #part > #text
    local is_lone_blank = part == " " and #(rows[1] or {}) == 1 and not text:find("[_0]")
    if not is_outside or part:find("[^ \t,]") or is_lone_blank then
      rows[#rows + 1] = split(line, part, at)
      count = count + #rows[#rows] + 1
    end
    if count > cells.MOST then
      cells.refuse_size(line, at)
    end
  end
  return rows
end

return cells
