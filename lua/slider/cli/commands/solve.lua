-- slider solve: the best route in a given time, and a length that no route beats.

local answers = require("slider.cli.answers")
local compat = require("slider.internal.compat")
local explore = require("slider.explore")
local fault = require("slider.cli.fault")
local input = require("slider.cli.input")
local json = require("slider.cli.json")
local output = require("slider.cli.output")
local progress = require("slider.cli.progress")
local sys = require("slider.sys")

local SECONDS = 2

---@param figures table
---@return string
local function describe(figures)
  return ("Solving: %s moves, and at least %s"):format(
    progress.grouped(figures.length),
    progress.grouped(figures.bound)
  )
end

---With --nodes alone there is no clock, so the answer is the same every time.
---@param puzzle slider.Puzzle
---@param options table
---@return slider.Solution
local function find(puzzle, options)
  local goal = input.goal_in_force(puzzle)
  if options.improve and not puzzle.final:solved(goal) then
    fault.raise(
      "unreachable",
      "--improve shortens the file's moves, but they do not reach the goal"
    )
  end
  local deadline = sys.now() + (options.time or options.nodes and math.huge or SECONDS)
  return compat.closing(progress.new(describe), function(shown)
    local solution, message, code =
      explore.solve(options.improve and puzzle.board or puzzle.final, goal, {
        nodes = options.nodes,
        memory = options.memory,
        cache = options.cache,
        moves = options.improve and puzzle.moves,
        progress = shown.update,
        stop = function()
          return sys.now() >= deadline
        end,
      })
    return solution
      or fault.raise(
        code --[[@as string]],
        (code == "unreachable" and "the goal cannot be reached: " or "") .. message
      )
  end)
end

---@param path string
---@param puzzle slider.Puzzle
---@param options table
local function answer(path, puzzle, options)
  local solution = find(puzzle, options)
  local moves, length = output.spell(solution.moves, options), #solution.moves
  if options.json then
    return json.print({
      { "file", path },
      { "line", puzzle.line },
      { "moves", moves },
      { "length", length },
      { "bound", solution.bound },
      { "optimal", solution.optimal },
    })
  end
  output.write(moves, "\n")
  if not options.quiet then
    local verdict = solution.optimal and "the shortest"
      or ("and no route has fewer than %d"):format(solution.bound)
    local name = puzzle.line and answers.name(path, puzzle) .. ": " or ""
    output.note(("%s%d move%s, %s"):format(name, length, length == 1 and "" or "s", verdict))
  end
  output.flush()
end

---@param operands string[]
---@param options table
---@return integer status
local function run(operands, options)
  local reading = { goal = input.goal(options), keep = options.improve and "slid" }
  options.cache = {} -- one for all the boards of a list
  return answers.each(operands[1], options, reading, function(puzzle)
    answer(operands[1], puzzle, options)
  end, "-\n")
end

---@type slider.Command
return {
  operands = { least = 1, most = 1, name = "FILE" },
  options = input.options({
    goal = "text",
    time = "seconds",
    nodes = "count",
    memory = "bytes",
    improve = "flag",
    counts = "flag",
    json = "flag",
  }),
  run = run,
}
