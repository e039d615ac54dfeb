-- Which spaces part the words of a list that has no commas, and which lie inside a phrase:
--
-- 1. In a list that is in columns, the wide gaps part words.
-- 2. Otherwise every space does, if lines average three words or more.
-- 3. So it does if most lines are phrases, and the list's own grid holds none of them.

local native = require("slider.native")

local spacing = {}

---@param line string
---@param at any an index, as a pattern's () gives it
---@return integer column counted in characters, near the start of the line
local function column_of(line, at)
  return at <= 256 and utf8.len(line, 1, at - 1) or -at
end

---@param list string[]
---@return table<integer, boolean>? starts the columns that follow a wide gap; nil if such gaps are mere typos
local function find_columns(list)
  local starts, balance, is_padded = {}, 0, false
  for _, line in ipairs(list) do
    for gap, at in line:gmatch("( +)()") do
      if #gap > 1 then
        starts[column_of(line, at)] = true
      end
      balance = balance + (#gap > 1 and 1 or -1)
      is_padded = is_padded or #gap > 2
    end
  end
  return (is_padded or balance > 0) and starts or nil
end

---A list is in columns when half its lines are. A column's longest word may have just one space
---after it.
---@param list string[]
---@param count integer the lines that hold something
---@return string[]? parted
local function part_columns(list, count)
  local starts = find_columns(list)
  if not starts then
    return nil
  end
  local parted, changed = {}, 0
  for i, line in ipairs(list) do
    parted[i] = line:gsub(" +()", function(at)
      return starts[column_of(line, at)] and "\t"
    end)
    if parted[i] ~= line then
      changed = changed + 1
    end
  end
  return 2 * changed >= count and parted or nil
end

---Nothing in the text tells "ice cream" from "cat dog", but a grid can.
---@param list string[]
---@param count integer the lines that hold something
---@param letters? slider.GridCells
---@return string[]? parted
local function part_all(list, count, letters)
  local parted, phrases, spaces = {}, {}, 0
  for i, line in ipairs(list) do
    local text, gaps = line:gsub(" +", "\t")
    parted[i], spaces = text, spaces + gaps
    if gaps > 0 then
      table.insert(phrases, line)
    end
  end
  local are_no_phrases = letters
    and 2 * #phrases > count
    and native.matcher(letters, phrases):count() == 0
  return (spaces >= 2 * count or are_no_phrases) and parted or nil
end

---Puts a tab in place of the spaces that part words.
---@param list string[] lines, trimmed
---@param letters? slider.GridCells
---@return integer? first the first line that is changed
function spacing.part_words(list, letters)
  local count = 0
  for _, line in ipairs(list) do
    if line ~= "" then
      count = count + 1
    end
  end
  local first
  for i, line in ipairs(part_columns(list, count) or part_all(list, count, letters) or {}) do
    if line ~= list[i] then
      first, list[i] = first or i, line
    end
  end
  return first
end

return spacing
