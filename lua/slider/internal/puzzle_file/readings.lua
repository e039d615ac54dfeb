-- The ways to read a cut's rows: a spelling that gives their cells, and what tile each cell is.

local cells = require("slider.internal.puzzle_file.cells")
local native = require("slider.native")

local FIXED, BLANK = native.FIXED, 0
local LETTER_BLANKS = { [""] = true, ["_"] = true, ["."] = true, ["*"] = true, ["-"] = true }

---@class slider.Reading
---@field kind slider.Kind
---@field spell slider.Spelling
---@field tile fun(text: string, count: number): integer? the code for native.build

local readings = {}

---@param text string
---@return integer?
local function letter(text)
  if LETTER_BLANKS[text] then
    return BLANK
  end
  return text:find("^[A-Za-z]$") and text:byte()
end

---Whatever is no tile is the blank, unless it is a label or a mistyped number, such as "4O5". Floats
---are written "7." or "7.0".
---@param text string
---@param count number
---@return integer?
local function number(text, count)
  local digits = text:match("^%d+$") or text:match("^(%d+)%.0*$")
  local fixed = not digits and text:match("^%[(%d+)%]$")
  local tile = math.tointeger(tonumber(digits or fixed or 0)) or 0
  if tile > 0 and tile < count then
    return fixed and tile | FIXED or tile
  end
  local is_number = digits or fixed or text:find("^%-%d+%.?0*$")
  local is_mistyped = text:find("[1-9]") or text:find("[A-Za-z]") and text:find("[0:]")
  return (is_number or not is_mistyped) and BLANK or nil
end

---@param text string
---@param count number
---@return integer
local function digit(text, count)
  local tile = tonumber(text, 16) or 0
  return tile < count and tile or BLANK
end

---In the order in which they are tried. Bare digits come first, for "01/23" is not 1 and a blank.
---@type slider.Reading[]
local READINGS = {
  { kind = "numbers", spell = cells.bare, tile = digit },
  { kind = "numbers", spell = cells.words, tile = number },
  { kind = "numbers", spell = cells.gapped, tile = number },
  { kind = "letters", spell = cells.characters, tile = letter },
  { kind = "letters", spell = cells.words, tile = letter },
  { kind = "letters", spell = cells.bare, tile = letter },
  { kind = "letters", spell = cells.gapped, tile = letter },
}

---@param cell slider.Span
---@return boolean
function readings.is_usual_blank(cell)
  return LETTER_BLANKS[cell.text] or cell.text:find("^0+$") ~= nil
end

---An editor may have trimmed the blank from the end of one of the assignment's rows.
---@param rows slider.Cells
---@return slider.Span? blank
function readings.restore_blank(rows)
  local short
  for _, row in ipairs(rows) do
    for col = 1, math.min(#row, 5) do
      if LETTER_BLANKS[row[col].text] or row[col].text == "?" then
        return nil
      end
    end
    if #row == 4 and not short then
      short = row
    end
  end
  if not short then
    return nil
  end
  short[5] = cells.part(short[4], 2, "")
  return short[5]
end

---@param cut slider.Cut
---@return boolean
local function has_digit(cut)
  for _, row in ipairs(cut.rows) do
    if row.text:find("%d") then
      return true
    end
  end
  return false
end

---Letters have no digit, but are tried with one too, for the sake of the message.
---@param cut slider.Cut
---@return slider.Reading[]
function readings.of(cut)
  local kind, list = cut.kind or not has_digit(cut) and "letters", {}
  for _, reading in ipairs(READINGS) do
    local is_barred = cut.is_spelled_out and reading.spell == cells.bare
    if (not kind or kind == reading.kind) and not is_barred then
      table.insert(list, reading)
    end
  end
  return list
end

return readings
