-- Says so if the C module was built for another Lua, which the linker reports as a missing symbol.
-- This file, and what is loaded before it, must be readable as Lua 5.1.

local ok, problem = pcall(require, "slider.native")
if ok then
  return
end

local path = tostring(problem):match("from file '([^\n]*)':\n")
local file = path and io and io.open(path, "rb")
local built_for = file and file:read("*a"):match("Slider was built for (Lua %d%.%d)")
if file then
  file:close()
end
if built_for and built_for ~= _VERSION then
  local advice = _VERSION < "Lua 5.3" and "it needs Lua 5.3 or later, and does not support LuaJIT"
    or "install it for this Lua"
  error(("Slider was built for %s, and this is %s; %s"):format(built_for, _VERSION, advice), 0)
end
error(problem, 0)
