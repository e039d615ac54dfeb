-- Names the cause of a wrong board, by making the usual mistakes and seeing which gives the same.

local notation = require("slider.notation")

local LONG = 1000 -- moves, past which a mistake is tried only if it has explained another failure
local SPIRAL = "RGGGGRYWWORYWWORYYOOBBBB "

---A mistake rewrites the moves, or bends a rule.
---@class slider.grade.Mistake
---@field cause string
---@field edit? fun(moves: string): string
---@field wraps? "edges"|"rows"
---@field moves_fixed? boolean
---@field stops? boolean at a move that is ignored
---@field stops_at_spiral? boolean
---@field jumps_fixed? boolean
---@field copies? boolean
---@field blank? integer where it is assumed to start

---@param pattern string
---@param with string|table
---@return fun(moves: string): string
local function replacing(pattern, with)
  return function(moves)
    return (moves:gsub(pattern, with))
  end
end

---@type slider.grade.Mistake[]
local MISTAKES = {
  {
    cause = "your moves slide the blank, not the tile: U takes the tile below the blank up",
    edit = notation.opposite,
  },
  {
    cause = "U and D are the wrong way round",
    edit = replacing("[UDud]", { U = "D", D = "U", u = "d", d = "u" }),
  },
  {
    cause = "L and R are the wrong way round",
    edit = replacing("[LRlr]", { L = "R", R = "L", l = "r", r = "l" }),
  },
  { cause = "none of the moves is made", edit = replacing(".", "") },
  { cause = "U does nothing", edit = replacing("[Uu]", "") },
  { cause = "D does nothing", edit = replacing("[Dd]", "") },
  { cause = "L does nothing", edit = replacing("[Ll]", "") },
  { cause = "R does nothing", edit = replacing("[Rr]", "") },
  { cause = "moves in lower case are ignored", edit = replacing("[udlr]", "") },
  { cause = "only the first line of moves is read", edit = replacing("\n.*", "") },
  {
    cause = "the moves stop at the first whitespace",
    edit = replacing("([A-Za-z])[ \t-\r].*", "%1"),
  },
  {
    cause = "the moves stop at a tab or other whitespace that is no space",
    edit = replacing("[\t\v\f].*", ""),
  },
  {
    cause = "whitespace repeats the move before it",
    edit = replacing("([A-Za-z])[ \t\v\f]", "%1%1"),
  },
  {
    cause = "the last move is made twice; is the end of the file noticed a read too late?",
    edit = replacing("([A-Za-z])[^A-Za-z]*$", "%1%1"),
  },
  { cause = "the last move is not made", edit = replacing("[A-Za-z][^A-Za-z]*$", "") },
  { cause = "the first move is not made", edit = replacing("^.", "") },
  { cause = "tiles wrap round the edges, where the move should be ignored", wraps = "edges" },
  { cause = "a tile comes in from the next row, where the move should be ignored", wraps = "rows" },
  {
    cause = "an impassable (lower-case) tile slides, where the move should be ignored",
    moves_fixed = true,
  },
  { cause = "the moves stop at the first that is ignored, where they should go on", stops = true },
  { cause = "the moves stop at the Spiral, where they should go on", stops_at_spiral = true },
  {
    cause = "an impassable tile stays put, but your record of the blank's place moves onto it",
    jumps_fixed = true,
  },
  { cause = "a tile is copied into the blank, but its old cell is not made blank", copies = true },
  {
    cause = "the blank is taken to start at the bottom right, but it can start anywhere",
    blank = 24,
  },
}

local STEPS = { U = { 1, 0 }, D = { -1, 0 }, L = { 0, 1 }, R = { 0, -1 } }

---@param blank integer from 0
---@param move string
---@param mistake slider.grade.Mistake|{}
---@return integer? cell
local function source_of(blank, move, mistake)
  local row, col = blank // 5 + STEPS[move][1], blank % 5 + STEPS[move][2]
  if mistake.wraps == "edges" then
    return row % 5 * 5 + col % 5
  end
  return (mistake.wraps or col >= 0 and col < 5) and row * 5 + col or nil
end

---@param moves string
---@return string
local function capitals(moves)
  return (moves:gsub("[^UDLRudlr]", ""):upper())
end

local mistakes = {}

---@param board slider.Board
---@return string
function mistakes.cells_of(board)
  return (table.concat(board:totable()):gsub("_", " "))
end

---@param case slider.grade.Case
---@param mistake slider.grade.Mistake
---@return string cells in capitals
local function simulate(case, mistake)
  local start = mistakes.cells_of(case.board)
  local cells, blank = { start:byte(1, -1) }, mistake.blank or start:find(" ") - 1
  for move in capitals(mistake.edit and mistake.edit(case.moves) or case.moves):gmatch(".") do
    local from = source_of(blank, move, mistake)
    local tile = from and cells[from + 1]
    if mistake.stops_at_spiral and string.char(table.unpack(cells)) == SPIRAL then
      break
    elseif tile and (tile < 97 or mistake.moves_fixed) then
      cells[blank + 1], cells[from + 1], blank = tile, mistake.copies and tile or 32, from --[[@as integer]]
    elseif tile and mistake.jumps_fixed then
      blank = from --[[@as integer]]
    elseif mistake.stops then
      break
    end
  end
  return string.char(table.unpack(cells)):upper()
end

---How well a mistake fits all of a submission's boards; nil if it would have spoilt a right one.
---@param mistake slider.grade.Mistake
---@param runs slider.grade.Run[]
---@return integer?
local function fit(mistake, runs)
  local explained = 0
  for _, run in ipairs(runs) do
    local cells = #run.case.moves <= LONG and run.printed.cells
    if cells and simulate(run.case, mistake) == cells:upper() then
      explained = explained + 1
    elseif cells and cells:upper() == mistakes.cells_of(run.expected):upper() then
      return nil
    end
  end
  return explained
end

---@param run slider.grade.Run the smallest that fails, so one move fewer is right
---@return string?
local function too_many(run)
  local moves, board = capitals(run.case.moves), run.case.board:clone()
  board:apply(moves:sub(1, -2))
  if #moves > 16 and mistakes.cells_of(board):upper() == run.printed.cells:upper() then
    return ("only the first %d moves are made; there may be any number"):format(#moves - 1)
  end
end

---@param run slider.grade.Run one with a wrong board
---@param runs slider.grade.Run[]|{ fits: table } all of the submission's, and what is known of each mistake
---@return string? cause
function mistakes.name(run, runs)
  local best, cause = 0, nil
  runs.fits = runs.fits or {}
  for _, mistake in ipairs(MISTAKES) do
    local is_worth_trying = #run.case.moves <= LONG or (runs.fits[mistake] or 0) > 0
    if is_worth_trying and simulate(run.case, mistake) == run.printed.cells:upper() then
      runs.fits[mistake] = runs.fits[mistake] or fit(mistake, runs) or 0
      best, cause =
        math.max(best, runs.fits[mistake]), runs.fits[mistake] > best and mistake.cause or cause
    end
  end
  return cause or too_many(run)
end

return mistakes
