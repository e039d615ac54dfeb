-- Tells a word's own place from where it merely lies inside a longer word, as "rain" in "rainbow".

---@param a integer
---@param b integer
---@return integer step
local function towards(a, b)
  return a < b and 1 or a > b and -1 or 0
end

---The same for a line that is read either way.
---@param found slider.Placement
---@return integer cell the number of the first
---@return integer step to the next, or 0 if there is none
---@return integer length
local function line_of(found)
  local down, across = towards(found.row, found.end_row), towards(found.col, found.end_col)
  local start, stop = found.row << 12 | found.col, found.end_row << 12 | found.end_col
  local step = math.abs((down << 12) + across)
  return math.min(start, stop), step, math.abs(stop - start) // math.max(step, 1) + 1
end

---@param placements slider.Placement[]
---@return slider.Placement[] own without those inside a longer one, unless a word has no others
return function(placements)
  local room = { [0] = {} } -- by step and cell: the longest line from there that is inside another
  for _, found in ipairs(placements) do
    local first, step, length = line_of(found)
    room[step] = room[step] or {}
    for i = 0, length > 1 and length - 1 or -1 do
      local cell = first + i * step
      room[step][cell] = math.max(room[step][cell] or 0, length - math.max(i, 1))
      room[0][cell] = 1
    end
  end
  local is_inside, has_own = {}, {}
  for i, found in ipairs(placements) do
    local first, step, length = line_of(found)
    is_inside[i] = length <= (room[step][first] or 0)
    has_own[found.word] = has_own[found.word] or not is_inside[i]
  end
  local own = {}
  for i, found in ipairs(placements) do
    if not is_inside[i] or not has_own[found.word] then
      table.insert(own, found)
    end
  end
  return own
end
