-- The one reader of puzzle files. This is their grammar. Choices are tried from the left, and if
-- none fits, the error is that of the choice that read the most good cells.
--
--   file     = [title] {label} (list | puzzle)                                       head.lua
--   puzzle   = [goal-label goal [label]] board [second] {moves | goal-label after}   single.lua
--   second   = (empty-line | goal-heading) (board | pattern)                         goal.lua
--   after    = goal | figure | moves                   (moves only where goal.lua says)
--   goal     = board | pattern | name
--   list     = {[label] [number] (game-id | brackets | one-line) [moves] newline}    list.lua
--   board    = size form | game-id | form | number one-line [figure]                 board.lua
--   size     = N | N N | N "x" N                       (on a line of its own)
--   game-id  = N "x" N ":" one-line
--   form     = frame | five-rows | brackets | number-rows | one-line                 forms.lua
--   frame    = rule {bar-row [rule]} rule ["Spiral!" | "Solved!"] | {bar-row}
--   brackets = open (one-line | {open row close}) close | {open row close}           brackets.lua
--   one-line = row {row-end row} [row-end] [moves]     (one row alone is a square)   one_line.lua
--   row      = characters | words | bare-word | gapped-words                         cells.lua
--
-- A form only cuts text into rows. They are a board if they are of one length, and have one blank
-- and each number once (tiles.lua).

local fault = require("slider.internal.fault")
local later = require("slider.internal.later")
local moves = require("slider.internal.puzzle_file.moves")
local native = require("slider.native")

local FIVE_ROWS = "^(" .. (("[RGYWOBrgywob ]"):rep(5) .. "\r?\n"):rep(5) .. ")"

---@class slider.Puzzle
---@field board slider.Board the start
---@field moves string as the option `keep` says
---@field goal? slider.Goal the one that the options or the file give
---@field final slider.Board the board after the moves
---@field applied integer
---@field blocked integer
---@field skipped integer
---@field warnings string[]
---@field line? integer in a list, where it stands
---@field error? string why it cannot be read; it then has no board
---@field code? slider.Code

local puzzle_file = {}

---Most files are the assignment's: five rows of colours, and nothing but moves in sight. The rest
---of the reader would find the same board, but loading it takes longer than the whole run.
---@param source slider.Source
---@return slider.Board?
local function read_usual(source)
  local head = source:peek(512)
  local rows = head:match(FIVE_ROWS)
  if not rows or not head:find("^[UDLRudlr \t\r\n]*$", #rows + 1) then
    return nil
  end
  local tiles = rows:gsub("[\r\n]", "")
  local has_no_typo = tiles:find("^[^ ]* [^ ]*$") and tiles:find("[RGYWOB]")
  local moves_have_begun = source.ended or head:find("[UDLudl]")
  if has_no_typo and moves_have_begun then
    source:skip(#rows)
    return native.build(5, 5, "letters", { tiles:gsub(" ", "\0"):byte(1, -1) })
  end
end

---Gives what the action gives, or its fault as a puzzle.
---@param action function
---@return slider.Puzzle?, any
local function attempt(action, ...)
  local puzzle, second, code = fault.catch(action, ...)
  if puzzle or type(code) ~= "string" then
    return puzzle, second
  end
  return { error = second, code = code, warnings = {} }
end

---Reads a file's one puzzle, or else gives an iterator over its list.
---@param source slider.Source
---@param options slider.PuzzleOptions
---@return slider.Puzzle? puzzle
---@return slider.Mark|fun(): slider.Puzzle?|nil stray_or_list
---@return slider.Place? first the list's first line
local function read(source, options)
  if options.strict then
    later("slider.internal.puzzle_file.strict")(source)
  end
  local board = read_usual(source)
  if board then
    local place = { name = source.name, number = 6, column = 1 }
    return moves.make({ board = board, warnings = {} }, options, place, source, true)
  end
  local head = later("slider.internal.puzzle_file.head")(source, options)
  if head.list then
    local list = later("slider.internal.puzzle_file.list")
    return nil, list.each(head.list, head.warnings, options, attempt), head.list
  end
  return later("slider.internal.puzzle_file.single")(head, options)
end

---Iterates over a file's puzzles, and closes the source after the last.
---@param source slider.Source
---@param options slider.PuzzleOptions
---@return fun(): slider.Puzzle?
function puzzle_file.each(source, options)
  local list, ended
  return function()
    local puzzle
    if not list and not ended then
      puzzle, list = attempt(read, source, options)
    end
    puzzle = puzzle or not ended and attempt(list) or nil
    if not puzzle or not puzzle.line then
      ended = true
      source:__close()
    end
    return puzzle
  end
end

---Reads a file that must hold one puzzle.
---@param source slider.Source
---@param options slider.PuzzleOptions
---@return slider.Puzzle
---@return slider.Mark? stray the first text below the board that was not played
function puzzle_file.read_one(source, options)
  local puzzle, stray, first = read(source, options)
  if first then
    fault.at(first, 1, "this is a list of boards, where one is wanted; slider.puzzles reads a list")
  end
  ---@cast puzzle -nil
  return puzzle, stray --[[@as slider.Mark?]]
end

return puzzle_file
