-- Reads a list of words, from its own file or from the end of a grid's.

local fault = require("slider.support.fault")
local lines = require("slider.text.lines")
local native = require("slider.native")
local source = require("slider.text.source")

local word_list = {}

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
  local text = input:peek(source.MAX_TEXT + 1)
  if #text > source.MAX_TEXT then
    fault.at(
      { name = input.name, number = first_line },
      1,
      "a word list may be at most 64 MiB",
      "limit"
    )
  end
  local _, malformed = utf8.len(text)
  if malformed then
    local number, column = native.advance(text:sub(1, malformed - 1), first_line, 1)
    local cause = ("the byte 0x%02X is not UTF-8; save the file as UTF-8"):format(
      text:byte(malformed)
    )
    fault.at({ name = input.name, number = number }, column, cause)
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

---Commas, semicolons or tabs split a list that has any. Otherwise spaces do when most lines have
---one; when few have, those are phrases such as "ice cream".
---@param all_lines string[]
---@return string[]
local function words_of_lines(all_lines)
  local kept, spaced, delimited = {}, 0, false
  for _, line in ipairs(all_lines) do
    line = lines.trim(line:gsub('"', ""))
    if not line:find("^[ \t,;]*$") and not line:find("^#") and not word_list.is_heading(line) then
      kept[#kept + 1] = line
      spaced = spaced + (line:find(" ", 1, true) and 1 or 0)
      delimited = delimited or holds_any(line, ",;\t")
    end
  end
  if not delimited then
    return 2 * spaced > #kept and split_all(kept, "[^ ]+") or kept
  end
  local words = split_all(kept, "[^ ,;\t][^,;\t]*")
  for i, word in ipairs(words) do
    words[i] = lines.trim(word)
  end
  return words
end

---@param input slider.Source of UTF-8
---@param first_line integer its number in the file
---@return string[]
function word_list.read(input, first_line)
  local text = read_text(input, first_line)
  local all_lines = split_all({ text }, "[^\r\n]+")
  -- A dictionary is nothing but a word a line, and is long enough for that to be worth seeing.
  return holds_any(text, ' \t,;"#:-=') and words_of_lines(all_lines) or all_lines
end

---Divides a list into the words that have a placement and those that have none. A word that is
---listed twice, in any spelling, appears once.
---@param list string[]
---@param placements slider.Placement[]
---@return string[] found
---@return string[] missing
function word_list.divide(list, placements)
  local placed, seen, found, missing = {}, {}, {}, {}
  for _, placement in ipairs(placements) do
    placed[placement.word] = true
  end
  for _, word in ipairs(list) do
    local key = native.word_key(word)
    if not seen[key] then
      seen[key] = true
      table.insert(placed[word] and found or missing, word)
    end
  end
  return found, missing
end

return word_list
