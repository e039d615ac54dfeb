-- A pack of levels of rising difficulty. It prints a list, which `slider solve` reads.
-- Usage: slider run level_pack.lua [SEED]
local explore = require("slider.explore")
local slider = require("slider")

local seed = math.tointeger(arg[1]) or 1

-- Each world is a goal, and the distances of its levels. A fixed tile makes for longer ways round.
local WORLDS = {
  { slider.numbered(2, 3), { 3, 7, 12 } },
  { slider.numbered(3), { 14, 18, 22 } },
  { slider.numbered(3, 4):fix(1, 1), { 24, 27, 30 } },
}

local level = 0
local function add(board, par)
  level = level + 1
  print(("%-32s # level %d, par %d"):format(board:render({ format = "line" }), level, par))
end

for _, world in ipairs(WORLDS) do
  for _, distance in ipairs(world[2]) do
    add(assert(explore.scramble(world[1], { distance = distance, seed = seed + level })), distance)
  end
end

-- The last level is as hard as a 3x3 can be.
local distance, hardest = explore.farthest(slider.numbered(3))
add(hardest and hardest[1], distance)
