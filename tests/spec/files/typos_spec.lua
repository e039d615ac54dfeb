-- Properties of the reader, over every form.
local model = require("tests.support.model")
local slider = require("slider")
local spellings = require("tests.support.spellings")
local sweep = require("tests.support.sweep")
local texts = require("tests.support.texts")

local ROUNDS = tonumber(os.getenv("SLIDER_ROUNDS")) or sweep.size(8, 60)

local function any_board(least)
  if math.random(3) == 1 then
    return model.random(5, 5, "RGYWOB", 0.05)
  end
  local rows = math.random(least, 5)
  return model.random(
    rows,
    model.pick({ rows, math.random(least, 5) }),
    nil,
    model.pick({ 0, 0, 0.1 })
  )
end

local function read(text)
  local puzzles, messages = {}, {}
  for puzzle in slider.puzzles(texts.trickle(text, 4096)) do
    puzzles[#puzzles + 1], messages[#messages + 1] = puzzle, puzzle.error
    table.move(puzzle.warnings, 1, #puzzle.warnings, #messages + 1, messages)
  end
  return puzzles[1], messages
end

describe("every form", function()
  it("may have an empty last cell after a fixed tile", function()
    assert.equal(slider.new("5 [3] 0/1 2 4"), slider.new("5;[3];\n1;2;4"))
  end)

  it("gives its board, its moves and its goal, with no warning", function()
    math.randomseed(21)
    for _ = 1, 3 * ROUNDS do
      local board = any_board(2)
      local goal = model.random(#board, #board[1], not board.numbered and "RGYWOB" or nil, 0)
      local kind = board.numbered and "numbers" or "letters"
      local moves = model.text(math.random(0, 6), "UDLR")
      for name, text in spellings.each(board) do
        local goal_text = math.random(2) == 1 and spellings[kind][name](goal)
        local is_line = not text:find("\n")
        local label = model.pick({ "\nGoal:\n", "\n\nTarget state:\n" })
        local above =
          model.pick({ "", "Start:\n", "# mine\n\n", is_line and "Initial state: " or "" })
        local between =
          model.pick({ "\n", "\n\nMoves: ", is_line and not goal_text and " " or "\n" })
        local file = above .. text .. (goal_text and label .. goal_text or "") .. between .. moves
        local puzzle = read(file)
        local warnings =
          table.concat(puzzle.warnings):gsub("^[^ ]* warning: these moves do not.*", "")
        assert.same({ board:rows(), moves, goal_text and goal:rows() or false, "" }, {
          puzzle.error or puzzle.board:totable(),
          puzzle.moves,
          puzzle.goal and puzzle.goal:totable() or false,
          warnings,
        }, file)
      end
    end
  end)
end)

describe("one typo", function()
  local TYPOS = "0178xlORg ,;/|.-+[]():é\t\n"

  -- Drops, changes or adds a character, and tells on which line.
  local function mistype(text)
    local characters, typos = {}, {}
    for character in text:gmatch(utf8.charpattern) do
      characters[#characters + 1] = character
    end
    for typo in TYPOS:gmatch(utf8.charpattern) do
      typos[#typos + 1] = typo
    end
    local at, typo = math.random(#characters), model.pick(typos)
    local old, line =
      characters[at], 1 + select(2, table.concat(characters, "", 1, at - 1):gsub("\n", ""))
    characters[at] = model.pick({ "", typo, typo .. old })
    return table.concat(characters), line, old, characters[at]
  end

  local function names_line(message, line)
    return message:find("^%(file%):" .. line .. ":") or message:find("line " .. line .. "%f[%D]")
  end

  -- What no reader could place: one letter for another, a letter board with no blank at all, a
  -- bracket that fixes a tile, and a row's end that makes another rectangle. A comment can
  -- swallow a row too, and a row that ends in an unwritten blank is short already.
  local function is_untraceable(board, puzzle, old, new)
    if board.numbered then
      local same_order = puzzle.board
        and table.concat(puzzle.board:totable(), " "):gsub("[][]", "")
          == table.concat(board:rows(), " "):gsub("[][]", "")
      return same_order and (old .. new):find("[][()\t\n]")
        or puzzle.board and new:find("[/|;]") and puzzle.board:size() ~= #board
    end
    return puzzle.board and old:find("%a") and new:find("^%a$")
      or (puzzle.error or ""):find("has no blank")
  end

  it("gives the same board, or a message that names its line", function()
    math.randomseed(22)
    local failures = {}
    for _ = 1, ROUNDS do
      local board = any_board(3)
      local expected = slider.new(board:rows())
      for name, text in spellings.each(board) do
        for _ = 1, 12 do
          local mistyped, line, old, new = mistype(text)
          local puzzle, messages = read(mistyped .. model.pick({ "\n", "\nRD\n" }))
          local named = puzzle.board == expected
            or is_untraceable(board, puzzle, old, new)
            or name == "commented" and (old .. new):find("\n")
            or name == "delimited" and board.col == #board[1]
          for _, message in ipairs(messages) do
            -- A line break, be it stray or lost, belongs to two lines.
            named = named
              or names_line(message, line)
              or (old .. new):find("\n") and names_line(message, line + 1)
              or mistyped:find("\n\n") and message:find("ends on line " .. line - 1 .. "$")
          end
          failures[#failures + 1] = not named
              and ("line %d: %q: %s")
                :format(
                  line,
                  (mistyped:gsub("[-+─┼][-+─┼][-+─┼]+", "==")),
                  puzzle.error
                    or tostring(puzzle.board:render({ format = "line" }))
                      .. table.concat(puzzle.warnings)
                )
                :gsub("\\\n", "⏎")
            or nil
        end
      end
    end
    assert(not failures[1], #failures .. " failures\n" .. table.concat(failures, "\n"))
  end)
end)
