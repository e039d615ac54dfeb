-- Finds the board in what a submission printed. It is lenient, so that a mistake in the frame, or text
-- around it, fails one check and not all.

---@class slider.grade.Printed
---@field cells? string the last board's 25, with a space for the blank
---@field is_framed boolean exactly as the assignment shows it
---@field says_spiral? string the line, if it is "Spiral!" or nearly
---@field is_spiral_above? boolean
---@field extra? string the first line that is neither, or what a terminal would not show

local RULE = "+-+-+-+-+-+"
local COLOUR_CODE = "\27%[[0-9;]*m"
local CELL = "([A-Za-z _.*0-])"
local ROWS = {
  "|" .. (CELL .. "|"):rep(5) .. "$",
  "^ *|? ?" .. CELL .. (" ?| ?" .. CELL):rep(4) .. " ?|? *$",
  "^" .. CELL .. (" " .. CELL):rep(4) .. " *$",
  "^|?" .. CELL:rep(5) .. "|? *$",
}

---@param line string without trailing spaces
---@return string? cells
local function row_in(line)
  for i, pattern in ipairs(#line <= 200 and not line:find("%-.*%-") and ROWS or {}) do
    local cells = table.concat({ (line .. (i > 1 and "  " or "")):match(pattern) })
    if
      cells:find("[A-Za-z].*[A-Za-z]") and not cells:find("[a-z][a-z][a-z][a-z]$")
      or #cells == 5 and i == 1
    then
      return (cells:gsub("[^A-Za-z]", " "))
    end
  end
end

---A last newline, trailing spaces and CRLF are left open by the assignment, so they are dropped.
---@param text string
---@return string[]
local function lines_of(text)
  local lines = {}
  for line in text:gmatch("[^\n]*") do
    lines[#lines + 1] = line:match("^.*[^ \t\r]") or ""
  end
  while lines[#lines] == "" do
    lines[#lines] = nil
  end
  return lines
end

---@param lines string[]
---@return string? cells
---@return integer first the line of its first row
---@return integer last
local function last_board(lines)
  local rows, last = {}, 0
  for i = #lines, 1, -1 do
    local row = row_in(lines[i])
    if row then
      table.insert(rows, 1, row)
      last = #rows == 1 and i or last
    elseif lines[i]:find("[A-Za-z]") then
      rows = {}
    end
    if #rows == 5 then
      return table.concat(rows), i, last
    end
  end
  return nil, 0, 0
end

---@param text string
---@return slider.grade.Printed
return function(text)
  local lines = lines_of((text:gsub(COLOUR_CODE, ""):gsub("\0", "")))
  local cells, first, last = last_board(lines)
  local printed = { cells = cells, is_framed = false }
  if cells then
    local rows = cells:gsub(".", "|%0"):gsub(("."):rep(10), RULE .. "\n%0|\n")
    local shown = table.concat(lines, "\n", math.max(1, first - 1), math.min(#lines, last + 1))
    printed.is_framed = shown:sub(-#rows - #RULE) == rows .. RULE
  end
  for i, line in ipairs(lines) do
    local is_edge = (i == first - 1 or i == last + 1) and line:find("^[-+=_| ]+$")
    if line:find("^ *[Ss][Pp][Ii][Rr][Aa][Ll][ !.]*$") and not printed.says_spiral then
      printed.says_spiral, printed.is_spiral_above = line, i < first
    elseif (i < first or i > last) and not is_edge and (printed.extra or "") == "" then
      printed.extra = line
    end
  end
  printed.extra = printed.extra or text:match(COLOUR_CODE) or text:match("\0")
  return printed
end
