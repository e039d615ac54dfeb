-- Strict reading: only the assignment's five lines, with four tiles of each of its six colours.

local fault = require("slider.support.fault")
local native = require("slider.native")

---Takes what native.five_lines gave, and raises a fault unless it is such a board.
---@param name string
---@param board? slider.Board
---@param cause string
---@param line integer
---@param column integer
return function(name, board, cause, line, column)
  local function refuse(row, col, why)
    fault.at(
      { name = name, number = row },
      col,
      why .. " (--strict takes only the assignment's form)"
    )
  end
  if not board then
    return refuse(line, column, cause)
  end
  local left = {}
  for _, _, colour in native.spiral():cells() do
    left[colour or ""] = (left[colour or ""] or 0) + 1
  end
  for row, col, colour in board:cells() do
    local wanted = left[colour or ""]
    if not wanted then
      refuse(row, col, ("'%s' is none of the colours R, G, Y, W, O and B"):format(colour))
    elseif wanted == 0 then
      refuse(row, col, ("a fifth '%s': there are four tiles of each colour"):format(colour))
    end
    left[colour or ""] = wanted - 1
  end
end
