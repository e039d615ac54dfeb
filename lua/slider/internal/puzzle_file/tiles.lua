-- Makes a board of a draft, or says which cell is wrong and how to mend it.

local cells = require("slider.internal.puzzle_file.cells")
local layout = require("slider.internal.puzzle_file.layout")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")
local phrases = require("slider.internal.phrases")
local quote = require("slider.internal.text.quote")

local MAX_SIDE, FIXED, ANY = native.MAX_SIDE, native.FIXED, native.ANY

local LOOK_ALIKES = {
  ["0"] = "'0' is a digit; orange is the letter 'O', and the blank is '_'",
  ["8"] = "'8' is a digit; blue is the letter 'B'",
  ["6"] = "'6' is a digit; green is the letter 'G'",
  ["\t"] = "a tab is no cell; write the blank as '_'",
}
local SEPARATORS = { [" "] = "spaces", [","] = "commas", [";"] = "semicolons", ["|"] = "bars" }

---@param place { line: slider.Line, at: integer }
---@param form string
local function refuse(place, form, ...)
  lines.check_is_text(place.line)
  lines.refuse(place.line, place.at, form:format(...))
end

---@param cell slider.Cell
---@return string
local function where(cell)
  return ("line %d, column %d"):format(cell.line.number, lines.column(cell.line, cell.at))
end

