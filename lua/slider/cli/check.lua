-- slider check: can the goal be reached, and how many boards can?

local explore = require("slider.explore")
local json = require("slider.cli.json")
local output = require("slider.cli.output")
local subject = require("slider.cli.subject")

---@param operands string[]
---@param options table
---@return integer status
local function run(operands, options)
  local board = subject.board(operands[1], options)
  local reachable, reason = explore.reachable(board, subject.goal(board, options))
  local _, count = explore.count(board)
  if options.json then
    json.print({
      { "file", operands[1] },
      { "reachable", reachable },
      { "reason", reason },
      { "count", count },
    })
  else
    output.write(reachable and "Reachable" or "Unreachable: " .. reason, "\n")
    output.write(
      count,
      count == "1" and " board" or " boards",
      " can be reached, this one included\n"
    )
  end
  return reachable and 0 or 3
end

---@type slider.Command
return {
  operands = { least = 1, most = 1, name = "FILE" },
  options = subject.options({ goal = "text", json = "flag" }),
  run = run,
}
