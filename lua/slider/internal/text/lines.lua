-- The lines at the head of a file, as the puzzle and word-grid readers both see them.
-- Patterns here and in those readers spell out their classes: %a and %s change with the locale.

local encoding = require("slider.internal.text.encoding")
local fault = require("slider.internal.fault")
local later = require("slider.internal.later")
local native = require("slider.native")
local quote = require("slider.internal.text.quote")

---@class slider.Line: slider.Place
---@field text string without its line end; a no-break space is a space
---@field next integer the index in the file where the next line begins
---@field column? integer that of the first character of `text`, if it is not 1
---@field cut? boolean it runs past a limit, and `text` is only its start

---@class slider.Lines
---@field source slider.Source
---@field limit integer the bytes that may be read as lines
---@field too_much string what to say past the limit
local Lines = {}
Lines.__index = Lines

---Reads ahead until the line that begins at `start` has ended, or `last` is passed.
---@param start integer
---@param last integer
---@return string text
---@return integer stop the index just after the line's own text
function Lines:find_end(start, last)
  local text = self.source:peek(start)
  while true do
    local stop = native.line_end(text, start) or #text + 1
    if stop < #text or self.source.ended or #text > last + 2 then -- a CR may have an LF to come
      return text, stop
    end
    text = self.source:peek(math.min(2 * #text, last + 3))
  end
end

---@param previous? slider.Line nil for the first line
---@return slider.Line? line nil at the end of the file
function Lines:after(previous)
  local start = previous and previous.next or 1
  local last = self.limit
  local text, stop = self:find_end(start, math.max(last, start + 255))
  if start > #text then
    return nil
  end
  local cut = stop - 1 > last
  local own = text:sub(start, cut and math.min(stop - 1, start + 255) or stop - 1)
  return {
    name = self.source.name,
    number = previous and previous.number + 1 or 1,
    text = own:find("\u{A0}", 1, true) and own:gsub("\u{A0}", " ") or own,
    next = math.min(stop + (text:sub(stop, stop + 1) == "\r\n" and 2 or 1), #text + 1),
    cut = cut,
  }
end

---A reader may glance at any line, but must accept one before it relies on the whole text.
---@param line slider.Line
---@return slider.Line
function Lines:accept(line)
  if line.cut then
    fault.at(line, 1, self.too_much, "limit")
  end
  return line
end

local lines = {}

---A spreadsheet writes an empty row as its separators, and perhaps quotes.
---@param line slider.Line
---@return boolean
function lines.is_empty(line)
  local _, blanks = line.text:find('^[ \t\f,;"]*')
  return blanks == #line.text
end

---@param line slider.Line
---@return boolean
function lines.is_comment(line)
  return line.text:find('^[ \t]*"?#') ~= nil
end

---The next line that is neither empty nor a comment, or else the line that meets the limit.
---@param previous? slider.Line
---@return slider.Line?
---@return slider.Line? comment the first that was passed over
function Lines:content_after(previous)
  local line, comment = self:after(previous), nil
  while line and not line.cut and (lines.is_empty(line) or lines.is_comment(line)) do
    if not comment and lines.is_comment(line) then
      comment = line
    end
    line = self:after(line)
  end
  return line, comment
end

---Gives up reading by lines.
---@param last slider.Line
---@return slider.Source rest what follows that line
function Lines:rest_after(last)
  self.source:skip(last.next - 1)
  return self.source
end

---@param raw slider.Source
---@param limit integer
---@param too_much string
---@return slider.Lines
function lines.new(raw, limit, too_much)
  local reader = { source = encoding.decode(raw), limit = limit, too_much = too_much }
  return setmetatable(reader, Lines)
end

---@param line slider.Line or several that were joined
---@param at integer an index in its text
---@return slider.Place
---@return integer column counted in characters
function lines.place(line, at)
  local number, column = native.advance(line.text:sub(1, at - 1), line.number, line.column or 1)
  return { name = line.name, number = number }, column
end

---@param line slider.Line
---@param at integer an index in the line's text
---@return integer column
function lines.column(line, at)
  local _, column = lines.place(line, at)
  return column
end

---@param line slider.Line
---@param at integer an index in the line's text
---@param cause string
---@param code? slider.Code
---@return any never
function lines.refuse(line, at, cause, code)
  local place, column = lines.place(line, at)
  return fault.at(place, column, cause, code)
end

---@param line slider.Line
---@param at integer an index in the line's text
---@param cause string
---@return string
function lines.warning(line, at, cause)
  local place, column = lines.place(line, at)
  return fault.locate(place, column, "warning: " .. cause)
end

---@param text string
---@return integer? at the first control character that no text file has
local function find_binary(text)
  local _, clean = text:find("^[^\0-\8\14-\31\127]*")
  return clean < #text and clean + 1 or nil
end

---@param text string
---@param at integer where it stops being UTF-8
---@return string cause
function lines.not_utf8(text, at)
  return quote.character(text, at) .. " is not UTF-8; save the file as UTF-8"
end

---Refuses a line of a binary file, or one in an encoding other than UTF-8.
---@param line slider.Line
function lines.check_is_text(line)
  local binary = find_binary(line.text)
  local is_ascii = utf8.len(line.text) == #line.text
  local malformed = not is_ascii and select(2, later("slider.internal.compat").utf8_len(line.text))
  if binary then
    local character = quote.character(line.text, binary)
    lines.refuse(line, binary, character .. " is a control character; is this a text file?")
  elseif malformed then
    lines.refuse(line, malformed, lines.not_utf8(line.text, malformed))
  end
end

---Whether a line is long and wordy enough to be a title. It must also fit no form.
---@param line slider.Line
---@return boolean
function lines.could_be_title(line)
  local text = lines.trim(line.text)
  local letters = text:gsub("[\xC0-\xFF][\x80-\xBF]*", "a")
  return #letters >= 8 and letters:find("[A-Za-z][A-Za-z]") ~= nil and not find_binary(text)
end

---@param line slider.Line
---@return string warning
function lines.title_warning(line)
  local title = quote.excerpt(line.text)
  return lines.warning(line, 1, ("%s is taken as a title; start it with '#'"):format(title))
end

---The text without whitespace at either end, in linear time.
---@param text string
---@return string
function lines.trim(text)
  local first = text:find("[^ \t]")
  return first and text:match(".*[^ \t]", first) or ""
end

return lines
