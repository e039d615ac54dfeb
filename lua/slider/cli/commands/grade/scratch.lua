-- The folder in which submissions are unpacked, built and run, and the programs that run there.
-- It is no sandbox.

local compat = require("slider.internal.compat")
local escape = require("slider.escape")
local fault = require("slider.internal.fault")
local process = require("slider.process")
local sys = require("slider.sys")

---@class slider.grade.Limits
---@field seconds number
---@field memory integer bytes of address space
---@field output integer bytes, on both streams together or in any one file

---@class slider.grade.Outcome
---@field ending slider.Ending
---@field detail string|integer the exit status, the signal, or why it did not start
---@field text string the end of its standard output
---@field errors string the start of its standard error

local scratch = {}

---@param what string
---@param message? string
---@return any never
function scratch.cannot(what, message)
  return fault.raise(
    "write",
    ("slider: cannot %s: %s"):format(what, escape.terminal(message or ""))
  )
end

---Calls the action with a new folder, which is then removed. Until then Ctrl-C ends only what runs
---in it.
---@generic T
---@param action fun(folder: string): T
---@return T
function scratch.within(action)
  local parent = (os.getenv("TMPDIR") or "") ~= "" and os.getenv("TMPDIR") or "/tmp"
  local folder, message
  local function close()
    if folder then
      process.remove_folder(folder)
    end
    process.hold_signals(false)
  end
  process.hold_signals(true)
  return compat.closing(setmetatable({}, { __close = close }), function()
    folder, message = process.make_scratch(parent .. "/slider-grade-XXXXXX")
    return action(
      folder and sys.resolve(folder) or scratch.cannot("make a scratch folder", message)
    )
  end)
end

---@param parent string
---@return string folder a new one inside it
function scratch.folder_in(parent)
  local folder, message = process.make_scratch(parent .. "/XXXXXX")
  return folder or scratch.cannot("make a scratch folder", message)
end

---@param path string
---@param text string
function scratch.write(path, text)
  local file, message = io.open(path, "wb")
  if not (file and file:write(text) and file:close()) then
    scratch.cannot("write in the scratch folder", message or path)
  end
end

---Only for a worker.
---@param folder string
---@param limits slider.grade.Limits
---@param words string[] the program and its arguments
---@return slider.grade.Outcome
function scratch.run(folder, limits, words)
  local ending, detail, text, errors =
    process.run(folder, limits.seconds, limits.memory, limits.output, table.unpack(words))
  if not ending then
    scratch.cannot("run a process", detail)
  elseif ending == "interrupt" then
    fault.raise("write", "slider: interrupted")
  end
  return { ending = ending, detail = detail, text = text, errors = errors }
end

return scratch
