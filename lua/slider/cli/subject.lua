-- The board and the goal that a command works on.

local arguments = require("slider.cli.arguments")
local escape = require("slider.text.escape")
local fault = require("slider.support.fault")
local input = require("slider.cli.input")
local slider = require("slider")

local REVERSES = require("slider.support.directions").REVERSES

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

---The start board of FILE, and those of its moves that slide, as the tiles' directions.
---@param path string
---@param options table
---@param most integer
---@param too_many string what to say past that many
---@return slider.Board start
---@return string moves
function subject.history(path, options, most, too_many)
  local start, pieces, latest, count = nil, {}, {}, 0
  input.simulate(path, options, function(board, move, blocked)
    start = start or board
    if move and blocked == 0 then
      latest[#latest + 1], count = options.blank_moves and REVERSES[move] or move, count + 1
    end
    if count > most then
      fault.raise("limit", escape.terminal(path) .. ": " .. too_many:format(most))
    elseif #latest == 4096 then
      pieces[#pieces + 1], latest = table.concat(latest), {}
    end
  end)
  ---@cast start -nil
  return start, table.concat(pieces) .. table.concat(latest)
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
