-- Gives an answer for each puzzle of a file. In a list, a bad one does not stop the rest.

local escape = require("slider.escape")
local fault = require("slider.cli.fault")
local input = require("slider.cli.input")
local json = require("slider.cli.json")
local output = require("slider.cli.output")

local STATUS = { syntax = 1, limit = 1, io = 1, unreachable = 3, budget = 4 }

local answers = {}

---Of two exit statuses, bad input counts most, and then the answer no.
---@param a? integer
---@param b? integer
---@return integer
function answers.worse(a, b)
  a, b = a or 0, b or 0
  return a * b == 0 and a + b or math.min(a, b)
end

---@param path string
---@param puzzle slider.Puzzle
---@return string name safe to print
function answers.name(path, puzzle)
  return (path == "-" and "(standard input)" or escape.terminal(path))
    .. (puzzle.line and ":" .. puzzle.line or "")
end

---Reports a failure that the command can go on after, and raises any other.
---@param place { file: string, line: integer? }
---@param message string
---@param code string
---@param options table
---@return integer status
function answers.failure(place, message, code, options)
  if not STATUS[code] then
    fault.raise(code, message)
  end
  output.note(message)
  if options.json then
    json.print({
      { "file", place.file },
      { "line", place.line },
      { "error", message },
      { "code", code },
    })
  end
  return STATUS[code]
end

---@param path string
---@param options table
---@param reading slider.PuzzleOptions
---@param answer fun(puzzle: slider.Puzzle): integer?
---@param no_answer? string what to print for a bad one of a list, to keep the lines in step
---@return integer status
function answers.each(path, options, reading, answer, no_answer)
  local worst = 0
  for puzzle in input.puzzles(path, options, reading) do
    local status, message, code = nil, puzzle.error, puzzle.code
    if not code then
      status, message, code = fault.catch(answer, puzzle)
    end
    if code and not puzzle.line then
      fault.raise(code, message)
    elseif code then
      message = puzzle.error
        or STATUS[code] and answers.name(path, puzzle) .. ": " .. message
        or message
      status = answers.failure({ file = path, line = puzzle.line }, message, code, options)
      output.write(not options.json and no_answer or "")
    end
    worst = answers.worse(worst, status)
  end
  return worst
end

return answers
