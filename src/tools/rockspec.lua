-- Prints the rockspec with its list of modules made afresh, since LuaRocks takes no wildcards.
-- Usage: lua rockspec.lua ROCKSPEC FILE...   The files are slider.native's and the Lua modules.

local module_name = dofile("src/tools/module_name.lua")

local MODULES = [[
  modules = {
    ["slider.native"] = {
      incdirs = { "src" },
      sources = {
%s
      },
    },
%s
  },
]]

local sources, modules = {}, {}
for i = 2, #arg do
  local path = arg[i]
  if path:find("%.c$") then
    table.insert(sources, ("        %q,"):format(path))
  else
    table.insert(modules, ("    [%q] = %q,"):format(module_name(path), path))
  end
end

local file = assert(io.open(arg[1], "rb"))
local before, after = file:read("a"):match("^(.-\n)  modules = %b{},\n(.*)$")
file:close()
io.write(before, MODULES:format(table.concat(sources, "\n"), table.concat(modules, "\n")), after)
