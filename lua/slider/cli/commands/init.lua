-- The commands' names, in the order of the help. Each is a module in this folder, as is "file", for
-- file mode, which has no name on the command line.

---@class slider.Command
---@field summary? string for the list of commands
---@field usage string what follows "slider"
---@field about string[] paragraphs
---@field example string
---@field operands { least: integer, most: integer?, name: string }
---@field stop_at_operand? boolean what follows the first operand is not for Slider
---@field options slider.Option[]
---@field run fun(operands: string[], options: table): integer?

local commands = {}

commands.NAMES =
  { "grade", "run", "play", "draw", "scramble", "check", "route", "solve", "census", "words" }

---@param word? string
---@return boolean
function commands.is_name(word)
  for _, name in ipairs(commands.NAMES) do
    if name == word then
      return true
    end
  end
  return false
end

---@param name? string nil for file mode
---@return slider.Command
function commands.load(name)
  return (require("slider.cli.commands." .. (name or "file")))
end

return commands
