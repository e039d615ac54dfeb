-- The one warning about a file's grid. It is left out only when the file is plain:
--
-- 1. The grid, or its size, comes first, and its rows are evenly spaced letters with no hole.
-- 2. The rows end at the end of the file, at "-" or "Words:", or as a size or an empty line says.
-- 3. Nothing beside the grid looks like one of its rows, and its first row is not like a title.

local lines = require("slider.internal.text.lines")
local marks = require("slider.internal.grid_file.marks")
local phrases = require("slider.internal.phrases")
local quote = require("slider.internal.text.quote")
local rows = require("slider.internal.grid_file.rows")

local doubt = {}

---@param taken slider.GridRow[]
---@return slider.GridRow? row the first with a digit or a sign as a cell
local function find_sign(taken)
  for _, row in ipairs(taken) do
    if row.sign then
      return row
    end
  end
  return nil
end

---A lost comma moves a hole, and nothing else shows it.
---@param taken slider.GridRow[]
---@return slider.GridRow? row the first with more or fewer fields than the top row
local function find_ragged(taken)
  local _, wanted = taken[1].text:gsub("[,;\t]", "")
  for _, row in ipairs(taken) do
    local _, count = row.text:gsub("[,;\t]", "")
    if count ~= wanted then
      return row
    end
  end
  return nil
end

---@param taken slider.GridRow[]
---@return boolean
local function are_alike(taken)
  local top, second = taken[1], taken[2]
  for index = 2, #taken do
    local row = taken[index]
    if (row.gap > 0) ~= (second.gap > 0) or row.shape ~= top.shape then
      return false
    end
  end
  local is_name = top.text:find("^ *[A-Z][a-z]+ *$")
  return not (is_name and second and not second.text:find("[a-z]"))
end

---Whether a comment or a heading would be a row without its '#' or its colon.
---@param line? slider.Line
---@param row slider.GridRow
---@return boolean
local function hides_a_row(line, row)
  return line ~= nil and rows.measure(line).letters == row.letters + 1
end

---@param place slider.GridPlace
---@param taken slider.GridRow[]
---@param after? slider.GridRow
---@return boolean
local function shows_the_end(place, taken, after)
  local final = taken[#taken]
  if not after or marks.is_marker(after.line.text) then
    return true
  elseif after.is_heading then
    return not hides_a_row(after.line, final)
  end
  local is_apart = #taken > 1 and final.gap == 0 and after.gap > 0
  return (place.size ~= nil or is_apart) and after.shape ~= final.shape
end

---@param place slider.GridPlace
---@param taken slider.GridRow[]
---@param after? slider.GridRow the next line
---@param last_comment? slider.Line one at the end of the file
---@return boolean
function doubt.is_plain(place, taken, after, last_comment)
  local top = taken[1]
  return place.start == 1
    and are_alike(taken)
    and not find_sign(taken)
    and shows_the_end(place, taken, after)
    and not hides_a_row(top.comment, top)
    and not hides_a_row(after and after.comment or last_comment, top)
end

---@class slider.GridTaken
---@field rows slider.GridRow[]
---@field letters slider.GridCells
---@field holes? integer
---@field title? slider.Line
---@field list? slider.Line where it begins

---@param taken slider.GridTaken
---@return string
local function describe(taken)
  local height, width = taken.letters:size()
  local unit = (taken.holes or 0) > 0 and "cell" or "letter"
  local text = phrases.counted(height, "row") .. " of " .. phrases.counted(width, unit)
  if taken.holes then
    text = text
      .. " with "
      .. (taken.holes > 0 and phrases.counted(taken.holes, "hole") or "no holes")
  end
  if taken.list then
    text = text .. (", and the word list from line %d"):format(taken.list.number)
  end
  return "the grid is taken as " .. text
end

---@param taken slider.GridTaken
---@return string
function doubt.warning(taken)
  local parts, ragged = { describe(taken) }, taken.holes and find_ragged(taken.rows)
  if ragged then
    table.insert(
      parts,
      ("line %d has more or fewer fields than the first row"):format(ragged.line.number)
    )
  end
  local signed = find_sign(taken.rows)
  if signed then
    local sign = quote.character(signed.line.text, signed.sign)
    table.insert(
      parts,
      ("%s is no letter, but is a cell on line %d"):format(sign, signed.line.number)
    )
  end
  if taken.title then
    table.insert(parts, quote.excerpt(taken.title.text) .. " is taken as a title")
  end
  return lines.warning(taken.rows[1].line, 1, table.concat(parts, "; "))
end

return doubt
