-- A line of a word-grid file as a row of letters, and rows as a grid.

local fault = require("slider.support.fault")
local lines = require("slider.text.lines")
local native = require("slider.native")
local quote = require("slider.text.quote")
local word_list = require("slider.grid_file.word_list")

local SEPARATORS = ' \t,;"'
local MAX_SIDE = native.MAX_GRID_SIDE

---@class slider.GridRow
---@field line slider.Line
---@field letters integer
---@field runs integer groups of letters with no separator inside
---@field bad? integer the index of something that is no letter
---@field sign? integer the index of a digit or other ASCII sign
---@field gap? boolean an empty line lies above it
---@field comment? slider.Line one that lies above it

local grid_rows = { MAX_SIDE = MAX_SIDE, LONGEST_WORD = 64 }

---@param line slider.Line
---@return slider.GridRow
function grid_rows.measure(line)
  local letters, runs, bad, sign = native.measure_row(line.text, SEPARATORS)
  return { line = line, letters = letters, runs = runs, bad = bad, sign = sign }
end

---Whether most of a row's letters stand alone, as those of a word never do.
---@param row slider.GridRow
---@return boolean
function grid_rows.is_spaced(row)
  return row.runs > 1 and 3 * row.runs >= 2 * row.letters
end

---@param a slider.GridRow
---@param b? slider.GridRow
---@return boolean
function grid_rows.same_shape(a, b)
  return b ~= nil
    and not b.line.cut
    and a.letters == b.letters
    and a.runs == b.runs
    and not word_list.is_heading(b.line.text)
end

---@param line slider.Place
function grid_rows.refuse_size(line)
  local cause = ("a grid may have at most %d rows and %d columns"):format(MAX_SIDE, MAX_SIDE)
  fault.at(line, 1, cause, "limit")
end

---@param row slider.GridRow
function grid_rows.check_letters(row)
  if row.bad then
    lines.check_is_text(row.line)
    local cause = " is no letter: it is invisible, or has accents that cannot be joined to it"
    lines.refuse(row.line, row.bad, quote.character(row.line.text, row.bad) .. cause)
  end
end

---@param row slider.GridRow
---@param width integer
---@param cause string says who wants that width
function grid_rows.refuse_width(row, width, cause)
  grid_rows.check_letters(row)
  local has = ("the row has %d letter%s, "):format(row.letters, row.letters == 1 and "" or "s")
  local at = row.letters < width and #row.line.text + 1 or 1
  lines.refuse(row.line, at, has .. cause:format(width))
end

---@param list slider.GridRow[]
---@param rows integer
---@param cols integer
---@return slider.GridCells
function grid_rows.to_letters(list, rows, cols)
  local texts = {}
  for i, row in ipairs(list) do
    grid_rows.check_letters(row)
    texts[i] = row.line.text
  end
  local letters = native.grid(rows, cols, table.concat(texts, " "), SEPARATORS)
  if not letters then
    fault.at(list[1].line, 1, "a grid may have at most 65535 different letters", "limit")
  end
  return letters --[[@as slider.GridCells]]
end

---Gives a function that tells whether a line can be found in these rows: as a phrase, or any of its
---words if it lists several.
---@param list slider.GridRow[]
---@return fun(line: slider.GridRow): boolean
function grid_rows.finder(list)
  local letters = grid_rows.to_letters(list, #list, list[1].letters)
  return function(row)
    local text = row.line.text:sub(1, 1024)
    local words = { row.letters <= grid_rows.LONGEST_WORD and text:gsub('[,;"\t]', "") or "" }
    for word in (row.runs > 1 and text or ""):gmatch('[^ \t,;"][^ \t,;"][^ \t,;"]+') do
      words[#words + 1] = word
    end
    return native.matcher(letters, words):count() > 0
  end
end

---@param texts string[] at least one
---@return slider.GridCells
function grid_rows.from_strings(texts)
  local list = {}
  for number, text in ipairs(texts) do
    local line = { name = "(rows)", number = number, text = text, next = 1 }
    local row = grid_rows.measure(line)
    list[number] = row
    if number > MAX_SIDE or row.letters > MAX_SIDE then
      grid_rows.refuse_size(line)
    elseif row.letters == 0 or row.letters ~= list[1].letters then
      grid_rows.refuse_width(row, math.max(1, list[1].letters), "and needs %d")
    end
  end
  return grid_rows.to_letters(list, #list, list[1].letters)
end

return grid_rows
