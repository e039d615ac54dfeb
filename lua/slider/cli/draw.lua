-- slider draw: a board, or its moves, as SVG.

local arguments = require("slider.cli.arguments")
local fault = require("slider.support.fault")
local input = require("slider.cli.input")
local output = require("slider.cli.output")
local replay = require("slider.draw.replay_svg")
local save = require("slider.cli.save")
local subject = require("slider.cli.subject")
local sys = require("slider.sys")

---@param path string
---@param options table
---@return string
local function animation(path, options)
  local too_many = "--animate replays at most %d moves that slide"
  local start, moves = subject.history(path, options, replay.MAX_MOVES, too_many)
  local final = start:clone()
  final:apply(moves)
  return replay.draw(start, moves, input.closing(final, input.goal(options)))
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
    or subject.board(operands[1], options):render({ format = "svg" })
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
  options = subject.options({ output = "text", animate = "flag", goal = "text" }),
  run = run,
}
