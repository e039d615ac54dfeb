-- Rubik's Race: slide the Spiral's tiles until the nine in the middle match a card.
-- Usage: slider run race.lua [SEED]
local explore = require("slider.explore")
local slider = require("slider")

local seed = math.tointeger(arg[1]) or 1

-- The middle of a scramble makes a fair card, with at most four of a colour, unless the blank is in it.
local function draw_card(from)
  local rows = {}
  for row, text in ipairs(explore.scramble(slider.spiral(), { seed = from }):totable()) do
    rows[#rows + 1] = row > 1 and row < 5 and text:sub(2, 4) or nil
  end
  local text = table.concat(rows, "/")
  return text:find("_") and draw_card(from - 1) or slider.pattern(text)
end

local board, card = explore.scramble(slider.spiral(), { seed = seed }), draw_card(-seed)
---@cast board -nil
print(board)
print(card)

local solution = assert(explore.solve(board, card))
print(
  ("%s: %d moves%s"):format(
    solution.moves,
    #solution.moves,
    solution.optimal and ", the shortest" or ""
  )
)
board:apply(solution.moves)
print(board)
