-- The lines of a grid file that are neither empty nor comments, numbered from 1. Each is read and
-- measured once, when it is first asked for.

local grid_rows = require("slider.internal.grid_file.rows")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")

local MIB = 1 << 20
local TOO_MUCH = "a grid's next row must end within a MiB, and the whole grid within 64 MiB"

---How far past a place the reader looks for a grid.
local LOOK_LINES, LOOK_BYTES = 500, MIB

---@class slider.GridPage
---@field reader slider.Lines
---@field rows slider.GridRow[]
---@field last_comment? slider.Line one that lies below the last line
local Page = {}
Page.__index = Page

---After a size, the whole grid may be on one line.
---@param rows slider.GridRow[]
---@return integer bytes
local function room_after(rows)
  local size, before = rows[#rows] and rows[#rows].size, rows[#rows - 1] and rows[#rows - 1].size
  local side = size and math.max(size[1], size[2] or 0, before and before[1] or 0) or 0
  return MIB + 12 * side * side
end

---The line between two rows of a table, such as "+---+---+".
---@param line slider.Line
---@return boolean
local function is_rule(line)
  return line.text:find("^ *[+|][ :]?%-%-[-+|: ]*$") ~= nil
end

---@return slider.GridRow?
function Page:read_row()
  local previous = self.rows[1] and self.rows[#self.rows].line
  local start = previous and previous.next - 1 or 0
  self.reader.limit = math.min(native.MAX_TEXT, start + room_after(self.rows))
  local line, comment = self.reader:content_after(previous)
  while line and not line.cut and is_rule(line) do
    previous, line, comment = line, self.reader:content_after(line)
  end
  if not line then
    self.last_comment = comment
    return nil
  end
  local row = grid_rows.measure(line)
  row.gap, row.comment = previous ~= nil and line.number > previous.number + 1, comment
  return row
end

---@param index integer
---@return slider.GridRow? row nil past the end of the file, or past a line that met the limit
function Page:row(index)
  local rows = self.rows
  while #rows < index and not self.ended do
    local row = self:read_row()
    rows[#rows + 1], self.ended = row, not row or row.line.cut
  end
  return rows[index]
end

---The row, if it is whole and not too far below the one at `from`.
---@param index integer
---@param from integer
---@return slider.GridRow?
function Page:near(index, from)
  local row = index - from < LOOK_LINES and self:row(index) or nil
  local is_near = row and not row.line.cut and row.line.next - self:row(from).line.next < LOOK_BYTES
  return is_near and row or nil
end

---@param first integer
---@param last integer
---@return slider.GridRow[]
function Page:slice(first, last)
  return table.move(self.rows, first, last, 1, {})
end

---@param input slider.Source
---@return slider.GridPage
return function(input)
  return setmetatable({ reader = lines.new(input, MIB, TOO_MUCH), rows = {} }, Page)
end
