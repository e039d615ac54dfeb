-- slider check: can the goal be reached, and how many boards can?

local answers = require("slider.cli.answers")
local common = require("slider.cli.common_options")
local exit = require("slider.cli.exit")
local explore = require("slider.explore")
local input = require("slider.cli.input")
local json = require("slider.cli.json")
local output = require("slider.cli.output")
local phrases = require("slider.internal.phrases")

---@param path string
---@param puzzle slider.Puzzle
---@param options table
---@return integer status
local function answer(path, puzzle, options)
  local reachable, reason = explore.reachable(puzzle.final, input.goal_in_force(puzzle))
  local _, count = explore.count(puzzle.final)
  local verdict = reachable and "Reachable" or "Unreachable: " .. reason
  if options.json then
    json.print({
      { "file", path },
      { "line", puzzle.line },
      { "reachable", reachable },
      { "reason", reason },
      { "count", count },
    })
  elseif puzzle.line then
    output.write(verdict, "\n")
  else
    output.write(verdict, "\n")
    output.write(phrases.counted(count, "board"), " can be reached, this one included\n")
  end
  return reachable and exit.SUCCESS or exit.NO
end

---@param operands string[]
---@param options table
---@return integer status
local function run(operands, options)
  return answers.to_goal(operands[1], options, answer)
end

---@type slider.Command
return {
  summary = "tell whether the goal can be reached, and how many boards can",
  usage = "check FILE [OPTIONS]",
  about = {
    "Tells whether moves can take FILE's board to the goal, or why not, and how many "
      .. "boards can be reached. The exit status is 3 when the goal cannot be.",
  },
  example = "echo '1 2 3/4 5 6/8 7 0' | slider check -",
  operands = { least = 1, most = 1, name = "FILE" },
  options = common.with_reading({
    common.GOAL,
    { name = "json", help = "print a line of JSON: file, reachable, reason, count (a string)" },
  }),
  run = run,
}
