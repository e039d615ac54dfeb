-- For tests/c/retry.c: fails each allocation of a hint and its move in turn, and then follows the
-- hints to the end.
local allow, stride = ..., 7
local explore = require("slider.explore")
local games = require("slider.game")
local slider = require("slider")

local function take_hint(game, options)
  local direction = game:hint(options)
  assert(direction == false or game:slide(direction), "a hint is blocked")
end

local function take_hints(game, count)
  while #game:moves() < count do
    take_hint(game, { nodes = 50000 })
  end
end

local function fail_each(board)
  for allowed = 0, math.maxinteger, stride do
    local game = games.new(board)
    allow(allowed)
    local finished, message = pcall(take_hints, game, 2)
    allow(-1)
    assert(finished or message == "not enough memory", message)
    while not game:solved() do
      take_hint(game)
      assert(#game:moves() < 200, "the hints do not lead to the goal")
    end
    if finished then
      return allowed // stride
    end
  end
end

local walled = explore.scramble(slider.numbered(4):fix(1, 2), { seed = 1 })
take_hint(games.new(walled)) -- so that every module is loaded
return fail_each(walled) .. " allocations failed"
