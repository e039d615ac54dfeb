#!/usr/bin/env lua5.4
-- The slider command, for stock Lua: what the rock installs in place of the C program.
local ok, result = pcall(require("slider.cli").main, { table.unpack(arg) })
if not ok then
  io.stderr:write("slider: ", tostring(result), "\n")
end
os.exit(ok and result or 1, true)
