-- Splits a file's rows into runs of one shape, and picks the run that is the grid.
--
-- 1. A run is spaced rows ("c a t") one after another, or unspaced rows ("cat") of one length.
-- 2. An empty line ends unspaced rows, unless they are double-spaced, or the next lines just make
--    a square, or they are wide and no square yet.
-- 3. The grid is the first run of spaced rows. With none, it is the first run, unless that is a
--    title or a list above a run that holds a larger square.

local cells = require("slider.internal.grid_file.cells")
local fault = require("slider.internal.fault")
local marks = require("slider.internal.grid_file.marks")
local native = require("slider.native")
local rows = require("slider.internal.grid_file.rows")

local WIDE = 8 -- lists are seldom made only of words this long, all of one length

---@class slider.GridRun
---@field first integer an index in the file's rows
---@field last integer
---@field height integer
---@field width integer the letters of its longest row
---@field is_spaced boolean

local runs = {}

---@param run slider.GridRun
---@param last integer
---@param width integer
local function extend(run, last, width)
  run.last, run.height, run.width = last, last - run.first + 1, math.max(run.width, width)
end

---@param all slider.GridRow[]
---@return slider.GridRun[] blocks runs that no empty line crosses
local function blocks_of(all)
  local blocks = {}
  for index, row in ipairs(all) do
    if row.shape and row.gap == 0 and index > 1 and row.shape == all[index - 1].shape then
      extend(blocks[#blocks], index, row.letters)
    elseif row.shape then
      local is_spaced = row.shape == "spaced"
      table.insert(
        blocks,
        { first = index, last = index, height = 1, width = row.letters, is_spaced = is_spaced }
      )
    end
  end
  return blocks
end

---@param letters slider.GridCells
---@param row slider.GridRow
---@return boolean
local function holds(letters, row)
  return native.matcher(letters, { row.text }):count() > 0
end

---Below double-spaced rows, a line that touches a list is its first word if the rows hold it.
---@param all slider.GridRow[]
---@param run slider.GridRun
---@param block slider.GridRun one line
---@return boolean
local function is_first_word(all, run, block)
  if rows.is_break(all[block.last + 1]) then
    return false
  end
  local letters = fault.catch(cells.from_rows, table.move(all, run.first, run.last, 1, {}))
  return letters ~= nil and holds(letters, all[block.first])
end

---@param all slider.GridRow[]
---@param run slider.GridRun
---@param block slider.GridRun of the same shape, below an empty line
---@return boolean
local function crosses_gap(all, run, block)
  if run.is_spaced then -- a lone letter is a word, unless it is the tip of a shape
    return run.width == 1
      or all[block.first].letters > 1
      or all[block.first].text:find("^[ ,;\t]") ~= nil
  end
  local is_double_spaced = run.height == 1 or all[run.first + 1].gap > 0
  local makes_square = run.height + block.height == run.width
  if is_double_spaced then
    return makes_square or block.height == 1 and not is_first_word(all, run, block)
  end
  local wants_more = run.width >= WIDE and run.height ~= run.width
  return rows.is_break(all[block.last + 1]) and (makes_square or wants_more)
end

---@param all slider.GridRow[]
---@return slider.GridRun[]
function runs.split(all)
  local found = {}
  for _, block in ipairs(blocks_of(all)) do
    local run = found[#found]
    local is_next = run
      and run.last + 1 == block.first
      and all[run.last].shape == all[block.first].shape
    if is_next and crosses_gap(all, run, block) then
      extend(run, block.last, block.width)
    else
      table.insert(found, block)
    end
  end
  return found
end

---No list of words has two lines of single letters, but for a letter after its bullet.
---@param all slider.GridRow[]
---@param run slider.GridRun
---@return boolean
local function is_spaced_grid(all, run)
  local count = 0
  for index = run.first, run.last do
    local row = all[index]
    local is_bulleted = row.letters == 2 and marks.after_bullet(row.text)
    if row.letters > 1 and row.letters == row.groups and not is_bulleted then
      count = count + 1
    end
  end
  return count > 1
end

---@param all slider.GridRow[]
---@param run slider.GridRun
---@return boolean
local function stands_apart(all, run)
  local above = all[run.first - 1]
  local is_set_off = all[run.first].gap > 0 or above.is_heading or above.size ~= nil
  return is_set_off and rows.is_break(all[run.last + 1])
end

---An earlier run is a title if it is one line. It is a list if other lines touch it, or if it is
---too small to hold the later one's lines as words.
---@param all slider.GridRow[]
---@param later slider.GridRun
---@param earlier slider.GridRun
---@return boolean
local function takes_over(all, later, earlier)
  local below = all[earlier.last + 1]
  local is_larger = later.height >= 3
    and math.min(later.height, later.width) > math.min(earlier.height, earlier.width)
  if not is_larger or marks.is_marker(below.line.text) then
    return false
  elseif earlier.height == 1 then
    return true
  end
  local is_too_small = later.width > math.max(earlier.height, earlier.width)
  return stands_apart(all, later) and (is_too_small or not rows.is_break(below))
end

---@param all slider.GridRow[]
---@param found slider.GridRun[]
---@return slider.GridRun?
function runs.pick(all, found)
  local best
  for _, run in ipairs(found) do
    if is_spaced_grid(all, run) then
      return run
    elseif not best or takes_over(all, run, best) then
      best = run
    end
    if best.height == best.width and best.width >= WIDE then
      break
    end
  end
  return best
end

---@param all slider.GridRow[]
---@param run slider.GridRun below the grid
---@return integer? first its size or its first row, if it looks like a grid
local function as_grid(all, run)
  local size = all[run.first - 1].size
  if size and run.height >= size[1] and run.width == (size[2] or size[1]) then
    return run.first - 1
  end
  local is_wide_square = run.height == run.width and run.width >= WIDE and stands_apart(all, run)
  local is_marked = marks.is_marker(all[run.first - 1].line.text)
  return (is_spaced_grid(all, run) or is_wide_square and not is_marked) and run.first or nil
end

---Spaced rows go on across empty lines, but not from one square into another.
---@param all slider.GridRow[]
---@param place slider.GridPlace
---@return integer? first the second square's first row
local function second_square(all, place)
  local top = all[place.first]
  local first = place.first + top.letters
  local left = place.last - first + 1
  if place.size or left < 2 then
    return nil
  end
  local is_parted = all[first].gap > 0 and all[place.first + 1].gap == 0
  return is_parted and left % all[first].letters == 0 and first or nil
end

---What looks like a grid is still a list if the grid holds its first line, and it is no copy.
---@param all slider.GridRow[]
---@param found slider.GridRun[]
---@param place slider.GridPlace
---@param letters slider.GridCells
function runs.refuse_second_grid(all, found, place, letters)
  local height, width = letters:size()
  local second = second_square(all, place)
  for _, run in ipairs(found) do
    local first = not second and run.first > place.last and as_grid(all, run)
    local is_copy = run.is_spaced and run.height == height
    if first and (is_copy or not holds(letters, all[run.first])) then
      second = first
    end
  end
  if second then
    fault.at(all[second].line, 1, "a second grid begins here, and a file may hold only one")
  end
  for index = place.last + 1, place.last + 2 do
    local row = all[index]
    if not row or row.is_heading then
      break
    elseif row.shape == "spaced" and row.groups == width and width > 1 then
      local cause = "this row lies below the grid, which ends on line %d;"
        .. " if a word list begins here, put a line with '-' above it"
      fault.at(row.line, 1, cause:format(all[place.last].line.number))
    end
  end
end

return runs
