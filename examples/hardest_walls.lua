-- Which two impassable tiles make the Spiral hardest, and which make it impossible?
-- Usage: slider run hardest_walls.lua [CONTENDERS]
local explore = require("slider.explore")
local slider = require("slider")

local CONTENDERS = math.tointeger(arg[1]) or math.maxinteger -- fewer give a quick, rough answer
local FINALISTS = 5

---The Spiral with each pair of its 24 tiles fixed. The blank is in the last cell.
local function walled_spirals()
  local list = {}
  for first = 0, 22 do
    for second = first + 1, 23 do
      local board = slider.spiral()
      board:fix(first // 5 + 1, first % 5 + 1):fix(second // 5 + 1, second % 5 + 1)
      table.insert(list, { board = board, moves = 0, deals = 0 })
    end
  end
  return list
end

---The ways to deal the free tiles and the blank, of which `count` tells how many can be solved.
local function arrangements(board)
  local ways, cells, alike = 1.0, 0, {}
  for _, _, tile, is_fixed in board:cells() do
    if not is_fixed then
      local kind = tile or "blank"
      cells, alike[kind] = cells + 1, (alike[kind] or 0) + 1
      ways = ways * cells / alike[kind]
    end
  end
  return ways
end

local function line_of(entry)
  return entry.board:render({ format = "line" })
end

-- Part one needs no search. Two walls may shut the blank in, and then no deal can be solved. Or they
-- may leave a dead end, from which a wrong tile can never get out.
local contenders, risky = {}, 0
for _, entry in ipairs(walled_spirals()) do
  local solvable = explore.count(entry.board)
  entry.odds = math.floor(arrangements(entry.board) / solvable + 0.5)
  if solvable == 1 then
    print(line_of(entry) .. " is impossible: no tile can slide.")
  else
    risky = risky + (entry.odds > 1 and 1 or 0)
    table.insert(contenders, entry)
  end
end
table.sort(contenders, function(a, b)
  return a.odds > b.odds or a.odds == b.odds and line_of(a) < line_of(b)
end)
print(
  ("%d more pairs make some deals impossible. The worst leave this share solvable:"):format(risky)
)
for place = 1, FINALISTS do
  print(("  %s  1 in %d"):format(line_of(contenders[place]), contenders[place].odds))
end
contenders = table.move(contenders, 1, math.min(#contenders, CONTENDERS), 1, {})

-- Part two is a tournament, on deals that can be solved. Each round deals more boards to fewer pairs.
local function mean(entry)
  return entry.moves / entry.deals
end

local deals = 1
repeat
  for _, entry in ipairs(contenders) do
    for seed = entry.deals + 1, deals do
      local dealt = assert(explore.scramble(entry.board, { seed = seed }))
      entry.moves = entry.moves + #assert(explore.route(dealt, entry.board))
    end
    entry.deals = deals
  end
  table.sort(contenders, function(a, b)
    return a.moves > b.moves or a.moves == b.moves and line_of(a) < line_of(b)
  end)
  local was_final = #contenders <= FINALISTS
  contenders = table.move(contenders, 1, math.max(FINALISTS, #contenders // 4), 1, {})
  deals = 3 * deals
until was_final

print(
  ("These are the hardest, by their mean route (deals of each: %d):"):format(contenders[1].deals)
)
for _, entry in ipairs(contenders) do
  print(("  %s  %.0f moves"):format(line_of(entry), mean(entry)))
end
