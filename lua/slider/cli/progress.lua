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

---@param describe fun(figures: table): string
---@return slider.cli.Progress
function progress.new(describe)
  local start, shown = sys.now(), nil
  local function update(figures)
    local now = sys.now()
    if now > (shown and shown + EVERY or start + FIRST_AFTER) then
      local _, width = sys.window_size(io.stderr)
      local text = ("%s (%d s)"):format(describe(figures), math.floor(now - start))
      io.stderr:write("\r" .. text:sub(1, width - 1) .. "\27[K")
      shown = now
    end
  end
  return setmetatable({ update = sys.is_terminal(io.stderr) and update or nil }, {
    __close = function()
      io.stderr:write(shown and "\r\27[K" or "")
    end,
  })
end

---Shows a line at once, until it is closed.
---@param text string safe to print
---@return slider.cli.Progress
function progress.line(text)
  local is_shown = sys.is_terminal(io.stderr)
  local _, width = sys.window_size(io.stderr)
  local cut = utf8.offset(text, width)
  io.stderr:write(is_shown and "\r" .. text:sub(1, cut and cut - 1) .. "\27[K" or "")
  return setmetatable({}, {
    __close = function()
      io.stderr:write(is_shown and "\r\27[K" or "")
    end,
  })
end

return progress
