local students = require("tests.support.students")
local sweep = require("tests.support.sweep")

local READING, MOVES, IGNORED = "reading the file and printing the frame", "moves", "ignored moves"
local IMPASSABLE, SPIRAL = "impassable tiles", "the Spiral"

describe("slider grade", function()
  -- A fault, the one mistake that is named, the one topic that pays, and the range of a fair score.
  local CHARGED_ONCE = {
    { "LAST_TWICE", "last move is made twice", MOVES, 75, 95 },
    { "BLANK_MOVES", "slide the blank, not the tile", MOVES },
    { "UP_IS_DOWN", "U and D are the wrong way round", MOVES },
    { "LEFT_IS_RIGHT", "L and R are the wrong way round", MOVES },
    { "NO_UP", "U does nothing", MOVES },
    { "CAPITALS_ONLY", "lower case are ignored", MOVES },
    { "FIRST_LETTERS", "only the first letter of each word", MOVES },
    { "STOPS_AT_SPACE", "stop at the first whitespace", MOVES },
    { "ONE_LINE", "only the first line", MOVES },
    { "SPACE_REPEATS", "whitespace repeats the move", MOVES },
    { "READS_256", "only the first 256 moves", MOVES },
    { "COPIES", "old cell is not made blank", MOVES },
    { "MOVES_FIXED", "impassable %(lower%-case%) tile slides", IMPASSABLE },
    { "PRINTS_CAPITALS", "lower case if it is impassable", IMPASSABLE },
    { "JUMPS_FIXED", "record of the blank's place", IMPASSABLE },
    { "WRAPS", "wrap round the edges", IGNORED },
    { "WRAPS_ROWS", "from the next row", IGNORED },
    { "STOPS_WHEN_BLOCKED", "stop at the first that is ignored", IGNORED },
    { "CRASHES_AT_TOP", "crashed %(Abort", IGNORED },
    { "HANGS_WITH_MANY_MOVES", "too slow for so many moves", MOVES },
    { "HANGS_WITH_NO_MOVES", "hangs", READING },
    { "CORNER_BLANK", "blank is taken to start at the bottom right", READING },
    { "NO_FRAME", "not in its frame", READING, 80, 90 },
    { "NO_RULES", "not in its frame", READING, 80, 90 },
    { "SAYS_DONE", "extra text around the board: 'Done.'", READING, 90, 99 },
    { "NO_ROW_ENDS", "the frame is not as", READING, 80, 99 },
    { "CHATTY", "extra text around the board: 'Welcome!'", READING },
    { "TRACES", "extra text", READING },
    { "ZERO_BYTE", "extra text", READING },
    { "COLOURS", "extra text", READING },
    { "NEVER_SPIRAL", "Spiral! is not printed", SPIRAL, 85, 90 },
    { "CORNER_SPIRAL", "Spiral! for a board that is not", SPIRAL },
    { "EARLY_SPIRAL", "Spiral! for a board that is not", SPIRAL },
    { "SKIPS_ROW_3", "Spiral! for a board that is not", SPIRAL },
    { "SKIPS_COLUMN_1", "Spiral! for a board that is not", SPIRAL },
    { "STOPS_AT_SPIRAL", "moves stop at the Spiral", SPIRAL },
    { "SPIRAL_ABOVE", "belongs below it", SPIRAL },
    { "MISSPELT", "must be exactly Spiral!", SPIRAL },
    { "NO_BREAK", "U also does what D should", MOVES },
    { "PADS_CELLS", "the frame is not as", READING },
    { "CRASHES_AT_END", "prints the board and then crashes %(Abort", READING },
    { "WAITS_AT_END", "prints the board and then hangs", READING },
    { "EXITS_1", "exit status is 1", nil, 100, 100 },
  }
  for number = 1, #CHARGED_ONCE, sweep.size(16, 1) do
    local fault, cause, topic, least, most = table.unpack(CHARGED_ONCE[number], 1, 5)
    it("charges " .. fault .. " once: " .. cause, function()
      local marks, status = students.grade(students.write(fault))
      assert.same({ 3, 1, { topic } }, { status, #marks.mistakes, students.lost(marks) })
      for _, given in pairs(marks.causes) do
        assert.matches(cause, given)
      end
      assert.is_true(marks.score >= (least or 75) and marks.score <= (most or 99), marks.score)
    end)
  end

  local NOTHING_WORKS = {
    { "NEVER_READS", "never opens the file" },
    { "ALWAYS_SPIRAL", "never opens the file" },
    { "READS_INPUT", "never opens the file" },
    { "CRASHES", "crashed %(Segm" },
    { "HANGS", "hangs: it did not end" },
    { "FLOODS", "printed without end" },
    { "HOARDS", "crashed" },
    { "KEEPS_LINE_ENDS", "not five rows of five cells" },
    { "WRONG_STREAM", "goes to standard error" },
  }
  for number = 1, sweep.size(1, #NOTHING_WORKS) do
    local fault, cause = table.unpack(NOTHING_WORKS[number])
    it("gives " .. fault .. " the points for ANSI C alone: " .. cause, function()
      local marks = students.grade(students.write(fault))
      assert.same({ 5, 1 }, { marks.score, #marks.mistakes })
      assert.matches(cause, marks.mistakes[1])
      assert.is_true(marks.passed < 10)
    end)
  end

  for _, fault in ipairs(sweep.size({ "READS_WORDS" }, { "READS_WORDS", "SKIPS_SPACES" })) do
    it("tells " .. fault .. " that scanf loses the blank", function()
      local marks = students.grade(students.write(fault))
      assert.equal(1, #marks.mistakes)
      assert.matches("^the blank is lost as the board is read", marks.mistakes[1])
    end)
  end

  it("gives nothing for a topic whose files all go wrong, though for another's mistake", function()
    local marks = students.grade(students.write("OWN_BOARD"))
    local scores = {}
    for _, topic in ipairs(marks.topics) do
      scores[topic.name] = topic.score
    end
    assert.same({ 25, 0, 0 }, { scores[MOVES], scores[IGNORED], scores[IMPASSABLE] })
    assert.is_truthy(marks.causes["an impassable tile does not slide across"])
  end)

  it("ranks a few harmless mistakes above a program that never prints Spiral!", function()
    students.lay_out({ ["harmless.c"] = students.source("REFUSES_FORM_FEED") .. "// the end\n" })
    local class = students.grade_all("harmless.c " .. students.write("NEVER_SPIRAL"))
    assert.is_true(class[1].score >= 90 and class[2].score < 90)
  end)
end)
