-- A line of progress on standard error, when that is a terminal and the work turns out to be long.

local sys = require("slider.sys")

local FIRST_AFTER, EVERY = 0.4, 0.1 -- seconds

---Close it, and the line is erased.
---@class slider.cli.Progress
---@field update? fun(figures: table) for a search's `progress` option

local progress = {}

---@param number integer|string
---@return string grouped as 1,234,567
function progress.grouped(number)
  return (tostring(number):reverse():gsub("...", "%0,"):reverse():gsub("^,", ""))
end

---@param text string safe to print
local function show(text)
  local _, width = sys.window_size(io.stderr)
  local cut = utf8.offset(text, width)
  if cut then
    text = text:sub(1, cut - 1)
  end
  io.stderr:write("\r" .. text .. "\27[K")
end

local function erase()
  io.stderr:write("\r\27[K")
end

local NO_PROGRESS = setmetatable({}, { __close = function() end })

---@param describe fun(figures: table): string
---@return slider.cli.Progress
function progress.new(describe)
  if not sys.is_terminal(io.stderr) then
    return NO_PROGRESS
  end
  local start, is_shown = sys.now(), false
  local due = start + FIRST_AFTER
  local function update(figures)
    local now = sys.now()
    if now > due then
      show(("%s (%d s)"):format(describe(figures), math.floor(now - start)))
      due, is_shown = now + EVERY, true
    end
  end
  local function close()
    if is_shown then
      erase()
    end
  end
  return setmetatable({ update = update }, { __close = close })
end

---Shows a line at once, until it is closed.
---@param text string safe to print
---@return slider.cli.Progress
function progress.line(text)
  if not sys.is_terminal(io.stderr) then
    return NO_PROGRESS
  end
  show(text)
  return setmetatable({}, { __close = erase })
end

return progress
