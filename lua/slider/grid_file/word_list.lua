-- Reads a list of words, from its own file or from the end of a grid's.

local compat = require("slider.compat")
local fault = require("slider.support.fault")
local lines = require("slider.text.lines")
local native = require("slider.native")

local word_list = {}

word_list.TOO_LARGE = "a word list must be under 64 MiB"

---A line that leads into a list, such as "-----" or "Words:".
---@param text string
---@return boolean
function word_list.is_heading(text)
  local trimmed = lines.trim(text)
  return trimmed:sub(-1) == ":" or trimmed:find("^[-=][-= ]*$") ~= nil
end

---@param input slider.Source
---@param first_line integer
---@return string
local function read_text(input, first_line)
  local text = input:peek(native.MAX_TEXT)
  if #text >= native.MAX_TEXT then
    fault.at({ name = input.name, number = first_line }, 1, word_list.TOO_LARGE, "limit")
  end
  local _, malformed = compat.utf8_len(text)
  if malformed then
    local number, column = native.advance(text:sub(1, malformed - 1), first_line, 1)
    fault.at({ name = input.name, number = number }, column, lines.not_utf8(text, malformed))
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

---@param texts string[]
---@param pattern string
---@return string[]
local function split_all(texts, pattern)
  local pieces = {}
  for _, text in ipairs(texts) do
    for piece in text:gmatch(pattern) do
      pieces[#pieces + 1] = piece
    end
  end
  return pieces
end

---A line's words, without any label ("Words: "), number ("1. ") or bullet before them.
---@param line string
---@return string? words nil for a comment, a heading or an empty line
local function content_of(line)
  if line:find("^[A-Za-z']*$") then
    return line
  end
  line = lines.trim(line:gsub('"', ""))
  if line:find("^[ \t,;]*$") or line:find("^#") or word_list.is_heading(line) then
    return nil
  end
  for _, prefix in ipairs({ "^[^,;:]*: *", "^%d+[.)] +", "^[-*] +", "^• *" }) do
    line = line:gsub(prefix, "")
  end
  return line
end

---Whether spaces part the words of a list. Where lines have few, they are phrases like "ice cream",
---unless this is a grid's own list and that holds none of them.
---@param kept string[]
---@param letters? slider.GridCells
---@return boolean
local function is_split_by_spaces(kept, letters)
  local phrases, spaces = {}, 0
  for _, line in ipairs(kept) do
    if line:find(" ", 1, true) then
      phrases[#phrases + 1], spaces = line, spaces + select(2, line:gsub(" +", " "))
    end
  end
  return spaces >= 2 * #kept
    or letters ~= nil and 2 * #phrases > #kept and native.matcher(letters, phrases):count() == 0
end

---@param list string[] lines, which this uses up
---@param letters? slider.GridCells
---@return string[]
local function words_of_lines(list, letters)
  local count, delimited = 0, false
  for i, line in ipairs(list) do
    local content = content_of(line)
    list[i] = nil
    if content then
      count = count + 1
      list[count], delimited = content, delimited or holds_any(content, ",;\t")
    end
  end
  if not delimited then
    return is_split_by_spaces(list, letters) and split_all(list, "[^ ]+") or list
  end
  local words = split_all(list, "[^ ,;\t][^,;\t]*")
  for i, word in ipairs(words) do
    words[i] = lines.trim(word)
  end
  return words
end

---@param input slider.Source of UTF-8
---@param first_line integer its number in the file
---@param letters? slider.GridCells the grid that it follows
---@return string[]
function word_list.read(input, first_line, letters)
  local text = read_text(input, first_line)
  local list = split_all({ text }, "[^\r\n]+")
  -- A dictionary is nothing but a word a line, and is long enough for that to be worth seeing.
  return holds_any(text, ' \t,;"#:-=') and words_of_lines(list, letters) or list
end

---The words of a list that have no placement. One that is listed twice, in any spelling, comes once.
---@param list string[]
---@param placements slider.Placement[] which bear the first spelling
---@return string[]
function word_list.missing(list, placements)
  local placed, seen, missing = {}, {}, {}
  for _, placement in ipairs(placements) do
    placed[placement.word] = true
  end
  for _, word in ipairs(list) do
    local key = native.word_key(word)
    missing[#missing + 1] = not seen[key] and not placed[word] and word or nil
    seen[key] = true
  end
  return missing
end

return word_list
