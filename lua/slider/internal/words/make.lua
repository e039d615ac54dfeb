-- Makes a puzzle from a list: checks the words, picks a size, and drives the native maker.
-- Users store seeds, so the order of the words, the sizes tried and the efforts may never change.

local compat = require("slider.internal.compat")
local directions = require("slider.internal.words.directions")
local fault = require("slider.internal.fault")
local native = require("slider.native")
local quote = require("slider.internal.text.quote")
local watch = require("slider.internal.watch")

local MOST_WORDS, LONGEST = 2048, 64

---The work spent on a size that was asked for, on each that is only tried, and in one step.
local EFFORT, SNUG_EFFORT, STEP = 8000000, 400000, 200000
local SNUG_TRIES = 12

---About what the grid, the matcher and the maker take, and what they may take.
local BYTES_PER_CELL, BYTES_PER_LETTER = 12, 64
local MEMORY, LEAST_MEMORY = 256 << 20, 1 << 20

---@class slider.Entry
---@field word string as it was listed
---@field key string its cells, with a space after each
---@field length integer
---@field index integer

---@param word string
---@param index integer
---@return slider.Entry
local function entry_of(word, index)
  local key = native.word_key(word)
  local length, _, bad = native.measure_row(key, " ")
  local sign = key:find("[!-/:-@[-`{-~]")
  local cause = not compat.utf8_len(word) and "is not UTF-8, and may be Windows-1252"
    or bad and "has a character that is invisible, or accents that cannot be joined"
    or sign and ("has %s, which is no letter"):format(quote.character(key, sign))
    or length == 0 and "has no letters"
  if cause then
    fault.raise("syntax", ("word %d, %s, %s"):format(index, quote.excerpt(word), cause))
  elseif length > LONGEST then
    local form = "%s has %d letters, and a word to be hidden may have at most %d"
    fault.raise("limit", form:format(quote.excerpt(word), length, LONGEST))
  end
  return { word = word, key = key, length = length, index = index }
end

