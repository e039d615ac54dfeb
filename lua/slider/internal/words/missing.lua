-- The words of a list that a search did not find.

local native = require("slider.native")

---One that is listed twice, in any spelling, comes once.
---@param list string[]
---@param placements slider.Placement[] which bear the first spelling
---@param cells? slider.GridCells the grid, whose letters say whether "ß" and "ss" are one spelling
---@return string[]
return function(list, placements, cells)
  local placed, seen, missing = {}, {}, {}
  for _, placement in ipairs(placements) do
    placed[placement.word] = true
  end
  for _, word in ipairs(list) do
    local key = native.word_key(word, cells)
    if not seen[key] and not placed[word] then
      table.insert(missing, word)
    end
    seen[key] = true
  end
  return missing
end
