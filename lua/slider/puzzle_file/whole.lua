-- Reads a puzzle into memory, for slider.new, slider.parse and slider.load.

local fault = require("slider.support.fault")
local native = require("slider.native")
local puzzle = require("slider.puzzle_file.puzzle")
local source = require("slider.text.source")

local NOT_MOVES = ": this is neither the board nor moves; "
  .. "put '/' between the rows of a board that is not 5x5"

local whole = {}

---@param input slider.Source
---@return slider.Board start
---@return string moves
---@return string[] warnings
---@return slider.Tally tally what the moves would do
function whole.puzzle(input)
  local read = puzzle.read_board(input)
  local pieces, length = {}, 0
  local tally = puzzle.play(read, read.board:clone(), {}, function(piece)
    pieces[#pieces + 1], length = piece, length + #piece
    if length > source.MAX_TEXT then
      local cause = "move text in memory may be at most 64 MiB; simulate reads any length"
      fault.at({ name = input.name, number = read.line }, 1, cause, "limit")
    end
  end)
  return read.board, table.concat(pieces), tally.warnings, tally
end

---A caller of slider.new sees no warnings, so text after the board that is not moves is refused.
---@param text string
---@return slider.Board
local function board_of_text(text)
  local board, _, warnings, tally = whole.puzzle(source.of_text(text))
  if tally.skipped > 0 then
    local place = warnings[#warnings]:match("^(.-): warning")
    fault.raise("syntax", place .. NOT_MOVES)
  end
  return board
end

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
---@return slider.Board
local function board_of_rows(list)
  local row_type, texts = type(list[1]), {}
  for number = 1, math.max(1, math.min(#list, native.MAX_SIDE + 1)) do
    local row = list[number]
    if type(row) ~= row_type or row_type ~= "string" and row_type ~= "table" then
      refuse_row(number, 1, "rows must be all strings, or all lists of numbers")
    end
    texts[number] = row_type == "table" and row_of_numbers(row, number) or row
  end
  return require("slider.puzzle_file.board").from_rows(texts, row_type == "table" and "numbers" or nil)
end

---@param description string|table
---@return slider.Board
function whole.board(description)
  if type(description) == "string" then
    return board_of_text(description)
  end
  return board_of_rows(description)
end

return whole
