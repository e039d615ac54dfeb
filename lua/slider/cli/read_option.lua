-- Reads one option, and converts its value.

local common = require("slider.cli.common_options")
local slider = require("slider")
local usage = require("slider.cli.usage")

local MAX_GRID_SIDE = 2048
local UNITS = { K = 1 << 10, M = 1 << 20, G = 1 << 30, k = 1 << 10, m = 1 << 20, g = 1 << 30 }

---@param text string digits, or a power of ten such as 1e9
---@return integer?
local function whole_number(text)
  local digits, zeros = text:match("^(%d+)e(%d%d?)$")
  if digits then
    text = digits .. ("0"):rep(tonumber(zeros) --[[@as integer]])
  end
  if not text:find("^%-?%d+$") then
    return nil
  end
  local number = tonumber(text)
  if math.type(number) == "integer" then -- one that is too large is a float
    return number --[[@as integer]]
  end
end

---@param text string as "3x5", or "4" for a square
---@return integer rows 0 for what is no size
---@return integer cols
local function sides(text)
  if text:find("^%d+$") then
    text = text .. "x" .. text
  end
  local rows, cols = text:match("^(%d+)[xX](%d+)$")
  if not rows then
    return 0, 0
  end
  return whole_number(rows) or 0, whole_number(cols) or 0
end

---Each gives the value, or nil; and what it expects.
---@type table<string, fun(text: string): any, string>
local CONVERTERS = {}

function CONVERTERS.integer(text)
  return whole_number(text), "an integer"
end

function CONVERTERS.count(text)
  local expected = "a whole number"
  if text:find("^%-") then
    return nil, expected
  end
  return whole_number(text), expected
end

function CONVERTERS.seconds(text)
  local expected = "seconds, such as 2 or 0.5"
  local whole, fraction = text:match("^(%d*)%.?(%d*)s?$")
  local digits = whole and tonumber(whole .. fraction)
  if not digits then
    return nil, expected
  end
  return digits / 10 ^ #fraction, expected
end

function CONVERTERS.bytes(text)
  local expected = "a whole number of K, M or G, such as 512M"
  local digits, unit = text:match("^(%d+)([KMGkmg]?)i?B?$")
  local count, scale = digits and whole_number(digits), UNITS[unit] or 1
  if not count or count > math.maxinteger // scale then
    return nil, expected
  end
  return count * scale, expected
end

function CONVERTERS.numbered_board(text)
  local digits = tostring(whole_number(text) or text) -- 1e1 is 10 here too
  local ok, board = pcall(slider.numbered, sides(digits))
  return ok and board or nil, "a size such as 4 or 3x5, from 1x2 to 128x128"
end

function CONVERTERS.grid_size(text)
  local expected = "a size such as 12 or 10x15, up to 2048x2048"
  local rows, cols = sides(text)
  if math.min(rows, cols) < 1 or math.max(rows, cols) > MAX_GRID_SIDE then
    return nil, expected
  end
  return { rows = rows, cols = cols }, expected
end

---@param text? string
---@param choices string[]
---@return string? text if it is one of them
---@return string expected
local function choose(text, choices)
  local expected = table.concat(choices, ", ", 1, #choices - 1) .. " or " .. choices[#choices]
  for _, choice in ipairs(choices) do
    if choice == text then
      return text, expected
    end
  end
  return nil, expected
end

---@param text string
---@param option slider.Option
---@param written string the option, as it was written
---@return any
local function convert(text, option, written)
  local value, expected = text, "" ---@type any, string
  if option.choices then
    value, expected = choose(text, option.choices)
  elseif option.kind then
    value, expected = CONVERTERS[option.kind](text)
  end
  return value or usage.refuse("%s takes %s, not '%s'", written, expected, text)
end

---@param written string
---@param declared slider.Option[]
---@return slider.Option?
local function find(written, declared)
  for _, option in ipairs(declared) do
    if written == "--" .. option.name or option.short and written == "-" .. option.short then
      return option
    end
  end
end

---Reads the option at words[i] into `options`, under its name with '_' for '-'.
---@param words string[]
---@param i integer
---@param declared slider.Option[]
---@param options table
---@return integer next
return function(words, i, declared, options)
  local written, text = words[i]:match("^(%-%-[^=]*)=(.*)")
  written = written or words[i]
  local option = find(written, declared)
    or find(written, common.EVERYWHERE)
    or usage.refuse("unknown option '%s'", written)
  local key = option.name:gsub("-", "_")
  if not option.value then
    if text then
      usage.refuse("%s takes no value", written)
    end
    options[key] = true
    return i + 1
  end
  if not text and option.implied and not choose(words[i + 1], option.choices) then
    text = option.implied
  elseif not text then
    i = i + 1
    text = words[i] or usage.refuse("%s needs a value", written)
  end
  local value = convert(text, option, written)
  if option.is_list then
    options[key] = options[key] or {}
    table.insert(options[key], value)
  else
    options[key] = value
  end
  return i + 1
end
