-- Lays out what --help prints, for file mode and each command.

local descriptions = require("slider.cli.descriptions")

local WIDTH = 80

---@param line string what stands before the text; further lines are indented as far
---@param text string
---@return string
local function wrapped(line, text)
  local lines, indent = {}, #line
  for word in text:gmatch("%S+") do
    if #line > indent and #line + 1 + #word > WIDTH then
      lines[#lines + 1], line = line, (" "):rep(indent)
    end
    line = line .. (#line > indent and " " or "") .. word
  end
  lines[#lines + 1] = line
  return table.concat(lines, "\n")
end

---@param title string
---@param rows [string, string][]
---@return string
local function columns(title, rows)
  local lines, width = { title }, 0
  for _, row in ipairs(rows) do
    width = math.max(width, #row[1])
  end
  for i, row in ipairs(rows) do
    lines[i + 1] = wrapped(("  %-" .. width .. "s  "):format(row[1]), row[2])
  end
  return table.concat(lines, "\n")
end

---File mode's help is also the whole program's.
---@param parts string[]
local function add_overview(parts)
  local commands = {}
  for _, command in ipairs(descriptions.commands) do
    commands[#commands + 1] = command.summary and { command.name, command.summary }
  end
  commands[#commands + 1] = { "help", "print this, or with a COMMAND, its own help" }
  parts[1] = parts[1] .. "\n       slider COMMAND [ARGUMENT...]"
  parts[#parts + 1] = columns("With any command:", descriptions.everywhere)
  parts[#parts + 1] = columns("Commands:", commands)
  parts[#parts + 1] = columns("Exit status:", descriptions.statuses)
end

---@param command slider.Description
---@return string
local function lay_out(command)
  local parts = { "Usage: slider " .. command.usage }
  for _, paragraph in ipairs(command.about) do
    parts[#parts + 1] = wrapped("", paragraph)
  end
  parts[#parts + 1] = columns("Options:", command.options)
  if command.name == "file" then
    add_overview(parts)
  end
  parts[#parts + 1] = "Example:\n  " .. command.example .. "\n"
  return table.concat(parts, "\n\n")
end

---@type table<string, string>
local help = {}
for _, command in ipairs(descriptions.commands) do
  help[command.name] = lay_out(command)
end
return help
