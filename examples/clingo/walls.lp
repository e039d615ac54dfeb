% A level designer in clingo, an answer-set solver that embeds Lua 5.4. Clingo picks two tiles to fix,
% under rules of its own; Slider tells it which picks can be solved, and in how many moves.
% With Slider installed for Lua 5.4, run: clingo --quiet=1 walls.lp

#script (lua)
local explore = require("slider.explore")
local slider = require("slider")

local start, goal = slider.new("RGYG/YRBG/RO_B/OYBO"), slider.new("RGGG/RYYB/RYBB/OOO_")

-- An empty list is no value at all, so a level that cannot be solved yields no fact.
function moves(row1, col1, row2, col2)
  local level = start:clone()
  for _, cell in ipairs({ { row1.number, col1.number }, { row2.number, col2.number } }) do
    if not level:get(cell[1], cell[2]) then
      return {}
    end
    level:fix(cell[1], cell[2])
  end
  local route = explore.shortest(level, goal)
  return route and #route or {}
end
#end.

cell(1..4, 1..4).

% The two fixed tiles share neither a row nor a column.
candidate(R1, C1, R2, C2, @moves(R1, C1, R2, C2)) :- cell(R1, C1), cell(R2, C2), R1 < R2, C1 != C2.
1 { level(R1, C1, R2, C2, Moves) : candidate(R1, C1, R2, C2, Moves) } 1.

#maximize { Moves : level(_, _, _, _, Moves) }.
#show level/5.
