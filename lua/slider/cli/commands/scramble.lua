-- slider scramble: random boards that can be solved.

local explore = require("slider.explore")
local fault = require("slider.internal.fault")
local input = require("slider.cli.input")
local json = require("slider.cli.json")
local output = require("slider.cli.output")
local usage = require("slider.cli.usage")

---@param operands string[]
---@param options table
local function run(operands, options)
  local start, number = input.board(operands[1], options), options.number or 1
  local first_seed = options.seed or math.random(0, (1 << 48) - 1) -- small enough for any JSON reader
  options.format = options.format or number > 1 and "line" or "frame"
  if options.format == "svg" and number > 1 then
    usage.refuse("--format svg holds one board, so it does not go with -n")
  elseif options.moves and options.distance then
    usage.refuse("--moves and --distance do not go together")
  elseif (options.nodes or options.memory) and not options.distance then
    usage.refuse("--nodes and --memory go only with --distance")
  end
  local wanted = {
    moves = options.moves,
    distance = options.distance,
    nodes = options.nodes,
    memory = options.memory,
    cache = {},
  }
  for i = 1, number do
    local seed = first_seed + i - 1
    wanted.seed = seed
    local board, moves, code = explore.scramble(start, wanted)
    board = board
      or fault.raise(
        code --[[@as string]],
        moves .. (code == "budget" and "; raise it with --nodes and --memory" or "")
      )
    if options.json then
      moves = moves and output.spell(moves, options)
      json.print({ { "seed", seed }, { "rows", board:totable() }, { "moves", moves } })
    else
      output.write(i > 1 and options.format ~= "line" and "\n" or "")
      output.board(operands[1] or "slider", board, options)
    end
  end
end

---@type slider.Command
return {
  operands = { least = 0, most = 1, name = "FILE" },
  options = input.options({
    size = "size",
    seed = "integer",
    moves = "count",
    distance = "count",
    nodes = "count",
    memory = "bytes",
    number = "count",
    format = "board_format",
    json = "flag",
    color = "when",
  }),
  run = run,
}
