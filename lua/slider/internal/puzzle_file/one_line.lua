-- The form in which a whole board is on one line, perhaps with its moves after it.

local cells = require("slider.internal.puzzle_file.cells")
local forms = require("slider.internal.puzzle_file.forms")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")

local one_line = {}

---A row ends at '/'; or at '|' or ';', unless those part the cells.
---@param text string
---@return string? sign
local function row_end(text)
  if text:find("/", 1, true) then
    return "/"
  end
  local sign = text:match("|") or text:match("(;)[ \t\n]*[^; \t\n]")
  if not sign then
    return nil
  end
  local in_cell = "[^ \t\n" .. sign .. "]"
  local has_other_separator = text:find(sign == "|" and "[,;]" or ",")
    or text:find(in_cell .. "[ \t]+" .. in_cell)
  return has_other_separator and sign or nil
end

---@param span slider.Span
---@param sign string
---@return slider.Span[] rows no more than show that there are too many
function one_line.split(span, sign)
  local rows = {}
  for at, text in span.text:gmatch("()([^" .. sign .. "]*)") do
    table.insert(rows, cells.part(span, at, text))
    if #rows > native.MAX_SIDE + 1 then
      break
    end
  end
  if rows[#rows].text:find("^[ \t\n,]*$") then
    table.remove(rows)
  end
  return rows
end

---Adds the ways to cut a text that holds a board and nothing else.
---@param cuts slider.Cut[]
---@param span slider.Span
---@param last slider.PuzzleLine
---@param moves? integer
function one_line.add_cuts(cuts, span, last, moves)
  local text, sign = span.text, row_end(span.text)
  if sign then
    table.insert(cuts, { rows = one_line.split(span, sign), last = last, moves = moves })
    return
  end
  if text:find("[%d?]") then
    table.insert(
      cuts,
      { rows = { span }, last = last, moves = moves, flat = true, kind = "numbers" }
    )
  end
  if text:find("^[ \t]*[^ \t|][^ \t|]+[ \t]*|") then -- as in "12|30" and "AB|C_"
    table.insert(cuts, { rows = one_line.split(span, "|"), last = last, moves = moves })
  elseif text:find("|", 1, true) and not text:find("%d") and not moves then -- "A|B|_"
    table.insert(cuts, { rows = { span }, last = last, moves = moves })
  end
end

---The moves may begin at any word of the last row that begins with a letter. Among numbers, only
---the blank can be such a word; among letters, the row is no longer than the first.
---@param text string
---@return integer[] indexes
local function move_starts(text)
  local sign = text:match("/") or text:match("|") or text:match(";")
  local first_row = sign and text:match("^[^" .. sign .. "]*") or ""
  local _, words = first_row:gsub("[^ \t]+", "")
  local most = text:find("^[^A-Za-z]*%d") and 2 or words + 2
  local starts, at = {}, sign and text:match("^.*" .. sign .. "()") or text:find("[^ \t]")
  while #starts < most do
    at = text:match("[ \t]()[A-Za-z]", at)
    if not at then
      break
    elseif not forms.is_numbers(text:sub(at)) then
      table.insert(starts, at)
    end
  end
  return starts
end

---The longest board comes first, but moves are not taken for the blank of a numbered one.
---@type slider.Form
function one_line.form(line)
  local text = line.text
  if not text:find("[%d?/|;]") then
    return {}
  end
  local cuts, starts = {}, move_starts(text)
  local is_numbered = text:find("^[^A-Za-z]*%d")
  local row, at = text:match("^([^ ,/]+/) ()[UDLRudlr][^/]*$")
  if row then -- "AB_/ RLR" is a single row and its moves
    one_line.add_cuts(cuts, cells.part(forms.whole(line), 1, row), line, at)
  end
  for i = #starts + 1, 1, -1 do
    local board = cells.part(forms.whole(line), 1, text:sub(1, (starts[i] or #text + 1) - 1))
    local tail = starts[i - 1] and lines.trim(board.text:sub(starts[i - 1]))
    if not (is_numbered and tail and native.is_moves(tail)) then
      one_line.add_cuts(cuts, board, line, starts[i])
    end
  end
  return cuts
end

---All the tiles in one row, and then a figure, as in Korf's list.
---@type slider.Form
function one_line.with_figure(line)
  local tiles = lines.trim(line.text):match("^(.*[ \t])%d+$")
  if not tiles then
    return {}
  end
  local row = cells.part(forms.whole(line), 1, tiles)
  return { { rows = { row }, last = line, flat = true, kind = "numbers" } }
end

return one_line
