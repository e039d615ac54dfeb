-- What a line of a puzzle file looks like. Each test allows for a typo, so that a mistyped row is
-- still taken as a row, and refused as one.

local lines = require("slider.internal.text.lines")
local native = require("slider.native")

local IN_WORD = "[^ \t,;|/\"'%[%]]"
local WORD = IN_WORD .. "+"

local looks = { COLOURS = "RGYWOBrgywob" }

---@param text string
---@param pattern string
---@return string[]
function looks.all(text, pattern)
  local found = {}
  for match in text:gmatch(pattern) do
    found[#found + 1] = match
  end
  return found
end

---@param text string
---@return string[]
function looks.words(text)
  return looks.all(text, WORD)
end

---@param text string
---@return integer numbers
---@return integer others but for the signs that stand for a blank
---@return integer letters those of the others that are one letter
function looks.count_words(text)
  local numbers, others, letters = 0, 0, 0
  for word in text:gmatch(WORD) do
    if word:find("^%d+$") then
      numbers = numbers + 1
    elseif not word:find("^[_.*?-]+$") then
      others, letters = others + 1, letters + (#word == 1 and 1 or 0)
    end
  end
  return numbers, others, letters
end

---@param text string
---@return slider.Kind
function looks.kind(text)
  local digits, letters = #text:gsub("%D+", ""), #text:gsub("[^A-Za-z]+", "")
  local numbers, others = looks.count_words(text)
  local is_hex = digits > 0 and #text:gsub("[^G-Zg-z]+", "") < math.min(digits, 2)
  local is_mostly_digits = digits > 0 and digits >= letters
  return (is_mostly_digits or numbers > others or is_hex) and "numbers" or "letters"
end

---Whether fields are rows with nothing between their cells, as in "RG|B_" and "12|30".
---@param fields string[]
---@return boolean
local function are_bare_rows(fields)
  local text = table.concat(fields)
  if looks.kind(text) == "letters" then
    return #lines.trim(fields[1]) > 1
  end
  return #fields[1] > 1 and #fields[1] == #fields[2] and #text <= 16 and not text:find("(.).*%1")
end

---What ends each row, on a line that holds several.
---@param text string
---@return string?
function looks.row_end(text)
  if text:find("/", 1, true) then
    return "/"
  end
  for sign in ("|;"):gmatch(".") do
    local fields, crowded = {}, 0
    for field in (text:find(sign, 1, true) and text or ""):gmatch("[^" .. sign .. "]+") do
      fields[#fields + 1] = field:find(IN_WORD) and field or nil
      crowded = crowded + (field:find(IN_WORD .. "[%] \t,;]*[ \t,;]%[?" .. IN_WORD) and 1 or 0)
    end
    local may_be_bare = sign == "|" and not text:find("^[ \t]*|")
    if #fields > 1 and (2 * crowded > #fields or may_be_bare and are_bare_rows(fields)) then
      return sign
    end
  end
end

---Whether words are most of the numbers from 0 up, as those of one row among several never are.
---@param words string[]
---@param least integer
---@param base integer
---@return boolean
local function are_most_tiles(words, least, base)
  local seen, count, present = {}, 0, 0
  for _, word in ipairs(words) do
    local tile = word:find("^[_.*-]") and 0 or tonumber(word, base) or word:find("^[bxBX]$") and 0
    count, seen[tile or false] = count + (tile and 1 or 0), true
  end
  for tile = 0, count - 1 do
    present = present + (seen[tile] and 1 or 0)
  end
  return count >= least and 3 * present > 2 * count
end

---Whether a word is most of a board's tiles as bare digits, perhaps cut into rows.
---@param word string
---@return boolean
local function is_bare_board(word)
  local rows = looks.all(word, "[^/|]+")
  local digits = table.concat(rows)
  local has_shape = #digits >= 4 and #digits <= 17 and #rows[1] == #rows[#rows]
  return has_shape and are_most_tiles(looks.all(digits, "."), 4, 16)
end

---Whether a line is a whole board by itself, perhaps after its number.
---@param text string
---@return boolean
function looks.whole(text)
  local sign, numbers = looks.row_end(text), looks.count_words(text)
  local board = text:match("^ *%d+[.:]?[ \t]+(.*)") or text
  local first, second = board:match("^([^/|;]*)[/|;]([^/|;]*)")
  if sign and not (first .. second:match("^ *[^ ]*")):find("%d") then
    local has_even_rows = #first == #second and not native.is_moves(lines.trim(board))
    local is_card = board:find("^[RGYWOB? ,]+/[RGYWOB? ,]+/[RGYWOB? ,/]+$")
      and board:find("[GYWOB?]")
    return #first > 0 and (has_even_rows or is_card ~= nil or board:find("_") ~= nil)
  end
  local is_bare = (sign or numbers <= 2) and is_bare_board(board:match("[^ ]+") or "")
  local has_tiles = (sign or numbers >= 3)
    and are_most_tiles(looks.words(text), sign and 2 or 4, 10)
  local is_too_long_to_see = sign ~= nil and numbers > 64
  local is_game_id = text:find("^%d+x%d+: *%[?%d") ~= nil
  return is_bare or has_tiles or is_too_long_to_see or is_game_id
end

---Whether most of a line's words are cells, as in "R G GG G G" or "6 7 eight"; or it begins as a
---row of colours or of a frame does.
---@param text string
---@return boolean
function looks.like_cells(text)
  local numbers, others, letters =
    looks.count_words(text:find("%d %d") and text or text:gsub("/", ":"))
  local most = math.max(numbers, letters)
  return most > 1 and 2 * most > numbers + others
    or text:find("^ *[RGYWOB_][RGYWOB_][RGYWOB_][RGYWOB_][RGYWOB_]?%f[^A-Za-z_]") ~= nil
    or text:find("^[RGYWOBrgywob%d _.,;:\t]+$") ~= nil
    or text:find("^[ \t]*|") ~= nil
end

---@param line slider.Line
---@return boolean
function looks.like_title(line)
  local text = line.text
  -- One line of letters has a space for its blank at most, and a digit or two if they are typos.
  local like_letters = text:find("[/_].*/") or text:find("/.*_")
  local like_one_line = like_letters and not text:find(" .* ") and not text:find("%d.*%d.*%d")
  return lines.could_be_title(line)
    and not (like_one_line or looks.like_cells(text) or looks.whole(text))
end

---Whether a line below a row of numbers is meant as another, and not as moves or prose.
---@param text string
---@param width integer
---@return boolean
function looks.like_numbers(text, width)
  local numbers, others = looks.count_words(text)
  if numbers > others or text:find("%d") and not text:find("[A-Za-z]") then
    return true
  end
  local first = text:match(WORD) or ""
  local begins_with_move = native.is_moves(first) and not first:find("%d")
  return numbers == others and numbers >= math.max(1, width - 1) and not begins_with_move
end

---Whether a line has about five cells, all of them among these letters or blank.
---@param line? slider.Line
---@param letters string
---@return boolean
function looks.like_five(line, letters)
  local cells = line and line.text:gsub('[ \t,;/|"]', "") or ""
  return #cells >= 4 and #cells <= 6 and not cells:find("[^" .. letters .. "_.*?-]")
end

return looks
