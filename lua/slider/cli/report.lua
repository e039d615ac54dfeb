-- What file mode prints besides a plain frame.

local arguments = require("slider.cli.arguments")
local draw = require("slider.draw.board")
local escape = require("slider.text.escape")
local fault = require("slider.support.fault")
local json = require("slider.cli.json")
local output = require("slider.cli.output")

---@class slider.cli.Report
local report = {}

---@param path string
function report.heading(path)
  output.write("==> ", escape.terminal(path), " <==\n")
end

---Prints a board as --format and --color ask.
---@param path string where the board came from
---@param board slider.Board
---@param options table
function report.board(path, board, options)
  local text, cause = draw(board, options.format or "frame", output.wants_color(options.color))
  output.write(text or fault.raise("syntax", escape.terminal(path) .. ": " .. cause), "\n")
end

---@param path string
---@param board slider.Board
---@param solved boolean
---@param tally slider.Tally
function report.json(path, board, solved, tally)
  json.print({
    { "file", path },
    { "rows", board:totable() },
    { "spiral", board:is_spiral() },
    { "solved", solved },
    { "applied", tally.applied },
    { "blocked", tally.blocked },
    { "skipped", tally.skipped },
  })
end

---@param path string
---@param options table
---@return slider.Trace
function report.tracer(path, options)
  if options.json or options.format == "svg" then
    arguments.refuse("--trace goes with neither --json nor --format svg")
  end
  local step = 1
  return function(board, move, blocked)
    local note = blocked > 1 and (" (blocked %d times)"):format(blocked)
      or (" (blocked)"):rep(blocked)
    output.write(move and ("Move %d: %s%s\n"):format(step, move, note) or "Start\n")
    report.board(path, board, options)
    output.write("\n")
    step = step + (move and math.max(1, blocked) or 0)
  end
end

---A bad file does not stop the rest, but wrong usage and a failed write do.
---@param path string
---@param message string
---@param code string
---@param options table
---@return integer status
function report.failure(path, message, code, options)
  if code == "usage" or code == "write" or code == "closed" then
    fault.raise(code, message)
  end
  local is_command = code == "io" and (require("slider.cli.help")[path] or path == "help")
  output.note(message .. (is_command and " (a command comes first: see 'slider --help')" or ""))
  if options.json then
    json.print({ { "file", path }, { "error", message }, { "code", code } })
  end
  return 1
end

return report
