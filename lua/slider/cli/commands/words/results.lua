-- What searching and making both print: placements, and the page for a printer.

local escape = require("slider.escape")
local output = require("slider.cli.output")

local AS_TEXT = "%s: row %d, column %d to row %d, column %d, %s"
local AS_JSON = '{"word":%s,"row":%d,"col":%d,"end_row":%d,"end_col":%d,"direction":"%s"}'

local results = {}

---Gives a function that writes a placement. There may be a million, so it escapes each word once.
---@param as_json? boolean
---@return fun(found: slider.Placement): string
function results.placement_writer(as_json)
  local form, escape_word, escaped = AS_TEXT, escape.terminal, {}
  if as_json then
    form, escape_word = AS_JSON, escape.json
  end
  return function(found)
    local word = escaped[found.word] or escape_word(found.word)
    escaped[found.word] = word
    return form:format(word, found.row, found.col, found.end_row, found.end_col, found.direction)
  end
end

---@param grid slider.Grid
---@param list string[]
---@param options table
function results.print_sheet(grid, list, options)
  local sheet =
    { title = options.title, key = options.format == "key", directions = options.directions }
  output.write(grid:worksheet(list, sheet), "\n")
end

return results
