-- Takes the words from a list's lines, and notes what it passes over.

local lines = require("slider.internal.text.lines")
local marks = require("slider.internal.grid_file.marks")
local native = require("slider.native")
local spacing = require("slider.internal.grid_file.spacing")

local PLAIN_WORD = "^[A-Za-z']*$"

---A list on its way from lines to words. A line that is passed over becomes "", and keeps its index.
---@class slider.ListDraft
---@field lines string[]
---@field letters? slider.GridCells the grid of the same file
---@field dropped? { index: integer, text: string } the first text that was passed over
---@field drops integer

local entries = {}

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
      local is_heading = marks.is_heading(line) and line:sub(1, 1) ~= "#"
      if is_heading and line:find("[^-= ]") and not marks.has_label(line) then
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
    if before and marks.has_label(line) then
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
  return marks.after_bullet(text) or text
end

---Whether the first two lines begin with 1 and 2, as a spreadsheet's numbered rows do.
---@param draft slider.ListDraft
---@return boolean
local function is_counted_off(draft)
  local wanted = 1
  for _, line in ipairs(draft.lines) do
    if line ~= "" and not line:find("^" .. wanted .. "[ \t,;]+[^%d \t,;]") then
      return false
    elseif line ~= "" and wanted == 2 then
      return not is_in_grid(draft, line)
    elseif line ~= "" then
      wanted = 2
    end
  end
  return false
end

---Takes off each line's number, and the counts in brackets, as in "cats (2)".
---@param draft slider.ListDraft
local function drop_numbers(draft)
  local has_numbers, has_counts = is_counted_off(draft), nil
  for i, line in ipairs(draft.lines) do
    if not line:find(PLAIN_WORD) then
      local number, rest = line:match("^(%d+)[ \t,;]+(.*)")
      if number and has_numbers then
        drop(draft, i, number)
        line = rest
      end
      line = unnumbered(draft, i, line)
      local count = line:match("[^ ,;\t] ?(%(%d+%))")
      if count and has_counts == nil then
        has_counts = not is_in_grid(draft, line)
      end
      if count and has_counts then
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
    for written in line:gmatch(pattern) do
      local word = written
      if not word:find(PLAIN_WORD) then
        word = unnumbered(draft, i, lines.trim(word))
        word = word:match("^([^.]*)%.$") or word
        if marks.is_banner(word) then
          drop(draft, i, word)
          word = ""
        end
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
function entries.drop_count(draft, words, index)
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
function entries.may_have_title(draft, words, index)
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
function entries.split(draft)
  drop_headings(draft)
  drop_labels_or_clues(draft)
  drop_numbers(draft)
  for _, line in ipairs(draft.lines) do
    if line:find("[,;\t]") then
      return words_of(draft, "[^,;\t]+")
    end
  end
  local split = spacing.part_words(draft.lines, draft.letters)
  return words_of(draft, "[^\t]+"), split
end

return entries
