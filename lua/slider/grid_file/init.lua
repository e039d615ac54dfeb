-- Reads a word-grid file: perhaps a title, perhaps a size, the rows, and perhaps a word list.

local fault = require("slider.support.fault")
local grid_end = require("slider.grid_file.ending")
local grid_rows = require("slider.grid_file.rows")
local native = require("slider.native")
local lines = require("slider.text.lines")
local quote = require("slider.text.quote")
local word_list = require("slider.grid_file.word_list")

local MAX_SIDE, is_spaced, same_shape =
  grid_rows.MAX_SIDE, grid_rows.is_spaced, grid_rows.same_shape

local MIB = 1 << 20
local TOO_MUCH = "a grid's next row must end within a MiB, and the whole grid within 64 MiB"
local LIST_MEND = "; if a word list begins here, put a line with '-' above it"
local TITLE_MEND = "; if this is a title, start it with '#'"

---@param reader slider.Lines
---@param previous? slider.Line
---@param room? integer bytes that the row may take beyond the usual
---@return slider.GridRow?
local function row_after(reader, previous, room)
  local start = previous and previous.next - 1 or 0
  reader.limit = math.min(native.MAX_TEXT, start + MIB + (room or 0))
  local line, comment = reader:content_after(previous)
  local row = line and grid_rows.measure(line)
  if row and previous then
    row.gap, row.comment = row.line.number > previous.number + 1, comment
  end
  return row
end

