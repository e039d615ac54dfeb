-- The form in which programs print a board: a list of rows, or one list of all the tiles.

local cells = require("slider.internal.puzzle_file.cells")
local forms = require("slider.internal.puzzle_file.forms")
local layout = require("slider.internal.puzzle_file.layout")
local native = require("slider.native")
local one_line = require("slider.internal.puzzle_file.one_line")

local MOST_LINES = (native.MAX_SIDE + 3) * native.MAX_SIDE -- JSON may give each cell a line
local SQUARE = { ["("] = "[", ["{"] = "[", [")"] = "]", ["}"] = "]" }

---@param text string
---@return integer? at where its first bracket is, unless that is a fixed tile's
local function opening(text)
  local at = text:match("^[a-z.]*array%(()[%[({]") or text:match("^[ \t]*()[%[({]")
  local inside = at and text:match("^%[([ %d]*)%]", at)
  local is_tile = inside and not inside:find("%d +%d")
  return not is_tile and at or nil
end

---@param text string
---@return integer opened brackets, less those that are closed
local function depth_of(text)
  local _, opened = text:gsub("[%[({]", "")
  local _, closed = text:gsub("[%])}]", "")
  return opened - closed
end

---Joins the lines down to the last bracket. Each keeps its number and its columns.
---@param line slider.PuzzleLine
---@param listed? boolean
---@return slider.Line joined
---@return slider.PuzzleLine last
local function join(line, listed)
  local texts, last, depth = { line.text }, line, depth_of(line.text)
  while not listed and not last.cut and #texts < MOST_LINES do
    local below = layout.after(last)
    local is_next_row = below and not below.gap and opening(below.text)
    if not below or depth <= 0 and not is_next_row then
      break
    end
    table.insert(texts, ("\n"):rep(below.number - last.number) .. below.text)
    last, depth = below, depth + depth_of(below.text)
  end
  return setmetatable({ text = table.concat(texts) }, { __index = line }), last
end

---The lists that follow one another in a text.
---@param span slider.Span
---@param at integer
---@return slider.Span[] insides
---@return integer next the index after the last
local function lists_of(span, at)
  local shape, lists = span.text:gsub("[(){}]", SQUARE), {}
  while #lists <= native.MAX_SIDE do
    local from, after = shape:match("^[ \t\n,;]*()%b[]()", at)
    if not from then
      break
    end
    table.insert(lists, cells.part(span, from + 1, span.text:sub(from + 1, after - 2)))
    at = after
  end
  return lists, at
end

---@param list slider.Span the inside of the only one
---@param last slider.PuzzleLine
---@param moves? integer
---@return slider.Cut[]
local function cuts_of(list, last, moves)
  local rows, after = lists_of(list, 1)
  if rows[native.MAX_SIDE + 1] or rows[1] and list.text:find("^[ \t\n,;]*$", after) then
    return { { rows = rows, last = last, moves = moves } }
  end
  local cuts, from, inside = {}, list.text:match("^[ \t\n]*()(.*)")
  local first_line = inside:match("^([^\n;]*)\n")
  if first_line and first_line:find("%d[ \t,]+%d") then -- a row on each line
    local each = one_line.split(cells.part(list, from, inside), "\n")
    table.insert(cuts, { rows = each, last = last, moves = moves })
  end
  one_line.add_cuts(cuts, list, last, moves)
  return cuts
end

---@type slider.Form
return function(line, attempt)
  local at = opening(line.text)
  if not at then
    return {}
  end
  local joined, last = join(line, attempt.listed)
  local lists, after = lists_of(forms.whole(joined), at)
  local rest = joined.text:match("^[ \t\n,;)}]*()[^ \t\n,;)}]", after)
  local moves = rest and rest - (#joined.text - #last.text)
  if rest and (moves < 1 or joined.text:find("^[%[%]({]", rest)) then
    local _, numbers = joined.text:gsub("%d+", "")
    local place = { line = joined, at = rest }
    return {}, { place = place, cause = "the brackets do not match", score = numbers }
  elseif lists[2] then
    local are_cells = lists[1].text:find("^ *%d+ *$") -- as in "(1) (2)"
    return are_cells and {} or { { rows = lists, last = last, moves = moves } }
  end
  return cuts_of(lists[1], last, moves)
end
