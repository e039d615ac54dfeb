-- Prints results as JSON, a line each.

local escape = require("slider.escape")
local fault = require("slider.cli.fault")
local output = require("slider.cli.output")

local json = {}

---@param value string|integer|boolean|table a table is a list
---@return string
local function encode(value)
  if type(value) ~= "table" then
    return type(value) == "string" and escape.json(value) or tostring(value)
  end
  local items = {}
  for i, item in ipairs(value) do
    items[i] = encode(item)
  end
  return "[" .. table.concat(items, ",") .. "]"
end

---@param fields [string, any][] keys and values, in order; a key with no value is left out
function json.print(fields)
  local items = {}
  for _, field in ipairs(fields) do
    if field[2] ~= nil then
      items[#items + 1] = encode(field[1]) .. ":" .. encode(field[2])
    end
  end
  output.write("{", table.concat(items, ","), "}\n")
end

---Runs a command. If that fails, a reader of its JSON learns why too, even when memory ran out.
---@param run function
---@return integer? status
function json.reporting_faults(run, ...)
  local ok, status, message, code = pcall(fault.catch, run, ...)
  if not ok and status ~= "not enough memory" then
    error(status, 0)
  elseif not ok then
    collectgarbage()
    message, code = "slider: " .. status, "limit"
  end
  if code and code ~= "usage" then
    json.print({ { "error", not ok and status or message }, { "code", code } })
  end
  return code and fault.raise(code, message) or status
end

return json
