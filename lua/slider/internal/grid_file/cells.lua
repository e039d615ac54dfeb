-- Squares rows up into a grid, or says which of them does not fit.

local fault = require("slider.internal.fault")
local holes = require("slider.internal.grid_file.holes")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")
local phrases = require("slider.internal.phrases")
local quote = require("slider.internal.text.quote")
local rows = require("slider.internal.grid_file.rows")

local MAX_SIDE = native.MAX_GRID_SIDE

---@alias slider.GridSize { rows: integer, cols: integer, line: slider.Place }

local cells = {}

---@param line slider.Place
---@param height integer
---@param width integer
function cells.check_size(line, height, width)
  if height > MAX_SIDE or width > MAX_SIDE then
    local cause = ("a grid may have at most %d rows and %d columns"):format(MAX_SIDE, MAX_SIDE)
    fault.at(line, 1, cause, "limit")
  elseif height == 0 or width == 0 then
    fault.at(line, 1, "the size must be at least 1")
  end
end

---@param row slider.GridRow
local function refuse_joined_cell(row)
  if row.shape ~= "spaced" or row.groups == row.letters then
    return
  end
  for at, cell in row.text:gmatch("()([^" .. rows.SEPARATORS .. "]+)") do
    if native.measure_row(cell, rows.SEPARATORS) > 1 then
      local cause = quote.excerpt(cell) .. " is more than one letter, and a cell holds only one"
      lines.refuse(row.line, at --[[@as integer]], cause)
    end
  end
end

---@param taken slider.GridRow[]
---@param width integer
---@param reason string says who wants that width
---@return string[]
local function texts_of_width(taken, width, reason)
  local texts = {}
  for i, row in ipairs(taken) do
    if row.letters ~= width then
      refuse_joined_cell(row)
      local at = row.letters < width and #row.line.text + 1 or 1
      local has = phrases.counted(row.letters, "letter")
      lines.refuse(row.line, at, ("the row has %s, and %s %d"):format(has, reason, width))
    end
    texts[i] = row.text
  end
  return texts
end

---@param taken slider.GridRow[]
---@param texts string[]
---@param height integer
---@param width integer
---@return slider.GridCells
local function build(taken, texts, height, width)
  cells.check_size(taken[1].line, height, width)
  return native.grid(height, width, table.concat(texts, " "), rows.SEPARATORS)
    or fault.at(taken[1].line, 1, "a grid may have at most 65535 different letters", "limit")
end

---@param taken slider.GridRow[] the rows; with a size, perhaps one line that holds them all
---@param size? slider.GridSize
---@return slider.GridCells
---@return integer? holes nil if the rows are all spaced alike
function cells.from_rows(taken, size)
  local count = 0
  for _, row in ipairs(taken) do
    rows.check_letters(row)
    count = count + row.letters
    if not size then
      refuse_joined_cell(row)
    end
  end
  local texts, width, is_uneven = holes.lay_out(taken)
  if size and not (texts and width == size.cols and #taken == size.rows) then
    local reason = ("the size on line %d gives"):format(size.line.number)
    texts, width = texts_of_width(taken, size.rows * size.cols // #taken, reason), size.cols
  elseif not texts then
    texts, width = texts_of_width(taken, taken[1].letters, "the first row has"), taken[1].letters
  elseif not size and width <= MAX_SIDE then
    texts = holes.with_empty_rows(taken, texts, width)
  end
  local height = size and size.rows or #texts
  return build(taken, texts, height, width), is_uneven and height * width - count or nil
end

---@param texts string[] at least one
---@return slider.GridCells
function cells.from_strings(texts)
  local taken = {}
  for number = 1, math.min(#texts, MAX_SIDE + 1) do
    local row = rows.measure({ name = "(rows)", number = number, text = texts[number], next = 1 })
    rows.check_letters(row)
    if row.letters == 0 then
      fault.at(row.line, 1, "the row has no letters")
    end
    taken[number] = row
  end
  local filled, width = holes.lay_out(taken)
  if not filled then
    filled, width = texts_of_width(taken, taken[1].letters, "needs"), taken[1].letters
  end
  return build(taken, filled, #taken, width)
end

return cells
