-- Writes Lua modules as a C list for src/preload/preload.c.
-- Usage: lua embed.lua source|bytecode lua/FILE...

local module_name = dofile("src/tools/module_name.lua")

local with_bytecode = arg[1] == "bytecode"

---Prints an array, and gives what a module's entry says of it.
---@param name string
---@param bytes string
---@return string
local function print_array(name, bytes)
  local numbers = bytes:gsub("()(.)", function(at, byte)
    return byte:byte() .. (at % 32 == 0 and ",\n" or ",")
  end)
  print(("static const unsigned char %s[] = {\n%s};"):format(name, numbers))
  return ("{%s, sizeof %s}"):format(name, name)
end

print('#include "preload/embedded.h"')
local sources, entries = {}, {}
for i = 2, #arg do
  local file = assert(io.open(arg[i], "rb"))
  sources[i] = file:read("a")
  file:close()
  local chunk = assert(load(sources[i], "=" .. module_name(arg[i])))
  -- All the bytecode lies together, so that a start touches few pages.
  entries[i] = with_bytecode and print_array("bytecode" .. i, string.dump(chunk, true))
    or "{NULL, 0}"
end
for i = 2, #arg do
  local source = print_array("source" .. i, sources[i])
  entries[i] = ('{"%s", %s, %s},'):format(module_name(arg[i]), source, entries[i])
end
print("const sl_module sl_modules[] = {\n" .. table.concat(entries, "\n", 2, #arg))
print("{NULL, {NULL, 0}, {NULL, 0}}};")
