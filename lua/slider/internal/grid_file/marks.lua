-- What a line of a word list may have besides words.

local lines = require("slider.internal.text.lines")

local marks = {}

---@param text string trimmed
---@return boolean is_banner such as "=== END ==="
function marks.is_banner(text)
  return text:find("^[-=][-=].*[-=][-=]$") ~= nil
end

---A line that leads into a list or ends it, such as "-----", "Pets:" or "=== END ===".
---@param text string
---@return boolean
function marks.is_heading(text)
  local trimmed = lines.trim(text)
  return trimmed:sub(-1) == ":" or trimmed:find("^[-=][-= ]*$") ~= nil or marks.is_banner(trimmed)
end

---A heading that can mean nothing else: one dash, or "Words:".
---@param text string
---@return boolean
function marks.is_marker(text)
  return text:find("^ *%- *$") ~= nil or text:find("^ *[Ww][Oo][Rr][Dd][^:]*: *$") ~= nil
end

---Whether a line begins with a label that announces words, such as "Word bank:".
---@param text string
---@return boolean
function marks.has_label(text)
  local written = text:match("^([^,;:]*):") or ""
  if written == "word" or written == "list" or written == "find" then
    return false -- it may be a word, with its clue
  end
  local label = " " .. written:lower() .. " "
  return not label:find("search", 1, true)
    and (label:find(" words? ") or label:find(" list ") or label:find(" find ")) ~= nil
end

---@param text string
---@return string? rest what follows its bullet, if it has one
function marks.after_bullet(text)
  return text:match("^ *[-*] +(.*)")
    or text:match("^ *• *(.*)")
    or text:match("^ *\xE2[\x80-\x9E][\x80-\xBF][ \t]+(.*)") -- a dash, a box, a tick and so on
    or text:match("^ *\u{F0B7}[ \t]*(.*)") -- as it is pasted from Word
end

return marks
