-- The lines of a puzzle file that hold something. Empty lines, comments and a frame's rules are
-- layout, and go no further than this.

local lines = require("slider.internal.text.lines")

local BARS = { ["│"] = "|", ["┃"] = "|", ["║"] = "|" }
local BOX_CHARACTER = "\xE2[\x94\x95][\x80-\xBF]"

---Its `text` has no comment, and has '|' and '-' in place of box characters.
---@class slider.PuzzleLine: slider.Line
---@field reader slider.Lines
---@field comment string
---@field gap? boolean an empty line lies between it and the line above that holds something
---@field ruled? boolean a rule lies just above it
---@field below? slider.PuzzleLine what `after` gave for it

local layout = {}

layout.TOO_MUCH = "the board must end within the first MiB of the file"

---@param reader slider.Lines
---@param number integer that of the line above
---@return slider.PuzzleLine place just above the text that the reader has left
local function above(reader, number)
  local name = reader.source.name
  return { reader = reader, name = name, number = number, text = "", comment = "", next = 1 }
end

---@param source slider.Source
---@param number integer what the source's first line is called
---@return slider.PuzzleLine place just above that line
function layout.top(source, number)
  return above(lines.new(source, 1 << 20, layout.TOO_MUCH), number - 1)
end

---Lets go of the text up to the end of a line.
---@param line slider.PuzzleLine
---@return slider.PuzzleLine place what stands for that line from now on
function layout.forget(line)
  line.reader:rest_after(line)
  return above(line.reader, line.number)
end

---@param character string
---@return string
local function plain_stroke(character)
  return BARS[character] or "-"
end

---The very next line, whatever it holds.
---@param previous slider.PuzzleLine
---@return slider.PuzzleLine?
function layout.just_after(previous)
  local line = previous.reader:after(previous) --[[@as slider.PuzzleLine?]]
  if line then
    local hash = line.text:find("#", 1, true) or #line.text + 1
    line.reader, line.comment = previous.reader, line.text:sub(hash)
    line.text = line.text:sub(1, hash - 1):gsub(BOX_CHARACTER, plain_stroke)
  end
  return line
end

---@param line slider.PuzzleLine
---@return boolean is_rule such as +-+-+
function layout.is_rule(line)
  return line.text:find("^[-+|=: \t]*$") ~= nil and line.text:find("[-+=][-+=]") ~= nil
end

---The next line that is more than layout, or else the line that meets the limit.
---@param previous slider.PuzzleLine
---@return slider.PuzzleLine?
function layout.after(previous)
  if previous.below then
    return previous.below
  end
  local line, gap, ruled = layout.just_after(previous), false, false
  while line and not line.cut and (lines.is_empty(line) or layout.is_rule(line)) do
    ruled = not lines.is_empty(line)
    gap = gap or not ruled and line.comment == ""
    line = layout.just_after(line)
  end
  if line then
    line.gap, line.ruled = gap, ruled
    previous.below = line
  end
  return line
end

---What is left of a line from an index on, if that is more than spaces.
---@param line slider.PuzzleLine
---@param at integer
---@return slider.PuzzleLine?
function layout.rest(line, at)
  local start = line.text:find("[^ \t]", at)
  if not start then
    return nil
  end
  local rest = { text = line.text:sub(start), column = lines.column(line, start) }
  return setmetatable(rest, { __index = line })
end

return layout
