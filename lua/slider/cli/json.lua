-- Prints results as JSON, a line each.

local escape = require("slider.escape")
local fault = require("slider.internal.fault")
local output = require("slider.cli.output")

local json = {}

---@alias slider.cli.Fields [string, any][] keys and values, in order; a key with no value is left out

local Encoded = {}

---Marks text as JSON already, so that it can stand among other values.
---@param text string
---@return table
function json.encoded(text)
  return setmetatable({ text = text }, Encoded)
end

json.NULL = json.encoded("null")

---@param value string|integer|boolean|table a plain table is a list
---@return string
local function encode(value)
  if type(value) == "string" then
    return escape.json(value)
  elseif type(value) ~= "table" then
    return tostring(value)
  elseif getmetatable(value) == Encoded then
    return value.text
  end
  local items = {}
  for i, item in ipairs(value) do
    items[i] = encode(item)
  end
  return "[" .. table.concat(items, ",") .. "]"
end

---@param fields slider.cli.Fields
---@return table
function json.object(fields)
  local members = {}
  for _, field in ipairs(fields) do
    local key, value = field[1], field[2]
    if value ~= nil then
      table.insert(members, encode(key) .. ":" .. encode(value))
    end
  end
  return json.encoded("{" .. table.concat(members, ",") .. "}")
end

---@param fields slider.cli.Fields
function json.print(fields)
  output.write(json.object(fields).text, "\n")
end

---Runs a command. If that fails, a reader of its JSON learns why too, even when memory ran out.
---@param run function
---@return integer? status
function json.reporting_faults(run, ...)
  local ok, result, message, code = pcall(fault.catch, run, ...)
  if ok and not code then
    return result
  elseif ok then
    if code ~= "usage" then
      json.print({ { "error", message }, { "code", code } })
    end
    return fault.raise(code, message)
  elseif tostring(result):find("not enough memory", 1, true) then
    collectgarbage()
    json.print({ { "error", result }, { "code", "limit" } })
    return fault.raise("limit", "slider: " .. result)
  end
  error(result, 0)
end

return json
