-- Reads a list in which each line is a word and its clue, with a colon, a tab or a dash between them.

local fault = require("slider.internal.fault")
local lines = require("slider.internal.text.lines")
local marks = require("slider.internal.grid_file.marks")
local native = require("slider.native")
local quote = require("slider.internal.text.quote")
local word_list = require("slider.internal.grid_file.word_list")

local PARTINGS = { ":", "\t", " - ", " – ", " — " }

---@param line string
---@return string? before the first parting
---@return string? after
local function parted(line)
  local first, after = math.maxinteger, nil
  for _, parting in ipairs(PARTINGS) do
    local at, last = line:find(parting, 1, true)
    if at and at < first then
      first, after = at, lines.trim(line:sub(last + 1))
    end
  end
  return after and line:sub(1, first - 1), after
end

---@param line string
---@param place slider.Place
---@return string word
---@return string clue
local function entry_of(line, place)
  local rest = line:match("^%d+[.)]?\t(.*)") or marks.after_bullet(line) or ""
  local before, clue = parted(parted(rest) and lines.trim(rest) or line)
  -- The comma keeps a phrase whole.
  local words = before and word_list.parse(before .. ",", place).words or {}
  if #words ~= 1 or not clue or clue == "" then
    fault.at(
      place,
      1,
      quote.excerpt(line) .. " is not a word with its clue, as in 'horse: has hooves'"
    )
  end
  ---@cast clue -nil
  local field = line:find("\t") and clue:match('^"(.*)"$') -- as a spreadsheet quotes it
  return words[1], field and field:gsub('""', '"') or clue
end

---Such as "Words:", or a spreadsheet's "Word" and "Clue".
---@param line string
---@return boolean
local function is_heading(line)
  local second = line:lower():match("%f[%a]words?[:\t] *(%a-)s?$")
  return marks.is_marker(line) or second == "clue" or second == "definition" or second == "meaning"
end

---@param input slider.Source of UTF-8
---@param first slider.Place
---@return slider.WordList
return function(input, first)
  local text = word_list.without_invisibles(word_list.read_text(input, first))
  local list, clue_of, number = { words = {}, clues = {}, warnings = {} }, {}, 0
  for written in text:gsub("\r\n?", "\n"):gmatch("[^\n]*") do
    number = number + 1
    local line, place = lines.trim(written), { name = first.name, number = number }
    if line ~= "" and not line:find("^#") and not is_heading(line) then
      local word, clue = entry_of(line, place)
      local key = native.word_key(word)
      if (clue_of[key] or clue) ~= clue then
        fault.at(place, 1, quote.excerpt(word) .. " has another clue already")
      end
      table.insert(list.words, word)
      list.clues[word], clue_of[key] = clue, clue
    end
  end
  return list
end
