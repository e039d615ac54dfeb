-- Sets of directions, as the native side takes them: a bit for each.

local native = require("slider.native")

local directions = { ALL = (1 << #native.HEADINGS) - 1 }

local BITS = {}
for i, name in ipairs(native.HEADINGS) do
  BITS[name] = 1 << (i - 1)
end

---@param names? slider.WordDirection[] all, by default
---@return integer? set
---@return string? cause
function directions.set_of(names)
  if not names then
    return directions.ALL
  end
  local set = 0
  for i, name in ipairs(names) do
    if not BITS[name] then
      local form = "option 'directions': item %d is none of %s"
      return nil, form:format(i, table.concat(native.HEADINGS, ", "))
    end
    set = set | BITS[name]
  end
  if set == 0 then
    return nil, "option 'directions': a list of at least one expected"
  end
  return set
end

---Whether a set lets some line be read both ways.
---@param set integer
---@return boolean
function directions.has_opposites(set)
  for one, other in pairs({
    forward = "backward",
    upward = "downward",
    ["forward-down"] = "backward-up",
    ["forward-up"] = "backward-down",
  }) do
    if set & BITS[one] ~= 0 and set & BITS[other] ~= 0 then
      return true
    end
  end
  return false
end

---The most cells in a line along any of a set.
---@param set integer
---@param rows integer
---@param cols integer
---@return integer
function directions.longest_line(set, rows, cols)
  local across, down = set & (BITS.forward | BITS.backward), set & (BITS.upward | BITS.downward)
  local slanted = set ~= across | down and math.min(rows, cols) or 1
  return math.max(across ~= 0 and cols or 1, down ~= 0 and rows or 1, slanted)
end

directions.FORWARD, directions.BACKWARD = BITS.forward, BITS.backward

return directions