---@param row slider.Row
---@param draft slider.Draft
---@param width integer
local function refuse_width(row, draft, width)
  local _, _, model = layout.usual_width(draft.rows)
  local is_set = draft.width or model.line == row.line
  local wanted = is_set and "needs" or ("line %d has"):format(model.line.number)
  local blank, mend = layout.find(draft.rows, layout.is_blank), ""
  local line = row.line --[[@as slider.PuzzleLine]]
  if #row < width and (line.raw or ""):find("#[ \t,;]*%d") then
    mend = "; '#' begins a comment, and the blank is '_'"
  elseif #row == width - 1 and not blank then
    mend = "; write the blank as '_'"
  elseif #row == width - 1 and blank and blank.text == "" then
    mend = "; the blank is at " .. where(blank)
  elseif #row > width and row[1].text == "" then
    mend = "; remove the indentation"
  end
  local extra = row[width + 1]
  local place = extra and extra.line == row.line and extra or { line = row.line, at = row.stop }
  local form = "the row has %s, and %s %d%s"
  refuse(place, form, phrases.counted(#row, "cell"), wanted, width, mend)
end

---@param draft slider.Draft
---@param width integer
local function check_shape(draft, width)
  local rows, size = draft.rows, draft.size
  if #rows > MAX_SIDE or width > MAX_SIDE then
    local row = rows[MAX_SIDE + 1] or rows[1]
    cells.refuse_size(row.line, (row[MAX_SIDE + 1] or row[1] or { at = 1 }).at)
  end
  for _, row in ipairs(rows) do
    if #row ~= width then
      refuse_width(row, draft, width)
    end
  end
  if size and (size.rows ~= #rows or size.cols ~= width) then
    local form = "the size is %dx%d, but the board has %d rows of %d, and ends on line %d"
    local last = rows[#rows].line.number
    refuse({ line = size.line, at = 1 }, form, size.rows, size.cols, #rows, width, last)
  elseif #rows * width < (draft.is_goal and draft.kind == "letters" and 1 or 2) then
    refuse({ line = rows[1].line, at = 1 }, "a board needs at least 2 cells")
  end
end

---@param cell slider.Cell
---@return boolean
local function is_unwritten(cell)
  return cell.text == ""
end

---Two separators leave the place of an unwritten blank in doubt. Otherwise they are only untidy.
---@param draft slider.Draft
---@param list slider.Cell[]
local function check_separators(draft, list)
  local first ---@type slider.Cell?
  for _, cell in ipairs(list) do
    first = first or cell.separator and cell or nil
    if first and cell.separator and cell.separator ~= first.separator then
      local cause = ("two separators: %s here, and %s at %s; use one throughout"):format(
        SEPARATORS[cell.separator],
        SEPARATORS[first.separator],
        where(first)
      )
      if layout.find(draft.rows, is_unwritten) then
        refuse(cell, "%s", cause)
      end
      return table.insert(draft.warnings, lines.warning(cell.line, cell.at, cause))
    end
  end
end

---@param cell slider.Cell
---@param first slider.Cell
local function refuse_second_blank(cell, first)
  refuse(cell, "a second blank, after the one at %s; a board has exactly one", where(first))
end

---@param list slider.Cell[]
---@param may_be_pattern? boolean
---@return integer[] codes for native.build
local function letter_codes(list, may_be_pattern)
  local codes, blank = {}, nil
  for i, cell in ipairs(list) do
    local text = cell.text
    codes[i] = text:find("^[A-Za-z]$") and text:byte()
      or may_be_pattern and text == "?" and ANY
      or 0
    if codes[i] == 0 and (text:find("^%d") or not layout.is_blank(cell)) then
      local what = utf8.len(text) == 1 and quote.character(text, 1) or quote.excerpt(text)
      local cause = what .. " is no tile; a tile is one letter from A to Z, and the blank is '_'"
      refuse(cell, "%s", LOOK_ALIKES[text] or cause)
    elseif codes[i] == 0 then
      blank = blank and refuse_second_blank(cell, blank) or cell
    end
  end
  if not blank and not may_be_pattern then
    refuse(list[#list], "the board has no blank; write one cell as '_'")
  end
  return codes
end

---Of several cells that are no tiles, one is the blank. Blames the one that looks least like it.
---@param odd slider.Cell[]
---@param tiles integer
---@param missing integer
local function refuse_odd_cells(odd, tiles, missing)
  local cell, blank = odd[1], odd[2]
  if layout.is_blank(cell) and layout.is_blank(blank) then
    refuse_second_blank(blank, cell)
  elseif layout.is_blank(cell) then
    cell, blank = blank, cell
  end
  local cause = cell.text:find("^%[?%d+%]?$")
      and ("is not among this board's tiles, 1 to %d"):format(tiles)
    or "is no number; a tile is a number such as 7, or [7] when it is fixed"
  local doubt = (" (the blank may be the one at %s)"):format(where(blank))
  refuse(cell, "%s %s; %d is missing%s", quote.excerpt(cell.text), cause, missing, doubt)
end

---A program that holds its tiles as floats prints "7." or "7.0".
---@param text string
---@param base integer
---@return string? digits
local function digits_of(text, base)
  if base == 16 then
    return text:match("^%x$")
  end
  return (text:match("^(%d+)%.0*$") or text):match("^0*(%d%d?%d?%d?%d?)$")
end

---A pattern leaves tiles out, so a mistyped tile could pass for its blank.
---@param odd slider.Cell[] its cells that are no tiles
---@param tiles integer
local function check_pattern_blank(odd, tiles)
  for _, cell in ipairs(odd) do
    if not layout.is_blank(cell) then
      local form = "%s is not among the tiles, 1 to %d; a pattern has '_' or 0 for the blank,"
        .. " and '?' for a cell that does not matter"
      refuse(cell, form, quote.excerpt(cell.text), tiles)
    end
  end
end

---The one cell that is no tile is the blank, however it is written. Brackets make a tile fixed,
---unless every cell has them.
---@param list slider.Cell[]
---@param base integer
---@param may_be_pattern? boolean
---@return integer[] codes for native.build
local function number_codes(list, base, may_be_pattern)
  local codes, cell_of, odd, twice, bracketed = {}, {}, {}, nil, 0
  local is_pattern = false
  for i, cell in ipairs(list) do
    local inside = cell.text:match("^%[ *(.-) *%]$")
    local digits = digits_of(inside or cell.text, base)
    local tile = digits and tonumber(digits, base) or 0
    bracketed, codes[i] = bracketed + (inside and 1 or 0), tile | (inside and FIXED or 0)
    if may_be_pattern and cell.text == "?" then
      codes[i], is_pattern = ANY, true
    elseif tile == 0 or tile >= #list then
      odd[#odd + 1], codes[i] = cell, 0
    else
      twice, cell_of[tile] = twice or cell_of[tile] and { cell, tile, where(cell_of[tile]) }, cell
    end
  end
  local missing = 1
  while cell_of[missing] do
    missing = missing + 1
  end
  check_pattern_blank(is_pattern and odd or {}, #list - 1)
  if #odd > 1 then
    refuse_odd_cells(odd, #list - 1, missing)
  elseif twice then
    local form = "%d appears twice, here and at %s" .. (is_pattern and "" or "; %s is missing")
    refuse(twice[1], form, twice[2], twice[3], odd[1] and missing or "the blank")
  elseif bracketed < #list and odd[1] and odd[1].text:find("^%[%d+%]$") then
    refuse(odd[1], "the blank cannot be fixed")
  end
  lines.check_is_text((odd[1] or list[1]).line)
  for i = 1, bracketed == #list and #list or 0 do
    codes[i] = codes[i] & ~FIXED
  end
  return codes
end

---@param draft slider.Draft
---@return slider.Board board or for a goal, perhaps a pattern
return function(draft)
  local width, list = draft.width or (layout.usual_width(draft.rows)), {}
  layout.place_blank(draft, width)
  check_shape(draft, width)
  for _, row in ipairs(draft.rows) do
    table.move(row, 1, width, #list + 1, list)
  end
  check_separators(draft, list)
  local codes = draft.kind == "letters" and letter_codes(list, draft.is_goal)
    or number_codes(list, draft.base or 10, draft.is_goal)
  local last = list[#list]
  if codes[#list] == 0 and native.is_moves(last.text) then
    local cause = "%s is taken as the blank, and not as moves; write the blank as '_'"
    table.insert(
      draft.warnings,
      lines.warning(last.line, last.at, cause:format(quote.excerpt(last.text)))
    )
  end
  return native.build(#draft.rows, width, draft.kind, codes)
end
