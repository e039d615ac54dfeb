-- slider route: moves that reach the goal.

local arguments = require("slider.cli.arguments")
local explore = require("slider.explore")
local fault = require("slider.support.fault")
local json = require("slider.cli.json")
local notation = require("slider.notation")
local output = require("slider.cli.output")
local progress = require("slider.cli.progress")
local subject = require("slider.cli.subject")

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
  local shown <close> = progress.new(describe)
  if options.shortest then
    return explore.shortest(
      board,
      goal,
      { nodes = options.nodes, memory = options.memory, progress = shown.update }
    )
  end
  return explore.route(board, goal, { length = options.length, progress = shown.update })
end

---@param operands string[]
---@param options table
local function run(operands, options)
  if
    options.shortest and options.length
    or not options.shortest and (options.nodes or options.memory)
  then
    arguments.refuse("--nodes and --memory go only with --shortest, and --length only without it")
  end
  local board = subject.board(operands[1], options)
  local moves, message, code = find(board, subject.goal(board, options), options)
  if code == "budget" then
    message = message
      .. (options.shortest and "; raise it with --nodes and --memory" or "; raise it with --length")
  elseif code == "unreachable" then
    message = "the goal cannot be reached: " .. message
  end
  moves = fault.unless(moves, message, code)
  moves = options.blank_moves and notation.opposite(moves) or moves
  if options.json then
    json.print({ { "file", operands[1] }, { "moves", moves }, { "length", #moves } })
  else
    output.write(moves, "\n")
  end
end

---@type slider.Command
return {
  operands = { least = 1, most = 1, name = "FILE" },
  options = subject.options({
    goal = "text",
    shortest = "flag",
    nodes = "count",
    memory = "bytes",
    length = "count",
    json = "flag",
  }),
  run = run,
}
