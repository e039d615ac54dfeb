-- Lines that a person types, or that a pipe brings in their place.

local fault = require("slider.internal.fault")
local output = require("slider.cli.output")
local sys = require("slider.sys")

local LONGEST = 1 << 16

local typed = {}

---Reads byte by byte, so that a line without end cannot fill the memory.
---@return string? line nil at the end of the input
local function read_line()
  local bytes = {}
  while #bytes <= LONGEST do
    local byte, message = io.stdin:read(1)
    if message then
      fault.raise("io", "(standard input): " .. message)
    elseif not byte and #bytes == 0 then
      return nil
    elseif not byte or byte == "\n" or byte == "\r" then
      return table.concat(bytes)
    end
    bytes[#bytes + 1] = byte
  end
  return fault.raise("limit", "(standard input): a typed line may be at most 64 KiB")
end

---Iterates over the lines that are not empty, trimmed. The prompt appears only on a terminal.
---@param prompt string
---@return fun(): string?
function typed.lines(prompt)
  local at_terminal = sys.is_terminal(io.stdin)
  local function tell(text)
    if at_terminal then
      io.stderr:write(text)
    end
  end
  return function()
    while true do
      output.flush() -- whoever is at the other end of a pipe may be waiting for it
      tell(prompt)
      local line = read_line()
      if not line then
        tell("\n")
        return nil
      end
      local trimmed = line:gsub("^\u{FEFF}", ""):gsub("^[ \t]+", ""):match(".*[^ \t]")
      if trimmed then
        return trimmed
      end
    end
  end
end

return typed
