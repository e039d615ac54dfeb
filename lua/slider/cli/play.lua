-- slider play: picks the puzzle, and the way to play it.

local arguments = require("slider.cli.arguments")
local explore = require("slider.explore")
local fault = require("slider.support.fault")
local game = require("slider.game")
local input = require("slider.cli.input")
local output = require("slider.cli.output")
local slider = require("slider")
local sys = require("slider.sys")

---@param path? string
---@param options table
---@param default_side? integer
---@return slider.Game
local function begin(path, options, default_side)
  if not path then
    local solved = input.goal(options)
    if type(solved) == "string" then
      solved = slider.goal(solved, (options.size or slider.numbered(default_side or 4)):size())
    elseif solved and options.size then
      arguments.refuse("--size does not go with a --goal that is a file")
    end
    solved = solved or input.board(nil, options, default_side)
    return game.new(fault.unless(explore.scramble(solved, { seed = options.seed })), solved)
  end
  local puzzle = input.puzzle(path, options, { keep = "slid", goal = input.goal(options) })
  return (
    fault.unless(
      game.parse(tostring(puzzle.board) .. "\n" .. puzzle.moves, input.goal_in_force(puzzle))
    )
  )
end

---@param operands string[]
---@param options table
---@return integer status
local function run(operands, options)
  local path = operands[1]
  if path == "-" then
    arguments.refuse("standard input gives the moves, so it cannot give the puzzle")
  elseif path and (options.size or options.seed) then
    arguments.refuse("--size and --seed make a new puzzle, so they do not go with a FILE")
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
  local controller = require("slider.cli.play.controller").new(
    begin(path, options),
    not options.board and path or nil,
    options.blank_moves
  )
  return require("slider.cli.play.terminal")(controller, output.wants_color(options.color))
end

---@type slider.Command
return {
  operands = { least = 0, most = 1, name = "FILE" },
  options = input.options({
    size = "size",
    seed = "integer",
    goal = "text",
    prompt = "flag",
    origin = { "0", "1" },
    color = "when",
  }),
  run = run,
}
