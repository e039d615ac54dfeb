-- A whole board on one line, with '/' between its rows.

local fault = require("slider.support.fault")
local native = require("slider.native")
local numbers = require("slider.puzzle_file.forms.numbers")
local rows = require("slider.puzzle_file.rows")
local tiles = require("slider.puzzle_file.tiles")

---More rows, or a second board, must not pass as moves.
---@param below? slider.Line
---@param kind slider.Kind
---@param ends_open boolean the board's line ends in '/'
local function refuse_more_rows(below, kind, ends_open)
  local text = below and below.text:sub(1, 2048) or ""
  local like_letters = (ends_open or text:find("/"))
    and text:find("^[A-Za-z_. /]*$")
    and text:find("[^UDLRudlr /]")
  if
    below and (kind == "numbers" and numbers.is_row(below) or kind == "letters" and like_letters)
  then
    fault.at(
      below,
      1,
      "more rows, where the moves should begin; a file holds one board, and this form is one line"
    )
  end
end

---@type slider.Form
return function(reader, line)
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
  if line.text:find("^[^/] ", #filled) then
    list[#list].trailing = math.max(list[#list].trailing or 0, 1)
  end
  refuse_more_rows(reader:content_after(line), kind, #list > 1 and filled:sub(-1) == "/")
  return tiles.to_board(list, kind), line
end
