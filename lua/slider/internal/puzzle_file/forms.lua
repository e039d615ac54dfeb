-- The forms in which a board is written: how each begins, how far it goes, and what its rows are.

local cells = require("slider.internal.puzzle_file.cells")
local fault = require("slider.internal.fault")
local layout = require("slider.internal.puzzle_file.layout")
local lines = require("slider.internal.text.lines")
local looks = require("slider.internal.puzzle_file.looks")
local native = require("slider.native")

local SIDE = 5 -- of a letter board that is written a row a line
local OTHER_SIZE =
  "rows of letters make a 5x5 board; write another size on one line, as AB/C_, or in a frame"

---A board's lines so far; and for numbers, the tiles below the first line and the largest of all.
---@alias slider.Taken slider.PuzzleLine[]|{ seen: table<string, boolean>, count: integer, top: number, bare: boolean? }

---@class slider.Form
---@field begins? fun(line: slider.PuzzleLine, below?: slider.PuzzleLine): any
---@field continues fun(line: slider.PuzzleLine, taken: slider.Taken): any
---@field draft fun(draft: slider.Draft, taken: slider.Taken, below?: slider.PuzzleLine)

---@param draft slider.Draft
---@param taken slider.PuzzleLine[]
---@param split fun(line: slider.PuzzleLine, kind: slider.Kind): slider.Row[]|slider.Row
local function split_lines(draft, taken, split)
  local rows, count = draft.rows, 0
  for i, line in ipairs(taken) do
    local found = split(line, draft.kind)
    local is_wrapped = i > 1 and taken[i - 1].depth > 1 and not line.above
    for _, row in ipairs(found.line and { found } or found) do
      local whole = is_wrapped and table.remove(rows)
      rows[#rows + 1] = whole and table.move(row, 1, #row, #whole + 1, whole) or row
      count, is_wrapped = count + #row, false
    end
    if count > cells.MOST then
      cells.refuse_size(line, 1)
    end
  end
  if not rows[1] or not rows[1][1] then
    fault.at(taken[1], 1, "the row has no cells")
  end
end

---@param text string
---@return boolean
local function is_bare_row(text)
  return text:find("^[ \t]*[^ \t,;/[][^ \t,;/[]+[ \t,;]*$") ~= nil and not text:find("^ *0%d *$")
end

---Notes a line's tiles, and tells whether most were seen before.
---@param line slider.PuzzleLine
---@param taken slider.Taken
---@param seen table<string, boolean>
---@return boolean
local function note_tiles(line, taken, seen)
  local bare = taken.bare and is_bare_row(line.text)
  local tiles, repeated = bare and looks.all(line.text, "[^ \t]") or looks.words(line.text), 0
  for _, tile in ipairs(tiles) do
    repeated, seen[tile] = repeated + (seen[tile] and 1 or 0), true
    taken.top = math.max(taken.top, tonumber(tile, bare and 16 or 10) or 0)
  end
  taken.count = taken.count + #tiles
  return 2 * repeated > #tiles
end

---Rows of numbers go on until a line is moves or prose, or repeats the tiles above it.
---@param line slider.PuzzleLine
---@param taken slider.Taken
---@return boolean?
local function continues_numbers(line, taken)
  local above, text = lines.trim(taken[#taken].text), lines.trim(line.text)
  taken.bare = (taken.bare or #taken <= 2) and is_bare_row(above) and is_bare_row(text)
  if not taken[2] then -- the first line may be a size, whose numbers do come again
    local may_be_size = #looks.words(above) < 3 and #above <= 7 and not is_bare_row(above)
    note_tiles(taken[1], taken, may_be_size and {} or taken.seen)
  elseif line.gap and not taken[2].gap and #looks.words(text) > 1 then
    note_tiles(taken[1], taken, taken.seen)
  end
  local lacks_rows = taken.top > taken.count
  local is_hex = taken.bare and #text == #above and text:find("^%x*.%x*$")
  local is_lone_blank = text:find("^[_.][ ,;\t]*$")
  local is_expected = (is_hex or lacks_rows and text:find("%d")) and not native.is_moves(text)
  local begins_with_13 = is_hex and text:find("^[Dd]%d%d")
  local is_row = looks.like_numbers(text, #looks.words(above))
    or is_lone_blank
    or is_expected
    or begins_with_13
  return is_row and not native.label(line.raw) and not note_tiles(line, taken, taken.seen)
end

---@param draft slider.Draft
---@param taken slider.Taken
local function draft_cells(draft, taken)
  split_lines(draft, taken, cells.of_line)
  local rows = draft.rows
  local is_in_one_bracket = taken[1].above and taken[1].depth == 1
  if is_in_one_bracket and layout.usual_width(rows) == 1 then -- a flat list, with a number a line
    for i = 2, #rows do
      rows[1][i], rows[i] = rows[i][1], nil
    end
  end
  draft.flat = #rows == 1 and not looks.row_end(taken[1].text)
  return (draft.kind == "numbers" and layout.numbers or layout.spell_out)(draft)
end

---@param draft slider.Draft
---@param taken slider.Taken
local function draft_frame(draft, taken)
  local bordered = 0
  for _, line in ipairs(taken) do
    bordered = bordered + (line.text:find("^[ \t]*|") and 1 or -1)
    if line.text:find("[-+][-+]") and not line.text:find("|.*|") then
      lines.check_is_text(line)
      fault.at(line, 1, "this line of the frame holds something besides '+' and '-'")
    end
  end
  split_lines(draft, taken, function(line)
    return cells.of_frame(line, bordered > 0 or bordered == 0 and taken[1].above ~= nil)
  end)
  draft.flat = #taken == 1 and draft.kind == "numbers" and bordered < 0
  return (draft.flat and layout.numbers or layout.spell_out)(draft)
end

---@param draft slider.Draft
---@param taken slider.Taken
---@param below? slider.PuzzleLine
local function draft_five_rows(draft, taken, below)
  for _, line in ipairs(taken) do
    line.text = line.raw:match("^[^#]*") -- a bracket here is a typo, and no layout
    lines.check_is_text(line)
  end
  split_lines(draft, taken, cells.of_letters)
  layout.drop_margin(draft.rows)
  local width, votes = layout.usual_width(draft.rows)
  if #draft.rows[1] ~= SIDE and width ~= SIDE and (votes > 1 or #taken == 1) then
    fault.at(taken[1], 1, ("the row has %d cells, but %s"):format(width, OTHER_SIZE))
  elseif #taken < SIDE and width == SIDE and votes == #taken then
    local after = { name = taken[1].name, number = taken[#taken].number + 1 }
    local what = below and "an empty line" or "the file ends"
    fault.at(after, 1, ("%s after %d of the board's 5 rows"):format(what, #taken))
  end
  draft.kind, draft.width = "letters", SIDE
  draft.size = { rows = SIDE, cols = SIDE, line = taken[1] }
end

---@type table<string, slider.Form>
local forms = {}

---"1 2 3/4 5 6/7 8 0", "[[1,2],[3,0]]", "AB/C_". Above a row of colours, a '/' is only a typo.
forms.one_line = {
  begins = function(line, below)
    local is_slip = looks.like_five(line, looks.COLOURS)
      and looks.like_five(below, looks.COLOURS)
      and not looks.row_end(below.text)
    return looks.row_end(line.text) and not (is_slip and below.text:find("[GYWOB]"))
  end,
  continues = function(line, taken)
    return taken[#taken].depth > 0 and looks.like_numbers(line.text, 1)
  end,
  draft = draft_cells,
}

---Bars between the cells or at the sides, and perhaps rules between the rows.
forms.frame = {
  begins = function(line, below)
    local is_among_bars = line.above or not below or below.text:find("|")
    return line.text:find(is_among_bars and "|" or "|.*|")
  end,
  continues = function(line, taken)
    local is_inside = taken[1].above and not line.above and not line.gap
    local has_bars = line.text:find(taken[1].text:find("|.*|") and "|.*|" or "|")
    local is_next_frame = line.gap
      and (not taken[1].above or line.number > taken[#taken].number + 3)
    return not is_next_frame
      and (is_inside or has_bars or line.text:find("^[ \t]*[+|]") or line.text:find("|$"))
  end,
  draft = draft_frame,
}

---A row a line, perhaps under a size; or all the numbers on one line.
forms.numbers = {
  begins = function(line, below)
    local needs_more = line.text:find("^%x*[^ ]%x*[ ,;\t]*$") and looks.kind(line.text) == "letters"
    local text = needs_more and below and line.text .. " " .. below.text or line.text
    return looks.kind(text) == "numbers"
      or looks.kind(line.text:match("^%x%x%x%x+ ") or "") == "numbers"
  end,
  continues = continues_numbers,
  draft = draft_cells,
}

---The assignment's five lines, and the same with separators or another sign for the blank.
forms.letters = {
  continues = function(line, taken)
    return #taken < SIDE and not line.gap
  end,
  draft = draft_five_rows,
}

---@param first slider.PuzzleLine a pattern's, which shows whether its cells have separators
---@param line slider.PuzzleLine
---@return slider.Row
local function pattern_row(first, line)
  if
    first.text:find("[%d,;]")
    or first.text:find("[^ \t]\t[^ \t]")
    or first.text:find("^ *[^ ] +[^ ]%f[ \0]") and #first.text ~= SIDE
    or first.text:find("[^ ] +[^ ] +[^ ]")
  then
    return cells.of_fields(line, line.text, 1)
  end
  local width = math.max(#first.text:match("^.*[^ ]"), #(line.text:match("^.*[^ ]") or ""))
  return cells.of_characters(line, line.text:sub(1, width), 1)
end

---A goal with '?' among its rows, or a small card of letters. Its rows are all as long as the first.
forms.pattern = {
  continues = function(line, taken)
    local width = #pattern_row(taken[1], taken[1])
    local may_be_moves = #taken >= width and native.is_moves(line.text)
    return not (line.gap or may_be_moves or native.label(line.raw))
      and #pattern_row(taken[1], line) == width
  end,
  draft = function(draft, taken)
    split_lines(draft, taken, function(line)
      return pattern_row(taken[1], line)
    end)
    draft.flat = #taken == 1 and draft.kind == "numbers"
    if draft.flat then
      layout.numbers(draft)
    end
  end,
}

---@param reader slider.PuzzleReader
---@param first slider.PuzzleLine
---@return boolean
local function begins_pattern(reader, first)
  local taken, line, has_any = { first }, reader:after(first), first.text:find("?", 1, true)
  if first.text:find("[/|]") or not first.text:find("[^ \t]") then
    return false
  end
  while
    line
    and not has_any
    and #taken < native.MAX_SIDE
    and forms.pattern.continues(line, taken)
  do
    taken[#taken + 1], has_any, line = line, line.text:find("?", 1, true), reader:after(line)
  end
  local is_card_row = first.text:find("^[A-Z][,;\t]? ?[A-Z][,;\t]? ?[A-Z] *$")
  return has_any ~= nil or #taken == 3 and is_card_row ~= nil
end

---@param line slider.PuzzleLine
---@param below? slider.PuzzleLine
---@return slider.Form
local function form_of(line, below)
  for _, form in ipairs({ forms.one_line, forms.frame, forms.numbers }) do
    if form.begins(line, below) then
      return form
    end
  end
  return forms.letters
end

return {
  of = form_of,
  letters = forms.letters,
  frame = forms.frame,
  pattern = forms.pattern,
  begins_pattern = begins_pattern,
}
