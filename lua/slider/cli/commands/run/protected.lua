-- Calls a user's code, and makes a report of its error or of Ctrl-C.

local escape = require("slider.escape")
local sys = require("slider.sys")

local traceback = debug.traceback -- the script may take the debug library away

local protected = {}

---@param problem any what was raised
---@return string safe to print
function protected.describe(problem)
  local ok, text = pcall(tostring, problem)
  if not ok or type(problem) == "table" and text:find("^table: ") then
    text = ("the script raised a %s as its error"):format(type(problem))
  end
  return "slider: " .. text:gsub("[^\n\t]+", escape.terminal)
end

---The calls that led to the user's code are Slider's own, so they are left out.
---@param problem any
---@return string
local function with_traceback(problem)
  local calls = traceback("", 2)
  calls = calls:match("^(.*)\n\t%[C%]: in [^\n]*interruptible'") or calls
  return protected.describe(problem) .. calls:gsub("[^\n\t]+", escape.terminal)
end

---@param action function
---@return string? report nil if all went well
---@return boolean? interrupted
function protected.call(action, ...)
  local ok, report, interrupted = sys.interruptible(with_traceback, action, ...)
  if not ok then
    return tostring(report), interrupted
  end
end

return protected
