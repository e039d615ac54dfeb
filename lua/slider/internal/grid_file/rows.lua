-- The lines at the head of a word-grid file, each measured as if it were a row of letters.

local compat = require("slider.internal.compat")
local fault = require("slider.internal.fault")
local lines = require("slider.internal.text.lines")
local marks = require("slider.internal.grid_file.marks")
local native = require("slider.native")
local quote = require("slider.internal.text.quote")
local word_list = require("slider.internal.grid_file.word_list")

local MIB = 1 << 20
local BYTES_PER_CELL = 12 -- enough for a letter with accents, its quotes and a separator
local HEAD_LINES = native.MAX_GRID_SIDE + 500
local SEPARATORS = ' \t,;"'
local TOO_MUCH = "a grid's next row must end within a MiB, and the whole grid within 64 MiB"

---@class slider.GridRow
---@field line slider.Line
---@field text string that of the line, with commas for any bars that part its cells
---@field letters integer
---@field groups integer of letters with no separator inside
---@field shape? "spaced"|integer the length of an unspaced row; nil if the line is no row
---@field size? integer[] its one or two numbers, if it is nothing else
---@field is_heading boolean it is a line such as "-----" or "Words:"
---@field bad? integer the index of something that is no letter
---@field sign? integer the index of a digit or other ASCII sign
---@field gap integer the empty lines and comments just above it
---@field comment? slider.Line the first of those comments

local rows = { SEPARATORS = SEPARATORS }

---@param text string
---@return integer[]? sides none of them far past the limit
local function size_in(text)
  text = lines.trim((text:sub(1, 80):gsub('[,;"]', " "):gsub("×", "x")))
  local first, second = text:match("^(%d+)[ \t]*[ \txX][ \t]*(%d+)$")
  local sides = { first or text:match("^%d+$"), second }
  for i, digits in ipairs(sides) do
    sides[i] = math.tointeger(math.min(tonumber(digits) or 0, native.MAX_GRID_SIDE + 1))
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
  local commas, bars = text:gsub("|", ",")
  local letters, groups = native.measure_row(commas, SEPARATORS)
  return letters > 0 and letters == groups and bars >= letters - 1 and commas or text
end

---A row is spaced if most of its letters stand alone, so that one lost space does not end a grid.
---@param row slider.GridRow
---@return "spaced"|integer|nil
local function shape_of(row)
  if row.is_heading or row.line.cut then
    return nil
  elseif row.letters == 1 then
    return row.size and 1 or "spaced"
  elseif row.groups == 1 then
    return row.letters
  end
  return 3 * row.groups >= 2 * row.letters and "spaced" or nil
end

---@param line slider.Line
---@return slider.GridRow
function rows.measure(line)
  local text = without_bars(line.text)
  local row = { line = line, text = text, gap = 0 }
  row.letters, row.groups, row.bad, row.sign = native.measure_row(text, SEPARATORS)
  row.size = row.sign and size_in(line.text)
  row.is_heading = row.sign ~= nil and marks.is_heading(line.text)
  row.shape = shape_of(row)
  return row
end

---Whether a line is absent, or begins something new.
---@param row? slider.GridRow
---@return boolean
function rows.is_break(row)
  return not row or row.gap > 0 or row.is_heading
end

---Passes over empty lines, comments, and the "+---+---+" between the rows of a table.
---@param input slider.Source
---@return slider.GridRow[] all at least one
---@return slider.Lines reader
---@return slider.Line? comment one that follows the last row
function rows.read(input)
  local reader, all, previous, side = lines.new(input, MIB, TOO_MUCH), {}, 0, 0
  local line, comment = reader:content_after(nil)
  while line and #all < HEAD_LINES do
    if line.cut or not line.text:find("^ *[+|][ :]?%-%-[-+|: ]*$") then
      local row = rows.measure(line)
      row.gap, row.comment = all[1] and line.number - previous - 1 or 0, comment
      table.insert(all, row)
      -- After a size, the whole grid may be on one line.
      side = row.size and math.max(side, table.unpack(row.size)) or 0
      reader.limit = math.min(line.next - 1 + MIB + BYTES_PER_CELL * side * side, native.MAX_TEXT)
    end
    if line.cut then
      break
    end
    previous = line.number
    line, comment = reader:content_after(line)
  end
  if not all[1] then
    local cause = "there is no grid: the file is empty, or all comments"
    fault.at({ name = input.name, number = 1 }, 1, cause)
  end
  reader:accept(all[1].line)
  return all, reader, comment
end

---@param line slider.Line
function rows.check_is_text(line)
  local _, malformed = compat.utf8_len(line.text)
  if malformed and not line.text:find("[\0-\8\14-\31]") then
    lines.refuse(line, malformed, word_list.not_utf8(line.text, malformed))
  end
  lines.check_is_text(line)
end

---@param row slider.GridRow
function rows.check_letters(row)
  if row.bad then
    rows.check_is_text(row.line)
    local cause = " is no letter: it is invisible, or has accents that cannot be joined to it"
    lines.refuse(row.line, row.bad, quote.character(row.line.text, row.bad) .. cause)
  end
end

return rows
