-- File mode: the assignment. Its start-up time is mostly that of compiling Lua, so whatever an
-- option adds is in cli/report.lua, and is loaded only for that option.

local fault = require("slider.support.fault")
local input = require("slider.cli.input")
local output = require("slider.cli.output")

---@return slider.cli.Report
local function report()
  return (require("slider.cli.report"))
end

---@param path string
---@param options table
---@param goal? slider.Board
---@return true
local function run_file(path, options, goal)
  local board, tally =
    input.simulate(path, options, options.trace and report().tracer(path, options))
  local closing = input.closing(board, goal)
  if options.json then
    report().json(path, board, closing ~= nil, tally)
  elseif options.format or output.wants_color(options.color) then
    report().board(path, board, options)
  else
    output.write(tostring(board), "\n")
  end
  if closing and not options.json and (options.format or "frame") == "frame" then
    output.write(closing, "\n")
  end
  return true
end

---@param paths string[]
---@param options table
---@return integer status
local function run(paths, options)
  local goal, status = input.goal(options), 0
  for _, path in ipairs(paths) do
    if #paths > 1 and not options.json then
      report().heading(path)
    end
    local done, message, code = fault.catch(run_file, path, options, goal)
    if not done then
      status = report().failure(path, message, code, options)
    end
  end
  return status
end

---@type slider.Command
return {
  operands = { least = 1, name = "FILE" },
  options = {
    trace = "flag",
    strict = "flag",
    repeats = "flag",
    blank_moves = "flag",
    goal = "text",
    format = "board_format",
    json = "flag",
    color = "when",
    quiet = "flag",
  },
  run = run,
}
