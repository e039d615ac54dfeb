-- Where a submission is built and run: a scratch folder, and limits. It is no sandbox.

local checks = require("slider.cli.commands.grade.checks")
local escape = require("slider.escape")
local fault = require("slider.internal.fault")
local printed = require("slider.cli.commands.grade.printed")
local process = require("slider.process")
local sys = require("slider.sys")

local MIB = 1 << 20
local MEMORY, OUTPUT, SECONDS = 512 * MIB, 32 * MIB, 2
local COMPILER_MEMORY, COMPILER_SECONDS = 4096 * MIB, 30

-- A program that has hung once is given far less, so that hanging on every file costs little:
-- this much, or some times what its slowest finished run took. A long file always gets longer.
local AFTER_HANG, SLOWER, LONG_FILE = 0.1, 4, 10000

---@class slider.grade.Run
---@field case slider.grade.Case
---@field expected slider.Board
---@field ending slider.Ending
---@field detail string|integer the exit status, the signal, or why it did not start
---@field text string
---@field errors string
---@field may_be_slow boolean a long file was the first to run out of time
---@field printed slider.grade.Printed

---@class slider.grade.Runner
---@field folder string
---@field program? string
---@field has_hung? boolean
---@field slowest number
local Runner = {}
Runner.__index = Runner

function Runner:__close()
  process.remove_folder(self.folder)
  process.hold_signals(false)
end

---@param seconds number
---@param memory integer
---@param ... string
---@return slider.Ending, any, string, string
function Runner:execute(seconds, memory, ...)
  local ending, detail, out, err = process.run(self.folder, seconds, memory, OUTPUT, ...)
  if not ending or ending == "interrupt" then
    fault.raise(
      "write",
      "slider: " .. (ending and "interrupted" or "cannot start a process: " .. detail)
    )
  end
  ---@cast ending -nil
  return ending, detail, out, err
end

---@param source string
---@param ... string flags
---@return string? errors
function Runner:compile(source, ...)
  local words = {}
  for word in (os.getenv("CC") or ""):gmatch("[^ \t]+") do
    words[#words + 1] = not words[1] and word:find("/") and sys.resolve(word) or word
  end
  words[1] = words[1] or "cc"
  for _, word in ipairs({ source, "-o", "submission", "-lm", ... }) do
    words[#words + 1] = word
  end
  local ending, detail, _, errors =
    self:execute(COMPILER_SECONDS, COMPILER_MEMORY, table.unpack(words))
  if ending == "start" then
    fault.raise(
      "write",
      ("slider: cannot run the compiler '%s' (%s); set CC"):format(
        escape.terminal(words[1]),
        detail
      )
    )
  elseif ending == "exit" and detail == 0 then
    self.program = self.folder .. "/submission"
    return nil
  end
  errors = errors:gsub(source:match(".*/"):gsub("%p", "%%%0"), "")
  return ending == "exit" and errors or "the compiler did not finish within its limits"
end

---@param case slider.grade.Case
---@return slider.grade.Run
function Runner:run(case)
  local path = self.folder .. "/puzzle.txt"
  process.remove_folder(path) -- whatever the last run left in its place
  local file = io.open(path, "wb")
  if file and not (file:write(checks.text_of(case)) and file:close()) then
    fault.raise("write", "slider: cannot write in " .. escape.terminal(self.folder))
  end
  local is_long = #case.moves >= LONG_FILE
  local is_short = self.has_hung and not is_long
  local seconds = is_short and math.min(SECONDS, math.max(AFTER_HANG, SLOWER * self.slowest))
    or SECONDS
  local start = sys.now()
  local ending, detail, text, errors = self:execute(seconds, MEMORY, self.program, "puzzle.txt")
  local may_be_slow = ending == "time" and is_long and not self.has_hung
  self.has_hung = self.has_hung or ending == "time"
  self.slowest = ending == "exit" and math.max(self.slowest, sys.now() - start) or self.slowest
  return {
    case = case,
    expected = checks.final_board(case),
    ending = ending,
    detail = detail,
    text = text,
    errors = errors,
    may_be_slow = may_be_slow,
    printed = printed(text),
  }
end

---Close it, and its folder is removed. Until then Ctrl-C ends only what runs on it.
---@return slider.grade.Runner
return function()
  local parent = (os.getenv("TMPDIR") or "") ~= "" and os.getenv("TMPDIR") or "/tmp"
  process.hold_signals(true)
  local folder, message = process.make_scratch(parent .. "/slider-grade-XXXXXX")
  if not folder then
    process.hold_signals(false)
    fault.raise("write", "slider: cannot make a scratch folder: " .. escape.terminal(message or ""))
  end
  return setmetatable({
    folder = sys.resolve(folder --[[@as string]]),
    slowest = 0,
  }, Runner)
end
