-- Turns UTF-8 or UTF-16 with a byte-order mark into plain UTF-8.

local fault = require("slider.internal.fault")
local source = require("slider.internal.text.source")

local REPLACEMENT = 0xFFFD
local BATCH = 128 -- units decoded by one call of string.unpack

local encoding = {}

---@param unit integer?
---@param first integer
---@return boolean
local function is_surrogate(unit, first)
  return unit ~= nil and unit >= first and unit < first + 0x400
end

---Half a pair alone becomes U+FFFD, which is then refused or skipped like any strange character.
---@param units integer[]
---@return string
local function join_surrogates(units)
  local codes, i = {}, 1
  while units[i] do
    local code = units[i]
    if is_surrogate(code, 0xD800) and is_surrogate(units[i + 1], 0xDC00) then
      i = i + 1
      code = 0x10000 + (code - 0xD800 << 10) + (units[i] - 0xDC00)
    elseif code >= 0xD800 and code < 0xE000 then
      code = REPLACEMENT
    end
    table.insert(codes, code)
    i = i + 1
  end
  return utf8.char(table.unpack(codes))
end

---@param bytes string
---@param order "<"|">"
---@return string text
---@return string left_over the start of a character that the next chunk ends
local function decode_utf16(bytes, order)
  local pieces, at = {}, 1
  while true do
    local count = math.min(BATCH, (#bytes - at + 1) // 2)
    local last = count > 0 and string.unpack(order .. "H", bytes, at + 2 * count - 2) or nil
    if is_surrogate(last, 0xD800) then
      count = count - 1 -- its other half lies beyond this batch
    end
    if count == 0 then
      return table.concat(pieces), bytes:sub(at)
    end
    local units = { string.unpack(order .. ("H"):rep(count), bytes, at) }
    at = table.remove(units)
    local text = utf8.char(table.unpack(units))
    pieces[#pieces + 1] = text:find("\xED", 1, true) and join_surrogates(units) or text
  end
end

---@param raw slider.Source
---@param order "<"|">"
---@return slider.Source
local function utf16_source(raw, order)
  local left_over = ""
  return source.new(raw.name, function()
    local text = ""
    while text == "" do
      local chunk = raw:take()
      if not chunk then
        local cut_short = left_over ~= ""
        left_over = ""
        return cut_short and utf8.char(REPLACEMENT) or nil
      end
      text, left_over = decode_utf16(left_over .. chunk, order)
    end
    return text
  end)
end

---@param raw slider.Source at its start
---@return slider.Source
function encoding.decode(raw)
  local start = raw:peek(4):sub(1, 4)
  local order = ({ ["\xFF\xFE"] = "<", ["\xFE\xFF"] = ">" })[start:sub(1, 2)]
  local first_line = { name = raw.name, number = 1 }
  if start == "\xFF\xFE\0\0" or start == "\0\0\xFE\xFF" then
    fault.at(first_line, 1, "the file is UTF-32; save it as UTF-8")
  elseif start:find("^[\n\r -~]\0[\n\r -~]\0") or start:find("^\0[\n\r -~]\0[\n\r -~]") then
    fault.at(first_line, 1, "the file looks like UTF-16 with no byte-order mark; save it as UTF-8")
  elseif order then
    raw:skip(2)
    return utf16_source(raw, order)
  elseif start:find("^\u{FEFF}") then
    raw:skip(3)
  end
  return raw
end

return encoding
