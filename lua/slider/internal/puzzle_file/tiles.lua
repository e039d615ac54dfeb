-- The proof that a cut is a board: its rows are of one length, it has one blank, and its numbers
-- each come once. A proof that fails keeps its first fault, and scores its good cells.

local cells = require("slider.internal.puzzle_file.cells")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")
local phrases = require("slider.internal.phrases")
local quote = require("slider.internal.text.quote")
local readings = require("slider.internal.puzzle_file.readings")

local is_usual_blank = readings.is_usual_blank

local MAX_SIDE, FIXED, ANY, BLANK = native.MAX_SIDE, native.FIXED, native.ANY, 0
local OPENING_BRACKET = ("["):byte()

local FLAT = "so is no square; put '/' between the rows, or after a single row"
local TOO_LARGE = ("a board may have at most %d rows and %d columns"):format(MAX_SIDE, MAX_SIDE)
local TRIMMED = "the row has four letters, so the blank is taken to be last; write it as '_'"
local ZERO = "'0' is a digit; orange is the letter 'O', and the blank is '_'"

---@class slider.Failure
---@field place { line: slider.Line, at: integer }
---@field cause string
---@field code? slider.Code
---@field score? integer the good cells, less the faults

---@class slider.Size
---@field rows number a file may state one that is too large for an integer
---@field cols number
---@field reason? string why it is the size

---@class slider.Proof
---@field reading slider.Reading
---@field size slider.Size
---@field count number the cells that the board must have
---@field is_goal? boolean so it may be a pattern
---@field codes integer[]
---@field seen table<integer, slider.Span> the cell of each number, and of the blank
---@field score integer
---@field bracketed integer cells
---@field failure? slider.Failure

---@param cell slider.Span
---@return string
local function where(cell)
  local place, column = lines.place(cell.line, cell.at)
  return ("line %d, column %d"):format(place.number, column)
end

---@param cell slider.Span
---@return string
local function quoted(cell)
  return utf8.len(cell.text) == 1 and quote.character(cell.text, 1) or quote.excerpt(cell.text)
end

---@param proof slider.Proof
---@param place { line: slider.Line, at: integer }
---@param cause string
local function fail(proof, place, cause)
  proof.score = proof.score - 1
  proof.failure = proof.failure or { place = place, cause = cause }
end

---@param proof slider.Proof
---@param cell slider.Span
---@param code? integer
---@return slider.Span place
---@return string cause
local function explain_cell(proof, cell, code)
  local twin = code and proof.seen[code & ~FIXED]
  if not twin and proof.reading.kind == "numbers" then
    return cell, quoted(cell) .. " is no whole number"
  elseif not twin then
    local cause = " is no tile; a tile is one letter from A to Z"
    return cell, cell.text == "0" and ZERO or quoted(cell) .. cause
  elseif code ~= BLANK then
    return cell, ("%d appears twice, here and at %s"):format(code & ~FIXED, where(twin))
  elseif is_usual_blank(cell) and is_usual_blank(twin) then
    return cell,
      ("a second blank, after the one at %s; a board has exactly one"):format(where(twin))
  end
  local odd = is_usual_blank(cell) and twin or cell
  local form = "%s is no tile of a %.0fx%.0f board, and only one cell can be the blank"
  return odd, form:format(quoted(odd), proof.size.rows, proof.size.cols)
end

---@param proof slider.Proof
---@param cell slider.Span
local function add_cell(proof, cell)
  local code = proof.reading.tile(cell.text, proof.count)
  if cell.text == "?" and proof.is_goal then
    code = ANY
  end
  local is_unique = code == BLANK or code and code ~= ANY and proof.reading.kind == "numbers"
  if code and not (is_unique and proof.seen[code & ~FIXED]) then
    proof.seen[code & ~FIXED] = cell
    proof.score = proof.score + 1
    if cell.text:byte() == OPENING_BRACKET then
      proof.bracketed = proof.bracketed + 1
    end
    table.insert(proof.codes, code)
    return
  end
  if not proof.failure then
    local place, cause = explain_cell(proof, cell, code)
    proof.failure = { place = place, cause = cause }
  end
  if not code or code == BLANK then -- a number that comes twice is still a sign of this form
    proof.score = proof.score - 1
  end