---@param rows slider.GridRow[]
---@param row slider.GridRow
local function add_row(rows, row)
  if row.comment and rows[1] then
    fault.at(
      row.comment,
      1,
      "a line that starts with '#' must stand above the rows, not among them"
    )
  elseif #rows == MAX_SIDE then
    grid_rows.refuse_size(row.line)
  end
  rows[#rows + 1] = row
end

---The one or two numbers of a size line.
---@param row? slider.GridRow
---@return integer? first
---@return integer? second
local function size_in(row)
  local text = row and lines.trim(row.line.text:sub(1, 80):gsub('[,;"]', " "):gsub("×", "x")) or ""
  local first, second = text:match("^(%d+)[ \t]*[ \txX][ \t]*(%d+)$")
  local sides = { first or text:match("^%d+$"), second }
  for i, digits in ipairs(sides) do
    sides[i] = math.tointeger(math.min(tonumber(digits) or 0, MAX_SIDE + 1))
    if row and sides[i] > MAX_SIDE then
      grid_rows.refuse_size(row.line)
    elseif row and sides[i] == 0 then
      fault.at(row.line, 1, "the size must be at least 1")
    end
  end
  return sides[1], sides[2]
end

---@param line slider.GridRow the one after the rows that the size asks for
---@param rows slider.GridRow[]
---@return boolean
local function is_extra_row(line, rows)
  if is_spaced(line) then
    return line.runs == line.letters and not word_list.is_heading(line.line.text)
  end
  return same_shape(rows[#rows], line)
    and grid_end.in_step(line, rows)
    and not grid_rows.finder(rows)(line)
end

---@param reader slider.Lines
---@param size_line slider.Line
---@param height integer
---@param width integer
---@return slider.GridRow[] rows or the one line that holds them all
local function read_sized(reader, size_line, height, width)
  local rows, row = {}, row_after(reader, size_line, 12 * height * width)
  if row and height > 1 and not row.line.cut and row.letters == height * width then
    return { row }
  end
  while #rows < height do
    if not row then
      return fault.at(
        size_line,
        1,
        ("the size gives %d rows, and the file has %d"):format(height, #rows)
      )
    end
    add_row(rows, row)
    if reader:accept(row.line) and row.letters ~= width then
      grid_rows.refuse_width(row, width, "and the size on line " .. size_line.number .. " gives %d")
    end
    row = row_after(reader, row.line)
  end
  if row and is_extra_row(row, rows) then
    fault.at(
      row.line,
      1,
      ("one row more than the %d that the size gives"):format(height) .. LIST_MEND
    )
  end
  return rows
end

---Makes sure that the line which ends the rows is not meant as one.
---@param reader slider.Lines
---@param odd slider.GridRow
---@param rows slider.GridRow[]
local function check_end(reader, odd, rows)
  local sample, line = {}, odd ---@type slider.GridRow[], slider.GridRow?
  while line and not line.line.cut and #sample < grid_end.SAMPLE do
    sample[#sample + 1], line = line, row_after(reader, line.line)
  end
  if not sample[1] or not grid_end.is_doubtful(sample, rows) then
    return
  end
  local first, width = rows[1], rows[1].letters
  grid_rows.check_letters(odd)
  if #rows == 1 and (size_in(odd) or same_shape(odd, sample[2])) then
    grid_rows.refuse_width(first, odd.letters, "unlike the lines below it" .. TITLE_MEND)
  end
  local cause = odd.letters == width and "spaced unlike the %d of each row above"
    or "and each row above has %d"
  grid_rows.refuse_width(odd, width, cause .. LIST_MEND)
end

---@param reader slider.Lines
---@param first slider.GridRow
---@return slider.GridRow[]
local function read_unsized(reader, first)
  if first.letters > MAX_SIDE then
    grid_rows.refuse_size(first.line)
  end
  grid_rows.check_letters(first)
  if first.runs ~= 1 and first.runs ~= first.letters then
    fault.at(first.line, 1, "this is no row of letters" .. TITLE_MEND)
  end
  local rows, row = { first }, row_after(reader, first.line)
  while row and same_shape(first, row) do
    local below = row_after(reader, row.line)
    if grid_end.is_first_word(row, below, rows) then
      return rows
    end
    add_row(rows, row)
    row = below
  end
  if row then
    check_end(reader, row, rows)
  end
  return rows
end

---One word is a title only above something that a row of it could not be. Letters as many as a row's,
---all in one case, are a row with its spaces wrong.
---@param first slider.GridRow
---@param second slider.GridRow
---@return boolean
local function is_title(first, second)
  if not lines.could_be_title(first.line) or is_spaced(first) then
    return false
  elseif size_in(second) then
    return true
  end
  local has_both_cases = first.line.text:find("[a-z]") ~= nil
    and first.line.text:find("[A-Z]") ~= nil
  return (first.runs > 1 or is_spaced(second))
    and (first.letters ~= second.letters or has_both_cases)
end

---@param reader slider.Lines
---@param first slider.GridRow
---@return slider.GridRow[] rows
---@return integer height
---@return integer width
local function read_rows(reader, first)
  local height, width = size_in(first)
  if not height then
    local rows = read_unsized(reader, first)
    return rows, #rows, first.letters
  end
  local second = not width and row_after(reader, first.line) or nil
  width = width or size_in(second)
  return read_sized(reader, (width and second or first).line, height, width or height),
    height,
    width or height
end

---Any character can be a cell, but a digit or a sign is more often a slip.
---@param rows slider.GridRow[]
---@return string? warning
local function warn_of_signs(rows)
  for _, row in ipairs(rows) do
    if row.sign then
      local cause = ("warning: %s is no letter, but is taken as a cell"):format(
        quote.character(row.line.text, row.sign)
      )
      return fault.locate(row.line, lines.column(row.line, row.sign), cause)
    end
  end
end

---@param input slider.Source
---@return slider.GridCells
---@return string[]? words
---@return string[]? warnings
return function(input)
  local reader, warnings = lines.new(input, MIB, TOO_MUCH), {}
  local first = row_after(reader)
  if not first then
    local cause = "there is no grid: the file is empty, or all comments"
    return fault.at({ name = input.name, number = 1 }, 1, cause)
  end
  local second = row_after(reader, reader:accept(first.line))
  if second and is_title(first, second) then
    warnings[1], first = lines.title_warning(first.line), second
    reader:accept(first.line)
  end
  local rows, height, width = read_rows(reader, first)
  local letters, last = grid_rows.to_letters(rows, height, width), rows[#rows].line
  warnings[#warnings + 1] = warn_of_signs(rows)
  return letters, word_list.read(reader:rest_after(last), last.number + 1, letters), warnings
end
