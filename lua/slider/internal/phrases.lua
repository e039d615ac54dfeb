-- Phrases that many messages share.

local phrases = {}

---As in "1 move" and "2 moves".
---@param count integer|string
---@param noun string
---@return string
function phrases.counted(count, noun)
  if tostring(count) == "1" then
    return "1 " .. noun
  end
  return count .. " " .. noun .. "s"
end

---As in "3x4 with numbers".
---@param board slider.Goal
---@return string
function phrases.shape(board)
  local rows, cols = board:size()
  return ("%dx%d with %s"):format(rows, cols, board:kind())
end

return phrases
