-- The checks: a few small files for each rule of the assignment. Each avoids the other rules where it
-- can, so that one mistake fails few checks.

local explore = require("slider.explore")
local notation = require("slider.notation")
local slider = require("slider")

---A file in the assignment's form.
---@class slider.grade.Case
---@field board slider.Board
---@field moves string as they are written

---Every check looks at where the tiles end. `also` names what else it looks at.
---@class slider.grade.Check
---@field name string
---@field cases slider.grade.Case[]
---@field also table<"frame"|"case"|"spiral", boolean>

local MIXED = "RGYWO/BRGYW/OBRGY/WOBRG/YWOB_" -- no two neighbours are alike, so every move shows
local SPIRAL_LINE = { spiral = true }
local MANY_MOVES = 110000 -- more than a buffer of 100,000, yet few enough for strlen in a loop
local RANDOM_FILES = 20

local checks = {}

---@param board slider.Board
---@param ... string moves
---@return slider.grade.Case[]
local function on(board, ...)
  local cases = {}
  for i, moves in ipairs({ ... }) do
    cases[i] = { board = board, moves = moves == "" and "" or moves .. "\n" }
  end
  return cases
end

---@return slider.Board
local function mixed()
  return slider.new(MIXED)
end

---The Spiral with two cells of one row swapped, in enough ways to spoil each of its cells.
---Rows 2 and 5 also swap with the row above, which spoils each column alone.
---@param row integer
---@return slider.grade.Case[]
local function near_misses(row)
  local cases, spiral = {}, slider.spiral()
  local function add(col, other_row, other_col)
    local board = spiral:clone():swap(row, col, other_row, other_col)
    cases[#cases + 1] = board ~= spiral and on(board, "")[1] or nil
  end
  for col = 1, 5 do
    add(col, row, row == 5 and 5 or 1)
    if row == 2 or row == 5 then
      add(col, row - 1, col)
    end
  end
  return cases
end

---@return slider.grade.Case[]
local function blank_anywhere()
  local cases = {}
  for _, cell in ipairs({ { 1, 1 }, { 1, 5 }, { 5, 1 }, { 3, 3 }, { 2, 5 }, { 4, 1 } }) do
    local board = mixed():swap(5, 5, cell[1], cell[2])
    cases[#cases + 1] = on(board, board:legal_moves():sub(1, 1))[1]
  end
  return cases
end

---Scrambles with fixed tiles, and moves in both cases, with whitespace and blocked ones among them.
---@return slider.grade.Case[]
local function random_files()
  local cases = {}
  for seed = 1, RANDOM_FILES do
    local board = explore.scramble(slider.spiral(), { seed = seed }) --[[@as slider.Board]]
    local _, walk = explore.scramble(slider.numbered(30), { seed = seed, moves = 6 * seed })
    for i = 1, seed % 4 do
      local row, col = (seed * i) % 5 + 1, (seed + 2 * i) % 5 + 1
      board:fix(row, col, board:get(row, col) ~= nil)
    end
    cases[seed] = on(board, (walk --[[@as string]]):gsub("()(.)", function(at, move)
      local letter = (at * seed) % 3 == 0 and string.char(move:byte() | 32) or move
      return letter .. (at % 17 == 0 and "\n" or (at + seed) % 7 == 0 and " " or "")
    end) .. "")[1]
  end
  return cases
end

---@return slider.grade.Check[]
function checks.built_in()
  local list, spiral = {}, slider.spiral()
  local function add(name, cases, also)
    list[#list + 1] = { name = name, cases = cases, also = also or {} }
  end
  local _, many = explore.scramble(mixed(), { seed = 1, moves = MANY_MOVES })
  local jumble, walk = explore.scramble(spiral, { seed = 1, moves = 6 })
  ---@cast jumble -nil
  ---@cast walk -nil
  add("prints the board in its frame", on(mixed(), "R"), { frame = true })
  add("the first example, RRRR", on(spiral, "RRRR"), SPIRAL_LINE)
  add("the second example, LRRRUR", on(spiral, "LRRRUR"), SPIRAL_LINE)
  add("a file with no moves", on(mixed(), "", "\n"))
  add("R slides a tile right", on(mixed(), "R", "RR"))
  add("D slides a tile down", on(mixed(), "D", "DD"))
  add("L slides a tile left", on(mixed(), "RRL"))
  add("U slides a tile up", on(mixed(), "DDU"))
  add("nothing comes in from the right edge", on(mixed(), "L", "DL"))
  add("nothing comes in from the bottom edge", on(mixed(), "U", "RU"))
  add("nothing comes in from the left edge", on(mixed(), "RRRRR", "DDDDRRRRR"))
  add("nothing comes in from the top edge", on(mixed(), "DDDDD", "RDDDDD"))
  add("moves go on after one that is ignored", on(mixed(), "LR", "DLD"))
  add("moves in lower case", on(mixed(), "r", "d", "RRl", "DDu"))
  add("spaces among the moves", on(mixed(), "R D", "  R  D "))
  add("tabs and other whitespace among the moves", on(mixed(), "R\tD", "R\fD", "R\vD"))
  add("several lines of moves", on(mixed(), "R\nD", "\nR\n\nD\nR"))
  add("very many moves", on(mixed(), many --[[@as string]]))
  add("the blank can start anywhere", blank_anywhere())
  add(
    "an impassable tile does not slide across",
    { on(mixed():fix(5, 4), "RR")[1], on(mixed():fix(4, 5), "RDL")[1] }
  )
  add(
    "an impassable tile does not slide up or down",
    { on(mixed():fix(4, 5), "DD")[1], on(mixed():fix(5, 4), "DRU")[1] }
  )
  add(
    "an impassable tile prints in lower case",
    on(mixed():fix(1, 1):fix(3, 2), "R"),
    { case = true }
  )
  add("Spiral! for a board that starts as the Spiral", on(spiral, "", "RL"), SPIRAL_LINE)
  add(
    "Spiral! when the moves reach the Spiral",
    on(jumble, notation.invert(walk) --[[@as string]]),
    SPIRAL_LINE
  )
  add("no Spiral! when the moves only pass through it", on(spiral, "RLR", "DUD"), SPIRAL_LINE)
  for row = 1, 5 do
    add(("no Spiral! when row %d is just wrong"):format(row), near_misses(row), SPIRAL_LINE)
  end
  add("random files", random_files(), { case = true, spiral = true })
  return list
end

---@param case slider.grade.Case
---@return string
function checks.text_of(case)
  return case.board:render({ format = "plain" }) .. "\n" .. case.moves
end

---@param case slider.grade.Case
---@return slider.Board
function checks.final_board(case)
  local board = case.board:clone()
  board:apply(case.moves)
  return board
end

return checks
