-- slider draw: a board, or its moves, as SVG.

local arguments = require("slider.cli.arguments")
local escape = require("slider.escape")
local fault = require("slider.cli.fault")
local input = require("slider.cli.input")
local output = require("slider.cli.output")
local replay = require("slider.draw.replay_svg")
local save = require("slider.cli.save")
local sys = require("slider.sys")

---@param path string
---@param options table
---@return string
local function animation(path, options)
  local puzzle = input.puzzle(path, options, { keep = "slid", goal = input.goal(options) })
  if #puzzle.moves > replay.MAX_MOVES then
    fault.raise(
      "limit",
      ("%s: --animate replays at most %d moves that slide"):format(
        escape.terminal(path),
        replay.MAX_MOVES
      )
    )
  end
  return replay.draw(puzzle.board, puzzle.moves, input.closing(puzzle))
end

---@param operands string[]
---@param options table
local function run(operands, options)
  if options.goal and not options.animate then
    arguments.refuse("--goal goes only with --animate")
  elseif options.output and sys.resolve(options.output) == (sys.resolve(operands[1]) or "") then
    arguments.refuse("the picture would replace the puzzle file '%s'", operands[1])
  end
  local picture = options.animate and animation(operands[1], options)
    or input.board(operands[1], options):render({ format = "svg" })
  if not options.output or options.output == "-" then
    return output.write(picture, "\n")
  end
  local failure = save(options.output, picture .. "\n")
  if failure then
    fault.raise("io", failure)
  end
end

---@type slider.Command
return {
  operands = { least = 1, most = 1, name = "FILE" },
  options = input.options({ output = "text", animate = "flag", goal = "text" }),
  run = run,
}
