-- The puzzle files that commands take.

local output = require("slider.cli.output")
local puzzle = require("slider.puzzle_file.puzzle")

local input = {}

---@param path string "-" is standard input
---@return string|file*
function input.resolve(path)
  return path == "-" and io.stdin or path
end

---Runs a puzzle file with the command's options, and prints its warnings.
---@param path string
---@param options table
---@param trace? slider.Trace
---@return slider.Board final
---@return slider.Tally
function input.simulate(path, options, trace)
  local board, tally = puzzle.simulate(input.resolve(path), {
    repeats = options.repeats,
    blank_moves = options.blank_moves,
    strict = options.strict,
    trace = trace,
  })
  output.warn(options.quiet and {} or tally.warnings)
  return board, tally
end

---The board of --goal, if that is given.
---@param options table
---@return slider.Board?
function input.goal(options)
  return options.goal and (input.simulate(options.goal, options))
end

---The line that closes a solved board.
---@param board slider.Board
---@param goal? slider.Board that of --goal
---@return string? closing nil if it is not solved
function input.closing(board, goal)
  local target = goal or board:goal()
  if target and board:solved(target) then
    return (goal or board:kind() == "numbers") and "Solved!" or "Spiral!"
  end
end

return input
