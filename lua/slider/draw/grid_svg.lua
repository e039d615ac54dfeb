-- A word grid as a picture, with a ring round each marked word.

local palette = require("slider.draw.palette")
local svg = require("slider.draw.svg")

local PITCH, MARGIN = 40, 12
local RADIUS, SLANTED = 17, 12 -- a ring's half width, and that along each axis on a diagonal

---@param index integer a row or a column
---@return integer
local function middle(index)
  return MARGIN + index * PITCH - PITCH // 2
end

---@param line integer[]
---@param colour slider.Colour
---@return string
local function ring(line, colour)
  local y1, x1, y2, x2 = middle(line[1]), middle(line[2]), middle(line[3]), middle(line[4])
  local length = math.max(math.abs(x2 - x1), math.abs(y2 - y1))
  local across, down = 1, 0
  if length > 0 then
    across, down = (x2 - x1) // length, (y2 - y1) // length
  end
  local reach = across * down == 0 and RADIUS or SLANTED
  local dx, dy = down * reach, -across * reach -- from the line to its left side
  local side = "L%d %dA" .. RADIUS .. " " .. RADIUS .. " 0 0 1 %d %d"
  local path = ("M%d %d"):format(x1 + dx, y1 + dy)
    .. side:format(x2 + dx, y2 + dy, x2 - dx, y2 - dy)
    .. side:format(x1 - dx, y1 - dy, x1 + dx, y1 + dy)
  local form = '<path d="%sZ" fill="%s" fill-opacity=".5" stroke="%s" stroke-width="2"/>'
  return form:format(path, svg.colour(colour.rgb), svg.colour(colour.rgb, 68))
end

---@param state slider.GridState
---@return string
return function(state)
  local rows, cols = state.cells:size()
  local width, height = 2 * MARGIN + cols * PITCH, 2 * MARGIN + rows * PITCH
  local paper =
    '<rect x="1" y="1" width="%d" height="%d" rx="14" fill="#fffdf7" stroke="#d9d4c5" stroke-width="2"/>'
  local elements, ringed = { paper:format(width - 2, height - 2) }, {}
  for word, lines in ipairs(state.marks) do
    for _, line in ipairs(lines) do
      local key = table.concat(line, " ")
      elements[#elements + 1] = not ringed[key] and ring(line, palette.nth(word)) or nil
      ringed[key] = true
    end
  end
  for row = 1, rows do
    local labels = {}
    for col = 1, cols do
      local _, marked = state.cells:get(row, col)
      local ink = marked and 'font-weight="700" fill="' .. svg.DARK .. '"' or 'fill="#5d6470"'
      labels[col] = svg.label(state.cells:get(row, col, marked), middle(col), middle(row), 20, ink)
    end
    elements[#elements + 1] = table.concat(labels)
  end
  return svg.document(width, height, ("Word search, %d by %d"):format(rows, cols), elements)
end
