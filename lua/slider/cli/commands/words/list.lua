-- Reads the word list that an option names, and prints its warning.

local fault = require("slider.internal.fault")
local input = require("slider.cli.input")
local output = require("slider.cli.output")
local words = require("slider.words")

---@param path string
---@param options table
---@return string[]
return function(path, options)
  local list = fault.unless(words.read_list(input.resolve(path)))
  if not options.quiet then
    output.warn(list.warnings)
  end
  return list.words
end
