-- The text below a board, against a model written from the manual.
local model = require("tests.support.model")
local slider = require("slider")
local sweep = require("tests.support.sweep")
local texts = require("tests.support.texts")

local NAMES = { up = "U", down = "D", left = "L", right = "R" }
local PIECES = {
  "R",
  "d",
  "UL",
  "RDRx",
  "LLLLLLLLLLLLLLLL",
  "up",
  "Down",
  "LEFT",
  "right",
  "old",
  "the",
  "rule",
  "é",
  "2",
  "0",
  ",",
}
local SPACES = { " ", " ", "", "\n", "\r\n", "\t", " # lurid\n" }

local function moves_of_word(word, repeats)
  word = word:gsub("[A-Za-z]+", function(letters)
    return NAMES[letters:lower()]
  end)
  local _, moves = word:gsub("[UDLRudlr]", "")
  local _, letters = word:gsub("[A-Za-z\xC3]", "")
  local played = {}
  for move, digits in (2 * moves > letters and word or ""):gmatch("([UDLRudlr])(%d*)") do
    played[#played + 1] = move:upper():rep(repeats and tonumber(digits) or 1)
  end
  return table.concat(played)
end

describe("the moves below a board", function()
  it("are those of the model, however the text is cut into chunks", function()
    math.randomseed(23)
    for round = 1, sweep.size(30, 150) do
      local pieces, repeats = { "R\n" }, round % 2 == 0
      for i = 2, model.pick({ 5, 50, 3000 }) do
        pieces[i] = model.pick(PIECES) .. model.pick(SPACES)
      end
      local text = table.concat(pieces):gsub("(%d%d)%d+", "%1")
      local expected = text:gsub("#[^\n]*", ""):gsub("%s*(%S+)%s*", function(word)
        return moves_of_word(word, repeats)
      end)
      local board = model.random(3, 4, nil, 0.1)
      local file = table.concat(board:rows(), "/") .. "\n" .. text
      local function read(keep)
        return slider.puzzles(
          texts.trickle(file, math.random(3000)),
          { repeats = repeats, keep = keep }
        )()
      end
      local slid = expected:gsub(".", function(move)
        return not board:slide(move) and ""
      end)
      local all, only_slid = read("all"), read("slid")
      assert.same(
        { expected, slid, board:rows() },
        { all.moves, only_slid.moves, all.final:totable() }
      )
      assert.same(
        { #slid, #expected - #slid, all.warnings },
        { all.applied, all.blocked, only_slid.warnings }
      )
    end
  end)

  it("may be one word, or one comment, of any length", function()
    local long = ("up,down,"):rep(50000) .. " #" .. ("r"):rep(500000) .. "\nR"
    local _, tally = slider.simulate(texts.trickle("1 2/3 0\nD " .. long, 99999))
    assert.same({ 100002, 0, 100000 }, { tally.applied, tally.blocked, tally.skipped })
  end)
end)
