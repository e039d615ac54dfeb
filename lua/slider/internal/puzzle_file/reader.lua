-- The lines of a puzzle file that hold something, with comments, frames and brackets taken away.

local lines = require("slider.internal.text.lines")
local native = require("slider.native")

local GLANCE = 2048 -- the bytes by which a line is judged; a line of moves can be far longer
local TOO_MUCH = "the board must end within the first MiB of the file"
local BARS = { ["│"] = "|", ["┃"] = "|", ["║"] = "|" }

---@class slider.PuzzleLine: slider.Line
---@field raw string as it was written; `text` is its start, tidied, with every column in its place
---@field depth integer the brackets that are open at its end
---@field layout? "rule"|"brackets" it holds nothing else
---@field gap? boolean an empty line lies between it and the line above that holds something
---@field above? slider.PuzzleLine the line just above it, if that is layout

---@class slider.PuzzleReader
---@field lines slider.Lines
local Reader = {}
Reader.__index = Reader

---A closing bracket ends a row where another row follows, or where two close at once. Other
---brackets become spaces, except round one number, which may be a fixed tile.
---@param text string
---@return string text
---@return integer opened less those that are closed
local function without_brackets(text)
  local masked = text:gsub("%[ *%d* *%]", function(tile)
    return ("0"):rep(#tile)
  end)
  local opened, last_opening = 0, masked:match("^.*()[%[({]") or 0
  text = text:gsub("()([%[%](){}])([ ,]*)", function(at, bracket, after)
    if masked:sub(at, at) ~= bracket then
      return nil
    end
    local opens = bracket:find("[%[({]")
    opened = opened + (opens and 1 or -1)
    local ends_row = at < last_opening or text:sub(at + 1, at + 1) == bracket
    return opens and " " .. after or (ends_row and "/" or " ") .. (" "):rep(#after)
  end)
  return text, opened
end

---Blanks out what a program has round its brackets: NumPy's `array(` and `)`, or a last semicolon.
---@param text string
---@return string
local function without_code(text)
  local call = text:match("^[a-z.]*array%(")
  if call then
    text = (" "):rep(#call) .. text:sub(#call + 1):gsub("%)([ ;]*)$", " %1")
  elseif text:find("; *%[ *%d+ *%];[ \t]*$") then -- a fixed tile, and then an empty cell
    return text
  end
  return (text:gsub("([%])}]);([ \t]*)$", "%1 %2"))
end

---@param raw string
---@return string text
---@return integer opened brackets
local function tidy(raw)
  local text = raw:match("^[^#]*"):gsub("\xE2[\x94\x95][\x80-\xBF]", function(drawn)
    return BARS[drawn] or "-"
  end)
  if not text:find("[%[%](){}]") then
    return text, 0
  end
  return without_brackets(without_code(text))
end

---@param previous? slider.Line|slider.PuzzleLine
---@return slider.PuzzleLine? line the very next one, whatever it holds
function Reader:just_after(previous)
  local line = self.lines:after(previous) --[[@as slider.PuzzleLine?]]
  if line then
    line.raw = line.text
    local text, opened = tidy(line.raw:sub(1, GLANCE))
    line.text, line.depth = text, (previous and previous.depth or 0) + opened
    line.layout = text:find("^[-+|=: \t]*$") and text:find("[-+=][-+=]") and "rule"
      or line.raw:find("^[%[%](){}, \t]*$") and opened ~= 0 and "brackets"
      or nil
  end
  return line
end

---The next line that is not empty, a comment or layout; or else the line that meets the limit.
---@param previous? slider.Line|slider.PuzzleLine
---@return slider.PuzzleLine?
function Reader:after(previous)
  local line, above, gap = self:just_after(previous), nil, false
  while line and not line.cut and (line.layout or lines.is_empty(line)) do
    gap = gap or not line.layout and not line.raw:find("#", 1, true)
    above, line = line.layout and line or nil, self:just_after(line)
  end
  if line then
    line.gap, line.above = gap, above
  end
  return line
end

---Takes a line as part of a board, so that its `text` is whole.
---@param line slider.PuzzleLine
---@return slider.PuzzleLine
function Reader:accept(line)
  self.lines:accept(line)
  line.text = #line.raw > GLANCE and tidy(line.raw) or line.text
  return line
end

---Lets go of the text up to the end of a line.
---@param line slider.Line
---@return slider.Line previous what stands for that line from now on
---@return slider.Source rest
function Reader:forget(line)
  return { name = line.name, number = line.number, text = "", next = 1 },
    self.lines:rest_after(line)
end

local reader = {}

---@param source slider.Source
---@return slider.PuzzleReader
function reader.new(source)
  return setmetatable({ lines = lines.new(source, 1 << 20, TOO_MUCH) }, Reader)
end

---A copy of a line without its first bytes, such as a label, and the spaces after those.
---@param line slider.PuzzleLine
---@param bytes integer
---@return slider.PuzzleLine
function reader.without_start(line, bytes)
  local from = line.raw:find("[^ \t]", bytes + 1) or #line.raw + 1
  local _, column = native.advance(line.raw, 1, line.column or 1, from)
  local rest = { raw = line.raw:sub(from), column = column }
  rest.text = tidy(rest.raw:sub(1, GLANCE))
  return setmetatable(rest, { __index = line })
end

return reader
