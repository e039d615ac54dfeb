-- Five lines of five letters, plain or with separators.

local fault = require("slider.support.fault")
local lines = require("slider.text.lines")
local rows = require("slider.puzzle_file.rows")
local tiles = require("slider.puzzle_file.tiles")

local SIDE = 5

local letters = {}

---@param line slider.Line
---@return slider.Row
local function plain_row(line)
  local filled = line.text:match("^.*[^ \t]") or ""
  local row = rows.of_characters(line, filled, 1)
  row.trailing = #row < SIDE and line.text:sub(#filled + 1, #filled + 1) == " " and 1 or 0
  return row
end

---@param line slider.Line
---@return slider.Row
local function separated_row(line)
  return rows.of_fields(line, line.text, 1)
end

---@param list slider.Row[] the rows so far
---@param line? slider.Line the empty line that ends them, if the file does not
local function refuse_too_few(list, line)
  for _, row in ipairs(list) do
    lines.check_is_text(row.line)
  end
  local last = list[#list].line
  local cause = ("%s after %d of the board's 5 rows"):format(
    line and "an empty line" or "the file ends",
    #list
  )
  if #list[1] ~= SIDE then
    cause = cause .. "; write a board of another size on one line, as AB/C_"
  end
  fault.at({ name = last.name, number = last.number + 1 }, 1, cause)
end

---@param reader slider.Lines
---@param first slider.Line
---@param split fun(line: slider.Line): slider.Row
---@return slider.Row[]
local function five_rows(reader, first, split)
  local list = { split(first) }
  while #list < SIDE do
    local line = reader:after(list[#list].line)
    if not line or lines.is_empty(reader:accept(line)) then
      refuse_too_few(list, line)
    end
    list[#list + 1] = split(line --[[@as slider.Line]])
  end
  return list
end

---@param list slider.Row[]
---@return string? warning
local function restore_trimmed_blank(list)
  rows.find_empty_field(list, SIDE)
  for _, row in ipairs(list) do
    if #row == SIDE - 1 and not rows.have_blank(list) then
      rows.insert_blank(row, SIDE)
      local cause =
        "warning: the row has four letters, so the blank is taken to be last; write it as '_'"
      return fault.locate(row.line, SIDE, cause)
    end
  end
end

---A sixth row means that one of the five was not meant as a row, so it must not pass as moves.
---@param reader slider.Lines
---@param list slider.Row[]
---@param split fun(line: slider.Line): slider.Row
local function refuse_sixth_row(reader, list, split)
  local line = reader:after(list[SIDE].line)
  local sixth = line and #line.text < 80 and split(line) or {}
  local colours = 0
  for _, cell in ipairs(sixth) do
    if not rows.is_blank(cell) and not cell.text:find("^[UDLRudlr]$") then
      colours = cell.text:find("^[GYWOBgywob]$") and colours + 1 or -math.huge
    end
  end
  if math.abs(#sixth - SIDE) <= 1 and colours >= 2 then
    fault.at(sixth.line, 1, "a sixth row, where the moves should begin; a board has five")
  end
end

---@type slider.Form
function letters.plain(reader, first)
  local list = five_rows(reader, first, plain_row)
  refuse_sixth_row(reader, list, plain_row)
  local warning = restore_trimmed_blank(list)
  return tiles.to_board(list, "letters", SIDE), list[SIDE].line, warning
end

---@type slider.Form
function letters.separated(reader, first)
  local list = five_rows(reader, first, separated_row)
  refuse_sixth_row(reader, list, separated_row)
  rows.drop_margin(list)
  return tiles.to_board(list, "letters", SIDE), list[SIDE].line
end

return letters
