local students = require("tests.support.students")
local sweep = require("tests.support.sweep")

local student, grade = students.write, students.grade

describe("slider grade", function()
  -- A fault, the cause that each failure must give, and how many checks fail if that is few.
  local CASES = {
    { "BLANK_MOVES", "slide the blank, not the tile" },
    { "UP_IS_DOWN", "U and D are the wrong way round" },
    { "LEFT_IS_RIGHT", "L and R are the wrong way round" },
    { "NO_UP", "U does nothing" },
    { "CAPITALS_ONLY", "lower case are ignored", 2 },
    { "WRAPS", "wrap round the edges" },
    { "WRAPS_ROWS", "from the next row" },
    { "MOVES_FIXED", "impassable %(lower%-case%) tile slides", 3 },
    { "PRINTS_CAPITALS", "lower case if it is impassable", 2 },
    { "STOPS_WHEN_BLOCKED", "stop at the first that is ignored", 3 },
    { "STOPS_AT_SPACE", "stop at the first whitespace", 4 },
    { "ONE_LINE", "only the first line", 2 },
    { "SPACE_REPEATS", "whitespace repeats the move", 3 },
    { "READS_256", "only the first 256 moves", 1 },
    { "LAST_TWICE", "last move is made twice" },
    { "CORNER_BLANK", "blank is taken to start at the bottom right" },
    { "CORNER_SPIRAL", "Spiral! for a board that is not" },
    { "NEVER_SPIRAL", "Spiral! is not printed", 2 },
    { "EARLY_SPIRAL", "Spiral! for a board that is not", 1 },
    { "SKIPS_ROW_3", "Spiral! for a board that is not", 1 },
    { "SKIPS_COLUMN_1", "Spiral! for a board that is not", 1 },
    { "STOPS_AT_SPIRAL", "moves stop at the Spiral" },
    { "JUMPS_FIXED", "record of the blank's place", 3 },
    { "SPIRAL_ABOVE", "belongs below it", 2 },
    { "ZERO_BYTE", "extra text", 1 },
    { "COLOURS", "extra text", 1 },
    { "KEEPS_LINE_ENDS", "not five rows of five cells", nothing = true },
    { "WRONG_STREAM", "goes to standard error", nothing = true },
    { "HANGS_WITH_MANY_MOVES", "too slow for so many moves", 1 },
    { "MISSPELT", "must be exactly Spiral!", 2 },
    { "COPIES", "old cell is not made blank" },
    { "NO_RULES", "the frame is not as", 1 },
    { "CRASHES_AT_TOP", "crashed %(Abort", 2 },
    { "HANGS_WITH_NO_MOVES", "hangs" },
    { "EXITS_1", "exit status is 1", 1 },
    { "CHATTY", "extra text around the board: 'Welcome!'", 1 },
    { "TRACES", "extra text", 1 },
    { "CRASHES", "crashed %(Segm", nothing = true },
    { "HANGS", "hangs: it did not end", nothing = true },
    { "FLOODS", "printed without end", nothing = true },
    { "HOARDS", "crashed", nothing = true },
    { "READS_INPUT", "prints nothing, and exits with status 1", nothing = true },
  }
  for number = 1, #CASES, sweep.size(5, 1) do
    local case = CASES[number]
    it("tells " .. case[1] .. ": " .. case[2], function()
      local causes, status = grade(student(case[1]))
      assert.same({ 3, case[3] or #causes }, { status, #causes })
      for i = 1, #causes - (case.nothing and 2 or 0) do
        assert.matches(case[2], causes[i])
      end
      assert.equal(case.nothing, causes["exits with status 0"] and case[1] ~= "EXITS_1" or nil)
    end)
  end
end)
