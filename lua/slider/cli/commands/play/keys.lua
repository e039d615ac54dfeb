-- Turns the bytes that a terminal sends into keys and clicks.

local compat = require("slider.internal.compat")

---@class slider.Key
---@field name string "U", "D", "L", "R", "enter", "escape", "backspace", "erase", "click" or "text"
---@field text? string one character
---@field x? integer
---@field y? integer

local ARROWS = { A = "U", B = "D", C = "R", D = "L" }
local CONTROLS = {
  ["\r"] = "enter",
  ["\n"] = "enter",
  ["\127"] = "backspace",
  ["\8"] = "backspace",
  ["\21"] = "erase",
}

-- Each form of sequence: how it begins, and the whole of it. The first that begins so decides.
local SEQUENCES = {
  { "^\27%[M", "^\27%[M..." }, -- a click, in the older form
  { "^\27%[%[", "^\27%[%[." }, -- the Linux console's function keys
  { "^\27%[%d+%$", "^\27%[%d+%$" }, -- rxvt's keys with Shift
  { "^\27%[", "^\27%[[ -?]*[^ -?]" },
  { "^\27O", "^\27O[0-?]*[^0-?]" },
  -- A terminal's report begins as Alt-Shift-P or Alt-] does, but its body comes in the same read.
  { "^\27[]P_][%d>!G]", "^\27.[^\7\27]*\7", "^\27.[^\27]*\27." },
  { "^\27", "^\27." }, -- a key with Alt
}

local PATIENCE = 10 -- the pauses after which the rest of a sequence is no longer awaited

local keys = {}

---@param bytes string begins with ESC
---@return string? sequence nil if it is not whole yet
local function match_sequence(bytes)
  for _, form in ipairs(SEQUENCES) do
    if bytes:find(form[1]) then
      return bytes:match(form[2]) or form[3] and bytes:match(form[3])
    end
  end
end

---@param bytes string begins with ESC
---@return integer? length nil if the sequence is not whole yet
---@return slider.Key? key nil if it means nothing here
local function read_sequence(bytes)
  local sequence = match_sequence(bytes)
  if not sequence then
    return nil
  elseif sequence == "\27\27" then
    return 1, { name = "escape" }
  elseif sequence:find("^\27[[O][^M]*\27$") then -- it was cut short by the next one
    return #sequence - 1
  end
  local x, y = sequence:match("^\27%[<0;(%d+);(%d+)M")
  if x then
    return #sequence, { name = "click", x = math.tointeger(x) or 0, y = math.tointeger(y) or 0 }
  elseif sequence:find("^\27%[M") then -- the older form, from a terminal that lacks the one asked for
    local button, old_x, old_y = sequence:byte(4, 6)
    return 6, button == 32 and { name = "click", x = old_x - 32, y = old_y - 32 } or nil
  end
  local arrow = ARROWS[sequence:match("^\27[[O][%d;]*(.)$")]
  return #sequence, arrow and { name = arrow }
end

---@param lead integer the first byte of a character in UTF-8
---@return integer
local function character_length(lead)
  if lead >= 0xF0 then
    return 4
  elseif lead >= 0xE0 then
    return 3
  elseif lead >= 0xC0 then
    return 2
  end
  return 1
end

---@param bytes string not empty
---@return integer? length
---@return slider.Key? key
local function read_key(bytes)
  local first = bytes:sub(1, 1)
  if first == "\27" then
    return read_sequence(bytes)
  elseif first:find("[\0-\31\127]") then
    return 1, CONTROLS[first] and { name = CONTROLS[first] }
  end
  local length = character_length(first:byte())
  local text = bytes:sub(1, length)
  if #text < length then
    return nil
  elseif not compat.utf8_len(text) then
    return length
  end
  return length, { name = "text", text = text }
end

---Gives a function that takes the bytes as they come, and returns the keys that are whole. After a
---pause, which is given as "", a lone ESC is the Escape key; after several, a fragment is dropped.
---@return fun(bytes: string): slider.Key[]
function keys.decoder()
  local held, pauses = "", 0
  return function(bytes)
    local list = {}
    if bytes ~= "" then
      -- Alt-[ and Alt-Shift-O begin as arrows do, but no arrow goes on with a small letter.
      if pauses > 0 and held:find("^\27[[O]$") and bytes:find("^%l") then
        held = ""
      end
      held, pauses = held .. bytes, 0
    else
      pauses = pauses + 1
      if held == "\27" then
        list[1], held = { name = "escape" }, ""
      elseif pauses >= PATIENCE then
        held = ""
      end
    end
    while held ~= "" do
      local length, key = read_key(held)
      if not length then
        break
      elseif key then
        table.insert(list, key)
      end
      held = held:sub(length + 1)
    end
    return list
  end
end

return keys
