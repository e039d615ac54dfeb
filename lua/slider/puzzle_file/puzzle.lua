-- The one reader of puzzle files: a board, then moves. The assignment's own form is tried first, so
-- that such a file is always read as the assignment says, and loads no more code than this.

local fault = require("slider.support.fault")
local native = require("slider.native")
local source = require("slider.text.source")

---@class slider.Puzzle
---@field board slider.Board
---@field moves slider.Source the text after the board
---@field line integer where that text begins
---@field warnings string[]

---@class slider.Tally
---@field applied integer
---@field blocked integer
---@field skipped integer
---@field warnings string[]

local puzzle = {}

---@param text slider.Source
---@param strict? boolean
---@return slider.Puzzle
function puzzle.read_board(text, strict)
  local board, moves_or_cause, line, column = native.five_lines(text:peek(64))
  if strict then
    require("slider.puzzle_file.strict")(text.name, board, moves_or_cause, line, column)
  end
  if not board then
    return require("slider.puzzle_file.board").from_source(text)
  end
  text:skip(moves_or_cause - 1)
  return { board = board, moves = text, line = 6, warnings = {} }
end

---Iterates over the text in pieces that never end inside a CRLF, a character or a repeat count.
---@param text slider.Source
---@param repeats? boolean
---@return fun(): string?
local function whole_pieces(text, repeats)
  local held = ""
  return function()
    local chunk = text:take()
    local piece = held .. (chunk or "")
    local tail = chunk and piece:sub(-12) or ""
    held = tail:match("\r$")
      or tail:match("[\xC0-\xFF][\x80-\xBF]?[\x80-\xBF]?$")
      or repeats and tail:match("[UDLRudlr]%d*$")
      or ""
    if chunk or piece ~= "" then
      return held == "" and piece or piece:sub(1, -#held - 1)
    end
  end
end

---Makes the puzzle's moves on a board, a piece of text at a time.
---@param read slider.Puzzle
---@param board slider.Board
---@param options slider.SimulateOptions
---@param on_piece? fun(piece: string)
---@return slider.Tally
function puzzle.play(read, board, options, on_piece)
  local tally = { applied = 0, blocked = 0, skipped = 0, warnings = read.warnings }
  local line, column = read.line, 1
  local first ---@type slider.Spot?
  for piece in whole_pieces(read.moves, options.repeats) do
    local applied, blocked, skipped, at =
      native.apply(board, piece, options.blank_moves, options.repeats)
    if not applied or at and not first then
      -- With no `applied`, a count is too large, and its index comes in the place of `blocked`.
      local notes = require("slider.puzzle_file.move_notes")
      first = notes.spot(read.moves.name, line, column, piece, at or blocked)
      if not applied then
        fault.at(first, first.column, notes.COUNT_TOO_LARGE, "limit")
      end
    end
    tally.applied, tally.blocked = tally.applied + applied, tally.blocked + blocked
    tally.skipped = tally.skipped + skipped
    line, column = native.advance(piece, line, column)
    if on_piece then
      on_piece(piece)
    end
  end
  if first then
    local warning = require("slider.puzzle_file.move_notes").skipped(first, tally.skipped, options.repeats)
    table.insert(tally.warnings, warning)
  end
  return tally
end

---@param input string|slider.Readable
---@param options slider.SimulateOptions
---@return slider.Board final
---@return slider.Tally
function puzzle.simulate(input, options)
  local opened <close> = source.open(input, options.name)
  local read = puzzle.read_board(opened, options.strict)
  local on_piece = options.trace and require("slider.puzzle_file.trace")(read.board, options)
  return read.board, puzzle.play(read, read.board, options, on_piece)
end

return puzzle
