-- Rows of numbers, perhaps under their size; or all the numbers of a square board on one line.

local fault = require("slider.support.fault")
local lines = require("slider.text.lines")
local native = require("slider.native")
local rows = require("slider.puzzle_file.rows")
local tiles = require("slider.puzzle_file.tiles")

local MAX_SIDE = native.MAX_SIDE

local numbers = {}

---How many more of a line's fields are numbers or blanks than are not.
---@param text string
---@return integer
local function balance_of(text)
  local balance = 0
  for field in text:sub(1, 2048):gmatch('[^ \t,;"]+') do
    balance = balance + ((field:find("^%[?%d+%]?$") or field:find("^[_.]$")) and 1 or -1)
  end
  return balance
end

---@param text string
---@return boolean
function numbers.begins_board(text)
  return balance_of(text) > 0 or tiles.kind_of(text) == "numbers"
end

---Whether a line below a row is meant as another. It errs towards yes, so that a mistyped row is
---refused instead of being played as moves.
---@param line slider.Line
---@return boolean
function numbers.is_row(line)
  local text = " " .. line.text:sub(1, 2048):gsub('[\t,;"/]', " ") .. " "
  local balance = balance_of(text)
  if text:find("^ *%[?%d+%]? ") or balance > 0 then -- "7 8 6 U L D", "l0 11 12"
    return true
  elseif not text:find("%d") then
    return false
  end
  local has_plain_moves = text:find(" [UDLRudlr]+ ") -- "R 2 D 10" is moves, and so is "R2 D10"
  return balance == 0 and not has_plain_moves or not text:find("[UDLRudlr]") -- "l0 11", "7-8-6"
end

---@param reader slider.Lines
---@param first slider.Line
---@return slider.Row[]
local function read_run(reader, first)
  local list, line = {}, first ---@type slider.Row[], slider.Line?
  while line and (line == first or numbers.is_row(line)) do
    local row = rows.of_fields(reader:accept(line), line.text, 1)
    if #list > MAX_SIDE or #list > 1 and #row > 2 * MAX_SIDE then -- room for a size and a margin
      rows.refuse_size(line, 1)
    end
    list[#list + 1] = row
    line = reader:content_after(line)
  end
  return list
end

---Removes a lone number above wider rows, unless it is a row itself that ends in the blank.
---@param list slider.Row[]
---@return slider.Cell? size
local function take_size(list)
  local first, others = list[1], table.move(list, 2, #list, 1, {})
  if #first ~= 1 or #others == 0 or not first[1].text:find("^%d+$") then
    return nil
  end
  local width = rows.usual_width(others)
  rows.find_empty_field(others, width)
  if width == 1 or width == 2 and first.trailing > 0 and not rows.have_blank(others) then
    return nil
  end
  return table.remove(list, 1)[1]
end

---@param row slider.Row
---@return slider.Row[]
local function fold_into_square(row)
  rows.find_empty_field({ row }, #row + 1)
  local side = math.tointeger(math.sqrt(#row))
  if not side then
    lines.check_is_text(row.line)
    local form =
      "%d numbers on one line make no square board; put '/' between the rows, or after a single row"
    fault.at(row.line, 1, form:format(#row))
  end
  local list = {}
  for last = side, #row, side do
    list[#list + 1] =
      table.move(row, last - side + 1, last, 1, { line = row.line, stop = row.stop })
  end
  return list
end

---@param size slider.Cell
---@param list slider.Row[]
local function check_size(size, list)
  local side, width = tonumber(size.text), rows.usual_width(list)
  if side ~= #list or side ~= width then
    local form = "the size is %d, but the board below is %dx%d; mend the size, or leave it out"
    lines.refuse(size.line, size.at, form:format(side, #list, width))
  end
end

---@param list slider.Row[]
---@param size? slider.Cell
local function check_lone_number(list, size)
  local lone = size or #list == 1 and #list[1] == 1 and list[1][1]
  if not lone or not lone.text:find("^%d+$") then
    return
  elseif not size and #lone.text >= 4 then
    lines.refuse(lone.line, lone.at, "one number is no board; numbers need a space between them")
  elseif (tonumber(lone.text) or math.huge) > MAX_SIDE then
    rows.refuse_size(lone.line, lone.at)
  elseif not size then
    lines.refuse(
      lone.line,
      lone.at,
      "a size needs rows of numbers below it; a word grid is for 'slider words'"
    )
  end
end

---@type slider.Form
function numbers.read(reader, first)
  local list = read_run(reader, first)
  local last = list[#list].line
  rows.drop_margin(list) -- one that the size shares
  local size = take_size(list)
  check_lone_number(list, size)
  list = #list == 1 and fold_into_square(list[1]) or list
  rows.drop_margin(list) -- one that only the rows have
  if size then
    check_size(size, list)
  end
  return tiles.to_board(list, "numbers"), last
end

return numbers
