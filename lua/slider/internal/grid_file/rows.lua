-- A line of a word-grid file, measured as a row of letters.

local compat = require("slider.internal.compat")
local fault = require("slider.internal.fault")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")
local phrases = require("slider.internal.phrases")
local quote = require("slider.internal.text.quote")
local word_list = require("slider.internal.grid_file.word_list")

local SEPARATORS = ' \t,;"'
local MAX_SIDE = native.MAX_GRID_SIDE

---@class slider.GridRow
---@field line slider.Line
---@field text string that of the line, with commas for any bars that part its cells
---@field letters integer
---@field runs integer groups of letters with no separator inside
---@field heading boolean it is a line such as "-----" or "Words:"
---@field size? integer[] its one or two numbers, if it is nothing else
---@field bad? integer the index of something that is no letter
---@field sign? integer the index of a digit or other ASCII sign
---@field gap? boolean an empty line lies above it
---@field comment? slider.Line one that lies above it

local grid_rows = { MAX_SIDE = MAX_SIDE, LONGEST_WORD = 64, SEPARATORS = SEPARATORS }

---@param text string
---@return integer[]? sides none of them far past the limit
local function size_in(text)
  text = lines.trim(text:sub(1, 80):gsub('[,;"]', " "):gsub("×", "x"))
  local first, second = text:match("^(%d+)[ \t]*[ \txX][ \t]*(%d+)$")
  local sides = { first or text:match("^%d+$"), second }
  for i, digits in ipairs(sides) do
    sides[i] = math.tointeger(math.min(tonumber(digits) or 0, MAX_SIDE + 1))
  end
  return sides[1] and sides
end

---A bar is a cell like any other sign, unless bars part all the letters.
---@param text string
---@return string
local function without_bars(text)
  if not text:find("|", 1, true) then
    return text
  end
  local commas = text:gsub("|", ",")
  local letters, runs = native.measure_row(commas, SEPARATORS)
  local _, bars = text:gsub("|", "")
  return letters > 0 and letters == runs and bars >= letters - 1 and commas or text
end

---@param line slider.Line
---@return slider.GridRow
function grid_rows.measure(line)
  local row =
    { line = line, text = without_bars(line.text), heading = word_list.is_heading(line.text) }
  row.letters, row.runs, row.bad, row.sign = native.measure_row(row.text, SEPARATORS)
  row.size = row.sign and size_in(line.text)
  return row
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
    and not b.heading
end

---Whether a line is one word with a capital, as a title is.
---@param row slider.GridRow
---@return boolean
function grid_rows.is_name(row)
  return row.line.text:find("^ *[A-Z][a-z]+[!:.]? *$") ~= nil
end

---Whether a row has the right number of cells, but some hold two letters, as in "CH A T".
---@param row slider.GridRow
---@param width integer
---@return boolean
function grid_rows.has_joined_cell(row, width)
  return row.runs == width and row.letters > width and row.letters < 2 * width and not row.bad
end

---@param line slider.Place
function grid_rows.refuse_size(line)
  local cause = ("a grid may have at most %d rows and %d columns"):format(MAX_SIDE, MAX_SIDE)
  fault.at(line, 1, cause, "limit")
end

---@param line slider.Line
function grid_rows.check_is_text(line)
  local _, malformed = compat.utf8_len(line.text)
  if malformed and not line.text:find("[\0-\8\14-\31]") then
    lines.refuse(line, malformed, word_list.not_utf8(line.text, malformed))
  end
  lines.check_is_text(line)
end

---@param row slider.GridRow
function grid_rows.check_letters(row)
  if row.bad then
    grid_rows.check_is_text(row.line)
    local cause = " is no letter: it is invisible, or has accents that cannot be joined to it"
    lines.refuse(row.line, row.bad, quote.character(row.line.text, row.bad) .. cause)
  end
end

---@param row slider.GridRow
local function refuse_joined_cell(row)
  for at, cell in row.text:gmatch('()([^ \t,;"]+)') do
    if native.measure_row(cell, SEPARATORS) > 1 then
      lines.refuse(
        row.line,
        at --[[@as integer]],
        quote.excerpt(cell) .. " is more than one letter, and a cell holds only one"
      )
    end
  end
end

---@param row slider.GridRow
---@param width integer
---@param cause string says who wants that width
function grid_rows.refuse_width(row, width, cause)
  grid_rows.check_letters(row)
  if grid_rows.has_joined_cell(row, width) then
    refuse_joined_cell(row)
  end
  local has = ("the row has %s, "):format(phrases.counted(row.letters, "letter"))
  local at = row.letters < width and #row.line.text + 1 or 1
  lines.refuse(row.line, at, has .. cause:format(width))
end

---@param row slider.GridRow
---@param width integer that of the rows above
---@param mend string
function grid_rows.refuse_unlike(row, width, mend)
  local cause = row.letters == width and "spaced unlike the %d of each row above"
    or "and each row above has %d"
  grid_rows.refuse_width(row, width, cause .. mend)
end

return grid_rows
