-- Writes Lua modules as a C list for sl_preload_sources.
-- Usage: lua embed.lua LIST_NAME lua/FILE...

---@param path string
---@return string
local function module_name(path)
  return (path:gsub("^lua/", ""):gsub("%.lua$", ""):gsub("/init$", ""):gsub("/", "."))
end

---The file without its indentation and whole-line comments, which only slow a program's start.
---Line numbers are kept for error messages, and so is everything inside a long string.
---@param path string
---@return string
local function lean_source(path)
  local lines, in_long_string = {}, false
  for line in io.lines(path) do
    local code = in_long_string and line or line:gsub("^ +", ""):gsub("^%-%-.*", "")
    lines[#lines + 1] = code
    in_long_string = code:find("%[%[$") ~= nil or in_long_string and not code:find("%]%]")
  end
  return table.concat(lines, "\n")
end

---@param text string
---@return string
local function as_numbers(text)
  return (
    text:gsub(".", function(byte)
      return byte:byte() .. (byte == "\n" and ",\n" or ",")
    end)
  )
end

print('#include "bind/embedded.h"')
for i = 2, #arg do
  print(
    ("static const unsigned char source%d[] = {\n%s};"):format(i, as_numbers(lean_source(arg[i])))
  )
end
print(("const sl_module %s[] = {"):format(arg[1]))
for i = 2, #arg do
  print(('{"%s", source%d, sizeof source%d},'):format(module_name(arg[i]), i, i))
end
print("{NULL, NULL, 0}};")
