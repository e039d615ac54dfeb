-- A block is as many lines as could be the rows of one grid, by their shape alone.

local grid_rows = require("slider.internal.grid_file.rows")

local same_shape = grid_rows.same_shape

---Lists are seldom made only of words this long, all of one length.
local WIDE = 8

---@class slider.GridBlock
---@field first integer an index in the page
---@field last integer
---@field height integer
---@field width integer the letters of its first line
---@field spaced boolean its letters stand apart

local block = { WIDE = WIDE }

---Whether a line is absent, or begins something new.
---@param row? slider.GridRow
---@return boolean
function block.is_break(row)
  return not row or row.gap or row.heading
end

---A lone letter is the tip of a shape if it touches the rows.
---@param page slider.GridPage
---@param index integer
---@return boolean
local function is_spaced_row(page, index)
  local row = page:row(index)
  if not row or row.line.cut or row.heading then
    return false
  end
  return grid_rows.is_spaced(row)
    or row.letters == 1 and (not row.gap or row.line.text:find("^[ ,;\t]") ~= nil)
end

---Whether the rows go on below an empty line. They do when every row has one above it, when the next
---lines just make a square, and when the rows are wide and no square yet.
---@param page slider.GridPage
---@param first integer
---@param index integer the line below the empty one, which has a row's shape
---@return boolean
local function crosses_gap(page, first, index)
  local top, height, after = page:row(first), index - first, index + 1
  ---@cast top -nil
  while
    after - first <= grid_rows.MAX_SIDE
    and same_shape(top, page:row(after))
    and not page:row(after).gap
  do
    after = after + 1
  end
  local is_whole, makes_square = block.is_break(page:row(after)), after - first == top.letters
  local wants_more = top.letters >= WIDE and height > 1 and height ~= top.letters
  if top.letters > grid_rows.LONGEST_WORD then
    return true
  elseif height == 1 or page:row(first + 1).gap then
    return makes_square or after == index + 1 and (is_whole or wants_more or top.letters <= 2)
  end
  return is_whole and (makes_square or wants_more)
end

---@param page slider.GridPage
---@param first integer
---@param index integer
---@return boolean
local function is_next_row(page, first, index)
  local top, row = page.rows[first], page:row(index)
  local is_label = top.heading and grid_rows.is_name(top)
  return row ~= nil
    and not is_label
    and same_shape(top, row)
    and (not row.gap or crosses_gap(page, first, index))
end

---Whether spaced rows begin here, perhaps with the lone letters of a shape's tip.
---@param page slider.GridPage
---@param first integer
---@return boolean
local function starts_spaced(page, first)
  local index = first
  while page:row(index).letters == 1 and index - first < WIDE and is_spaced_row(page, index + 1) do
    index = index + 1
  end
  local row = page:row(index) --[[@as slider.GridRow]]
  return grid_rows.is_spaced(row)
    and not row.size
    and (not row.heading or same_shape(row, page:row(index + 1)))
end

---It stops one line past the most rows that a grid may have.
---@param page slider.GridPage
---@param first integer a line that exists
---@return slider.GridBlock
function block.at(page, first)
  local spaced, last = starts_spaced(page, first), first
  while
    last - first < grid_rows.MAX_SIDE
    and (
      spaced and is_spaced_row(page, last + 1)
      or not spaced and is_next_row(page, first, last + 1)
    )
  do
    last = last + 1
  end
  local width = page:row(first).letters
  return { first = first, last = last, height = last - first + 1, width = width, spaced = spaced }
end

---Whether a block is all of a paragraph.
---@param page slider.GridPage
---@param found slider.GridBlock
---@return boolean
function block.stands_alone(page, found)
  local is_apart = found.first == 1
    or page:row(found.first).gap
    or page:row(found.first - 1).heading
  return is_apart and block.is_break(page:row(found.last + 1))
end

---Whether no list looks like this: two lines or more of single letters, or a wide square.
---@param page slider.GridPage
---@param found slider.GridBlock
---@return boolean
function block.is_surely_grid(page, found)
  if found.spaced then
    local last = page:row(found.last) --[[@as slider.GridRow]]
    local is_bulleted = last.letters == 2 and last.line.text:find("^ *[-*\xE2]") ~= nil
    return found.height > 1 and not is_bulleted and (last.runs == last.letters or found.height > 2)
  end
  return page:row(found.first).runs == 1
    and found.width >= WIDE
    and found.height == found.width
    and block.stands_alone(page, found)
end

return block
