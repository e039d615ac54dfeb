-- Reads a list of words, from its own file or from a grid's, by these rules:
--
-- 1. Line ends, commas, semicolons and tabs part words. In a list with only line ends, spaces may
--    part them too (spacing.lua).
-- 2. A colon follows a label ("Pets: cat, dog"), or a word with a clue ("horse: has hooves").
-- 3. Comments, headings, labels, clues, numbers, counts, bullets and a closing stop are passed over.
-- 4. One warning says so if text is passed over, a line is split at its spaces, or the first line
--    may be a title.

local compat = require("slider.internal.compat")
local fault = require("slider.internal.fault")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")
local phrases = require("slider.internal.phrases")
local quote = require("slider.internal.text.quote")
local spacing = require("slider.internal.grid_file.spacing")

---Text from the web brings zero-width and no-break spaces, and joined files bring byte-order marks.
local INVISIBLES =
  { ["\u{A0}"] = " ", ["\u{AD}"] = "", ["\u{200B}"] = "", ["\u{2060}"] = "", ["\u{FEFF}"] = "" }
local PLAIN_WORD = "^[A-Za-z']*$"

---@class slider.WordList
---@field words string[]
---@field warnings string[]

---A list on its way from lines to words. A line that is passed over becomes "", and keeps its index.
---@class slider.ListDraft
---@field lines string[]
---@field letters? slider.GridCells the grid of the same file
---@field dropped? { index: integer, text: string } the first text that was passed over
---@field drops integer

local word_list = { TOO_LARGE = "a word list must be under 64 MiB" }

---A line that leads into a list or ends it, such as "-----", "Pets:" or "=== END ===".
---@param text string
---@return boolean
function word_list.is_heading(text)
  local trimmed = lines.trim(text)
  return trimmed:sub(-1) == ":"
    or trimmed:find("^[-=][-= ]*$") ~= nil
    or trimmed:find("^[-=][-=].*[-=][-=]$") ~= nil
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
function word_list.has_label(text)
  local label = " " .. (text:match("^([^,;:]*):") or ""):lower() .. " "
  return not label:find("search", 1, true)
    and (label:find(" words? ") or label:find(" list ") or label:find(" find ")) ~= nil
end

---@param text string
---@return string? rest what follows its bullet, if it has one
function word_list.after_bullet(text)
  return text:match("^ *[-*] +(.*)") or text:match("^ *• *(.*)")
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
---@param first slider.Place
---@return string
local function read_text(input, first)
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

---@param draft slider.ListDraft
---@param index integer
---@param text string
local function drop(draft, index, text)
  draft.drops = draft.drops + 1
  if not draft.dropped or index < draft.dropped.index then
    draft.dropped = { index = index, text = text }
  end
end

---What would be passed over is a word after all if the list's own grid holds it.
---@param draft slider.ListDraft
---@param text string
---@return boolean
local function is_in_grid(draft, text)
  return draft.letters ~= nil and native.matcher(draft.letters, { text }):count() > 0
end

---@param draft slider.ListDraft
local function drop_headings(draft)
  for i, line in ipairs(draft.lines) do
    if not line:find(PLAIN_WORD) then
      line = lines.trim((line:gsub('"', "")))
      local is_heading = word_list.is_heading(line) and line:sub(1, 1) ~= "#"
      if is_heading and line:find("[^-= ]") and not word_list.has_label(line) then
        drop(draft, i, line)
      end
      local is_layout = is_heading or line:find("^[ \t,;]*$") or line:find("^#")
      draft.lines[i] = is_layout and "" or line
    end
  end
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

---A list has labels or clues, and not both: it has clues if half its colons look so.
---@param draft slider.ListDraft
local function drop_labels_or_clues(draft)
  local balance, parted = 0, {}
  for i, line in ipairs(draft.lines) do
    local before, after = line:match("^([^,;:]*): *(.*)")
    if before and word_list.has_label(line) then
      draft.lines[i] = after
    elseif before then
      table.insert(parted, { index = i, before = before, after = after })
      balance = balance + (looks_like_clue(before, after) and 1 or -1)
    end
  end
  for _, line in ipairs(parted) do
    if balance >= 0 then
      draft.lines[line.index] = line.before
      drop(draft, line.index, line.after)
    else
      draft.lines[line.index] = line.after
      drop(draft, line.index, line.before .. ":")
    end
  end
end

---@param draft slider.ListDraft
---@param index integer its line
---@param text string
---@return string text without a number ("1.") or a bullet before it
local function unnumbered(draft, index, text)
  local number, rest = text:match("^(%d+[.)]) *(.*)")
  if number and not text:find("^%d+[.)]%d") then
    drop(draft, index, number)
    return rest
  end
  return word_list.after_bullet(text) or text
