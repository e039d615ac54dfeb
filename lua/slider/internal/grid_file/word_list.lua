-- Reads a list of words, from its own file or from a grid's, by these rules:
--
-- 1. Line ends, commas, semicolons and tabs part words. In a list with only line ends, spaces may
--    part them too (spacing.lua).
-- 2. A colon follows a label ("Pets: cat, dog"), or a word with a clue ("horse: has hooves").
-- 3. Comments, headings, labels, clues, numbers, counts, bullets and a closing stop are passed over.
-- 4. One warning says so if text is passed over, a line is split at its spaces, or the first line
--    may be a title.

local compat = require("slider.internal.compat")
local entries = require("slider.internal.grid_file.entries")
local fault = require("slider.internal.fault")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")
local phrases = require("slider.internal.phrases")
local quote = require("slider.internal.text.quote")

local SPLIT = "lines are split at their spaces; to keep a phrase whole, put a comma after it"

---Text from the web brings zero-width and no-break spaces, and joined files bring byte-order marks.
local INVISIBLES =
  { ["\u{A0}"] = " ", ["\u{AD}"] = "", ["\u{200B}"] = "", ["\u{2060}"] = "", ["\u{FEFF}"] = "" }

---@class slider.WordList
---@field words string[]
---@field warnings string[]
---@field clues? table<string, string> by word

local word_list = { TOO_LARGE = "a word list must be under 64 MiB" }

---@param text string
---@param at integer where it stops being UTF-8
---@return string cause
function word_list.not_utf8(text, at)
  return quote.character(text, at)
    .. " is not UTF-8, and may be Windows-1252; save the file as UTF-8"
end

---Counts before it joins, so that a list past the limit is held only once.
---@param input slider.Source
---@param first slider.Place
---@return string
function word_list.read_text(input, first)
  local chunks, length = {}, 0
  for chunk in input.take, input do
    table.insert(chunks, chunk)
    length = length + #chunk
    if length >= native.MAX_TEXT then
      fault.at(first, 1, word_list.TOO_LARGE, "limit")
    end
  end
  local text = table.concat(chunks)
  local _, malformed = compat.utf8_len(text)
  if malformed then
    local number, column = native.advance(text:sub(1, malformed - 1), first.number, 1)
    fault.at({ name = first.name, number = number }, column, word_list.not_utf8(text, malformed))
  end
  return text
end

---@param text string
---@param characters string
---@return boolean
local function holds_any(text, characters)
  for character in characters:gmatch(".") do
    if text:find(character, 1, true) then
      return true
    end
  end
  return false
end

---@param text string
---@param first slider.Place
---@param index integer among the lines that are not empty
---@param cause string
---@return string
local function warning_at(text, first, index, cause)
  local next_line = text:gmatch("()[^\r\n]+")
  for _ = 2, index do
    next_line()
  end
  local whole = { name = first.name, number = first.number, text = text, next = 1 }
  return lines.warning(whole, next_line() --[[@as integer]], cause)
end

---@param draft slider.ListDraft
---@param words string[]
---@param top integer the first line that holds something
---@param split? integer the first line that is split at its spaces
---@return string[] causes for a warning
---@return integer index the first line that one concerns
local function causes_of(draft, words, top, split)
  local causes, index = {}, math.maxinteger
  if draft.dropped then
    local cause = quote.excerpt(draft.dropped.text) .. " is passed over"
    if draft.drops > 1 then
      cause = cause .. ", as is other text in " .. phrases.counted(draft.drops - 1, "place")
    end
    table.insert(causes, cause)
    index = draft.dropped.index
  end
  if split then
    table.insert(causes, SPLIT)
    index = math.min(index, split)
  elseif entries.may_have_title(draft, words, top) then
    table.insert(causes, quote.excerpt(words[1]) .. " is taken as a word; start a title with '#'")
    index = top
  end
  return causes, index
end

---@param text string
---@return string
function word_list.without_invisibles(text)
  for invisible, shown in pairs(INVISIBLES) do
    if text:find(invisible, 1, true) then
      text = text:gsub(invisible, shown)
    end
  end
  return text
end

---@param text string in UTF-8
---@param first slider.Place its first line
---@param letters? slider.GridCells the grid of the same file
---@return slider.WordList
function word_list.parse(text, first, letters)
  text = word_list.without_invisibles(text)
  local draft = { lines = {}, letters = letters, drops = 0 }
  for line in text:gmatch("[^\r\n]+") do
    draft.lines[#draft.lines + 1] = line
  end
  -- A dictionary is nothing but a word a line, and is long enough for that to be worth seeing.
  local words, split = draft.lines, nil
  if holds_any(text, ' \t,;"#:-=.)\xEF') or text:find("•", 1, true) then
    words, split = entries.split(draft)
  end
  local top = 1
  while draft.lines[top] == "" do
    top = top + 1
  end
  entries.drop_count(draft, words, top)
  local causes, index = causes_of(draft, words, top, split)
  local warning = causes[1] and warning_at(text, first, index, table.concat(causes, "; "))
  return { words = words, warnings = { warning } }
end

---@param input slider.Source of UTF-8
---@param first slider.Place its first line in the file
---@param letters? slider.GridCells the grid that it follows
---@return slider.WordList
function word_list.read(input, first, letters)
  return word_list.parse(word_list.read_text(input, first), first, letters)
end

return word_list
