-- Loads a part of the library when it is first needed, as `require` does. By then a host may have
-- taken `require` away. The part then runs with globals of its own, in which it finds this function
-- under that name, so that no script ever sees the real one.

local native = require("slider.native")

local first_require, rawget = require, rawget
local package = rawget(_ENV, "package")
local searchers, loaded = package and package.searchers, package and package.loaded
local globals = setmetatable({}, { __index = _ENV })

---@param name string
---@return any module
local function later(name)
  if rawget(_ENV, "require") == first_require or not searchers then
    return (first_require(name))
  elseif loaded[name] then
    return loaded[name]
  end
  for _, search in ipairs(searchers) do
    local loader = search(name)
    if type(loader) == "function" then
      loaded[name] = native.run_module(loader, name, globals)
      return loaded[name]
    end
  end
  return (first_require(name)) -- a host's own may know of other places
end

globals.require = later

return later
