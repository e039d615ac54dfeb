-- The luarocks command, reading rockspecs and compiling as it does for MinGW on Windows. It still
-- handles files as on this system, which is why a setting in its configuration cannot do this.
local cfg = require("luarocks.core.cfg")

local PLATFORMS = { "windows", "win32", "mingw32" }
local as_windows = setmetatable({}, { __index = cfg })

---@param name string
---@return boolean
function as_windows.is_platform(name)
  return (" " .. table.concat(PLATFORMS, " ") .. " "):find(" " .. name .. " ", 1, true) ~= nil
end

---@return fun(): string?
function as_windows.each_platform()
  return table.concat(PLATFORMS, " "):gmatch("%S+")
end

-- Loads a module again, so that it alone sees the other platform.
for _, name in ipairs({ "luarocks.rockspecs", "luarocks.build.builtin" }) do
  local module = require(name)
  package.loaded[name], package.loaded["luarocks.core.cfg"] = nil, as_windows
  for key, value in pairs(require(name)) do
    module[key] = value
  end
  package.loaded["luarocks.core.cfg"] = cfg
end

require("luarocks.cmd").run_command(
  "",
  { make = "luarocks.cmd.make" },
  "luarocks.cmd.external",
  ...
)
