-- Reads a word-grid file: perhaps titles, perhaps a size, the rows, and perhaps a word list above or
-- below them. Lines are told apart by their shape, and whatever is inferred is said in a warning.

local cells = require("slider.internal.grid_file.cells")
local ending = require("slider.internal.grid_file.ending")
local fault = require("slider.internal.fault")
local grid_rows = require("slider.internal.grid_file.rows")
local holes = require("slider.internal.grid_file.holes")
local lines = require("slider.internal.text.lines")
local open_page = require("slider.internal.grid_file.page")
local phrases = require("slider.internal.phrases")
local quote = require("slider.internal.text.quote")
local start = require("slider.internal.grid_file.start")
local word_list = require("slider.internal.grid_file.word_list")

---@class slider.GridFound: slider.GridReading
---@field rows slider.GridRow[]
---@field last integer the index of the last row in the page
---@field sure boolean the file marks where the rows end

---@param page slider.GridPage
---@param first integer
---@param last integer
---@return slider.GridRow[]
local function take_rows(page, first, last)
  local rows = page:slice(first, last)
  for i, row in ipairs(rows) do
    page.reader:accept(row.line)
    if i > 1 and row.comment then
      local cause = "a line that starts with '#' must stand above the rows, not among them"
      fault.at(row.comment, 1, cause)
    end
  end
  return rows
end

---@param row slider.GridRow
---@return integer first
---@return integer? second
local function sides_of(row)
  for _, side in ipairs(row.size) do
    if side > grid_rows.MAX_SIDE then
      grid_rows.refuse_size(row.line)
    elseif side == 0 then
      fault.at(row.line, 1, "the size must be at least 1")
    end
  end
  return row.size[1], row.size[2]
end

---@param page slider.GridPage
---@param index integer
---@return integer height
---@return integer width
---@return integer last the index of the size's last line
local function read_size(page, index)
  local height, width = sides_of(page.rows[index])
  local second = not width and page:row(index + 1)
  if second and second.size then
    return height, (sides_of(second)), index + 1
  end
  return height, width or height, index
end

---@param page slider.GridPage
---@param index integer
---@return slider.GridFound
local function read_sized(page, index)
  local height, width, above = read_size(page, index)
  local top, size_line = page:row(above + 1), page.rows[above].line
  local is_one_line = top and not top.line.cut and top.letters == height * width
  local last = above + (is_one_line and 1 or height)
  page:row(last)
  local rows = take_rows(page, above + 1, last)
  local cause = "and the size on line " .. size_line.number .. " gives %d"
  if #rows < last - above then
    if rows[1] then
      cells.sized(rows, #rows, width, cause)
    end
    fault.at(size_line, 1, ("the size gives %d rows, and the file has %d"):format(height, #rows))
  end
  local found = cells.sized(rows, height, width, cause) --[[@as slider.GridFound]]
  ending.check_sized(page, last, height)
  found.rows, found.last, found.sure =
    rows, last, is_one_line or ending.is_sure_by_size(page, rows, last)
  return found
end

---@param page slider.GridPage
---@param block slider.GridBlock
---@return slider.GridFound
local function read_unsized(page, block)
  local rows = take_rows(page, block.first, block.last)
  start.check_above(page, block)
  if block.spaced then
    ending.check_one_square(rows)
  end
  local found = cells.unsized(rows) --[[@as slider.GridFound]]
  ending.check_unsized(page, block)
  found.rows, found.last, found.sure = rows, block.last, ending.is_marked(page, rows, block.last)
  return found
end

---Any character can be a cell, but a digit or a sign is more often a typo.
---@param rows slider.GridRow[]
---@return string? warning
local function warn_of_signs(rows)
  for _, row in ipairs(rows) do
    if row.sign then
      local character = quote.character(row.line.text, row.sign)
      return lines.warning(row.line, row.sign, character .. " is no letter, but is taken as a cell")
    end
  end
end

---@param found slider.GridFound
---@return string? warning
local function warn_of_fields(found)
  local row = found.holes > 0 and holes.find_ragged(found.rows)
  local cause =
    "this row and the one above differ in their number of fields; holes fill out the shorter"
  return row and lines.warning(row.line, 1, cause) or nil
end

---@param found slider.GridFound
---@param list_line? slider.Line where the list begins
---@return string warning
local function say_what_was_taken(found, list_line)
  local height, width = found.letters:size()
  local top = found.rows[1].line
  local size = phrases.counted(height, "row")
    .. " of "
    .. phrases.counted(width, found.holes > 0 and "cell" or "letter")
  local gaps = found.holes > 0 and " with " .. phrases.counted(found.holes, "hole")
    or found.closed and " with no holes"
    or ""
  local list = list_line and (", and the word list from line %d"):format(list_line.number) or ""
  local is_doubted = not found.sure and list_line and list_line.number > top.number
  local mend = is_doubted and "; if that is right, put a line with '-' above the list" or ""
  return lines.warning(
    is_doubted and list_line or top,
    1,
    "the grid is taken as " .. size .. gaps .. list .. mend
  )
end

---@param input slider.Source
---@return slider.GridCells
---@return string[] words
---@return string[] warnings
return function(input)
  local page = open_page(input)
  if not page:row(1) then
    local cause = "there is no grid: the file is empty, or all comments"
    fault.at({ name = input.name, number = 1 }, 1, cause)
  end
  page.reader:accept(page.rows[1].line)
  local first, block = start.find(page)
  local found = block and read_unsized(page, block) or read_sized(page, first)
  ending.check_no_second_grid(page, found.last)
  local last, after = page.rows[found.last].line, page:row(found.last + 1)
  local list = word_list.read(page.reader:rest_after(last), last.number + 1, found.letters)
  local warnings, text_above, line_above = start.read_above(page, first - 1, #list > 0)
  list = text_above and word_list.parse(text_above, found.letters) or list
  if not found.sure or found.holes > 0 or found.closed or text_above then
    warnings[#warnings + 1] = say_what_was_taken(found, line_above or after and after.line)
  end
  warnings[#warnings + 1] = warn_of_fields(found)
  warnings[#warnings + 1] = warn_of_signs(found.rows)
  return found.letters, list, warnings
end
