-- slider play: picks the puzzle, and the way to play it.

local arguments = require("slider.cli.arguments")
local explore = require("slider.explore")
local fault = require("slider.support.fault")
local game = require("slider.game")
local input = require("slider.cli.input")
local output = require("slider.cli.output")
local subject = require("slider.cli.subject")
local sys = require("slider.sys")

---@param path? string
---@param options table
---@param default_side? integer
---@return slider.Game
local function begin(path, options, default_side)
  if not path then
    local solved = input.goal(options) or subject.board(nil, options, default_side)
    return game.new(fault.unless(explore.scramble(solved, { seed = options.seed })), solved)
  end
  local start, moves = subject.history(path, options, 1 << 26, "a game can hold at most %d moves")
  return (fault.unless(game.parse(tostring(start) .. "\n" .. moves, subject.goal(start, options))))
end

---@param operands string[]
---@param options table
---@return integer status
local function run(operands, options)
  local path = operands[1]
  if path == "-" then
    arguments.refuse("standard input gives the moves, so it cannot give the puzzle")
  elseif path and (options.size or options.seed) or options.size and options.goal then
    arguments.refuse(
      "--size and --seed make a new puzzle, so they do not go with a FILE; nor --size with --goal"
    )
  end
  local has_screen = sys.is_terminal(io.stdin)
    and sys.is_terminal(io.stdout)
    and os.getenv("TERM") ~= "dumb"
  if options.prompt or not has_screen then
    return require("slider.cli.play.move_loop")(
      begin(path, options, 3),
      options.origin == "0" and 0 or 1
    )
  end
  local controller = require("slider.cli.play.controller").new(begin(path, options), path)
  return require("slider.cli.play.terminal")(controller, output.wants_color(options.color))
end

---@type slider.Command
return {
  operands = { least = 0, most = 1, name = "FILE" },
  options = subject.options({
    size = "size",
    seed = "integer",
    goal = "text",
    prompt = "flag",
    origin = { "0", "1" },
    color = "when",
  }),
  run = run,
}