end

---@param row slider.Span[]
---@return integer length but for the empty cells at its end
local function filled(row)
  local length = #row
  while length > 0 and row[length].text == "" do
    length = length - 1
  end
  return length
end

---Where several tiles are missing, the size itself may be wrong, so none is named.
---@param proof slider.Proof
---@return string hint
local function what_is_missing(proof)
  if proof.seen[ANY] then
    return ""
  end
  local missing
  for tile = 1, proof.reading.kind == "numbers" and proof.count - 1 or 0 do
    if not proof.seen[tile] then
      if missing then
        return ""
      end
      missing = tile
    end
  end
  if missing then
    return ("; %d is missing"):format(missing)
  end
  return proof.seen[BLANK] and "" or "; write the blank as '_'"
end

---@param proof slider.Proof
---@param row slider.Span[]
---@param whole slider.Span its text
---@param length number
---@param reason string
local function check_length(proof, row, whole, length, reason)
  local count = filled(row)
  if count > length then
    local cause = ("the row has %d cells, and %s"):format(count, reason)
    fail(proof, row[length + 1], cause)
  elseif #row < length then
    local line = whole.line --[[@as slider.PuzzleLine]]
    local before = (line.comment or "") ~= "" and " before its comment" or ""
    local cause = ("the row has %s%s, and %s"):format(phrases.counted(#row, "cell"), before, reason)
    fail(proof, cells.part(whole, #whole.text + 1, ""), cause)
  end
end

---The shape comes first, since it settles which numbers are tiles.
---@param proof slider.Proof
---@param cut slider.Cut
---@param rows slider.Cells
local function add_rows(proof, cut, rows)
  local size = proof.size
  local length = cut.flat and proof.count or size.cols
  check_length(proof, rows[1], cut.rows[1], length, size.reason)
  local has_size = not proof.failure
  local reason = ("the first row has %.0f"):format(length)
  for i = 2, #rows do
    check_length(proof, rows[i], cut.rows[i], length, reason)
  end
  if not cut.flat and #rows ~= size.rows then
    local form = "the board ends here with %s, and %s"
    fail(proof, cut.rows[#rows], form:format(phrases.counted(#rows, "row"), size.reason))
    has_size = false
  end
  for _, row in ipairs(rows) do
    for col = 1, math.max(filled(row), math.min(#row, length)) do
      add_cell(proof, row[col])
    end
  end
  if proof.failure and has_size then
    proof.failure.cause = proof.failure.cause .. what_is_missing(proof)
  end
end

---@param cut slider.Cut
---@param rows slider.Cells
---@return slider.Size
local function measure(cut, rows)
  local first, second = rows[1], rows[2]
  if cut.size then
    return cut.size
  elseif cut.flat then
    local side = math.max(2, math.floor(math.sqrt(#first) + 0.5))
    return { rows = side, cols = side, reason = FLAT }
  end
  -- The first row's last cell may be the blank, and not written.
  local cols = second and math.max(filled(first), math.min(#first, filled(second))) or #first
  return { rows = #rows, cols = cols }
end

---What can be told only after the last cell.
---@param proof slider.Proof
---@param rows slider.Cells
local function check_blank(proof, rows)
  local blank, last = proof.seen[BLANK], rows[#rows][#rows[#rows]]
  if not blank then
    if not proof.is_goal then
      fail(proof, last, "the board has no blank; write it as '_'")
    end
  elseif proof.count < 2 then
    fail(proof, last, "a board needs at least 2 cells")
  elseif blank.text == "" and rows.mixed then
    fail(proof, rows.mixed, "two separators leave the place of the blank in doubt")
  elseif blank.text:find("^%[%d+%]$") and proof.bracketed < proof.count then
    fail(proof, blank, "the blank cannot be fixed")
  elseif
    proof.size.cols == 1
    and blank.text:find("^[1-9].")
    and tonumber(blank.text) ~= proof.count
  then
    fail(proof, blank, quoted(blank) .. " is too long for a row of one cell") -- it may be bare digits
  elseif proof.seen[ANY] and not is_usual_blank(blank) then
    -- A pattern leaves tiles out, so a mistyped one could pass for its blank.
    local form = "%s is no tile of a %.0fx%.0f board; a pattern has '_' or 0 for the blank"
    fail(proof, blank, form:format(quoted(blank), proof.size.rows, proof.size.cols))
  end
end

---@class slider.Proved
---@field board slider.Board or for a goal, perhaps a pattern
---@field blank? slider.Span
---@field warnings string[]
---@field in_five_lines? boolean it is in the assignment's own form

---@param proof slider.Proof
---@param rows slider.Cells
---@return slider.Proved
local function build(proof, rows)
  local codes, blank, warnings = proof.codes, proof.seen[BLANK], {}
  if proof.bracketed == proof.count then -- so they fix nothing
    for i, code in ipairs(codes) do
      codes[i] = code & ~FIXED
    end
  end
  if rows.mixed then
    local cause = "two separators; use one throughout"
    table.insert(warnings, lines.warning(rows.mixed.line, rows.mixed.at, cause))
  end
  if codes[#codes] == BLANK and native.is_moves(blank.text) then
    local cause = quoted(blank) .. " is taken as the blank, and not as moves"
    table.insert(warnings, lines.warning(blank.line, blank.at, cause))
  end
  local board = native.build(proof.size.rows, proof.size.cols, proof.reading.kind, codes)
  return { board = board, blank = blank, warnings = warnings }
end

---@param cut slider.Cut
---@param rows slider.Cells
---@param reading slider.Reading
---@param is_goal? boolean
---@return slider.Proved?
---@return slider.Failure?
local function prove(cut, rows, reading, is_goal)
  local size = measure(cut, rows)
  local is_plain_five = cut.is_five_rows and reading.spell == cells.characters
  local restored = is_plain_five and readings.restore_blank(rows)
  local proof = {
    reading = reading,
    size = size,
    count = size.rows * size.cols,
    is_goal = is_goal,
    codes = {},
    seen = {},
    score = 0,
    bracketed = 0,
  }
  add_rows(proof, cut, rows)
  if proof.count == 0 then
    fail(proof, cut.rows[1], "the row has no cells")
  elseif not proof.failure then
    check_blank(proof, rows)
  end
  local failure = cut.flaw or proof.failure
  if math.max(size.rows, size.cols) > MAX_SIDE then
    failure = { place = cut.rows[1], cause = TOO_LARGE, code = "limit" }
  end
  if failure then
    return nil,
      { place = failure.place, cause = failure.cause, code = failure.code, score = proof.score }
  end
  local proved = build(proof, rows)
  proved.in_five_lines = is_plain_five and proved.blank and proved.blank.text == ""
  if restored then
    table.insert(proved.warnings, lines.warning(restored.line, restored.at, TRIMMED))
  end
  return proved
end

local tiles = {}

---@param one? slider.Failure the earlier, which wins a tie
---@param other slider.Failure
---@return slider.Failure
function tiles.likelier(one, other)
  if one and one.score >= other.score then
    return one
  end
  return other
end

---Tries each reading of a cut.
---@param cut slider.Cut
---@param is_goal? boolean so it may be a pattern
---@return slider.Proved?
---@return slider.Failure? likeliest if there is no board
function tiles.read(cut, is_goal)
  local likeliest
  for _, reading in ipairs(readings.of(cut)) do
    local rows = reading.spell(cut.rows)
    if rows then
      local proved, failure = prove(cut, rows, reading, is_goal)
      if proved then
        return proved
      end
      likeliest = tiles.likelier(likeliest, failure --[[@as slider.Failure]])
    end
  end
  return nil, likeliest
end

return tiles
