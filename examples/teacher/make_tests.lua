-- Writes assignment files 1.txt, 2.txt, ... into a folder, each with its answer in N.expected.
-- Run it with: slider run examples/teacher/make_tests.lua FOLDER [COUNT [SEED]]
local explore = require("slider.explore")
local notation = require("slider.notation")
local slider = require("slider")

local folder = assert(arg[1], "usage: make_tests.lua FOLDER [COUNT [SEED]]")
math.randomseed(math.tointeger(arg[3] or 1) --[[@as integer]])

---@param name string
---@param text string
local function write(name, text)
  local file = assert(io.open(folder .. "/" .. name, "w"))
  assert(file:write(text))
  assert(file:close())
end

---Random moves, so some are blocked, in both cases and with whitespace among them.
---@return string
local function noise()
  return (
    ("."):rep(60):gsub(".", function()
      local at = math.random(10)
      return ("UDLRudlr \n"):sub(at, at)
    end)
  )
end

local count = math.tointeger(arg[2] or 12)
for number = 1, count do
  -- Every other file ends in the Spiral, and every third has an impassable tile.
  local solved = slider.spiral():fix(math.random(4), math.random(4), number % 3 == 0)
  local start, jumble = assert(explore.scramble(solved, { moves = 40 }))
  local moves = number % 2 == 0 and notation.invert(jumble --[[@as string]]) or noise()
  write(number .. ".txt", start:render({ format = "plain" }) .. "\n" .. moves .. "\n")
  start:apply(moves)
  write(number .. ".expected", start:render() .. (start:is_spiral() and "\nSpiral!\n" or "\n"))
end
print(("Wrote %d tests to %s"):format(count, folder))
