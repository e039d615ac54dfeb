local model = require("tests.support.model")
local shell = require("tests.support.shell")
local texts = require("tests.support.texts")
local words = require("slider.words")

local function read(text)
  local grid, list = assert(words.parse(text))
  return (tostring(grid):gsub(" ", ""):gsub("\n", "/")), table.concat(list, "|")
end

describe("a grid file", function()
  it("gives the same grid in every spelling, encoding and line end", function()
    math.randomseed(8)
    for _ = 1, 1500 do
      local rows, cols, lines = math.random(2, 9), math.random(2, 9), {}
      local separator = model.pick({ "", "", " ", ",", ";", "\t", ", " })
      for row = 1, rows do
        lines[row] =
          model.text(cols, { "a", "B", "c", "É", "ж" }):gsub(utf8.charpattern, "%0" .. separator)
      end
      local size = model.pick({
        "",
        rows .. " " .. cols .. "\n",
        rows .. "\n" .. cols .. "\n",
        rows == cols and rows .. "\n" or "",
      })
      local list = model.pick({ "", "\n", "\n-\nsome\nwords", "\n\nWords:\nsome, words\n" })
      local text = model.pick({ "", "# note\n\n", "A word search of mine\n" })
        .. size
        .. table.concat(lines, model.pick({ "\n", "\n\n", size ~= "" and "" or "\n" }))
        .. list
      text =
        model.pick(texts.ENCODINGS)((text:gsub("\n", model.pick({ "\n", "\r\n", "\r", " \n" }))))
      local grid, own_list = words.load(texts.trickle(text, math.random(40)))
      assert.same(
        { tostring(words.new(lines)), #list > 1 and { "some", "words" } or {} },
        { tostring(grid), own_list },
        text
      )
    end
  end)

  it("with no size ends at the first line of another shape", function()
    assert.same({ "cat/oxx/wxx", "co|cow" }, { read("cat\noxx\nwxx\nco\ncow\n") })
    assert.same({ "cat/oxx/wxx", "cat|cow" }, { read("cat\noxx\nwxx\n\ncat\ncow\n") })
    assert.same({ "cat/oxx", "cat|dog" }, { read("c a t\no x x\ncat\ndog\n") })
    assert.same({ "abc/def/ghi", "" }, { read("abc\ndef\n\nghi\n") })
    assert.same({ "icecream", "ice cream|cream" }, { read("icecream\nice cream\ncream\n") })
    assert.same(
      { "abcde/fghij", "one|abc|three|four" },
      { read("abcde\nfghij\none abc\nthree four") }
    )
    assert.same({ "abcd/efgh/ijkl/mnop", "cat|dog" }, { read("abcd\nefgh\nijkl\nmnop\ncat\ndog") })
  end)

  it("has a word list as people write them", function()
    for list, expected in pairs({
      ["ice cream"] = "ice cream",
      ["ice yak"] = "ice|yak",
      ["Words: ice cream, yak"] = "ice cream|yak",
      ["1. ice\n2) yak\n- a\n• b\n# c"] = "ice|yak|a|b",
    }) do
      assert.same({ "icecream", expected }, { read("1 8\nicecream\n" .. list) })
    end
  end)

  it("has a word list in columns, with clues, or pasted from the web", function()
    for list, expected in pairs({
      ["horse  golf  alligator\ncat  bobcat  dog\nemu"] = "horse|golf|alligator|cat|bobcat|dog|emu",
      ["SEA HORSE    CRAB    EEL"] = "SEA HORSE|CRAB|EEL",
      ["alligator cat\nélan      dog\nsea horse emu"] = "alligator|cat|élan|dog|sea horse|emu",
      ["1. cat   2. sea horse\n3. dog   4. emu"] = "cat|sea horse|dog|emu",
      ["cat  dog cow"] = "cat|dog|cow",
      ["horse: has hooves\ncat: purrs"] = "horse|cat",
      ["Pets: cat, dog\nFarm: cow, pig"] = "cat|dog|cow|pig",
      ["horse, alligator."] = "horse|alligator",
      ["1.horse\n2)cat"] = "horse|cat",
      ["ho\u{200B}rse\n\u{FEFF}cat"] = "horse|cat",
    }) do
      assert.equal(expected, table.concat(words.load_list(texts.trickle(list, 5)), "|"))
    end
  end)

  it("refuses a list past its limit, in a bounded memory", function()
    shell.write("tiny", "1\na\n")
    for _, line in ipairs({ "tiny --list -", "- --own-list" }) do
      local form = "{ cat tiny; yes word; } 2>/dev/null | (%s slider words %s)"
      assert.matches("must be under 64 MiB", shell.run(form:format(shell.capped(200), line)).err)
    end
  end)

  it("warns of a digit or a sign among its letters", function()
    assert.matches(":2:2: warning: '0' is no letter", select(3, words.parse("ab\nc0"))[1])
  end)

  it("may have a title, with a warning", function()
    assert.matches(
      ":1:1: warning: 'Wordsearch' is taken as a title",
      select(3, words.parse("Wordsearch\n1\na"))[1]
    )
  end)

  for text, message in pairs({
    ["ab\ncde\nfgh\nijk"] = "1:3: the row has 2 letters, unlike the lines below",
    ["CH A T\nO X X\nW X X"] = "1:1: 'CH' is more than one letter",
    ["O X X\nA CH T\nW X X"] = "2:3: 'CH' is more than one letter",
    ["2 3\nO X X\nA T CH"] = "3:5: 'CH' is more than one letter",
    ["2\nab\ncd\n2\nef\ngh"] = "4:1: a second grid begins here",
    ["a b\nc d\n\ne f\ng h"] = "4:1: a second grid",
    ["a b\nc d\nab\n\nPuzzle two\ne f\ng h"] = "6:1: a second grid",
    [("abcdefgh\n"):rep(8) .. "\n" .. ("abcdefghi\n"):rep(9)] = "10:1: a second grid",
    ["Word search\nabc def"] = "1:1: this is no row of letters",
    ["a b c\ndef\ng h i"] = "2:1: the row has 3 letters, spaced unlike",
    ["abc\n#ef\nghi"] = "2:1: a line that starts with '#'",
    ["a b c\nd e f\n\ng h"] = "4:4: the row has 2 letters",
    ["a b c d\ne fg h\ni j k l"] = "2:1: the row has 4 letters, spaced unlike",
    ["abcde fghij\nabcdefghij"] = "1:1: the row has 10 letters, spaced unlike",
    ["3\nabc\nde\nfgh"] = "3:3: the row has 2 letters, and the size on line 1 gives 3",
    ["3\nabc\ndef"] = "1:1: the size gives 3 rows, and the file has 2",
    ["2\na b\nc d\ne f"] = "4:1: one row more than the 2",
    ["0\n"] = "1:1: the size must be at least 1",
    ["ab\nc\xE9\n"] = "2:2: the byte 0xE9 is not UTF%-8, and may be Windows%-1252",
    ["ab\ncd\n-\nx\xE9"] = "4:2: the byte 0xE9 is not UTF%-8, and may be Windows%-1252",
    ["a\27\ncd"] = "1:2: U%+001B is a control character",
    ["2\n\u{301}a\ncd"] = "2:1: .* is no letter",
    ['"",""\n'] = "1:1: there is no grid:",
    [""] = "1:1: there is no grid",
  }) do
    it("is refused at " .. message, function()
      local _, actual, code = words.parse(text)
      assert.equal("syntax", code)
      assert.matches("^%(text%):" .. message, actual)
    end)
  end

  it("may be 2048x2048, and past that is refused with little memory", function()
    assert.same({ 2048, 2048 }, { words.parse((("x"):rep(2048) .. "\n"):rep(2048)):size() })
    for _, endless in ipairs({
      "echo 2049; yes",
      "echo 9 99999999999999999999",
      "yes abc",
      "yes | tr -d '\\n'",
      "yes ''",
    }) do
      local result = shell.run(
        ("{ %s; } 2>/dev/null | (%s slider words - --own-list)"):format(endless, shell.capped(32))
      )
      assert.equal(1, result.status)
      assert.is_truthy(result.err:find("at most 2048") or result.err:find("within a MiB"))
    end
  end)
end)

describe("slider words", function()
  local GRID = "c a t\no x x\nw x x\n"
  shell.write("grid", "3\n" .. GRID .. "cow\ndog\nCOW\n")

  it("capitalises each word typed, until QUIT", function()
    local result = shell.run("slider words grid", "cat\r\n\nquit\nd\27g\nCow\nQUIT\ncat\n")
    local expected = GRID
      .. "cat: row 1, column 1 to row 1, column 3, forward\nC A T\no x x\nw x x\n"
      .. "Not found: quit\nNot found: d\\x1Bg\n"
      .. "Cow: row 1, column 1 to row 3, column 1, downward\nC A T\nO x x\nW x x\n"
    assert.same({ out = expected, err = "", status = 0 }, result)
  end)

  it("refuses a typed word in Windows-1252, and goes on", function()
    local result = shell.run("slider words grid --json", "\xE9t\xE9\ncow\n")
    assert.same({ 1, 1 }, { result.status, #shell.lines(result.out) })
    assert.matches("Windows%-1252", result.err)
  end)

  it("says when a list's phrases may be several words", function()
    local line = "slider words grid --list -"
    assert.matches("'cat cow' is taken as one phrase", shell.run(line, "cat cow\n").err)
    assert.equal("", shell.run(line, "sea horse\n").err)
  end)

  it("searches only the directions that it is given", function()
    local line = "slider words grid --list - --directions forward,downward"
    assert.equal("2\n", shell.run(line .. " --count", "cat\ncow\ntac\nwoc\n").out)
    assert.equal("Not found: tac\n", shell.run(line, "tac\n").out)
    assert.equal(GRID, shell.run(line .. " --format text", "tac\n").out)
  end)

  it("has the assignment's grid built in", function()
    local result = shell.run("slider words")
    assert.same(
      { shell.read("examples/words/animals.txt"):sub(4), 0 },
      { result.out, result.status }
    )
  end)

  it("finds a list, then names each word not found, once", function()
    local found = "cow: row 1, column 1 to row 3, column 1, downward\n"
    assert.equal(found .. "Not found: dog\n", shell.run("slider words grid --own-list").out)
    assert.equal(
      found .. "Not found: a b\n",
      shell.run("slider words grid --list -", texts.utf16le("a b\r\nAB\r\ncow")).out
    )
    assert.equal(
      "C a t\nO x x\nW x x\n",
      shell.run("slider words grid --own-list --format text").out
    )
  end)

  it("counts, and prints JSON", function()
    assert.equal("7\n", shell.run("slider words grid --list - --count", "xx\ncat\n").out)
    assert.equal('{"count":1}\n', shell.run("slider words grid --own-list --count --json").out)
    assert.equal(
      '{"word":"cow","row":1,"col":1,"end_row":3,"end_col":1,"direction":"downward"}\n{"word":"dog","found":false}\n',
      shell.run("slider words grid --own-list --json").out
    )
  end)

  it("says which option raises a spent allowance", function()
    local result = shell.run("slider words grid --list - --max 2", "x")
    assert.equal(4, result.status)
    assert.matches("4 placements.*%-%-max", result.err)
  end)

  it("refuses what it cannot do", function()
    for line, status in pairs({
      ["--count"] = 2,
      ["--own-list"] = 1,
      ["-"] = 2,
      ["--directions forward,sideways"] = 2,
      ["--seed 1"] = 2,
      ["--format key"] = 2,
      ["grid --make grid"] = 2,
      ["--make grid --size 0x3"] = 2,
      ["a b"] = 2,
      ["--list none"] = 1,
    }) do
      local result = shell.run("slider words " .. line)
      assert.same({ "", status, 1 }, { result.out, result.status, #shell.lines(result.err) })
    end
  end)
end)
