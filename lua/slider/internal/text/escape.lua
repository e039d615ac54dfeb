-- Keeps users' text as text, wherever it goes.

local later = require("slider.internal.later")

local escape = {}

---Characters that a terminal obeys, or that reorder or break the line around them.
---@param code integer
---@return boolean
local function is_control(code)
  return code < 0x20
    or code >= 0x7F and code < 0xA0
    or code == 0x061C
    or code == 0x200E
    or code == 0x200F
    or code >= 0x2028 and code <= 0x202E
    or code >= 0x2066 and code <= 0x2069
    or code == 0xFFFE
    or code == 0xFFFF
end

---@param text string
---@param for_control fun(code: integer): string
---@param for_bad_byte fun(byte: integer): string
---@return string
local function replace_unsafe(text, for_control, for_bad_byte)
  return (
    text:gsub("[^ -~]+", function(run)
      local pieces, at, length = {}, 1, later("slider.internal.compat").utf8_len
      while at <= #run do
        if length(run, at, at) then
          local code = utf8.codepoint(run, at)
          pieces[#pieces + 1] = is_control(code) and for_control(code) or utf8.char(code)
          at = at + #utf8.char(code)
        else
          pieces[#pieces + 1] = for_bad_byte(run:byte(at))
          at = at + 1
        end
      end
      return table.concat(pieces)
    end)
  )
end

---@param code integer
---@return string
local function as_lua_escape(code)
  return (code <= 0xFF and "\\x%02X" or "\\u{%X}"):format(code)
end

---@return string
local function as_replacement()
  return "\u{FFFD}"
end

---@param text string
---@return string
function escape.terminal(text)
  return replace_unsafe(text, as_lua_escape, as_lua_escape)
end

---@param text string
---@return string json a JSON string, quotes included
function escape.json(text)
  local function as_json_escape(code)
    return ("\\u%04x"):format(code)
  end
  return '"' .. replace_unsafe(text:gsub('["\\]', "\\%0"), as_json_escape, as_replacement) .. '"'
end

---A spreadsheet would run a field that begins as a formula does, so that one gets an apostrophe.
---@param text string
---@return string field quoted if need be
function escape.csv(text)
  local field = escape.terminal(text)
  if text:find("^ *[=+@-]") then
    field = "'" .. field
  end
  if field:find('[",;]') then
    return '"' .. field:gsub('"', '""') .. '"'
  end
  return field
end

local ENTITIES = { ["<"] = "&lt;", [">"] = "&gt;", ["&"] = "&amp;", ['"'] = "&quot;" }

---@param text string
---@return string
function escape.xml(text)
  return replace_unsafe(text:gsub('[<>&"]', ENTITIES), as_replacement, as_replacement)
end

return escape
