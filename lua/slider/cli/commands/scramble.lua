-- slider scramble: random boards that can be solved.

local common = require("slider.cli.common_options")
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
  if not options.format then
    options.format = number > 1 and "line" or "frame"
  end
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
    if code == "budget" then
      moves = moves .. "; raise it with --nodes and --memory"
    end
    board = fault.unless(board, moves, code)
    if options.json then
      moves = moves and output.spell(moves, options)
      json.print({ { "seed", seed }, { "rows", board:totable() }, { "moves", moves } })
    else
      if i > 1 and options.format ~= "line" then
        output.write("\n")
      end
      output.board(operands[1] or "slider", board, options)
    end
  end
end

---@type slider.Command
return {
  summary = "make random boards that can be solved",
  usage = "scramble [FILE] [OPTIONS]",
  about = {
    "Prints a random board that can be reached from FILE's, from a numbered one, or "
      .. "by default from the Spiral. Every such board is equally likely. The output is a "
      .. "puzzle file.",
    "--nodes and --memory matter only with --distance.",
  },
  example = "slider scramble --seed 7 --format plain > puzzle.txt",
  operands = { least = 0, most = 1, name = "FILE" },
  options = common.with_reading({
    common.SIZE,
    {
      name = "seed",
      value = "N",
      kind = "integer",
      help = "give the same board every time; further boards use N+1, N+2, ...",
    },
    {
      name = "moves",
      value = "N",
      kind = "count",
      help = "make N random slides instead, for an easier puzzle",
    },
    {
      name = "distance",
      value = "N",
      kind = "count",
      help = "search for a board whose shortest route has exactly N moves",
    },
    common.NODES,
    common.MEMORY,
    {
      name = "number",
      short = "n",
      value = "N",
      kind = "count",
      help = "print N boards, by default one on each line",
    },
    common.FORMAT,
    { name = "json", help = "print a line of JSON for each board: seed, rows, and any moves" },
    common.COLOR,
  }),
  run = run,
}
