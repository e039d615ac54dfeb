-- What follows a grid's last row: something that marks the end, something that leaves it in doubt,
-- or something that cannot be right.

local block = require("slider.internal.grid_file.block")
local fault = require("slider.internal.fault")
local grid_rows = require("slider.internal.grid_file.rows")
local word_list = require("slider.internal.grid_file.word_list")

local is_spaced, same_shape = grid_rows.is_spaced, grid_rows.same_shape

local LIST_MEND = "; if a word list begins here, put a line with '-' above it"

local ending = {}

---@param page slider.GridPage
---@param found slider.GridBlock
---@return slider.GridRow? first its size, or its first row, if the block is a grid
local function as_grid(page, found)
  local above = page.rows[found.first - 1]
  local size = above.size
  if size and size[1] > 1 and found.height >= size[1] and found.width == (size[2] or size[1]) then
    return above
  elseif not word_list.is_marker(above.line.text) or found.spaced then
    return block.is_surely_grid(page, found) and page.rows[found.first] or nil
  end
end

---@param row slider.GridRow
local function refuse_second_grid(row)
  fault.at(row.line, 1, "a second grid begins here, and a file may hold only one")
end

---@param page slider.GridPage
---@param last integer the grid's last row
function ending.check_no_second_grid(page, last)
  local index = last + 1
  while page:near(index, last) do
    local found = page.rows[index].size and { last = index } or block.at(page, index)
    local second = found.first and as_grid(page, found)
    if second then
      refuse_second_grid(second)
    end
    index = found.last + 1
  end
end

---Spaced rows run on across empty lines, but not from one square into another.
---@param rows slider.GridRow[]
function ending.check_one_square(rows)
  local side = rows[1].letters
  local below, rest = rows[side + 1], #rows - side
  if
    side > 1
    and below
    and below.gap
    and not rows[2].gap
    and rest > 1
    and rest % below.letters == 0
  then
    refuse_second_grid(below)
  end
end

---Refuses a line that is no row, when it cannot be a word either.
---@param page slider.GridPage
---@param rows slider.GridBlock
function ending.check_unsized(page, rows)
  local odd, below = page:row(rows.last + 1), page:row(rows.last + 2)
  if not odd or odd.heading or odd.line.cut then
    return
  end
  local rows_go_on = below
    and is_spaced(below)
    and not below.heading
    and not odd.size
    and (odd.gap == below.gap or not odd.gap)
    and odd.letters <= rows.width + 1
    and not (odd.gap and odd.runs > 1)
  if
    rows_go_on
    or is_spaced(odd) and not odd.size
    or rows.spaced and grid_rows.has_joined_cell(odd, rows.width)
  then
    grid_rows.refuse_unlike(odd, rows.width, LIST_MEND)
  end
end

---@param page slider.GridPage
---@param last integer
---@param height integer
function ending.check_sized(page, last, height)
  local extra = page:row(last + 1)
  if
    extra
    and is_spaced(extra)
    and extra.runs == extra.letters
    and not extra.heading
    and not extra.size
  then
    fault.at(
      extra.line,
      1,
      ("one row more than the %d that the size gives"):format(height) .. LIST_MEND
    )
  end
end

---Whether a comment or a heading could be a row with one character wrong.
---@param line? slider.Line
---@param row slider.GridRow
---@return boolean
local function is_nearly_row(line, row)
  local other = line and grid_rows.measure(line)
  local more = other and other.letters - row.letters
  return other ~= nil
    and (more == 0 or more == 1)
    and other.runs - row.runs <= more
    and other.runs >= row.runs
end

---@param rows slider.GridRow[]
---@return boolean
local function is_evenly_spaced(rows)
  for index = 3, #rows do
    if rows[index].gap ~= rows[2].gap then
      return false
    end
  end
  return true
end

---Whether a size is borne out: the last row is like the first, and the line after it is not.
---@param page slider.GridPage
---@param rows slider.GridRow[]
---@param last integer
---@return boolean
function ending.is_sure_by_size(page, rows, last)
  local after, final = page:row(last + 1), rows[#rows]
  local in_step = after and (#rows == 1 or after.gap == rows[2].gap)
  local took_a_word = after
    and (final.runs ~= rows[1].runs or #rows > 2 and final.gap and not rows[2].gap)
  return not (in_step and same_shape(final, after))
    and not took_a_word
    and not is_nearly_row(rows[1].comment, rows[1])
end

---Whether a row may have been passed over as a comment, or a title or a word taken as a row.
---@param rows slider.GridRow[]
---@param comment? slider.Line one that follows them
---@return boolean
local function is_odd(rows, comment)
  local top = rows[1]
  return not is_evenly_spaced(rows)
    or is_nearly_row(comment, top)
    or is_nearly_row(top.comment, top)
    or #rows > 1 and grid_rows.is_name(top) and not rows[2].line.text:find("[a-z]")
end

---The end is marked by that of the file, by a heading, or by an empty line below which neither of two
---lines has a row's shape.
---@param page slider.GridPage
---@param rows slider.GridRow[]
---@param last integer
---@return boolean
function ending.is_marked(page, rows, last)
  local top, after = rows[1], page:row(last + 1)
  if is_odd(rows, after and after.comment or not after and page.last_comment or nil) then
    return false
  elseif not after then
    return true
  elseif after.heading then
    local text = after.line.text
    return word_list.is_marker(text) or not text:find(":") or not is_nearly_row(after.line, top)
  end
  local is_apart = after.gap == true and #rows > 1 and not rows[2].gap
  local is_split_row = #rows == 2 and after.letters == 2 * top.letters
  return is_apart
    and not is_split_row
    and not same_shape(top, after)
    and not same_shape(top, page:row(last + 2))
end

return ending
