-- Reads a word-grid file, by these rules:
--
-- 1. A size above the rows settles the grid: it is so many rows, or all of them on one line.
-- 2. With no size, the grid is a run of rows of one shape (runs.lua says which).
-- 3. The word list is what follows the grid, and what is above the grid is a title. If nothing
--    follows, the lines above may be the list instead.
-- 4. A second grid is refused.
-- 5. One warning says what was taken, unless the file leaves no doubt (doubt.lua).

local cells = require("slider.internal.grid_file.cells")
local doubt = require("slider.internal.grid_file.doubt")
local fault = require("slider.internal.fault")
local marks = require("slider.internal.grid_file.marks")
local phrases = require("slider.internal.phrases")
local rows = require("slider.internal.grid_file.rows")
local runs = require("slider.internal.grid_file.runs")
local word_list = require("slider.internal.grid_file.word_list")

local CASES = "this number stands above the size on line %d; a file holds one grid,"
  .. " so start a count of cases with '#'"

---Where the grid is, as indexes of the file's rows.
---@class slider.GridPlace
---@field start integer its size, or else its first row
---@field first integer
---@field last integer
---@field size? slider.GridSize

---@param all slider.GridRow[]
---@param start integer the size's first line
---@return slider.GridPlace
local function place_by_size(all, start)
  local line, sides, first = all[start].line, all[start].size, start + 1
  ---@cast sides -nil
  local below = all[first] and all[first].size
  if below and not sides[2] then
    local third = all[first + 1]
    if below[2] or third and third.size and third.letters % math.max(below[1], 1) ~= 0 then
      fault.at(line, 1, CASES:format(all[first].line.number))
    end
    sides, first = { sides[1], below[1] }, first + 1
  end
  local size = { rows = sides[1], cols = sides[2] or sides[1], line = line }
  cells.check_size(line, size.rows, size.cols)
  local is_one_line = all[first] and all[first].letters == size.rows * size.cols
  local last = is_one_line and first or first + size.rows - 1
  return { start = start, first = first, last = last, size = size }
end

---A number is a size on the first two lines, just above the run, or where a row bears it out.
---@param all slider.GridRow[]
---@param index integer
---@param run? slider.GridRun
---@return boolean
local function is_size(all, index, run)
  local sides, below = all[index].size, all[index + 1]
  local next_row = below and below.size and index + 2 or index + 1
  if not sides then
    return false
  elseif index <= 2 or run and next_row == run.first then
    return true
  elseif not below or run and run.height > 1 and index > run.first then
    return false
  end
  local width = sides[2] or sides[1]
  return below.size ~= nil or below.letters == width or below.letters == width * sides[1]
end

---@param all slider.GridRow[]
---@param run? slider.GridRun
---@return slider.GridPlace
local function place_grid(all, run)
  for index = 1, #all do
    if is_size(all, index, run) then
      return place_by_size(all, index)
    end
  end
  if not run then
    rows.check_letters(all[1])
    return fault.at(all[1].line, 1, "there is no grid: no line is a row of letters")
  end
  return { start = run.first, first = run.first, last = run.last }
end

---@param all slider.GridRow[]
---@param place slider.GridPlace
---@param reader slider.Lines
---@return slider.GridRow[]
local function take_rows(all, place, reader)
  local taken = table.move(all, place.first, math.min(place.last, #all), 1, {})
  for i, row in ipairs(taken) do
    reader:accept(row.line)
    if i > 1 and row.comment then
      fault.at(row.comment, 1, "a line that starts with '#' must not stand among the rows")
    end
  end
  local size = place.size
  if size and place.last > #all then
    local wanted = phrases.counted(size.rows, "row")
    fault.at(size.line, 1, ("the size gives %s, and the file has %d"):format(wanted, #taken))
  end
  return taken
end

---A title may have a comma too, but then it has one, and more than two words.
---@param row slider.GridRow
---@return boolean
local function lists_words(row)
  local _, commas = row.line.text:gsub("[,;\t] *[^ ,;\t]", "")
  return commas > 1 or commas == 1 and row.groups == 2 or marks.has_label(row.line.text)
end

---The lines above a grid are a list if they have commas or a label, or are three or more, or are
---two words above an empty line. A first line that stands apart is still a title.
---@param all slider.GridRow[]
---@param count integer of those lines
---@return integer? first
local function find_list_above(all, count)
  local has_title = count > 1
    and not lists_words(all[1])
    and (rows.is_break(all[2]) or lists_words(all[2]))
  local first, entries = has_title and 2 or 1, 0
  for index = first, count do
    local row = all[index]
    if not row.is_heading then
      entries = entries + 1
    end
    if entries == 3 or lists_words(row) and not (row.is_heading and index == count) then
      return first
    end
  end
  local is_pair = entries == 2 and all[first].groups == 1 and all[first + 1].groups == 1
  return is_pair and rows.is_break(all[count + 1]) and first or nil
end

---@param all slider.GridRow[]
---@param first integer
---@param last integer
---@param letters slider.GridCells
---@return slider.WordList
local function read_list_above(all, first, last, letters)
  local texts = {}
  for index = first, last do
    local line = all[index].line
    rows.check_is_text(line)
    table.insert(texts, line.text .. ("\n"):rep(all[index + 1].line.number - line.number))
  end
  return word_list.parse(table.concat(texts), all[first].line, letters)
end

---@param input slider.Source
---@return slider.GridCells
---@return slider.WordList list with the grid's warning too
return function(input)
  local all, reader, last_comment = rows.read(input)
  local found = runs.split(all)
  local place = place_grid(all, runs.pick(all, found))
  local taken = take_rows(all, place, reader)
  local letters, holes = cells.from_rows(taken, place.size)
  runs.refuse_second_grid(all, found, place, letters)

  local bottom, after = taken[#taken].line, all[place.last + 1]
  local below = { name = bottom.name, number = bottom.number + 1 }
  local list = word_list.read(reader:rest_after(bottom), below, letters)
  local list_line = list.words[1] and after and after.line
  local above = not list.words[1] and find_list_above(all, place.start - 1)
  if above then
    list, list_line = read_list_above(all, above, place.start - 1, letters), all[above].line
  end

  if holes or not doubt.is_plain(place, taken, after, last_comment) then
    local title = (above or place.start) > 1 and all[1].line or nil
    local seen = { rows = taken, letters = letters, holes = holes, title = title, list = list_line }
    table.insert(list.warnings, 1, doubt.warning(seen))
  end
  return letters, list
end
