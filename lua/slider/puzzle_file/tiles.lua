-- Turns rows of cells into a board, or says which cell is wrong and how to mend it.

local escape = require("slider.text.escape")
local lines = require("slider.text.lines")
local native = require("slider.native")
local rows = require("slider.puzzle_file.rows")

local MAX_SIDE, FIXED = native.MAX_SIDE, native.FIXED

local LOOK_ALIKES = {
  ["0"] = "'0' is a digit; orange is the letter 'O', and the blank is '_'",
  ["8"] = "'8' is a digit; blue is the letter 'B'",
  ["6"] = "'6' is a digit; green is the letter 'G'",
  ["\t"] = "a tab is no cell; write the blank as '_'",
}

local tiles = {}

---@param cell slider.Cell
---@param cause string
local function refuse(cell, cause)
  lines.check_is_text(cell.line)
  lines.refuse(cell.line, cell.at, cause)
end

---@param cell slider.Cell
---@return integer
local function letter_code(cell)
  local text = cell.text
  if text:find("^[A-Za-z]$") then
    return text:byte()
  elseif text:find("^%d") or not rows.is_blank(cell) then
    local what = utf8.len(text) == 1 and escape.character(text, 1) or escape.excerpt(text)
    refuse(
      cell,
      LOOK_ALIKES[text]
        or what .. " is no tile; a tile is one letter from A to Z, and the blank is '_'"
    )
  end
  return 0
end

---Numbers too large for any board all get one code, which the core refuses as out of range.
---@param cell slider.Cell
---@return integer
local function number_code(cell)
  local fixed = cell.text:match("^%[(.*)%]$")
  local digits = (fixed or cell.text):match("^%d+$")
  if digits and tonumber(digits) ~= 0 then
    return math.tointeger(math.min(tonumber(digits) or FIXED, FIXED - 1)) | (fixed and FIXED or 0)
  elseif digits and fixed then
    refuse(cell, "the blank cannot be fixed")
  elseif not rows.is_blank(cell) then
    local mend = cell.text:find("^[%dOo]+$") and "zero is the digit '0', not the letter"
      or "a tile is a number such as 7, or [7] when it is fixed, and the blank is 0"
    refuse(cell, escape.excerpt(cell.text) .. " is no number; " .. mend)
  end
  return 0
end

---@param codes integer[]
---@return integer
local function first_missing(codes)
  local present = {}
  for _, code in ipairs(codes) do
    present[code & ~FIXED] = true
  end
  local number = 1
  while present[number] do
    number = number + 1
  end
  return number
end

---@param flaw string from native.build
---@param cell slider.Cell
---@param cells slider.Cell[]
---@param codes integer[]
---@return string
local function explain(flaw, cell, cells, codes)
  if flaw == "no blank" then
    return "the board has no blank; write one cell as '_'"
  elseif flaw == "second blank" then
    local index = 1
    while codes[index] ~= 0 do
      index = index + 1
    end
    local first = cells[index]
    local place = ("line %d, column %d"):format(
      first.line.number,
      lines.column(first.line, first.at)
    )
    return "a second blank, after the one at " .. place .. "; a board has exactly one"
  elseif flaw == "repeated" then
    return ("%s appears twice, and %d is missing"):format(
      cell.text:match("[1-9]%d*"),
      first_missing(codes)
    )
  end
  local form = "%s is not among this board's tiles, 1 to %d; %d is missing"
  return form:format(escape.excerpt(cell.text), #codes - 1, first_missing(codes))
end

---@param row slider.Row
---@param width integer
---@param list slider.Row[]
local function check_width(row, width, list)
  if #row == width then
    return
  end
  local cause = ("the row has %d cell%s, and needs %d"):format(#row, #row == 1 and "" or "s", width)
  if #row == width - 1 and not rows.have_blank(list) then
    cause = cause .. "; write the blank as '_'"
  elseif #row > width and row[1].text == "" then
    cause = cause .. "; remove the indentation"
  end
  lines.check_is_text(row.line)
  lines.refuse(row.line, #row > width and row[width + 1].at or row.stop, cause)
end

---@param list slider.Row[]
---@param width integer
local function check_size(list, width)
  if #list > MAX_SIDE then
    rows.refuse_size(list[MAX_SIDE + 1].line, 1)
  elseif width > MAX_SIDE then
    rows.refuse_size(list[1].line, (list[1][MAX_SIDE + 1] or { at = 1 }).at)
  end
end

---Whether text is more of a numbered board than a letter board.
---@param text string
---@return slider.Kind
function tiles.kind_of(text)
  local _, digits = text:gsub("%d", "%0")
  local _, letters = text:gsub("[A-Za-z]", "%0")
  return digits > letters and "numbers" or "letters"
end

---@param list slider.Row[] at least one
---@param kind slider.Kind
---@param width? integer by default, that of most rows
---@return slider.Board
function tiles.to_board(list, kind, width)
  width = width or rows.usual_width(list)
  check_size(list, width)
  rows.find_empty_field(list, width)
  local cells, codes = {}, {}
  for _, row in ipairs(list) do
    check_width(row, width, list)
    for _, cell in ipairs(row) do
      cells[#cells + 1] = cell
      codes[#codes + 1] = (kind == "letters" and letter_code or number_code)(cell)
    end
  end
  if #cells < 2 then
    lines.refuse(list[1].line, 1, "a board needs at least 2 cells")
  end
  local board, flaw, index = native.build(#list, width, kind, codes)
  if not board then
    local run_together = width == 1 and #cells[1].text > #tostring(#cells)
    local mend = run_together and " (numbers need a space between them)" or ""
    refuse(cells[index], explain(flaw, cells[index], cells, codes) .. mend)
  end
  return board --[[@as slider.Board]]
end

return tiles
