-- What searching and making both print: placements.

local escape = require("slider.escape")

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

return results
