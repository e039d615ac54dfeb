-- Joins C files into one that holds only what main() needs.
-- Usage: lua join.lua FILE... (in order of dependence; the last holds main and the opening comment)
--
-- A file is a series of paragraphs, each of which defines something. Prototypes are left out, since
-- every function comes before its callers, and the functions become static.

---@class join.Paragraph
---@field text string
---@field defines string[]
---@field topic string
---@field needed? boolean

local NAME = "[%a_][%w_]*"

---@param text string
---@return string
local function without_comments(text)
  return (text:gsub("/%*.-%*/", ""))
end

---@param code string
---@return string[]
local function defined_names(code)
  local names = {}
  for name in code:gmatch("#define (" .. NAME .. ")") do
    names[#names + 1] = name
  end
  for name in (code:match("enum (%b{})") or ""):gmatch(NAME) do
    names[#names + 1] = name
  end
  if not code:find("^%s*#") then
    names[#names + 1] = code:match("^[^{=]-(" .. NAME .. ")[(%[]")
      or code:match("(" .. NAME .. ");%s*$")
  end
  return names
end

---Splits at the empty lines that are outside any braces.
---@param text string
---@return string[]
local function split_paragraphs(text)
  local paragraphs = {}
  for paragraph in text:gsub("\n\n+([^ \n])", "\0%1"):gmatch("[^\0]+") do
    paragraphs[#paragraphs + 1] = paragraph:match("^%s*(.-)%s*$")
  end
  return paragraphs
end

local paragraphs = {} ---@type join.Paragraph[]
local includes, topics = {}, {}
local opening

for _, path in ipairs(arg) do
  local file <close> = assert(io.open(path))
  local text = file:read("a")
  local stem = path:gsub("%.[ch]$", "")
  opening = text:match("^/%*.-%*/")
  topics[stem] = topics[stem] or path:find("%.h$") and opening:match("^/%* ([^.:]*)")
  for header in text:gmatch("#include (<.->)") do
    includes[header] = path
  end
  text = text:sub(#(opening or "") + 1):gsub("#include[^\n]*\n", "")
  for _, paragraph in ipairs(split_paragraphs(text)) do
    local code = without_comments(paragraph)
    if not code:find("SL_FUNC") and not code:find("#ifndef") then
      local topic = topics[stem] or "The program"
      table.insert(paragraphs, { text = paragraph, defines = defined_names(code), topic = topic })
    end
  end
end

---@param name string
local function require_name(name)
  for _, paragraph in ipairs(paragraphs) do
    for _, defined in ipairs(paragraph.defines) do
      if defined == name and not paragraph.needed then
        paragraph.needed = true
        for used in without_comments(paragraph.text):gmatch(NAME) do
          require_name(used)
        end
      end
    end
  end
end
require_name("main")

local headers = {}
for header in pairs(includes) do
  headers[#headers + 1] = "#include " .. header
end
table.sort(headers)
io.write(opening, "\n", table.concat(headers, "\n"), "\n")

local topic
for _, paragraph in ipairs(paragraphs) do
  if paragraph.needed then
    if paragraph.topic ~= topic then
      topic = paragraph.topic
      io.write("\n/* ---- ", topic, " ", ("-"):rep(88 - #topic), " */\n")
    end
    local text = ("\n" .. paragraph.text):gsub("\n(%a[^\n(]*[ *]sl_[%w_]+%()", "\nstatic %1")
    io.write(text, "\n")
  end
end
