-- Good puzzle files in every form that the manual describes, each with what it holds. The boards are
-- made here, and never by Slider, so that any release can be held against them.
local pick = require("tests.support.model").pick

local function any_tile(kind, number, is_five)
  if kind == "numbers" then
    return tostring(number)
  end
  -- A second board that had only move letters would be moves.
  return is_five and pick("RGYWOB") or pick(number == 1 and "ABC" or "ABCDLRXY")
end

-- The blank is `false`. Some boards are nearly in order, so that their first rows are a board too.
local function any_board(kind, rows, cols, has_fixed)
  local tiles = {}
  for number = 1, rows * cols - 1 do
    local tile = any_tile(kind, number, rows == 5 and cols == 5)
    if has_fixed and number > 1 and math.random(8) == 1 then
      tile = kind == "numbers" and "[" .. tile .. "]" or tile:lower()
    end
    tiles[number] = tile
  end
  table.insert(tiles, pick({ 1, #tiles + 1, math.random(#tiles + 1) }), false)
  if math.random(3) > 1 then
    for i = #tiles, 2, -1 do
      local j = math.random(i)
      tiles[i], tiles[j] = tiles[j], tiles[i]
    end
  end
  return { kind = kind, rows = rows, cols = cols, tiles = tiles }
end

-- How: `blank`, `between` cells, row `ends`, `open` and `close` round a row, and `each` cell's text.
local function write(board, how)
  local rows = {}
  for row = 1, board.rows do
    local cells = {}
    for col = 1, board.cols do
      local cell = board.tiles[(row - 1) * board.cols + col] or how.blank
      cells[col] = how.each and how.each(cell) or cell
    end
    rows[row] = (how.open or "") .. table.concat(cells, how.between or "") .. (how.close or "")
  end
  return table.concat(rows, how.ends or "\n")
end

local function on_one_line(board, how)
  if board.rows == 1 or board.cols == 1 then
    how.ends = "/"
  end
  return write(board, how) .. (board.rows == 1 and "/" or "")
end

-- As `render` gives it in the format "line".
local function line_of(board)
  if board.kind == "numbers" then
    return on_one_line(board, { blank = "0", between = " ", ends = "/" })
  end
  return on_one_line(board, { blank = "_", ends = "/" })
end

local function formatted(form)
  return function(cell)
    return form:format(cell)
  end
end

local function hex(cell)
  return tonumber(cell) and ("%x"):format(cell) or cell
end

local function letter_blank()
  return pick({ "_", ".", "*", "-" })
end

local function number_blank(board)
  if board.is_pattern or board.cols == 1 then
    return pick({ "0", "_" })
  end
  return pick({
    "0",
    "0",
    "_",
    ".",
    "*",
    "-",
    "x",
    "B",
    "None",
    "-1",
    "00",
    "__",
    #board.tiles .. "",
  })
end

local function frame(board)
  local style =
    pick({ { "|", "-", "+" }, { "|", "-", "-" }, { "│", "─", "┼" }, { "║", "═", "╬" } })
  local bar, dash, cross = table.unpack(style)
  local width = board.kind == "letters" and 1 or 4
  local padding, indent = pick({ "", " " }), pick({ "", "", "  " })
  local rule = indent .. (cross .. dash:rep(width + 2 * #padding)):rep(board.cols) .. cross
  local rows = write(board, {
    blank = pick({ " ", " ", "_" }),
    between = padding .. bar .. padding,
    ends = pick({ "\n", "\n" .. rule .. "\n" }),
    open = indent .. bar .. padding,
    close = padding .. bar,
    each = formatted("%" .. width .. "s"),
  })
  return rule .. "\n" .. rows .. "\n" .. rule
end

local function frame_with_no_sides(board)
  local ends = pick({ "\n", "\n" .. ("-"):rep(7 * board.cols) .. "\n" })
  local each = formatted(board.kind == "letters" and "%s" or "%4s")
  return write(board, { blank = pick({ " ", "_" }), between = " | ", ends = ends, each = each })
end

local function size_line(board)
  local form = pick({ "%d %d", "%dx%d", board.rows == board.cols and "%d" or "%dx%d" })
  return form:format(board.rows, board.cols) .. pick({ "\n", "\n", "\n\n" })
end

local function spreadsheet(board)
  local comma = pick({ ",", ";", "\t" })
  local quotes = pick({ false, formatted('"%s"') })
  local how = { blank = "", between = comma, open = comma, close = comma, each = quotes }
  return comma:rep(board.cols + 1) .. "\n" .. write(board, how)
end

-- Each form's traits: it holds only `five` rows of five, or a `square`, or a `small` board of 16
-- cells; it holds `thin` boards too, of one row or column; it is `plain`, with no fixed tile and no
-- '?'; it is on one `line`.
local FORMS = {}

local function define(kind, name, traits, writer)
  local form = { kind = kind, name = kind .. ", " .. name, write = writer }
  for trait in traits:gmatch("%a+") do
    form[trait] = true
  end
  table.insert(FORMS, form)
end

define("letters", "rows", "five", function(board)
  return write(board, { blank = pick({ " ", letter_blank() }) })
end)
define("letters", "trimmed rows", "five plain warns", function(board)
  return (write(board, { blank = " ", close = "$" }):gsub(" ?%$", ""))
end)
define("letters", "separated rows", "five", function(board)
  return write(board, { blank = letter_blank(), between = pick({ " ", ",", ";", "\t", ", " }) })
end)
define("letters", "an empty field", "five", function(board)
  return write(board, { blank = pick({ "", " " }), between = pick({ ",", ";", "\t", " " }) })
end)
define("letters", "spreadsheet", "five", spreadsheet)
define("letters", "frame", "thin", frame)
define("letters", "frame with no sides", "", frame_with_no_sides)
define("letters", "one line", "thin line", function(board)
  return on_one_line(board, { blank = letter_blank(), ends = pick({ "/", "|", " / " }) })
end)
define("letters", "one line with a space", "line", function(board)
  return write(board, { blank = " ", ends = "/" })
end)
define("letters", "one separated line", "line", function(board)
  local between, ends = pick({ " ", "," }), pick({ "/", "|", ";" })
  return write(board, { blank = letter_blank(), between = between, ends = ends })
end)

define("numbers", "rows", "", function(board)
  local between, ends = pick({ " ", ",", ";", "\t", ", ", "  " }), pick({ "\n", "\n", "\n\n" })
  return write(board, { blank = number_blank(board), between = between, ends = ends })
end)
define("numbers", "padded rows", "", function(board)
  local how = { blank = number_blank(board), close = pick({ "", " " }), each = formatted(" %4s") }
  return write(board, how)
end)
define("numbers", "commented rows", "", function(board)
  return write(board, { blank = "0", between = " ", close = " # a row" })
end)
define("numbers", "sized rows", "thin", function(board)
  local how = { blank = number_blank(board), between = pick({ " ", "," }) }
  return size_line(board) .. write(board, how)
end)
define("numbers", "an empty field", "", function(board)
  return write(board, { blank = "", between = pick({ ",", ";", "\t", ", ", " " }) })
end)
define("numbers", "floats", "plain", function(board)
  local each = formatted(pick({ "%s.", "%s.0" }))
  return write(board, { blank = "0", between = pick({ " ", "," }), each = each })
end)
define("numbers", "every cell in brackets", "plain", function(board)
  local each = formatted(pick({ "[%s]", "[%2s]" }))
  return write(board, { blank = pick({ "0", " " }), between = pick({ " ", "" }), each = each })
end)
define("numbers", "spreadsheet", "", spreadsheet)
define("numbers", "frame", "thin", frame)
define("numbers", "frame with no sides", "", frame_with_no_sides)
define("numbers", "one line", "thin line", function(board)
  local between, ends = pick({ " ", "," }), pick({ "/", " / ", "|", ";", "; " })
  return on_one_line(board, { blank = number_blank(board), between = between, ends = ends })
end)
define("numbers", "one line with an empty field", "line", function(board)
  return write(board, { blank = "", between = ",", ends = "/" })
end)
define("numbers", "one row", "square line", function(board)
  local between = pick({ " ", ",", ", ", ";", "\t", "|" })
  return write(board, { blank = number_blank(board), between = between, ends = between })
end)
define("numbers", "one sized row", "", function(board)
  return size_line(board) .. write(board, { blank = "0", between = " ", ends = " " })
end)
define("numbers", "nested lists", "thin line", function(board)
  local open, close = table.unpack(pick({ { "[", "]" }, { "(", ")" }, { "{", "}" } }))
  local comma, blank = pick({ ",", ", " }), pick({ "0", board.is_pattern and "0" or "None" })
  local how = { blank = blank, between = comma, ends = comma, open = open, close = close }
  return open .. write(board, how) .. close
end)
define("numbers", "nested lists on lines", "thin", function(board)
  local how = { blank = "0", between = ", ", ends = ",\n", open = "  [", close = "]" }
  return "[\n" .. write(board, how) .. "\n]"
end)
define("numbers", "one list", "square line", function(board)
  local form = pick({ "[%s]", "(%s)" })
  return form:format(write(board, { blank = "0", between = ", ", ends = ", " }))
end)
define("numbers", "NumPy", "thin plain", function(board)
  local how = { blank = "0", open = "[", close = "]", each = formatted(pick({ "%2s", "%2s." })) }
  local form = pick({ "[%s]", "array([%s])" })
  how.between = form == "[%s]" and " " or ", "
  how.ends = form == "[%s]" and "\n " or ",\n       "
  return form:format(write(board, how))
end)
define("numbers", "bare rows", "small plain", function(board)
  return pick({ string.lower, string.upper })(
    write(board, { blank = pick({ "0", "_" }), each = hex })
  )
end)
define("numbers", "bare line", "small plain line", function(board)
  local ends = pick({ "/", board.rows == board.cols and "" or "|" })
  return write(board, { blank = pick({ "0", "_" }), ends = ends, each = hex })
end)
define("numbers", "game ID", "plain line", function(board)
  local tiles = write(board, { blank = "0", between = ",", ends = "," })
  return ("%dx%d:%s"):format(board.cols, board.rows, tiles)
end)

local function any_size(form)
  local least = form.thin and 1 or 2
  while not form.five do
    local rows = math.random(least, 6)
    local cols = (form.square or math.random(2) == 1) and rows or math.random(least, 6)
    if rows * cols > 1 and not (form.small and rows * cols > 16) then
      return rows, cols
    end
  end
  return 5, 5
end

local function board_for(form, rows, cols)
  return any_board(form.kind, rows, cols, not form.plain and math.random(4) == 1)
end

local function pattern_for(form, rows, cols)
  local pattern, has_tile = board_for(form, rows, cols), false
  for i, tile in ipairs(pattern.tiles) do
    if tile and has_tile and math.random(2) == 1 then
      pattern.tiles[i] = "?"
    end
    has_tile = has_tile or tile
  end
  pattern.is_pattern = true
  return pattern
end

-- What stands round a board. Each gives the text, and perhaps the goal.
local SETTINGS = {}

function SETTINGS.alone(text)
  return text
end

function SETTINGS.label(text, form)
  local is_inline = form.line and not text:find("^ ")
  return pick({ "Start:\n", "Initial state:\n", is_inline and "Board: " or "Board:\n" }) .. text
end

function SETTINGS.title(text)
  local titles = { "My first puzzle\n", "Exercise 12\n\n", "15 puzzle, hard\n", "Week 3: tiles\n" }
  return pick(titles) .. text
end

function SETTINGS.comment(text)
  return "# made by hand, 3 x 3\n\n" .. text
end

function SETTINGS.goal(text, form, rows, cols)
  local goal = board_for(form, rows, cols)
  return text .. pick({ "\nGoal:\n", "\n\nFinal state:\n" }) .. form.write(goal), goal
end

function SETTINGS.goal_first(text, form, rows, cols)
  local goal = board_for(form, rows, cols)
  return "Goal:\n" .. form.write(goal) .. "\nStart:\n" .. text, goal
end

function SETTINGS.second(text, form, rows, cols)
  local goal = board_for(form, rows, cols)
  return text .. "\n\n" .. form.write(goal), goal
end

function SETTINGS.pattern(text, form, rows, cols)
  local goal = (form.plain and board_for or pattern_for)(form, rows, cols)
  return text .. "\nTarget:\n" .. form.write(goal), goal
end

local SETTING_NAMES =
  { "alone", "alone", "label", "title", "comment", "goal", "goal_first", "second", "pattern" }

local function any_moves()
  local moves = {}
  for i = 1, pick({ 0, 1, 3, 12 }) do
    moves[i] = pick({ "U", "D", "L", "R" })
  end
  return table.concat(moves, pick({ "", "", " " })), table.concat(moves)
end

local function single(form)
  local rows, cols = any_size(form)
  local board, setting = board_for(form, rows, cols), pick(SETTING_NAMES)
  local text, goal = SETTINGS[setting](form.write(board), form, rows, cols)
  local written, moves = any_moves()
  local between =
    pick({ "\n", "\n", "\n\n", "\nMoves: ", form.line and pick({ " ", " Moves: " }) or "\n" })
  text = text .. between .. written .. pick({ "", "\n" })
  return {
    name = form.name .. ", " .. setting,
    text = text:gsub("\n", pick({ "\n", "\n", "\r\n", "\r" })),
    holds = ("%s|%s|%s"):format(line_of(board), goal and line_of(goal) or "", moves),
    warns = form.warns or setting == "title" or setting == "second",
  }
end

local function list(form)
  local rows, cols = any_size(form)
  local prefix, texts, holds = pick({ "", "", "%d. ", "%d: ", rows > 1 and "%d " or "" }), {}, {}
  for i = 1, math.random(2, 4) do
    local board = board_for(form, rows, cols)
    texts[i], holds[i] = form.write(board), line_of(board) .. "||"
    if not texts[i]:find("^[ ,]") then
      texts[i] = prefix:format(i) .. texts[i]
    end
  end
  local text = table.concat(texts, "\n") .. "\n"
  return { name = form.name .. ", list", text = text, holds = table.concat(holds, "\n") }
end

local good_files = {}

-- A file in each form for each round. `holds` is "board|goal|moves", a line for each puzzle.
function good_files.make(seed, rounds)
  math.randomseed(seed)
  local files = {}
  for _ = 1, rounds do
    for _, form in ipairs(FORMS) do
      local is_list = form.line and math.random(8) == 1
      table.insert(files, is_list and list(form) or single(form))
    end
  end
  return files
end

-- A board in each form for each round, with nothing round it. `holds` is that board on one line.
function good_files.boards(seed, rounds)
  math.randomseed(seed)
  local boards = {}
  for _ = 1, rounds do
    for _, form in ipairs(FORMS) do
      local board = board_for(form, any_size(form))
      table.insert(boards, { name = form.name, text = form.write(board), holds = line_of(board) })
    end
  end
  return boards
end

return good_files
