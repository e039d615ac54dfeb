-- Ends a command with a message. The code chooses the exit status: it is one of the library's, or
-- "usage", "write", or "closed" for a reader that has gone away.

local fault = {}

local Fault = {}

---@param code string
---@param message string safe to print
---@return any never so that it can stand after `or`
function fault.raise(code, message)
  return error(setmetatable({ code = code, message = message }, Fault))
end

---Calls the function, and returns its first result; or nil, the message and the code of its fault.
---@param action function
---@return any result
---@return any message
---@return any code
function fault.catch(action, ...)
  local ok, result = pcall(action, ...)
  if not ok and getmetatable(result) ~= Fault then
    error(result, 0)
  end
  return ok and result or nil, not ok and result.message or nil, not ok and result.code or nil
end

---Passes on what a library call gave, unless that is `nil, message, code`.
---@generic T
---@param result T?
---@return T result
---@return any ...
function fault.unless(result, ...)
  if result == nil then
    local message, code = ...
    fault.raise(code, message)
  end
  return result, ...
end

return fault
