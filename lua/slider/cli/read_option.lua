-- Reads one option, and converts its value.

local slider = require("slider")
local usage = require("slider.cli.usage")

---"flag", "texts" for one that may be repeated, the name of a converter or of some choices below,
---or a list of allowed words.
---@alias slider.OptionRule string|string[]

local EVERYWHERE = { help = "flag", version = "flag" }
local SHORT = { e = "eval", h = "help", i = "interactive", o = "output", n = "number", q = "quiet" }
local CHOICES =
  { when = { "always", "never", "auto" }, board_format = { "frame", "line", "plain", "svg" } }

local UNITS = { K = 1 << 10, M = 1 << 20, G = 1 << 30, k = 1 << 10, m = 1 << 20, g = 1 << 30 }

---@param text string digits, or a power of ten such as 1e9
---@return integer?
local function whole_number(text)
  local digits, zeros = text:match("^(%d+)e(%d%d?)$")
  digits = digits and digits .. ("0"):rep(tonumber(zeros) --[[@as integer]])
    or text:match("^%-?%d+$")
  local number = digits and tonumber(digits)
  return math.type(number) == "integer" and number --[[@as integer]] or nil
end

---Each gives the value, or nil and what it expects.
---@type table<string, fun(text: string): any, string?>
local CONVERTERS = {}

function CONVERTERS.text(text)
  return text
end

function CONVERTERS.integer(text)
  return whole_number(text), "an integer"
end

function CONVERTERS.count(text)
  return not text:find("^%-") and whole_number(text) or nil, "a whole number"
end

function CONVERTERS.seconds(text)
  local whole, fraction = text:match("^(%d*)%.?(%d*)s?$")
  local digits = text:find("%d") and whole and tonumber(whole .. fraction)
  return digits and digits / 10 ^ #fraction or nil, "seconds, such as 2 or 0.5"
end

function CONVERTERS.bytes(text)
  local digits, unit = text:match("^(%d+)([KMGkmg]?)i?B?$")
  local count, scale = digits and whole_number(digits), UNITS[unit] or 1
  return count and count <= math.maxinteger // scale and count * scale or nil,
    "a size such as 512M or 2G"
end

function CONVERTERS.size(text)
  local rows, cols = text:match("^(%d+)[xX](%d+)$")
  local ok, board =
    pcall(slider.numbered, whole_number(rows or text), whole_number(cols or text) or 0)
  return ok and board or nil, "a size such as 4 or 3x5, from 1x2 to 128x128"
end

---@param text? string
---@param choices string[]
---@return string? text if it is one of them
local function chosen(text, choices)
  for _, choice in ipairs(choices) do
    if choice == text then
      return text
    end
  end
end

---@param text string
---@param rule slider.OptionRule
---@param written string as it was written
---@return any
local function convert(text, rule, written)
  local choices = CHOICES[rule] or rule
  local value, expected
  if type(choices) == "table" then
    expected = table.concat(choices, ", ", 1, #choices - 1) .. " or " .. choices[#choices]
    value = chosen(text, choices)
  else
    value, expected = CONVERTERS[rule](text)
  end
  return value or usage.refuse("%s takes %s, not '%s'", written, expected --[[@as string]], text)
end

local option = {}

---Reads the option at words[i] into `options`, under its name with '_' for '-'.
---@param words string[]
---@param i integer
---@param rules table<string, slider.OptionRule>
---@param options table
---@return integer next
function option.read(words, i, rules, options)
  local written, value = words[i]:match("^(%-%-[^=]*)=(.*)")
  written = written or words[i]
  local name = written:match("^%-%-([^_]+)$") or SHORT[written:sub(2)] or ""
  local key = name:gsub("-", "_")
  local rule = rules[key] or EVERYWHERE[key]
  if not rule then
    usage.refuse("unknown option '%s'", written)
  elseif rule == "flag" then
    options[key] = not value or usage.refuse("%s takes no value", written)
  else
    if rule == "when" and not value and not chosen(words[i + 1], CHOICES.when) then
      value = "always"
    elseif not value then
      i = i + 1
      value = words[i] or usage.refuse("%s needs a value", written)
    end
    if rule == "texts" then
      options[key] = options[key] or {}
      table.insert(options[key], value)
    else
      options[key] = convert(value, rule, written)
    end
  end
  return i + 1
end

return option
