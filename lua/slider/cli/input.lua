-- The puzzle files and goals that commands take.

local escape = require("slider.escape")
local fault = require("slider.internal.fault")
local output = require("slider.cli.output")
local slider = require("slider")
local sys = require("slider.sys")
local usage = require("slider.cli.usage")

local input = {}

---@param path string "-" is standard input
---@return string|file*
function input.resolve(path)
  return path == "-" and io.stdin or path
end

---@param path string
---@return string name for messages, and safe to print
function input.name(path)
  if path == "-" then
    return "(standard input)"
  end
  return escape.terminal(path)
end

---Iterates over the puzzles of a file, or of --board, and prints the warnings of each.
---@param path string
---@param options table the command's
---@param reading? slider.PuzzleOptions
---@return fun(): slider.Puzzle?
---@return nil, nil, any closing
function input.puzzles(path, options, reading)
  local is_text = options.board and path == (options.text_name or usage.BOARD)
  reading = reading or {}
  reading.repeats, reading.blank_moves, reading.strict =
    options.repeats, options.blank_moves, options.strict
  reading.keep = reading.keep or "none"
  local file = input.resolve(path) ---@type slider.Input
  if is_text then
    file, reading.name = { text = options.board }, path
  end
  local next_puzzle, _, _, closing = fault.unless(slider.puzzles(file, reading))
  local function next_with_warnings()
    local puzzle = next_puzzle()
    if puzzle and not options.quiet then
      output.warn(puzzle.warnings)
    end
    return puzzle
  end
  return next_with_warnings, nil, nil, closing
end

---The puzzle of a file that must hold just one.
---@param path string
---@param options table
---@param reading? slider.PuzzleOptions
---@return slider.Puzzle
function input.puzzle(path, options, reading)
  local next_puzzle, _, _, closing = input.puzzles(path, options, reading)
  local puzzle = require("slider.internal.compat").closing(closing, next_puzzle) ---@type slider.Puzzle
  if puzzle.line then
    local cause =
      "this is a list of boards, where one is wanted; file mode, check, route and solve take a list"
    fault.raise("syntax", ("%s:%d:1: %s"):format(escape.terminal(path), puzzle.line, cause))
  elseif puzzle.error then
    fault.raise(puzzle.code, puzzle.error)
  end
  return puzzle
end

---Whether the text of --goal is meant as a goal on one line, and not as the name of a file.
---@param text string
---@return boolean
local function is_written_goal(text)
  if not text:find("[^%u%d?_ ,;|/*%[%]()]") and text:find("^[^/].*[?%[,|/]") then
    return true
  end
  local has_words = text:find("%l%l") and not (text:find("[_?]") and text:find("%u"))
  return #text > 3 and not has_words and not text:find(".", 1, true) and pcall(slider.pattern, text)
end

---What --goal gives: the board or pattern of a file. When there is no such file, it is a goal's name,
---or a goal on one line.
---@param options table
---@return slider.Goal|string|nil
function input.goal(options)
  local goal = options.goal
  if not goal then
    return nil
  elseif goal == "-" or sys.file_type(goal) then
    return input.puzzle(goal, options, { pattern = true }).final
  elseif is_written_goal(goal) then
    return input.puzzle("(--goal)", { board = goal, text_name = "(--goal)" }, { pattern = true }).final
  elseif not pcall(slider.goal, goal, 2) then
    local cause = ": No such file or directory, nor is it a goal's name: snail or blank-first"
    fault.raise("io", escape.terminal(goal) .. cause)
  end
  return goal
end

---The goal of --goal or of the file, or else the default one.
---@param puzzle slider.Puzzle
---@return slider.Goal
function input.goal_in_force(puzzle)
  local cause = ("a %dx%d letter board has no default goal, so --goal is needed"):format(
    puzzle.board:size()
  )
  return puzzle.goal or puzzle.board:goal() or usage.refuse(cause) --[[@as slider.Board]]
end

---The board of FILE after its moves, or that of --size.
---@param path? string
---@param options table
---@param default_side? integer of a numbered board; the default is otherwise the Spiral
---@return slider.Board
function input.board(path, options, default_side)
  if path and options.size then
    usage.refuse("a FILE and --size do not go together")
  elseif path then
    return input.puzzle(path, options).final
  elseif options.size then
    return options.size
  elseif default_side then
    return slider.numbered(default_side)
  end
  return slider.spiral()
end

---The line that closes a solved puzzle.
---@param puzzle slider.Puzzle
---@return string? closing nil if it is not solved
function input.closing(puzzle)
  local goal = puzzle.goal or puzzle.final:goal()
  if goal and puzzle.final:solved(goal) then
    return (puzzle.goal or goal:kind() == "numbers") and "Solved!" or "Spiral!"
  end
end

return input
