-- Which spaces part the words of a list that has no commas, and which lie inside a phrase.

local native = require("slider.native")

local spacing = {}

---@param texts string[]
---@param pattern string
---@return string[]
function spacing.split_all(texts, pattern)
  local pieces = {}
  for _, text in ipairs(texts) do
    for piece in text:gmatch(pattern) do
      pieces[#pieces + 1] = piece
    end
  end
  return pieces
end

---@param line string
---@param at integer
---@return integer column counted in characters
local function column_of(line, at)
  return at <= 256 and utf8.len(line, 1, at - 1) or -at
end

---@param list string[]
---@return table<integer, boolean>? starts the columns that follow a wide gap; nil if such gaps are mere typos
local function find_columns(list)
  local starts, balance, is_padded = {}, 0, false
  for _, line in ipairs(list) do
    for gap, at in line:gmatch("( +)()") do
      balance, is_padded = balance + (#gap > 1 and 1 or -1), is_padded or #gap > 2
      if #gap > 1 then
        starts[column_of(line, at)] = true
      end
    end
  end
  return (is_padded or balance > 0) and starts or nil
end

---A list is in columns when half its lines are. A column's longest word may have just one space
---after it.
---@param list string[]
---@param starts table<integer, boolean>
---@return string[]? words
local function split_columns(list, starts)
  local marked, count = {}, 0
  for i, line in ipairs(list) do
    marked[i] = line:gsub("( +)()", function(gap, at)
      return (#gap > 1 or starts[column_of(line, at)]) and "\t"
    end)
    count = count + (marked[i] ~= line and 1 or 0)
  end
  return 2 * count >= #list and spacing.split_all(marked, "[^\t]+") or nil
end

---Where lines have few spaces, they are phrases like "ice cream", unless this is a grid's own list
---and that holds none of them. Nothing in the text tells "ice cream" from "cat dog".
---@param list string[]
---@param letters? slider.GridCells
---@return boolean
local function is_split_by_spaces(list, letters)
  local phrases, spaces = {}, 0
  for _, line in ipairs(list) do
    if line:find(" ", 1, true) then
      phrases[#phrases + 1], spaces = line, spaces + select(2, line:gsub(" +", " "))
    end
  end
  return spaces >= 2 * #list
    or letters ~= nil and 2 * #phrases > #list and native.matcher(letters, phrases):count() == 0
end

---@param list string[] lines, trimmed
---@param letters? slider.GridCells
---@return string[] words
function spacing.split(list, letters)
  local starts = find_columns(list)
  return starts and split_columns(list, starts)
    or is_split_by_spaces(list, letters) and spacing.split_all(list, "[^ ]+")
    or list
end

return spacing
