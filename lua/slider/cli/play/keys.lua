-- Turns the bytes that a terminal sends into keys and clicks.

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

local keys = {}

---@param bytes string begins with ESC
---@return integer? length nil if the sequence is not whole yet
---@return slider.Key? key nil if it means nothing here
local function read_sequence(bytes)
  local sequence = bytes:match("^\27%[M...")
    or bytes:match("^\27%[[ -?]*[@-~]")
    or bytes:match("^\27O.")
  if not sequence or sequence == "\27[M" then
    return not bytes:find("^\27[[O]") and #bytes > 1 and 1 or nil, { name = "escape" }
  end
  local x, y = sequence:match("^\27%[<0;(%d+);(%d+)M")
  if x then
    return #sequence, { name = "click", x = math.tointeger(x) or 0, y = math.tointeger(y) or 0 }
  elseif sequence:find("^\27%[M") then -- the older form, from a terminal that lacks the one asked for
    local button, old_x, old_y = sequence:byte(4, 6)
    return 6, button == 32 and { name = "click", x = old_x - 32, y = old_y - 32 } or nil
  end
  local arrow = ARROWS[sequence:sub(-1)]
  return #sequence, arrow and { name = arrow }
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
  local length = first:find("[\xF0-\xFF]") and 4
    or first:find("[\xE0-\xEF]") and 3
    or first:find("[\xC0-\xDF]") and 2
    or 1
  local text = bytes:sub(1, length)
  return #bytes >= length and length or nil,
    utf8.len(text) and { name = "text", text = text } or nil
end

---Gives a function that takes the bytes as they come, and returns the keys that are whole. After a
---pause, which is given as "", a lone ESC is the Escape key and any other fragment is dropped.
---@return fun(bytes: string): slider.Key[]
function keys.decoder()
  local held = ""
  return function(bytes)
    local list = { bytes == "" and held == "\27" and { name = "escape" } or nil }
    held = bytes == "" and "" or held .. bytes
    while held ~= "" do
      local length, key = read_key(held)
      if not length then
        break
      end
      list[#list + 1], held = key, held:sub(length + 1)
    end
    return list
  end
end

return keys
