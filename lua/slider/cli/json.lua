-- Prints results as JSON, a line each.

local escape = require("slider.escape")
local fault = require("slider.cli.fault")
local output = require("slider.cli.output")

local json = {}

local OBJECT = {}

json.NULL = setmetatable({}, {
  __tostring = function()
    return "null"
  end,
})

---@alias slider.cli.Fields [string, any][] keys and values, in order; a key with no value is left out

---Marks fields as an object, where a plain table would be a list.
---@param fields slider.cli.Fields
---@return table
function json.object(fields)
  return setmetatable(fields, OBJECT)
end

---@param value string|integer|boolean|table
---@return string
local function encode(value)
  if type(value) ~= "table" or value == json.NULL then
    return type(value) == "string" and escape.json(value) or tostring(value)
  end
  local items, is_object = {}, getmetatable(value) == OBJECT
  for _, item in ipairs(value) do
    if not is_object or item[2] ~= nil then
      items[#items + 1] = is_object and encode(item[1]) .. ":" .. encode(item[2]) or encode(item)
    end
  end
  return (is_object and "{%s}" or "[%s]"):format(table.concat(items, ","))
end

---@param fields slider.cli.Fields
function json.print(fields)
  output.write(encode(json.object(fields)), "\n")
end

---Runs a command. If that fails, a reader of its JSON learns why too, even when memory ran out.
---@param run function
---@return integer? status
function json.reporting_faults(run, ...)
  local ok, status, message, code = pcall(fault.catch, run, ...)
  if not ok and not tostring(status):find("not enough memory", 1, true) then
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
