-- Squares rows up into a grid, or says which of them does not fit.

local fault = require("slider.internal.fault")
local grid_rows = require("slider.internal.grid_file.rows")
local holes = require("slider.internal.grid_file.holes")
local native = require("slider.native")

local MAX_SIDE = grid_rows.MAX_SIDE

local cells = {}

---@class slider.GridReading
---@field letters slider.GridCells
---@field holes integer
---@field closed? boolean gaps that look like holes were taken as spacing

---@param rows slider.GridRow[]
---@param texts? string[] with holes
---@param height integer
---@param width integer
---@param closed? boolean
---@return slider.GridReading
local function build(rows, texts, height, width, closed)
  if height > MAX_SIDE or width > MAX_SIDE then
    grid_rows.refuse_size(rows[math.min(height > MAX_SIDE and MAX_SIDE + 1 or 1, #rows)].line)
  end
  local plain, count = {}, 0
  for i, row in ipairs(rows) do
    grid_rows.check_letters(row)
    plain[i], count = row.text, count + row.letters
  end
  local letters = native.grid(
    height,
    width,
    table.concat(texts or plain, " "),
    grid_rows.SEPARATORS
  ) or fault.at(rows[1].line, 1, "a grid may have at most 65535 different letters", "limit")
  return { letters = letters, holes = height * width - count, closed = closed }
end

---Rows that must have a given width.
---@param rows slider.GridRow[] or the one line that holds them all
---@param height integer
---@param width integer
---@param cause string says who wants that width
---@return slider.GridReading
function cells.sized(rows, height, width, cause)
  if #rows < height then
    return build(rows, nil, height, width)
  end
  local texts, found = holes.lay_out(rows)
  if texts and found == width then
    return build(rows, texts, height, width)
  end
  for _, row in ipairs(rows) do
    if row.letters ~= width then
      grid_rows.refuse_width(row, width, cause)
    end
  end
  return build(rows, nil, height, width, found ~= false)
end

---Rows of a file, which must be alike unless they have holes.
---@param rows slider.GridRow[]
---@return slider.GridReading
function cells.unsized(rows)
  local texts, found = holes.lay_out(rows)
  if texts then
    ---@cast found integer
    if found <= MAX_SIDE then
      texts = holes.with_empty_rows(rows, texts, found)
    end
    return build(rows, texts, #texts, found)
  end
  local first = rows[1]
  if first.runs > 1 and first.runs < first.letters then
    grid_rows.refuse_width(first, (rows[2] or first).runs, "spaced unlike those of a grid")
  end
  for _, row in ipairs(rows) do
    if row.letters ~= first.letters or row.runs ~= first.runs then
      grid_rows.refuse_unlike(row, first.letters, "")
    end
  end
  return build(rows, nil, #rows, first.letters, found == true)
end

---@param texts string[] at least one
---@return slider.GridCells
function cells.from_strings(texts)
  local rows = {}
  for number = 1, math.min(#texts, MAX_SIDE + 1) do
    local row =
      grid_rows.measure({ name = "(rows)", number = number, text = texts[number], next = 1 })
    if row.letters == 0 then
      grid_rows.refuse_width(row, rows[1] and rows[1].letters or 1, "and needs %d")
    end
    rows[number] = row
  end
  local _, width = holes.lay_out(rows)
  width = math.type(width) and width or rows[1].letters
  return cells.sized(rows, #rows, width --[[@as integer]], "and needs %d").letters
end

return cells
