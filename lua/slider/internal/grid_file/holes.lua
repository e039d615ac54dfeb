-- Holes: the cells that have no letter, in rows whose letters stand apart. One is an empty field
-- between commas, semicolons, tabs or bars, or an empty place where spaces line letters up in columns.
--
-- A row's outline has an "x" for each letter and a space for each empty field or space.

local holes = {}

local HOLE = "\n" -- as the native grid takes it

---Most rows have no room for a hole, which their length shows at once.
---@param row slider.GridRow
---@return boolean
local function is_tight(row)
  local text = row.line.text
  local room = 2 * row.letters - (text:find("^[ ,;\t|]", -1) and 0 or 1)
  return #text <= room or (utf8.len(text) or #text) <= room
end

---@param row slider.GridRow
---@return string? outline nil if a field holds several letters
local function outline_of_fields(row)
  local filled, count = row.line.text:gsub('[ "]+', ""):gsub("[^,;\t|]+", "x")
  return count == row.letters and (filled .. ","):gsub("(x?).", { x = "x", [""] = " " }) or nil
end

---@param rows slider.GridRow[]
---@return string[]? outlines nil unless fields part the letters of every row
local function outlines_by_fields(rows)
  local outlines, has_fields = {}, false
  for i, row in ipairs(rows) do
    outlines[i] = outline_of_fields(row)
    if not outlines[i] then
      return nil
    end
    has_fields = has_fields or row.line.text:find("[,;\t|]") ~= nil
  end
  return has_fields and outlines or nil
end

---@param rows slider.GridRow[]
---@return string[]
local function outlines_by_spaces(rows)
  local outlines = {}
  for i, row in ipairs(rows) do
    outlines[i] = row.text:gsub('[^ ,;\t"]+', "x"):gsub("[^x]", " ")
  end
  return outlines
end

---@param rows slider.GridRow[]
---@return boolean
local function may_have_holes(rows)
  local all_tight = true
  for _, row in ipairs(rows) do
    if row.runs ~= row.letters then
      return false
    end
    all_tight = all_tight and row.letters == rows[1].letters and is_tight(row)
  end
  return not all_tight
end

---@param outlines string[]
---@return boolean
local function differ(outlines)
  local first = outlines[1]:match(".*x")
  for _, outline in ipairs(outlines) do
    if outline:match(".*x") ~= first then
      return true
    end
  end
  return false
end

---@param outlines string[]
---@return integer left the first place that has a letter
---@return integer right the last
---@return integer pitch the greatest step that reaches all the letters
local function measure(outlines)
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
  return left, right, pitch
end

---Rows that are only short at the right, or only indented, are more often typos than shapes.
---@param rows slider.GridRow[]
---@param outlines string[]
---@param left integer
---@param pitch integer
---@return boolean
local function shows_a_hole(rows, outlines, left, pitch)
  local indented, uneven, ragged = false, false, false
  for i, outline in ipairs(outlines) do
    if outline:find("x" .. (" "):rep(pitch) .. " *x") then
      return true
    end
    indented = indented or outline:find("x", 1, true) > left
    uneven, ragged =
      uneven or rows[i].letters ~= rows[1].letters, ragged or #outline ~= #outlines[1]
  end
  return indented and uneven or pitch == 1 and not ragged
end

---@param row slider.GridRow
---@param outline string
---@param left integer
---@param right integer
---@param pitch integer
---@return string
local function fill(row, outline, left, right, pitch)
  local cells, next_letter = {}, row.text:gmatch('[^ ,;\t"]+')
  for at = left, right, pitch do
    cells[#cells + 1] = outline:sub(at, at) == "x" and next_letter() or HOLE
  end
  return table.concat(cells, " ")
end

---@param outlines string[]
---@return boolean
local function has_wide_gap(outlines)
  for _, outline in ipairs(outlines) do
    if outline:find("^  ") or outline:find("x   +x") then
      return true
    end
  end
  return false
end

---@param rows slider.GridRow[]
---@return string[]? texts a row each, with its holes; nil if there are none
---@return integer|boolean width or with no holes, whether any gap looks like one
function holes.lay_out(rows)
  if not may_have_holes(rows) then
    return nil, false
  end
  local fields = outlines_by_fields(rows)
  local outlines, has_fields = fields or outlines_by_spaces(rows), fields ~= nil
  if not differ(outlines) then
    return nil, false
  end
  local left, right, pitch = measure(outlines)
  pitch = has_fields and 1 or pitch
  if not has_fields and pitch < 2 or not shows_a_hole(rows, outlines, left, pitch) then
    return nil, has_fields or has_wide_gap(outlines)
  end
  local texts = {}
  for i, row in ipairs(rows) do
    texts[i] = fill(row, outlines[i], left, right, pitch)
  end
  return texts, (right - left) // pitch + 1
end

---A lost comma moves a hole, and nothing else shows it.
---@param rows slider.GridRow[]
---@return slider.GridRow? row the first whose fields are not as many as those of the row above
function holes.find_ragged(rows)
  local above
  for _, row in ipairs(rows) do
    local _, count = row.line.text:gsub("[,;\t|]", "")
    if above and count ~= above then
      return row
    end
    above = count
  end
end

---In a shape, an empty line is a row of holes, unless every row has one above it.
---@param rows slider.GridRow[]
---@param texts string[]
---@param width integer
---@return string[]
function holes.with_empty_rows(rows, texts, width)
  local all, touching = {}, false
  for i = 2, #rows do
    touching = touching or not rows[i].gap
  end
  for i, row in ipairs(rows) do
    local empty = touching and i > 1 and row.gap and row.line.number - rows[i - 1].line.number - 1
      or 0
    for _ = 1, empty do
      all[#all + 1] = HOLE:rep(width)
    end
    all[#all + 1] = texts[i]
  end
  return all
end

return holes
