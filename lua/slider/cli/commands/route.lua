-- slider route: moves that reach the goal.

local answers = require("slider.cli.answers")
local compat = require("slider.internal.compat")
local explore = require("slider.explore")
local fault = require("slider.cli.fault")
local input = require("slider.cli.input")
local json = require("slider.cli.json")
local output = require("slider.cli.output")
local progress = require("slider.cli.progress")
local usage = require("slider.cli.usage")

local STAGES = { search = "Searching", tables = "Building tables", breadth = "Searching" }

---@param figures table
---@return string
local function describe(figures)
  if figures.moves then
    return ("Routing: %s moves so far"):format(progress.grouped(figures.moves))
  end
  return ("%s: at least %d moves, %s nodes"):format(
    STAGES[figures.stage],
    figures.bound,
    progress.grouped(figures.nodes)
  )
end

---@param board slider.Board
---@param goal slider.Board
---@param options table
---@return string? moves
---@return string? message
---@return slider.Code? code
local function find(board, goal, options)
  return compat.closing(progress.new(describe), function(shown)
    if options.shortest then
      return explore.shortest(board, goal, {
        nodes = options.nodes,
        memory = options.memory,
        cache = options.cache,
        progress = shown.update,
      })
    end
    return explore.route(board, goal, { length = options.length, progress = shown.update })
  end)
end

---@param path string
---@param puzzle slider.Puzzle
---@param options table
local function answer(path, puzzle, options)
  local moves, message, code = find(puzzle.final, input.goal_in_force(puzzle), options)
  if code == "budget" then
    message = message
      .. (options.shortest and "; raise it with --nodes and --memory" or "; raise it with --length")
  elseif code == "unreachable" then
    message = "the goal cannot be reached: " .. message
  end
  moves = fault.unless(moves, message, code)
  if options.json then
    json.print({
      { "file", path },
      { "line", puzzle.line },
      { "moves", output.spell(moves, options) },
      { "length", #moves },
    })
  else
    output.write(output.spell(moves, options), "\n")
  end
end

---@param operands string[]
---@param options table
---@return integer status
local function run(operands, options)
  if
    options.shortest and options.length
    or not options.shortest and (options.nodes or options.memory)
  then
    usage.refuse("--nodes and --memory go only with --shortest, and --length only without it")
  end
  options.cache = {} -- one for all the boards of a list
  return answers.each(operands[1], options, { goal = input.goal(options) }, function(puzzle)
    answer(operands[1], puzzle, options)
  end, "-\n")
end

---@type slider.Command
return {
  operands = { least = 1, most = 1, name = "FILE" },
  options = input.options({
    goal = "text",
    shortest = "flag",
    nodes = "count",
    memory = "bytes",
    length = "count",
    counts = "flag",
    json = "flag",
  }),
  run = run,
}
