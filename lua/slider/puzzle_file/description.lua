-- A board from what a script gives slider.new: text, row strings, or lists of numbers.

local cells = require("slider.puzzle_file.cells")
local check = require("slider.puzzle_file.check")
local fault = require("slider.support.fault")
local looks = require("slider.puzzle_file.looks")
local native = require("slider.native")
local puzzle_file = require("slider.puzzle_file")
local source = require("slider.text.source")

local NOT_MOVES =
  "this is neither the board nor moves; put '/' between the rows of a board that is not 5x5"

---@param number integer
---@param col integer
---@param cause string
local function refuse_row(number, col, cause)
  fault.at({ name = "(rows)", number = number }, col, cause)
end

---@param row table
---@param number integer
---@return string
local function row_of_numbers(row, number)
  local texts = {}
  for col = 1, math.min(#row, native.MAX_SIDE + 1) do
    local tile = math.type(row[col]) and math.tointeger(row[col])
    if not tile then
      refuse_row(number, col, "a tile must be an integer, and the blank 0")
    end
    texts[col] = ("%d"):format(tile)
  end
  return table.concat(texts, " ")
end

---@param list table
---@param is_goal? boolean
---@return slider.Board
local function board_of_rows(list, is_goal)
  local row_type, texts, rows = type(list[1]), {}, {}
  for number = 1, math.max(1, math.min(#list, native.MAX_SIDE + 1)) do
    local row = list[number]
    if type(row) ~= row_type or row_type ~= "string" and row_type ~= "table" then
      refuse_row(number, 1, "rows must be all strings, or all lists of numbers")
    end
    texts[number] = row_type == "table" and row_of_numbers(row, number) or row:gsub("\u{A0}", " ")
  end
  local kind = looks.kind(table.concat(texts, " "))
  for number, text in ipairs(texts) do
    local line = { name = "(rows)", number = number, text = text, next = 1 }
    rows[number] = (kind == "numbers" and cells.of_fields or cells.of_characters)(line, text, 1)
  end
  return check({ rows = rows, kind = kind, warnings = {}, is_goal = is_goal })
end

---The caller sees no warnings, so text after the board that is not moves is refused.
---@param description string|table
---@param is_goal? boolean it may be a pattern
---@return slider.Board
return function(description, is_goal)
  if type(description) == "table" then
    return board_of_rows(description, is_goal)
  end
  local puzzle, stray =
    puzzle_file.read_one(source.of_text(description), { keep = "none", pattern = is_goal })
  return stray and fault.at(stray, stray.column, NOT_MOVES) or puzzle.board
end
