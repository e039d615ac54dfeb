-- The allowances that the searches share.

local limits = {}

limits.MEMORY = 256 << 20
limits.NODES = 1000000000
limits.LENGTH = 1 << 26

---The work of one call into C: a few milliseconds. Between calls Lua can be interrupted.
limits.SLICE = 1 << 17

---@param bytes number
---@return string
function limits.describe(bytes)
  if bytes < 1 << 20 then
    return ("%d bytes"):format(math.ceil(bytes))
  end
  return ("%d MiB"):format(math.ceil(bytes / (1 << 20)))
end

return limits
