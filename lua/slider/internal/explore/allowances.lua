-- The allowances that the searches share.

local allowances = {}

allowances.MEMORY = 256 << 20
allowances.LEAST_MEMORY = 1 << 20 -- which a beam, or the path of an exact search, may always take
allowances.NODES = 1000000000
allowances.SOLVE_NODES = 30000000 -- about two seconds
allowances.LENGTH = 1 << 26

---The work of one call into C: a few milliseconds. Between calls Lua can be interrupted.
allowances.SLICE = 1 << 17

---@param bytes? integer what the caller allows
---@return integer bytes at most 2^53, since sizes are floats
function allowances.memory(bytes)
  return math.min(bytes or allowances.MEMORY, 1 << 53)
end

---@param bytes number
---@return string
function allowances.describe(bytes)
  if bytes < 1 << 20 then
    return ("%d bytes"):format(math.ceil(bytes))
  end
  return ("%d MiB"):format(math.ceil(bytes / (1 << 20)))
end

return allowances
