-- Reads a list of words, from its own file or from a grid's.

local compat = require("slider.internal.compat")
local fault = require("slider.internal.fault")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")
local quote = require("slider.internal.text.quote")
local spacing = require("slider.internal.grid_file.spacing")

local word_list = {}

word_list.TOO_LARGE = "a word list must be under 64 MiB"

---A line that leads into a list, such as "-----" or "Words:".
---@param text string
---@return boolean
function word_list.is_heading(text)
  if not text:find(":", 1, true) and not text:find("^[ \t]*[-=]") then
    return false -- without trimming each long row
  end
  local trimmed = lines.trim(text)
  return trimmed:sub(-1) == ":" or trimmed:find("^[-=][-= ]*$") ~= nil
end

---A heading that can mean nothing else: one dash, or "Words:".
---@param text string
---@return boolean
function word_list.is_marker(text)
  return text:find("^ *%- *$") ~= nil or text:find("^ *[Ww][Oo][Rr][Dd][^:]*: *$") ~= nil
end

---Whether a line begins with a label that announces words, such as "Word bank:".
---@param text string
---@return boolean
function word_list.is_labelled(text)
  local label = " " .. (text:match("^([^,;:]*):") or ""):lower() .. " "
  return not label:find("search", 1, true)
    and (label:find(" words? ") or label:find(" list ") or label:find(" find ")) ~= nil
end

---@param text string
---@param at integer where it stops being UTF-8
---@return string cause
function word_list.not_utf8(text, at)
  return quote.character(text, at)
    .. " is not UTF-8, and may be Windows-1252; save the file as UTF-8"
end

---Counts before it joins, so that a list past the limit is held only once.
---@param input slider.Source
---@param first_line integer
---@return string
local function read_text(input, first_line)
  local chunks, length = {}, 0
  for chunk in input.take, input do
    chunks[#chunks + 1], length = chunk, length + #chunk
    if length >= native.MAX_TEXT then
      fault.at({ name = input.name, number = first_line }, 1, word_list.TOO_LARGE, "limit")
    end
  end
  local text = table.concat(chunks)
  local _, malformed = compat.utf8_len(text)
  if malformed then
    local number, column = native.advance(text:sub(1, malformed - 1), first_line, 1)
    fault.at({ name = input.name, number = number }, column, word_list.not_utf8(text, malformed))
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

---Text from the web brings zero-width and no-break spaces, and joined files bring byte-order marks.
---@param text string
---@return string
local function without_invisibles(text)
  for code, shown in pairs({
    [0xA0] = " ",
    [0xAD] = "",
    [0x200B] = "",
    [0x2060] = "",
    [0xFEFF] = "",
  }) do
    text = text:find(utf8.char(code), 1, true) and text:gsub(utf8.char(code), shown) or text
  end
  return text
end

---@param line string
---@return string? content nil for a comment, a heading or an empty line
local function content_of(line)
  if line:find("^[A-Za-z']*$") then
    return line
  end
  line = lines.trim(line:gsub('"', ""))
  return not (line:find("^[ \t,;]*$") or line:find("^#") or word_list.is_heading(line)) and line
    or nil
end

---Whether a line looks like "horse: has hooves", and unlike "Animals: cat, dog".
---@param before string
---@param after string
---@return boolean
local function looks_like_clue(before, after)
  local is_label = before:find("^[A-Z].*[sS]$") or before:find("%d$")
  return not is_label
    and after:find("^[^,;\t ]+ +[^,;\t ]") ~= nil
    and not (before:find("^[A-Z]") and after:find("[,;\t]"))
end

---A colon follows a label, or a word that has a clue. Half the lines that have one decide for all.
---@param list string[] lines, which this changes
local function drop_labels_or_clues(list)
  local balance, parts = 0, {}
  for i, line in ipairs(list) do
    local before, after = line:match("^([^,;:]*): *(.*)")
    if before and word_list.is_labelled(line) then
      list[i] = after
    elseif before then
      parts[i], balance = { before, after }, balance + (looks_like_clue(before, after) and 1 or -1)
    end
  end
  for i, pair in pairs(parts) do
    list[i] = pair[balance >= 0 and 1 or 2]
  end
end

---@param text string
---@return string text without a number ("1.") or a bullet before it
local function unnumbered(text)
  return text:match("^%d+[.)] +(.*)")
    or text:match("^%d+[.)]([^%d].*)")
    or text:match("^[-*] +(.*)")
    or text:match("^• *(.*)")
    or text
end

---@param pieces string[] which this uses up
---@return string[] words without numbers, bullets, or the stop that ends a sentence
local function tidy(pieces)
  local words = {}
  for i, piece in ipairs(pieces) do
    local word = piece:find("^[A-Za-z']*$") and piece or unnumbered(lines.trim(piece))
    word = word:match("^([^.]*)%.$") or word
    words[#words + 1], pieces[i] = word ~= "" and not piece:find("^%d+[.)]$") and word or nil, nil
  end
  return words
end

---@param list string[] lines, which this uses up
---@param letters? slider.GridCells
---@return string[]
local function words_of_lines(list, letters)
  local kept, delimited = {}, false
  for i, line in ipairs(list) do
    kept[#kept + 1], list[i] = content_of(line), nil
  end
  drop_labels_or_clues(kept)
  for i, line in ipairs(kept) do
    kept[i], delimited = unnumbered(line), delimited or holds_any(line, ",;\t")
  end
  return tidy(delimited and spacing.split_all(kept, "[^,;\t]+") or spacing.split(kept, letters))
end

---@param text string in UTF-8
---@param letters? slider.GridCells the grid of the same file
---@return string[]
function word_list.parse(text, letters)
  text = without_invisibles(text)
  local list = spacing.split_all({ text }, "[^\r\n]+")
  -- A dictionary is nothing but a word a line, and is long enough for that to be worth seeing.
  local is_bare = not holds_any(text, ' \t,;"#:-=.)') and not text:find("•", 1, true)
  return is_bare and list or words_of_lines(list, letters)
end

---@param input slider.Source of UTF-8
---@param first_line integer its number in the file
---@param letters? slider.GridCells the grid that it follows
---@return string[]
function word_list.read(input, first_line, letters)
  return word_list.parse(read_text(input, first_line), letters)
end

return word_list
