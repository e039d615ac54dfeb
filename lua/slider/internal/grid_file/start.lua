-- Where a grid begins, and what the lines above it are.

local block = require("slider.internal.grid_file.block")
local fault = require("slider.internal.fault")
local grid_rows = require("slider.internal.grid_file.rows")
local lines = require("slider.internal.text.lines")
local word_list = require("slider.internal.grid_file.word_list")

local TITLE_MEND = "; if this is a title, start it with '#'"
local MOST_TITLES = 3

local start = {}

---Whether a later block of unspaced letters is the grid, and the earlier one a title or a list.
---@param page slider.GridPage
---@param later slider.GridBlock
---@param earlier slider.GridBlock
---@return boolean
local function outdoes(page, later, earlier)
  local top, below = page:row(earlier.first), page:row(earlier.last + 1)
  ---@cast top -nil
  ---@cast below -nil
  local is_larger = later.height >= 3
    and later.height * later.width > earlier.height * earlier.width
  local is_too_long = later.width > math.max(earlier.height, earlier.width)
  local is_alone = block.stands_alone(page, later) and not page.rows[later.last].gap
  if not is_larger or word_list.is_marker(below.line.text) then
    return false
  elseif earlier.height > 1 then
    return is_alone and (is_too_long or not block.is_break(below))
  end
  local is_named = grid_rows.is_name(top) or earlier.first > 1
  return is_alone
    or later.first <= MOST_TITLES + 1
      and (is_named or is_too_long or later.height > 3 or page.rows[later.first].gap == true)
end

---A size counts at the top, below a title, or where the next line bears it out.
---@param page slider.GridPage
---@param index integer
---@param best? slider.GridBlock
---@return boolean
local function is_size(page, index, best)
  local size, below = page:row(index).size, page:row(index + 1)
  if not size or index <= 2 then
    return size ~= nil
  end
  local width = size[2] or size[1]
  local fits = below and (below.size or below.letters == width or below.letters == width * size[1])
  return fits and (not best or best.height == 1) or false
end

---@param page slider.GridPage
---@param found slider.GridBlock
---@param best? slider.GridBlock
---@return boolean
local function is_better(page, found, best)
  local top = page:row(found.first) --[[@as slider.GridRow]]
  if found.spaced then
    return not best or block.is_surely_grid(page, found)
  end
  return top.runs == 1
    and (found.height > 1 or not top.heading or not page:row(found.first + 1))
    and (not best or outdoes(page, found, best))
end

---The grid is the first block, unless a later one has the better claim.
---@param page slider.GridPage
---@return integer first the index of the size, or of the first row
---@return slider.GridBlock? rows if there is no size
function start.find(page)
  local best, index = nil, 1
  while index == 1 or page:near(index, 1) do
    if is_size(page, index, best) then
      return index
    end
    local found = block.at(page, index)
    best, index = is_better(page, found, best) and found or best, found.last + 1
    if best and (block.is_surely_grid(page, best) or best.width > grid_rows.LONGEST_WORD) then
      break
    end
  end
  if not best then
    grid_rows.check_letters(page.rows[1])
    return fault.at(page.rows[1].line, 1, "this is no row of letters" .. TITLE_MEND)
  elseif best.first > 1 and page:row(best.first - 1).size then
    return best.first - (best.first > 2 and page:row(best.first - 2).size and 2 or 1)
  end
  return best.first, best
end

---Refuses a line that stands just where a first row would, and is nearly one.
---@param page slider.GridPage
---@param rows slider.GridBlock
function start.check_above(page, rows)
  local above, top = page.rows[rows.first - 1], page.rows[rows.first]
  local spacing = rows.height > 1 and page.rows[rows.first + 1].gap
  if not above or rows.first > MOST_TITLES or above.heading or top.gap ~= spacing then
    return
  end
  local text = above.line.text
  local is_prose = text:find("[a-z]") and text:find("[A-Z]") or text:find("[^ ][^ ][,;]")
  local slack = not rows.spaced and above.runs == 1 and 1 or 0
  if grid_rows.has_joined_cell(above, rows.width) then
    grid_rows.refuse_width(above, rows.width, "")
  elseif not is_prose and math.abs(above.letters - rows.width) <= slack then
    local cause = above.letters == rows.width and "spaced unlike" or "unlike"
    grid_rows.refuse_width(above, rows.width, cause .. " the lines below it" .. TITLE_MEND)
  end
end

---A title may have a comma too, but then it has one, and more than two words.
---@param row slider.GridRow
---@return boolean
local function lists_words(row)
  local _, commas = row.line.text:gsub("[,;\t] *[^ ,;\t]", "")
  return commas > 1 or commas == 1 and row.runs == 2 or word_list.is_labelled(row.line.text)
end

---Where a list begins among the lines above a grid. One or two lines are titles, unless they have
---commas or a label, or are single words that an empty line parts from the grid.
---@param page slider.GridPage
---@param count integer of those lines
---@return integer first past them all, if there is no list
local function list_start(page, count)
  local rows, words = page.rows, 0
  local first = count > 1
      and not lists_words(rows[1])
      and (block.is_break(rows[2]) or lists_words(rows[2]))
      and 2
    or 1
  for index = first, count do
    if lists_words(rows[index]) and not (index == count and rows[index].heading) then
      return first
    end
    words = words + (rows[index].heading and 0 or 1)
  end
  local is_pair = words == 2 and rows[first].runs == 1 and rows[first + 1].runs == 1
  return (words > 2 or is_pair and block.is_break(rows[count + 1])) and first or count + 1
end

---Reads the lines above a grid. They are all titles when a list follows it.
---@param page slider.GridPage
---@param count integer of those lines
---@param has_list boolean
---@return string[] warnings one for each title
---@return string? list its text
---@return slider.Line? first its first line
function start.read_above(page, count, has_list)
  local first, warnings, texts = has_list and count + 1 or list_start(page, count), {}, {}
  for index = 1, count do
    local line = page.rows[index].line
    if index >= first or not lines.could_be_title(line) then
      grid_rows.check_is_text(line)
    end
    if index >= first then
      texts[#texts + 1] = line.text
    elseif not line.text:find("^[-= ]*$") then
      warnings[#warnings + 1] = lines.title_warning(line)
    end
  end
  return warnings, texts[1] and table.concat(texts, "\n"), texts[1] and page.rows[first].line
end

return start
