-- A word search to print: a title, the grid in capitals, and the list. The page is 180 by 238 mm,
-- which fits A4 and Letter with their usual margins, and whatever is too large for it is scaled down.

local escape = require("slider.internal.text.escape")
local grid_parts = require("slider.internal.draw.grid_parts")
local native = require("slider.native")
local svg = require("slider.internal.draw.svg")

local WIDTH, HEIGHT, MARGIN = 680, 900, 16
local TOP, GAP, MOST_LIST = 76, 24, 300 -- the room for the title, above the list, and for the list
local INNER = WIDTH - 2 * MARGIN
local FONT, LINE = 16, 26
local INK = 'fill="' .. svg.DARK .. '"'

---A generous guess, since the font is the reader's: East Asian letters are a whole em wide.
---@param text string
---@param size integer
---@return integer
local function width_of(text, size)
  local _, narrow = text:gsub("[^\x80-\xBF]", "")
  local _, wide = text:gsub("[MW\xE3-\xF4]", "")
  return (3 * narrow + wide) * size // 4
end

---Shows a drawing of its own size in the middle of a band of the page.
---@param y integer
---@param room integer the band's height
---@param width integer
---@param height integer
---@param elements string[]
---@return string
local function fitted(y, room, width, height, elements)
  local form = '<svg x="%d" y="%d" width="%d" height="%d" viewBox="0 0 %d %d">\n%s\n</svg>'
  return form:format(MARGIN, y, INNER, room, width, height, table.concat(elements, "\n"))
end

---The fewest columns that fill the page's width without making the list too tall.
---@param count integer
---@param pitch integer the width of a column
---@return integer columns
local function column_count(count, pitch)
  local columns = math.max(1, math.min(INNER // pitch, 5, count))
  while
    ((count - 1) // columns + 1) * LINE * INNER > MOST_LIST * math.max(INNER, columns * pitch)
  do
    columns = columns + 1
  end
  return columns
end

---@param list string[] at least one word
---@param cells slider.GridCells
---@return string[] elements
---@return integer width
---@return integer height
local function draw_list(list, cells)
  local texts, pitch = {}, 0
  local sharp_s = native.capitals(native.word_key("ß", cells):gsub(" ", "")) -- as the grid has it
  for i, word in ipairs(list) do
    texts[i] = native.capitals(word):gsub("ß", sharp_s)
    pitch = math.max(pitch, width_of(texts[i], FONT) + FONT)
  end
  local lines = (#list - 1) // column_count(#list, pitch) + 1
  local columns = (#list - 1) // lines + 1
  local step = math.max(pitch, math.min(INNER // columns, pitch + 3 * FONT))
  local width = math.max(INNER, columns * step)
  local left = (width - (columns - 1) * step - pitch + FONT) // 2
  for i, text in ipairs(texts) do
    local x, y = left + (i - 1) // lines * step, (i - 1) % lines * LINE + LINE // 2
    texts[i] = svg.label(text, x, y, FONT, INK .. ' text-anchor="start"')
  end
  return texts, width, lines * LINE
end

---@param state slider.GridState
---@param marks integer[][][]
---@return string[] elements
---@return integer width
---@return integer height
local function draw_grid(state, marks)
  local width, height = grid_parts.size(state.cells)
  local frame =
    '<rect x="1" y="1" width="%d" height="%d" rx="10" fill="none" stroke="%s" stroke-width="2"/>'
  local elements = { frame:format(width - 2, height - 2, svg.DARK) }
  grid_parts.add_rings(elements, marks)
  grid_parts.add_letters(elements, state.cells, function(row, col)
    return state.cells:get(row, col, true), 24, INK
  end)
  return elements, width, height
end

---@param state slider.GridState
---@param list string[]
---@param title string
---@param marks integer[][][] the answers, for a key
---@return string
return function(state, list, title, marks)
  local title_width = math.max(INNER, width_of(title, 30))
  local heading = ('<text x="%d" y="36" font-size="30" font-weight="700" %s>%s</text>'):format(
    title_width // 2,
    INK,
    escape.xml(title)
  )
  local page = {
    ('<rect width="%d" height="%d" fill="%s"/>'):format(WIDTH, HEIGHT, svg.LIGHT),
    fitted(MARGIN, 50, title_width, 50, { heading }),
  }
  local words, list_width, list_height = {}, INNER, 0
  if list[1] then
    words, list_width, list_height = draw_list(list, state.cells)
  end
  local list_room = list_height * INNER // list_width + 1
  local cells, width, height = draw_grid(state, marks)
  local room =
    math.min(HEIGHT - TOP - GAP - MARGIN - list_room, height * INNER // width + 1, height * 3 // 2)
  page[3] = fitted(TOP, room, width, height, cells)
  if list[1] then
    page[4] = fitted(TOP + room + GAP, list_room, list_width, list_height, words)
  end
  return svg.document(WIDTH, HEIGHT, title, page)
end
