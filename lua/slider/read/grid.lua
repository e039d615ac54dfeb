-- Reads a word-grid file: perhaps a title, perhaps a size, the rows, and perhaps a word list.

local fault = require("slider.support.fault")
local grid_rows = require("slider.read.grid_rows")
local lines = require("slider.text.lines")
local source = require("slider.text.source")
local word_list = require("slider.read.word_list")

local MAX_SIDE, is_spaced, is_word_in =
  grid_rows.MAX_SIDE, grid_rows.is_spaced, grid_rows.is_word_in

local MIB = 1 << 20
local TOO_MUCH = "a grid's next row must end within a MiB, and the whole grid within 64 MiB"
local LIST_MEND = "; if a word list begins here, put a line with '-' above it"

---@param reader slider.Lines
---@param previous? slider.Line
---@param room? integer bytes that the row may take beyond the usual
---@return slider.GridRow?
local function row_after(reader, previous, room)
  reader.limit =
    math.min(source.MAX_TEXT, (previous and previous.next - 1 or 0) + MIB + (room or 0))
  local line = reader:content_after(previous)
  local row = line and grid_rows.measure(line)
  if row and previous then
    row.gap = row.line.number > previous.number + 1
  end
  return row
end

---@param a slider.GridRow
---@param b? slider.GridRow
---@return boolean
local function same_shape(a, b)
  return b ~= nil
    and not b.line.cut
    and a.letters == b.letters
    and a.runs == b.runs
    and not word_list.is_heading(b.line.text)
end

---Whether a row is spaced from the one above as the grid's rows are from each other.
---@param row slider.GridRow
---@param list slider.GridRow[]
---@return boolean
local function in_step(row, list)
  return row.gap == (list[2] ~= nil and list[2].gap)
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

---@param reader slider.Lines
---@param list slider.GridRow[] the rows that the size asks for
local function refuse_extra_row(reader, list)
  local extra = row_after(reader, list[#list].line)
  if
    extra and is_spaced(extra) and extra.runs == extra.letters
    or extra
      and same_shape(list[#list], extra)
      and in_step(extra, list)
      and not is_word_in(extra, list)
  then
    fault.at(
      extra.line,
      1,
      ("one row more than the %d that the size gives"):format(#list) .. LIST_MEND
    )
  end
end

---@param reader slider.Lines
---@param size_line slider.Line
---@param rows integer
---@param cols integer
---@return slider.GridRow[]
local function read_sized(reader, size_line, rows, cols)
  local list, row = {}, row_after(reader, size_line, 12 * rows * cols)
  if row and rows > 1 and not row.line.cut and row.letters == rows * cols then
    return { row }
  end
  for number = 1, rows do
    if not row then
      fault.at(size_line, 1, ("the size gives %d rows, and the file has %d"):format(rows, #list))
    elseif reader:accept(row.line) and row.letters ~= cols then
      grid_rows.refuse_width(row, cols, "and the size on line " .. size_line.number .. " gives %d")
    end
    list[number] = row
    row = number < rows and row_after(reader, list[number].line) or nil
  end
  refuse_extra_row(reader, list)
  return list
end

---Whether a line with the shape of a row, where the spacing changes, is the word list's first.
---@param row slider.GridRow
---@param below? slider.GridRow
---@param list slider.GridRow[]
---@return boolean
local function begins_list(row, below, list)
  local attached = below ~= nil and not below.gap and not word_list.is_heading(below.line.text)
  if is_spaced(row) or not row.gap then
    return false
  elseif #list == 1 or in_step(row, list) then
    return attached and is_word_in(row, list)
  end
  return #list == row.letters or attached and not same_shape(row, below) or is_word_in(row, list)
end

---Whether the line that ends the rows is a mistyped one, and not the word list's first.
---@param odd slider.GridRow
---@param below? slider.GridRow
---@param list slider.GridRow[]
---@return boolean
local function is_ragged(odd, below, list)
  if is_spaced(odd) or odd.bad or word_list.is_heading(odd.line.text) then
    return not word_list.is_heading(odd.line.text)
  end
  local first = list[1]
  local may_be_row = odd.letters == 1
    or not is_spaced(first) and (odd.runs == 1 or odd.letters == first.letters)
  local between_rows = below
    and same_shape(first, below)
    and below.gap == odd.gap
    and not is_word_in(below, list)
  local ends_block = not below or below.gap ~= odd.gap or word_list.is_heading(below.line.text)
  local is_like_row = between_rows
    or #list == 1 and not odd.gap
    or ends_block and math.abs(odd.letters - first.letters) <= 2
  return may_be_row
    and (#list == 1 or in_step(odd, list))
    and is_like_row
    and not is_word_in(odd, list)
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
    fault.at(first.line, 1, "this is no row of letters; if it is a title, start it with '#'")
  end
  local list, row = { first }, row_after(reader, first.line)
  while row do
    local below = not row.line.cut and row_after(reader, row.line) or nil
    if not same_shape(first, row) then
      if not row.line.cut and is_ragged(row, below, list) then
        local cause = row.letters == first.letters and "spaced unlike the %d of each row above"
          or "and each row above has %d"
        grid_rows.refuse_width(row, first.letters, cause .. LIST_MEND)
      end
      break
    elseif begins_list(row, below, list) then
      break
    elseif #list == MAX_SIDE then
      grid_rows.refuse_size(row.line)
    end
    list[#list + 1], row = row, below
  end
  return list
end

---@param first slider.GridRow
---@param second? slider.GridRow
---@return boolean
local function is_title(first, second)
  if not second or not lines.could_be_title(first.line) or is_spaced(first) then
    return false
  elseif size_in(second) or is_spaced(second) then
    return true
  end
  local text = first.line.text
  local has_both_cases = text:find("[a-z]") ~= nil and text:find("[A-Z]") ~= nil
  return first.runs > 1 and (first.letters ~= second.letters or has_both_cases)
end

---@param reader slider.Lines
---@param first slider.GridRow
---@return slider.Letters
---@return slider.Line last
local function read_grid(reader, first)
  local rows, cols = size_in(first)
  if not rows then
    local list = read_unsized(reader, first)
    return grid_rows.to_letters(list, #list, first.letters), list[#list].line
  end
  local second = not cols and row_after(reader, first.line) or nil
  cols = cols or size_in(second)
  local list = read_sized(reader, (cols and second or first).line, rows, cols or rows)
  return grid_rows.to_letters(list, rows, cols or rows), list[#list].line
end

---@param input slider.Source
---@return slider.Letters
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
  local letters, last = read_grid(reader, first)
  return letters, word_list.read(reader:rest_after(last), last.number + 1), warnings
end
