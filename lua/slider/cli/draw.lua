-- slider draw: a board, or its moves, as SVG.

local escape = require("slider.text.escape")
local fault = require("slider.support.fault")
local input = require("slider.cli.input")
local notation = require("slider.notation")
local output = require("slider.cli.output")
local replay = require("slider.draw.replay_svg")
local save = require("slider.cli.save")
local subject = require("slider.cli.subject")

---@param path string
---@param options table
---@return string
local function animation(path, options)
  local start, slid = nil, {}
  local final = input.simulate(path, options, function(board, move, blocked)
    start, slid[#slid + 1] = start or board, blocked == 0 and move or nil
    if #slid > replay.MAX_MOVES then
      local cause = (": --animate replays at most %d moves that slide"):format(replay.MAX_MOVES)
      fault.raise("limit", escape.terminal(path) .. cause)
    end
  end)
  local moves = table.concat(slid)
  moves = options.blank_moves and notation.opposite(moves) or moves
  return replay.draw(start --[[@as slider.Board]], moves, input.closing(final, input.goal(options)))
end

---@param operands string[]
---@param options table
local function run(operands, options)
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