end

---Takes off each line's number, and the counts in brackets, as in "cats (2)".
---@param draft slider.ListDraft
local function drop_numbers(draft)
  for i, line in ipairs(draft.lines) do
    if not line:find(PLAIN_WORD) then
      line = unnumbered(draft, i, line)
      local count = line:match("[^ ,;\t] *(%(%d+%))")
      if count and not is_in_grid(draft, line) then
        drop(draft, i, count)
        line = line:gsub("([^ ,;\t]) ?%(%d+%)", "%1")
      end
      draft.lines[i] = line
    end
  end
end

---@param draft slider.ListDraft
---@param pattern string matches a word
---@return string[] words without numbers, bullets, or the stop that ends a sentence
local function words_of(draft, pattern)
  local words = {}
  for i, line in ipairs(draft.lines) do
    for word in line:gmatch(pattern) do
      if not word:find(PLAIN_WORD) then
        word = unnumbered(draft, i, lines.trim(word))
        word = word:match("^([^.]*)%.$") or word
      end
      if word ~= "" then
        table.insert(words, word)
      end
    end
  end
  return words
end

---A number alone above the words counts them, unless they are numbers too and it does not.
---@param draft slider.ListDraft
---@param words string[]
---@param index integer the first line that holds something
local function drop_count(draft, words, index)
  local text = draft.lines[index]
  if not words[2] or not text:find("^%d+$") or is_in_grid(draft, text) then
    return
  end
  if tonumber(text) == #words - 1 or #text <= 2 and not words[2]:find("^%d") then
    table.remove(words, 1)
    drop(draft, index, text)
  end
end

---@param word string
---@return integer
local function spaces_in(word)
  local _, count = word:gsub(" +", " ")
  return count
end

---Whether the first entry is alone on its line, and has more words than any of the others.
---@param draft slider.ListDraft
---@param words string[]
---@param index integer its line
---@return boolean
local function may_have_title(draft, words, index)
  local most = words[3] and words[1] == draft.lines[index] and spaces_in(words[1]) or 0
  if most == 0 or is_in_grid(draft, words[1]) then
    return false
  end
  for i = 2, #words do
    if spaces_in(words[i]) >= most then
      return false
    end
  end
  return true
end

---@param draft slider.ListDraft
---@return string[] words
---@return integer? split the first line that is split at its spaces
local function split_words(draft)
  drop_headings(draft)
  drop_labels_or_clues(draft)
  drop_numbers(draft)
  for _, line in ipairs(draft.lines) do
    if holds_any(line, ",;\t") then
      return words_of(draft, "[^,;\t]+")
    end
  end
  local split = spacing.part_words(draft.lines, draft.letters)
  return words_of(draft, "[^\t]+"), split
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

---@param text string in UTF-8
---@param first slider.Place its first line
---@param letters? slider.GridCells the grid of the same file
---@return slider.WordList
function word_list.parse(text, first, letters)
  for invisible, shown in pairs(INVISIBLES) do
    if text:find(invisible, 1, true) then
      text = text:gsub(invisible, shown)
    end
  end
  local draft = { lines = {}, letters = letters, drops = 0 }
  for line in text:gmatch("[^\r\n]+") do
    draft.lines[#draft.lines + 1] = line
  end
  -- A dictionary is nothing but a word a line, and is long enough for that to be worth seeing.
  local words, split = draft.lines, nil
  if holds_any(text, ' \t,;"#:-=.)') or text:find("•", 1, true) then
    words, split = split_words(draft)
  end
  local top = 1
  while draft.lines[top] == "" do
    top = top + 1
  end
  drop_count(draft, words, top)

  local causes, index = {}, math.maxinteger
  if draft.dropped then
    local more = draft.drops > 1
        and (", as is other text in %s"):format(phrases.counted(draft.drops - 1, "place"))
      or ""
    table.insert(causes, quote.excerpt(draft.dropped.text) .. " is passed over" .. more)
    index = draft.dropped.index
  end
  if split then
    table.insert(
      causes,
      "lines are split at their spaces; to keep a phrase whole, put a comma after it"
    )
    index = math.min(index, split)
  elseif may_have_title(draft, words, top) then
    table.insert(causes, quote.excerpt(words[1]) .. " is taken as a word; start a title with '#'")
    index = top
  end
  local warning = causes[1] and warning_at(text, first, index, table.concat(causes, "; "))
  return { words = words, warnings = { warning } }
end

---@param input slider.Source of UTF-8
---@param first slider.Place its first line in the file
---@param letters? slider.GridCells the grid that it follows
---@return slider.WordList
function word_list.read(input, first, letters)
  return word_list.parse(read_text(input, first), first, letters)
end

return word_list
