-- slider run: a Lua script, with every slider module at hand.

local escape = require("slider.escape")
local fault = require("slider.cli.fault")

---@param problem any what the script raised
---@return string
local function describe(problem)
  local has_text = type(problem) ~= "table" or (getmetatable(problem) or {}).__tostring
  local text = has_text and tostring(problem) or "the script raised a table as its error"
  return "slider: " .. text:gsub("[^\n\t]+", escape.terminal)
end

---@param operands string[]
local function run(operands)
  local path = table.remove(operands, 1)
  local script, message = loadfile(path ~= "-" and path or nil, "t")
  if not script then
    return fault.raise("io", describe(message))
  end
  operands[0] = path
  _G.arg = operands
  local ok, problem = pcall(script, table.unpack(operands))
  if not ok then
    fault.raise("syntax", describe(problem))
  end
end

---@type slider.Command
return {
  operands = { least = 1, name = "SCRIPT" },
  options = {},
  stop_at_operand = true,
  run = run,
}
