-- Random patterns for a board, and the distance to one by exhaustive search.
local model = require("tests.support.model")
local native = require("slider.native")

local patterns = {}

-- A pattern, and a test of a board against it that shares no code with the library. It is made from
-- one of the boards, perhaps with two cells swapped, so that it is often out of reach.
function patterns.random(boards)
  local source = model.pick(boards):clone()
  local rows, cols = source:size()
  if math.random(3) == 1 then
    source:swap(math.random(rows), math.random(cols), math.random(rows), math.random(cols))
  end
  local open, codes, named = model.pick({ 0.1, 0.3, 0.6, 0.9 }), {}, {}
  for row, col, tile in source:cells() do
    local matters = math.random() > open
    named[#named + 1] = matters and { row, col, tile } or nil
    codes[#codes + 1] = not matters and native.ANY
      or type(tile) == "string" and tile:byte()
      or tile
      or 0
  end
  return native.build(rows, cols, source:kind(), codes),
    function(board)
      for _, cell in ipairs(named) do
        if board:get(cell[1], cell[2]) ~= cell[3] then
          return false
        end
      end
      return true
    end
end

-- `boards` and `distances` are what brute.search gave.
function patterns.distance(boards, distances, matches)
  for _, board in ipairs(boards) do
    if matches(board) then
      return distances[board:key()]
    end
  end
end

return patterns
