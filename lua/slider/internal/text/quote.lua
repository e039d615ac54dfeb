-- Quotes users' text in a message.

local escape = require("slider.internal.text.escape")
local later = require("slider.internal.later")

local quote = {}

---Names the character at an index for a message: 'x', 'é' (U+00E9), U+001B, or the byte 0xFF.
---@param text string
---@param at integer
---@return string
function quote.character(text, at)
  if not later("slider.internal.compat").utf8_len(text, at, at) then
    return ("the byte 0x%02X"):format(text:byte(at))
  end
  local code = utf8.codepoint(text, at)
  if escape.terminal(utf8.char(code)) ~= utf8.char(code) then
    return ("U+%04X"):format(code)
  end
  return (code < 0x80 and "'%s'" or "'%s' (U+%04X)"):format(utf8.char(code), code)
end

---Quotes the start of a text for a message.
---@param text string
---@return string
function quote.excerpt(text)
  local start = #text > 24 and text:sub(1, 21):gsub("[\xC0-\xFF][\x80-\xBF]*$", "") .. "..." or text
  return "'" .. escape.terminal(start) .. "'"
end

return quote
