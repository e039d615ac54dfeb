-- The prompt of slider run: reads Lua a line at a time, and shows each value.

local output = require("slider.cli.output")
local protected = require("slider.cli.commands.run.protected")
local slider = require("slider")
local sys = require("slider.sys")

local BANNER = "Slider %s, %s. %s ends.\n"
  .. "Loaded: slider, notation, game, explore, words, palette, escape. Try slider.spiral()\n"

---@param prompt string
---@return string? line
local function read_line(prompt)
  io.stdout:write(prompt)
  io.stdout:flush()
  return io.stdin:read("l")
end

---Reads lines until they make an expression or a statement, or never can.
---@return function|string|nil chunk_or_mistake nil at the end of the input
local function read_chunk()
  local text = read_line("> ")
  while text do
    local chunk, as_expression = load("return " .. text, "=stdin", "t")
    local message
    if not chunk then
      chunk, message = load(text, "=stdin", "t")
    end
    if chunk or not (message .. "\n" .. as_expression .. "\n"):find("<eof>\n") then
      return chunk or message
    end
    local line = read_line(">> ")
    if not line then
      return message
    end
    text = text .. "\n" .. line
  end
end

---A board's frame would be bent by a value beside it, so with one the values get a line each.
local function show(...)
  local texts = table.pack(...)
  for i = 1, texts.n do
    texts[i] = tostring(texts[i])
  end
  if texts.n > 0 then
    io.stdout:write(table.concat(texts, table.concat(texts):find("\n") and "\n" or "\t"), "\n")
  end
end

---@param chunk function
local function evaluate(chunk)
  local report = protected.call(function()
    show(chunk())
  end)
  if report then -- it ends with the call just above, which gives the chunk a name of ours
    output.note((report:gsub("\n\t[^\n]*$", ""):gsub("in upvalue '[^']*'$", "in main chunk")))
  end
end

return function()
  output.write(BANNER:format(slider._VERSION, _VERSION, sys.POSIX and "Ctrl-D" or "Ctrl-Z, Enter"))
  repeat
    local chunk
    local report, interrupted = protected.call(function()
      chunk = read_chunk()
    end)
    if type(chunk) == "function" then
      evaluate(chunk)
    elseif chunk or report and not interrupted then
      output.note(report or protected.describe(chunk))
    else
      output.write("\n")
    end
  until not chunk and not interrupted
end
