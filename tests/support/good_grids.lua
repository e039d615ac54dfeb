-- Good word-grid files in every form that the manual describes, each with what it holds.
local model = require("tests.support.model")

local pick = model.pick

local ALPHABETS = { "abcdefghijklmnopqrstuvwxyz", { "a", "é", "ž", "ж", "k", "o", "s", "t" } }

-- A hole is `false`. Holes lie inside a row, and never all in one column.
local function any_grid(has_holes)
  local height = math.random(4, 12)
  local width = math.random(3) > 1 and height or math.random(4, 12)
  local grid, alphabet = {}, pick(ALPHABETS)
  for row = 1, height do
    grid[row] = {}
    for col = 1, width do
      grid[row][col] = pick(alphabet)
    end
    if has_holes and row % 2 == 0 then
      grid[row][math.random(2, width - 1)] = false
    end
  end
  return grid
end

-- Words are read down the first and last columns, where there is no hole.
local function any_words(grid, count)
  local list = {}
  for i = 1, count do
    local col, length = pick({ 1, #grid[1] }), math.random(3, #grid)
    local top, letters = math.random(#grid - length + 1), {}
    for row = top, top + length - 1 do
      table.insert(letters, grid[row][col])
    end
    list[i] = table.concat(letters)
  end
  return list
end

local function write_rows(grid, between, hole, ends)
  local rows = {}
  for row, cells in ipairs(grid) do
    local texts = {}
    for col, cell in ipairs(cells) do
      texts[col] = cell or hole
    end
    rows[row] = table.concat(texts, between)
  end
  return table.concat(rows, ends)
end

local function each(form)
  return function(list)
    local lines = {}
    for i, word in ipairs(list) do
      lines[i] = form:gsub("#", i):format(word)
    end
    return table.concat(lines, "\n")
  end
end

local function joined(separator, before, after)
  return function(list)
    return (before or "") .. table.concat(list, separator) .. (after or "")
  end
end

local function in_columns(list)
  local text = ""
  for i, word in ipairs(list) do
    text = text .. word .. (i % 3 == 0 and "\n" or (" "):rep(15 - utf8.len(word)))
  end
  return text
end

local LISTS = {
  lines = each("%s"),
  numbered = each("#. %s"),
  bullets = each("- %s"),
  clues = each("%s: a clue for it"),
  commas = joined(", "),
  sentence = joined(", ", "", "."),
  semicolons = joined(";"),
  tabs = joined("\t"),
  spaces = joined(" "),
  label = joined(", ", "Words: "),
  columns = in_columns,
}

local LIST_NAMES = {}
for name in pairs(LISTS) do
  table.insert(LIST_NAMES, name)
end
table.sort(LIST_NAMES)

local function any_size(grid)
  local forms = { "%d %d\n", "%dx%d\n", "%d\n%d\n", #grid == #grid[1] and "%d\n" or "%dx%d\n\n" }
  return pick(forms):format(#grid, #grid[1])
end

local function any_file()
  local between = pick({ "", "", "", " ", " ", ",", ";", "\t", ", ", "|" })
  local has_holes = between ~= "" and math.random(5) == 1
  local grid = any_grid(has_holes)
  local size = math.random(3) == 1 and any_size(grid) or ""
  local ends = pick({ "\n", "\n", "\n", "\n\n", size ~= "" and not has_holes and between or "\n" })
  local rows = size .. write_rows(grid, between, between == " " and " " or "", ends)
  local list, list_name = any_words(grid, pick({ 0, 3, 6, 12 })), pick(LIST_NAMES)
  local title = pick({ "", "", "# a note\n\n", "A word search of mine\n", "Farmyard animals\n\n" })
  -- With nothing to mark the end of the rows, a word as long as a row could be one.
  local may_be_row = size == "" and between == "" and list[1] and utf8.len(list[1]) == #grid[1]
  local divider = may_be_row and "\n-\n" or pick({ "\n", "\n\n", "\n-\n", "\n\nWords:\n" })
  local is_above = list[1]
    and math.random(6) == 1
    and (between ~= "" or size ~= "")
    and ends:find("\n")
    and list_name ~= "spaces"
    and list_name ~= "columns"
  local text = title .. rows
  if is_above then
    text = LISTS[list_name](list) .. "\n\n" .. rows
  elseif list[1] then
    text = text .. divider .. LISTS[list_name](list)
  end
  return {
    name = ("%s %s, %s"):format(
      list_name,
      is_above and "above" or "below",
      size == "" and "unsized" or "sized"
    ),
    text = (text .. pick({ "", "\n" })):gsub("\n", pick({ "\n", "\n", "\r\n", "\r" })),
    holds = write_rows(grid, " ", " ", "\n") .. "|" .. table.concat(list, ","),
  }
end

local good_grids = {}

-- `holds` is the grid as Slider prints it, a bar, and the words with commas between them.
function good_grids.make(seed, count)
  math.randomseed(seed)
  local files = {}
  for i = 1, count do
    files[i] = any_file()
  end
  return files
end

return good_grids
