-- Holes are cells with no letter, in a grid of spaced rows:
--
-- 1. A hole is an empty field ("o,,x"), or an empty place where spaces line letters up in columns.
-- 2. Rows that are only indented, or only stop short, have no holes.
-- 3. Among rows with holes an empty line is a row of holes, unless the rows are double-spaced.
--
-- A row's outline has an "x" for each letter, and a space for each empty field or space.

local holes = {}

local HOLE = "\n" -- as the native grid takes it
local LETTER = '[^ ,;\t"]+'

---Most rows have no room for a hole, which their length shows at once.
---@param taken slider.GridRow[]
---@return boolean
local function may_have_holes(taken)
  local has_room = false
  for _, row in ipairs(taken) do
    if row.groups ~= row.letters or row.letters == 0 then
      return false
    end
    local tight = 2 * row.letters - (row.text:find("[ ,;\t]", -1) and 0 or 1)
    local is_loose = #row.text > tight and utf8.len(row.text) > tight
    has_room = has_room or is_loose or row.letters ~= taken[1].letters
  end
  return has_room
end

---@param taken slider.GridRow[]
---@return boolean
local function has_fields(taken)
  local has_separator = false
  for _, row in ipairs(taken) do
    if row.text:find('[^ ,;\t"][ "]+[^ ,;\t"]') then
      return false
    end
    has_separator = has_separator or row.text:find("[,;\t]") ~= nil
  end
  return has_separator
end

---@param text string
---@param by_fields boolean
---@return string
local function outline_of(text, by_fields)
  local marked = text:gsub(LETTER, "x")
  if by_fields then
    return ((marked:gsub('[ "]', "") .. ","):gsub("(x?).", { x = "x", [""] = " " }))
  end
  return (marked:gsub("[^x]", " "))
end

---@class slider.Columns
---@field left integer the first place that has a letter
---@field right integer the last
---@field pitch integer the greatest step that reaches all the letters

---@param outlines string[]
---@return slider.Columns
local function find_columns(outlines)
  local origin = outlines[1]:find("x", 1, true) --[[@as integer]]
  local left, right, pitch = origin, origin, 0
  for _, outline in ipairs(outlines) do
    for place in outline:gmatch("()x") do
      local at = math.tointeger(place) or origin
      local step = math.abs(at - origin)
      while step > 0 do
        pitch, step = step, pitch % step
      end
      left, right = math.min(left, at), math.max(right, at)
    end
  end
  return { left = left, right = right, pitch = pitch }
end

---@param taken slider.GridRow[]
---@param outlines string[]
---@param columns slider.Columns
---@return boolean
local function shows_a_hole(taken, outlines, columns)
  local indented, uneven, ragged = false, false, false
  for i, outline in ipairs(outlines) do
    if outline:find("x" .. (" "):rep(columns.pitch) .. " *x") then
      return true
    end
    indented = indented or outline:find("x", 1, true) > columns.left
    uneven = uneven or taken[i].letters ~= taken[1].letters
    ragged = ragged or #outline ~= #outlines[1]
  end
  local has_last_field = columns.pitch == 1 and not ragged
  return indented and uneven or has_last_field
end

---@param text string
---@param outline string
---@param columns slider.Columns
---@return string
local function fill(text, outline, columns)
  local cells, next_letter = {}, text:gmatch(LETTER)
  for at = columns.left, columns.right, columns.pitch do
    table.insert(cells, outline:sub(at, at) == "x" and next_letter() or HOLE)
  end
  return table.concat(cells, " ")
end

---@param taken slider.GridRow[]
---@return string[]? texts a row each, with its holes; nil if there are none
---@return integer width of those
---@return boolean is_uneven the letters do not all lie alike, holes or not
function holes.lay_out(taken)
  if not may_have_holes(taken) then
    return nil, 0, false
  end
  local by_fields, outlines, is_uneven = has_fields(taken), {}, false
  for i, row in ipairs(taken) do
    outlines[i] = outline_of(row.text, by_fields)
    is_uneven = is_uneven or outlines[i]:match(".*x") ~= outlines[1]:match(".*x")
  end
  if not is_uneven then
    return nil, 0, false
  end
  local columns = find_columns(outlines)
  if by_fields then
    columns.pitch = 1
  end
  local is_lined_up = by_fields or columns.pitch > 1
  if not is_lined_up or not shows_a_hole(taken, outlines, columns) then
    return nil, 0, true
  end
  local texts = {}
  for i, row in ipairs(taken) do
    texts[i] = fill(row.text, outlines[i], columns)
  end
  return texts, (columns.right - columns.left) // columns.pitch + 1, true
end

---@param taken slider.GridRow[]
---@param texts string[]
---@param width integer
---@return string[]
function holes.with_empty_rows(taken, texts, width)
  local is_double_spaced = true
  for i = 2, #taken do
    is_double_spaced = is_double_spaced and taken[i].gap > 0
  end
  if is_double_spaced then
    return texts
  end
  local all, empty_row = { texts[1] }, HOLE:rep(width)
  for i = 2, #taken do
    for _ = 1, taken[i].gap do
      table.insert(all, empty_row)
    end
    table.insert(all, texts[i])
  end
  return all
end

return holes
