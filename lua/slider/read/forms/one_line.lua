-- A whole board on one line, with '/' between its rows.

local native = require("slider.native")
local rows = require("slider.read.rows")
local tiles = require("slider.read.tiles")

---@type slider.Form
return function(_, line)
  local filled = line.text:match("^.*[^ \t]")
  local kind = tiles.kind_of(filled)
  local split = (kind == "numbers" or filled:find("[,;]")) and rows.of_fields or rows.of_characters
  local list, cells = {}, 0
  for at, text in filled:gsub("/$", ""):gmatch("()([^/]*)") do
    if #list == native.MAX_SIDE or cells > native.MAX_SIDE ^ 2 then
      rows.refuse_size(line, at)
    end
    list[#list + 1] = split(line, text, at)
    cells = cells + #list[#list]
  end
  list[#list].open = list[#list].open or line.text:find("^[^/] ", #filled) ~= nil
  return tiles.to_board(list, kind), line
end
