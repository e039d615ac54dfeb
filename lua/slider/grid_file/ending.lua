-- Where a grid with no size line ends, and its word list begins.
--
-- That is at the first line of another shape, unless the line may be a mistyped row. Shape alone
-- cannot tell a word from a row, so the evidence is whether a line can be found in the rows above it,
-- and whether those rows already make a square.

local grid_rows = require("slider.grid_file.rows")
local word_list = require("slider.grid_file.word_list")

local is_spaced, same_shape = grid_rows.is_spaced, grid_rows.same_shape

local grid_end = {}

---How many lines after the rows are looked at.
grid_end.SAMPLE = 8

---Whether a line is spaced from the one above as the rows are from each other.
---@param line slider.GridRow
---@param rows slider.GridRow[]
---@return boolean
function grid_end.in_step(line, rows)
  return #rows == 1 or line.gap == rows[2].gap
end

---Whether a line with a row's shape is the list's first word, like the last in "cat/oxx/wxx//cow". It
---can be only where the spacing changes.
---@param line slider.GridRow
---@param below? slider.GridRow
---@param rows slider.GridRow[]
---@return boolean
function grid_end.is_first_word(line, below, rows)
  local attached = below ~= nil and not below.gap and not word_list.is_heading(below.line.text)
  if is_spaced(line) or not line.gap or line.letters > grid_rows.LONGEST_WORD then
    return false
  elseif grid_end.in_step(line, rows) then
    return attached and grid_rows.finder(rows)(line)
  end
  return #rows == line.letters
    or attached and not same_shape(line, below)
    or grid_rows.finder(rows)(line)
end

---Weighs the lines that stand together with the first. Several long ones alike may be the real rows,
---below a first row that was broken in two.
---@param sample slider.GridRow[]
---@param rows slider.GridRow[]
---@param is_found fun(line: slider.GridRow): boolean
---@return integer words lines that are found in the grid
---@return integer lookalikes lines that are not, and could be rows
local function weigh(sample, rows, is_found)
  local odd, words, lookalikes = sample[1], 0, 0
  for i = 2, #sample do
    local line = sample[i]
    if line.gap and not odd.gap then
      break
    elseif is_found(line) then
      words = words + 1
    elseif same_shape(rows[1], line) or odd.letters > rows[1].letters and same_shape(odd, line) then
      lookalikes = lookalikes + 1
    end
  end
  return words, lookalikes
end

---Whether the lines after the rows, the first of which has another shape, may be more of the grid.
---@param sample slider.GridRow[]
---@param rows slider.GridRow[]
---@return boolean
function grid_end.is_doubtful(sample, rows)
  local odd, below, width = sample[1], sample[2], rows[1].letters
  if word_list.is_heading(odd.line.text) then
    return false
  elseif odd.bad or is_spaced(odd) or below and is_spaced(below) then -- no word is written "c a t"
    return true
  end
  local is_found = grid_rows.finder(rows)
  if is_found(odd) then
    return false
  end
  local words, lookalikes = weigh(sample, rows, is_found)
  local is_square, has_row_length = #rows == width, math.abs(odd.letters - width) <= 2
  if not grid_end.in_step(odd, rows) then -- set apart, as a list would be
    return lookalikes >= 2 and words == 0
  elseif is_spaced(rows[1]) then -- a row typed without its spaces, or cut to one letter
    return not is_square and odd.letters == width or odd.letters == 1
  elseif is_square then -- a word that is not there, or one row too many
    return has_row_length and words == 0 and (not below or lookalikes > 0)
  end
  return has_row_length or words == 0 or lookalikes >= 2
end

return grid_end