---@param list string[]
---@return slider.Entry[] entries each word once, and the longest first, since those are hardest to lay
local function entries_of(list)
  local entries, seen = {}, {}
  for index, word in ipairs(list) do
    local entry = entry_of(word, index)
    entries[#entries + 1], seen[entry.key] = not seen[entry.key] and entry or nil, true
    if #entries > MOST_WORDS then
      fault.raise("limit", ("a puzzle may hide at most %d words"):format(MOST_WORDS))
    end
  end
  table.sort(entries, function(a, b)
    return a.length > b.length or a.length == b.length and a.index < b.index
  end)
  return entries[1] and entries or fault.raise("syntax", "the list has no words")
end

---@param entries slider.Entry[]
---@return string[]
local function keys_of(entries)
  local keys = {}
  for i, entry in ipairs(entries) do
    keys[i] = entry.key
  end
  return keys
end

---@param rows integer
---@param cols integer
---@param text string
---@return slider.GridCells
local function new_cells(rows, cols, text)
  return native.grid(rows, cols, text, " ")
    or fault.raise("limit", "a grid may have at most 65535 different letters")
end

---Searches a grid that has a word in each row.
---@param entries slider.Entry[]
---@param way integer forward or backward
---@return string? message that names a word which lies inside another
local function find_nested(entries, way)
  local width, rows, by_key = entries[1].length, {}, {}
  for i, entry in ipairs(entries) do
    rows[i], by_key[entry.key] = entry.key .. ("\n"):rep(width - entry.length), entry
  end
  local matcher = native.matcher(new_cells(#rows, width, table.concat(rows)), keys_of(entries))
  ---@cast matcher -nil
  for _, found in ipairs(matcher:placements(math.maxinteger, way) or {}) do
    local inner, outer = by_key[found.word], entries[found.row]
    if inner ~= outer then
      local how = way == directions.BACKWARD and " backward" or ""
      local form = "%s lies%s inside %s, so it cannot be hidden just once"
      return form:format(quote.excerpt(inner.word), how, quote.excerpt(outer.word))
    end
  end
end

---A word lies once in all eight directions. "was" beside "saw" cannot, so there it is enough to lie
---once in the directions allowed, if those read no line both ways.
---@param entries slider.Entry[]
---@param allowed integer
---@return integer watched the set of directions along which no word may lie twice
local function directions_to_watch(entries, allowed)
  local nested = find_nested(entries, directions.FORWARD)
  local reversed = not nested and find_nested(entries, directions.BACKWARD)
  if nested or reversed and directions.has_opposites(allowed) then
    fault.raise("syntax", nested or reversed --[[@as string]])
  end
  return reversed and allowed or directions.ALL
end

---@class slider.Making
---@field entries slider.Entry[]
---@field letters string each that the words have, once, with spaces between
---@field kinds integer of those
---@field total integer the letters in all the words
---@field seed integer
---@field allowed integer
---@field watched integer
---@field options slider.MakeOptions
---@field nodes integer the work so far

---@param list string[]
---@param options slider.MakeOptions
---@param allowed integer
---@return slider.Making
local function plan(list, options, allowed)
  local entries, letters, seen, total = entries_of(list), {}, {}, 0
  for _, entry in ipairs(entries) do
    for letter in entry.key:gmatch("[^ ]+") do
      letters[#letters + 1], seen[letter] = not seen[letter] and letter or nil, true
    end
    total = total + entry.length
  end
  return {
    entries = entries,
    letters = table.concat(letters, " "),
    kinds = #letters,
    total = total,
    seed = options.seed or compat.random_integer(),
    options = options,
    nodes = 0,
    allowed = allowed,
    watched = directions_to_watch(entries, allowed),
  }
end

---@param making slider.Making
---@param rows integer
---@param cols integer
---@param effort integer
---@return slider.GridCells? cells
---@return string? message
local function attempt(making, rows, cols, effort)
  local bytes = BYTES_PER_CELL * rows * cols + BYTES_PER_LETTER * making.total
  if bytes > math.max(making.options.memory or MEMORY, LEAST_MEMORY) then
    local form = "a grid of %dx%d needs %d MiB of memory, which is more than the allowance"
    fault.raise("budget", form:format(rows, cols, math.ceil(bytes / (1 << 20))))
  end
  local cells = new_cells(rows, cols, making.letters) -- which gives it the words' alphabet
  local matcher = native.matcher(cells, keys_of(making.entries)) --[[@as slider.Matcher]]
  local maker = native.maker(matcher, making.seed, making.allowed, making.watched, effort)
  local spent, status
  repeat
    local left = (making.options.nodes or math.maxinteger) - making.nodes
    if left <= 0 then
      fault.raise("budget", ("the allowance of %d nodes is spent"):format(making.options.nodes))
    end
    spent, status = maker:step(math.min(STEP, left))
    making.nodes = making.nodes + spent
    if watch.is_stopped(making.options, { nodes = making.nodes }) and status ~= "done" then
      fault.raise("budget", watch.STOPPED)
    end
  until status ~= "working"
  if status == "done" then
    return cells
  end
  local stuck = making.entries[maker:stuck()]
  local form = "no place was found for %s in %dx%d, among %d words of %d letters; try a larger size"
  return nil,
    stuck and form:format(quote.excerpt(stuck.word), rows, cols, #making.entries, making.total)
      or ("the list has too few different letters to fill %dx%d without repeating a word"):format(
        rows,
        cols
      )
end

---@param making slider.Making
---@param rows integer
---@param cols integer
---@return slider.GridCells
local function make_sized(making, rows, cols)
  local longest, room = making.entries[1], directions.longest_line(making.allowed, rows, cols)
  if longest.length > room then
    local form = "%s has %d letters, and the longest line that it may take in %dx%d has %d"
    fault.raise("limit", form:format(quote.excerpt(longest.word), longest.length, rows, cols, room))
  elseif making.kinds > rows * cols then
    local form = "the words have %d different letters, and %dx%d has only %d cells"
    fault.raise("limit", form:format(making.kinds, rows, cols, rows * cols))
  end
  local cells, message = attempt(making, rows, cols, EFFORT)
  return cells or fault.raise("budget", message --[[@as string]])
end

---The first square that works, from one with a few more cells than the words have letters. A lone
---word that no filler can surround gets a line to itself.
---@param making slider.Making
---@return slider.GridCells
local function make_snug(making)
  local longest = making.entries[1].length
  local side, cells, message = longest, nil, nil
  while 8 * side * side < 9 * making.total and making.total > 1 do
    side = side + 1
  end
  for _ = 1, SNUG_TRIES do
    cells, message = attempt(making, side, side, SNUG_EFFORT)
    if cells then
      return cells
    end
    side = side + 1 + side // 16
  end
  if #making.entries == 1 then
    local across = directions.longest_line(making.allowed, 1, longest) == longest
    cells = attempt(making, across and 1 or longest, across and longest or 1, SNUG_EFFORT)
  end
  return cells or fault.raise("budget", message --[[@as string]])
end

---@param list string[]
---@param options slider.MakeOptions
---@param allowed integer a set of directions
---@return slider.GridCells
return function(list, options, allowed)
  local making = plan(list, options, allowed)
  local rows, cols = options.rows or options.cols, options.cols or options.rows
  return rows and cols and make_sized(making, rows, cols) or make_snug(making)
end
