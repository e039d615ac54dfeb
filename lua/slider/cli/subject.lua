-- The board and the goal that a command works on.

local arguments = require("slider.cli.arguments")
local input = require("slider.cli.input")
local slider = require("slider")

local subject = {}

---Adds the options for reading a puzzle file to a command's own.
---@param rules table<string, slider.OptionRule>
---@return table<string, slider.OptionRule>
function subject.options(rules)
  rules.repeats, rules.blank_moves, rules.quiet = "flag", "flag", "flag"
  return rules
end

---The board of FILE after its moves, or that of --size.
---@param path? string
---@param options table
---@param default_side? integer of a numbered board; the default is otherwise the Spiral
---@return slider.Board
function subject.board(path, options, default_side)
  if path and options.size then
    arguments.refuse("a FILE and --size do not go together")
  end
  return path and input.simulate(path, options)
    or options.size
    or default_side and slider.numbered(default_side)
    or slider.spiral()
end

---The board of --goal, or else the default goal.
---@param board slider.Board
---@param options table
---@return slider.Board
function subject.goal(board, options)
  local cause = ("a %dx%d letter board has no default goal, so --goal is needed"):format(
    board:size()
  )
  return input.goal(options) or board:goal() or arguments.refuse(cause) --[[@as slider.Board]]
end

return subject
