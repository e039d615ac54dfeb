-- Results go to standard output, and messages to standard error.

local escape = require("slider.escape")
local fault = require("slider.internal.fault")
local sys = require("slider.sys")

local output = {}

---A reader that has gone away is nothing to complain about.
---@param ok any
---@param message? string
---@param errno? integer
local function check_written(ok, message, errno)
  if not ok then
    fault.raise(sys.is_broken_pipe(errno) and "closed" or "write", "standard output: " .. message)
  end
end

---@param ... string|integer
function output.write(...)
  check_written(io.stdout:write(...))
end

function output.flush()
  check_written(io.stdout:flush())
  check_written(not sys.has_failed(io.stdout), "a write failed")
end

---@param message string safe to print
function output.note(message)
  io.stdout:flush() -- keeps the two streams in order; a failure is noticed by output.flush
  io.stderr:write(message .. "\n")
end

---@param warnings string[]
function output.warn(warnings)
  for _, warning in ipairs(warnings) do
    output.note(warning)
  end
end

---@param when? "always"|"never"|"auto" the --color option
---@return boolean
function output.wants_color(when)
  if when and when ~= "auto" then
    return when == "always"
  end
  return sys.is_terminal(io.stdout)
    and (os.getenv("NO_COLOR") or "") == ""
    and os.getenv("TERM") ~= "dumb"
end

---Prints a board as --format and --color ask.
---@param path string where the board came from
---@param board slider.Board
---@param options table
---@param goal? slider.Goal|string gives numbers their colours
function output.board(path, board, options, goal)
  local rows, cols = board:size()
  if options.format == "plain" and (board:kind() ~= "letters" or rows ~= 5 or cols ~= 5) then
    fault.raise(
      "syntax",
      escape.terminal(path) .. ": the plain format is only for 5x5 letter boards"
    )
  end
  output.write(
    board:render({ format = options.format, color = output.wants_color(options.color), goal = goal }),
    "\n"
  )
end

---Moves as --blank-moves and --counts ask.
---@param moves string
---@param options table
---@return string
function output.spell(moves, options)
  local notation = require("slider.notation")
  if options.blank_moves then
    moves = notation.opposite(moves)
  end
  if options.counts then
    moves = notation.compact(moves)
  end
  return moves
end

return output
