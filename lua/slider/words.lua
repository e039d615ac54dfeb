-- Word search: a grid of letters, and the words that lie in it along straight lines.

local check = require("slider.support.check")
local compat = require("slider.compat")
local encoding = require("slider.text.encoding")
local fault = require("slider.support.fault")
local grid_rows = require("slider.grid_file.rows")
local native = require("slider.native")
local read_grid = require("slider.grid_file")
local source = require("slider.text.source")
local word_list = require("slider.grid_file.word_list")

---@class slider.Placement
---@field word string as it was asked for
---@field row integer
---@field col integer
---@field end_row integer
---@field end_col integer
---@field direction "forward"|"backward"|"upward"|"downward"|"forward-down"|"forward-up"|"backward-down"|"backward-up"

---@class slider.GridRenderOptions
---@field format? "text"|"svg"
---@field color? boolean make marked letters bold, and the newest word stand out

---@class slider.GridState
---@field cells slider.GridCells
---@field marks integer[][][] for each marked word, its lines as `{ row, col, end_row, end_col }`

---@class slider.Grid
local Grid = {}

local GRID = { __index = Grid, __name = "slider.grid" }
local states, state_of = check.private_states("slider.grid")

---@param letters slider.GridCells
---@return slider.Grid
local function wrap(letters)
  local grid = setmetatable({}, GRID)
  states[grid] = { cells = letters, marks = {} }
  return grid
end

---Every placement of a word, in reading order of its start.
---@param word string
---@return slider.Placement[]
function Grid:find(word)
  local state = state_of(self, "find")
  check.argument(word, "string", 2, "find")
  local matcher = native.matcher(state.cells, { word })
  return matcher and matcher:placements(math.maxinteger) or {}
end

---Like `find`, and capitalises those letters. Marks add up. A list is marked in one pass.
---@param word string|string[]
---@return slider.Placement[]
function Grid:mark(word)
  local state, list = state_of(self, "mark"), type(word) == "table" and word or { word }
  check.argument(word, list == word and "table" or "string", 2, "mark")
  local matcher, bad = native.matcher(state.cells, list)
  check.that(
    matcher,
    2,
    "mark",
    bad and ("word %d is no string"):format(bad) or word_list.TOO_LARGE
  )
  ---@cast matcher -nil
  local placements, lines_of = matcher:placements(math.maxinteger) or {}, {}
  for _, found in ipairs(placements) do
    lines_of[found.word] = lines_of[found.word] or {}
    table.insert(lines_of[found.word], { found.row, found.col, found.end_row, found.end_col })
    state.cells:mark(found.row, found.col, found.end_row, found.end_col)
  end
  for _, each in ipairs(list) do
    state.marks[#state.marks + 1], lines_of[each] = lines_of[each], nil
  end
  return placements
end

---Puts every letter back in lower case.
---@return slider.Grid self
function Grid:unmark()
  local state = state_of(self, "unmark")
  state.marks = {}
  state.cells:unmark()
  return self
end

---The placements of a whole list, in reading order of their start.
---@param list string[]
---@param options? { max?: integer } more placements than `max` (10^6) is a "budget" failure
---@return slider.Placement[]? placements
---@return string? message
---@return slider.Code? code
function Grid:scan(list, options)
  local state = state_of(self, "scan")
  check.argument(list, "table", 2, "scan")
  local max = check.options(options, { max = { 0, math.maxinteger } }, 3, "scan").max or 1000000
  local matcher, bad = native.matcher(state.cells, list)
  check.that(not bad, 2, "scan", ("word %s is no string"):format(bad))
  if not matcher then
    return nil, word_list.TOO_LARGE, "limit"
  end
  local placements, count = matcher:placements(max)
  if not placements then
    return nil, ("there are %d placements, and the allowance is %d"):format(count, max), "budget"
  end
  return placements
end

---How many placements `scan` would give, with no cap.
---@param list string[]
---@return integer? count
---@return string? message
---@return slider.Code? code
function Grid:count(list)
  local state = state_of(self, "count")
  check.argument(list, "table", 2, "count")
  local matcher, bad = native.matcher(state.cells, list)
  check.that(not bad, 2, "count", ("word %s is no string"):format(bad))
  if not matcher then
    return nil, word_list.TOO_LARGE, "limit"
  end
  return matcher:count()
end

---@return integer rows
---@return integer cols
function Grid:size()
  return state_of(self, "size").cells:size()
end

---@param row integer
---@param col integer
---@return string letter in lower case, marked or not
---@return boolean marked
function Grid:get(row, col)
  local letters = state_of(self, "get").cells
  local rows, cols = letters:size()
  check.argument(row, { 1, rows }, 2, "get")
  check.argument(col, { 1, cols }, 3, "get")
  return letters:get(row, col)
end

---A line for each row, with one space between letters and no final newline.
---@param options? slider.GridRenderOptions
---@return string
function Grid:render(options)
  local state = state_of(self, "render")
  options = check.options(options, { format = { "text", "svg" }, color = "boolean" }, 2, "render")
  if options.format == "svg" then
    return require("slider.draw.grid_svg")(state)
  end
  return require("slider.draw.grid")(state, options.color)
end

---@param grid slider.Grid
---@return string
function GRID.__tostring(grid)
  return Grid.render(grid)
end

local words = {}

---A grid from a list of row strings. Raises when they are no grid.
---@param rows string[]
---@return slider.Grid
function words.new(rows)
  check.argument(rows, "table", 1, "new")
  for number = 1, math.max(1, math.min(#rows, grid_rows.MAX_SIDE + 1)) do
    check.that(type(rows[number]) == "string", 1, "new", ("row %d is no string"):format(number))
  end
  local letters, message = fault.catch(grid_rows.from_strings, rows)
  check.that(letters, 1, "new", message)
  return wrap(letters)
end

---@param open fun(input: string): slider.Source
---@param input string
local function read(open, input)
  return compat.closing(open(input), function(opened)
    local letters, list, warnings = read_grid(opened)
    return wrap(letters), list, warnings
  end)
end

---Reads the text of a grid file.
---@param text string
---@return slider.Grid? grid
---@return string[]|string words_or_message the file's word list, perhaps empty
---@return string[]|slider.Code warnings_or_code
function words.parse(text)
  check.argument(text, "string", 1, "parse")
  return fault.catch(read, source.of_text, text)
end

---Reads a grid file.
---@param input string|slider.Readable a path, or an open file, which is left open
---@return slider.Grid? grid
---@return string[]|string words_or_message the file's word list, perhaps empty
---@return string[]|slider.Code warnings_or_code
function words.load(input)
  check.argument(input, "path or file", 1, "load")
  return fault.catch(read, source.open, input)
end

---@param input string|slider.Readable
---@return string[]
local function read_list(input)
  return compat.closing(source.open(input), function(opened)
    return word_list.read(encoding.decode(opened), 1)
  end)
end

---Reads a file that holds only a word list.
---@param input string|slider.Readable a path, or an open file, which is left open
---@return string[]? list
---@return string? message
---@return slider.Code? code
function words.load_list(input)
  check.argument(input, "path or file", 1, "load_list")
  return fault.catch(read_list, input)
end

---The words of a list that have no placement. One that is listed twice, in any spelling, comes once.
---@param list string[]
---@param placements slider.Placement[] what `scan` gave for that list
---@return string[]
function words.missing(list, placements)
  check.that(type(list) == "table" and (list[1] or not next(list)), 1, "missing", "a list expected")
  check.argument(placements, "table", 2, "missing")
  return word_list.missing(list, placements)
end

return words
