-- A word grid as text.

local palette = require("slider.draw.palette")

local BOLD = "\27[1m%s\27[0m"

---@param a integer
---@param b integer
---@return integer
local function towards(a, b)
  return a < b and 1 or a > b and -1 or 0
end

---For each row with a marked letter, its columns that the newest word covers.
---@param marks integer[][][]
---@return table<integer, table<integer, boolean>>
local function marked_rows(marks)
  local rows = {}
  for word, lines in ipairs(marks) do
    for _, line in ipairs(lines) do
      local row, col, end_row, end_col = table.unpack(line)
      for step = 0, math.max(math.abs(end_row - row), math.abs(end_col - col)) do
        local cell_row = row + step * towards(row, end_row)
        rows[cell_row] = rows[cell_row] or {}
        rows[cell_row][col + step * towards(col, end_col)] = word == #marks
      end
    end
  end
  return rows
end

---@param text string
---@param is_newest table<integer, boolean> by marked column
---@return string
local function colourise(text, is_newest)
  local col = 0
  return (
    text:gsub("[^ ]+", function(letter)
      col = col + 1
      return is_newest[col] and palette.paint(letter, palette.of_tile("Y", 1))
        or is_newest[col] == false and BOLD:format(letter)
    end)
  )
end

---@param state slider.GridState
---@param color? boolean
---@return string
return function(state, color)
  local rows, marked = {}, color and marked_rows(state.marks) or {}
  for row = 1, (state.cells:size()) do
    rows[row] = marked[row] and colourise(state.cells:row(row), marked[row]) or state.cells:row(row)
  end
  return table.concat(rows, "\n")
end
