-- Where a grid begins and ends, and what the reader says about it.
local model = require("tests.support.model")
local sweep = require("tests.support.sweep")
local words = require("slider.words")

-- In these texts '/' is a line break, and in the results '_' is a hole.
local function read(text)
  local grid, list, warnings = words.parse((text:gsub("/", "\n")))
  if not grid then
    return nil, nil, list
  end
  local rows = tostring(grid):gsub("([^\n]) ?", function(cell)
    return cell == " " and "_" or cell
  end)
  return rows:gsub("\n", "/"), table.concat(list, "|"), table.concat(warnings, "\n")
end

describe("a grid file", function()
  -- Each case is a text, its rows, its list, and its warnings; nil for none.
  for _, case in ipairs({
    {
      "abcd/efgh/ijkl/mnop/q/uvwx/yzab",
      "abcd/efgh/ijkl/mnop",
      "q|uvwx|yzab",
      ":1:1: .* 4 rows of 4 letters, and the word list from line 5",
    },
    {
      "CATX/OXXX/WXXX/SDOG/COWS/CAT/DOG",
      "catx/oxxx/wxxx/sdog/cows",
      "CAT|DOG",
      "5 rows of 4 letters, and the word list from line 6",
    },
    { "cat/oxx/co", "cat/oxx", "co", "2 rows of 3 letters" },
    { "cat/oxx/zz", "cat/oxx", "zz", "2 rows of 3 letters" },
    { "2/ab/cd/ef", "ab/cd", "ef", "2 rows of 2 letters" },
    { "cat/oxx/wxx//cat/cow", "cat/oxx/wxx", "cat|cow", "list from line 5" },
    { "cat/oxx/wxx//co/at", "cat/oxx/wxx", "co|at" },
    { "cat/oxx/wxx/-/cat", "cat/oxx/wxx", "cat" },
    { "cat/oxx/wxx/Words:/cat", "cat/oxx/wxx", "cat" },
    { "PETS//CATX/OXXX/WXXX/SDOG", "catx/oxxx/wxxx/sdog", "", "'PETS' is taken as a title" },
    { "Pets/CATX/OXXX", "pets/catx/oxxx", "", "3 rows of 4 letters" },
    { "Pet:/CATX/OXXX", "catx/oxxx", "", "'Pet:' is taken as a title" },
    { "Cats, dogs and cows/cat/oxx", "cat/oxx", "", "taken as a title" },
    { "Pets/Find them/CATX/OXXX/WXXX", "catx/oxxx/wxxx", "", ":3:1: .*'Pets' is taken as a title" },
    { "MY PUZZLE/ANIMALS/cat/oxx/wxx", "cat/oxx/wxx", "", ":3:1: .*'MY PUZZLE'" },
    { "Animals//2/ab/cd", "ab/cd", "", "'Animals'" },
    { "CAT,COW,DOG/C,A,T/O,X,X/W,X,X", "cat/oxx/wxx", "CAT|COW|DOG", "list from line 1" },
    {
      "cat/cow/dog//CATX/OXXX/WXXX/SDOG",
      "catx/oxxx/wxxx/sdog",
      "cat|cow|dog",
      "list from line 1",
    },
    {
      "PETS//cat/sea horse/dog//2x3/C A T/O X X",
      "cat/oxx",
      "cat|sea horse|dog",
      "list from line 3",
    },
    { "D O   G/X   X X/  X X X", "do_g/x_xx/_xxx", "", "3 rows of 4 cells with 3 holes" },
    { "3x4/D O   G/X   X X/  X X X/-/dog", "do_g/x_xx/_xxx", "dog", "3 holes" },
    { "c,a,t,/o,,x,y/w,x,,x", "cat_/o_xy/wx_x", "", "3 holes" },
    { "    A/  B C D//E F G H I", "__a__/_bcd_/_____/efghi", "", "11 holes" },
    { "a b c/d  e f/g h i", "abc/def/ghi", "", "with no holes" },
    { "  a b c/d e f", "abc/def", "", "with no holes" },
    { "kxhfkhkzq//bjzymaqlb/bee, cat, moose", "kxhfkhkzq/bjzymaqlb", "bee|cat|moose", "2 rows" },
    { "cat//oxx//wxx//sxx/cow, ox", "cat/oxx/wxx/sxx", "cow|ox", "4 rows" },
    { "cat//oxx//wxx//cow/ox", "cat/oxx/wxx", "cow|ox", "3 rows" },
    { "abcdefgh/ijklmnop//qrstuvwx", "abcdefgh/ijklmnop/qrstuvwx", "", "3 rows" },
    { "ab/cde/fgh/ijk", "cde/fgh/ijk", "", "'ab' is taken as a title" },
    { "horses/llamas//cats/dogs/cows/emus", "horses/llamas", "cats|dogs|cows|emus" },
    { "horse/llama/cats/dogs/cows/emus", "horse/llama", "cats|dogs|cows|emus", "2 rows" },
    { "cat/oxx/-/horse/llama/moose", "cat/oxx", "horse|llama|moose" },
    { "horse/llama/ox//abcd/efgh/ijkl", "abcd/efgh/ijkl", "horse|llama|ox", "list from line 1" },
    { "cat/ox//c a t/o x x", "cat/oxx", "cat|ox", "list from line 1" },
    { "cat/ox/c a t/o x x", "cat/oxx", "", "'cat' is taken as a title" },
    { "Words:/cat/c a t/o x x", "cat/oxx", "cat", "list from line 1" },
    { "One/Three/Four/2 3/catoxx/-/cat", "cat/oxx", "cat", "'One'" },
    { "c a t/o x x/2/cat/ox", "cat/oxx", "cat|ox", "'2' is passed over" },
    { "c a t/o x x//a/ox", "cat/oxx", "a|ox", "list from line 4" },
    { "c a t/o x x/-/- a/- b", "cat/oxx", "a|b" },
    -- Each case from here on turns on one rule.
    { "3/c a t/o x x/cow", "cat/oxx/cow", "", "3 rows" },
    { "2x3/cat/oxx/at", "cat/oxx", "at" },
    { "2/3/101/010", "101/010", "", "'1' is no letter" },
    { "2 2/1 2/3 4", "12/34", "", "'1' is no letter" },
    { "Cat/oxx", "cat/oxx", "" },
    { "CAT/OXX", "cat/oxx", "" },
    { "# a note/cat/oxx", "cat/oxx", "" },
    { "cat/oxx/#wxx", "cat/oxx", "", "2 rows" },
    { "cat/oxx/Pets:/cat", "cat/oxx", "cat", "^[^\n]*'Pets:' is passed over$" },
    { "horse/llama/Words:/horse", "horse/llama", "horse" },
    { "catdog//cat", "catdog", "cat", "1 row" },
    { "ab//cd/ef/gh", "cd/ef/gh", "", "'ab' is taken as a title" },
    { "abc//def/ghi", "abc/def/ghi", "", "3 rows" },
    { "abcd/efgh//abcd", "abcd/efgh", "abcd", "2 rows" },
    { "abc/def//cfa/ad", "abc/def", "cfa|ad", "2 rows" },
    {
      ("abcdefgh/"):rep(8) .. "/abcdefgh",
      ("abcdefgh/"):rep(7) .. "abcdefgh",
      "abcdefgh",
      "8 rows",
    },
    { "a//b//c", "a/b/c", "" },
    { "a b c/d e f//g h i/j k l/-/ad", "abc/def/ghi/jkl", "ad", "4 rows" },
    { "a b c/d e f//  g", "abc/def/___/_g_", "", "5 holes" },
    { "a b c/d e f/g h i//j k l/m n o", "abc/def/ghi/jkl/mno", "", "5 rows" },
    { "4 2/a b/c d//e f/g h", "ab/cd/ef/gh", "", "4 rows" },
    { "a,b,/c,d,e", "ab_/cde", "", "1 hole$" },
    { "a,,b/,,c", "a_b/__c", "", "3 holes" },
    { "a,b,c/d,,e,", "abc/d_e", "", "line 2 has more or fewer fields" },
    { "  a/b c d", "_a_/bcd", "", "2 holes" },
    { "2 3/a b c/d   e", "abc/d_e", "", "1 hole" },
    { "2 3/a b   c/d e f", "abc/def", "", "no holes" },
    { "a|bc/defg", "a|bc/defg", "", "'|' is no letter" },
    { "a | b c/d e f g", "a|bc/defg", "", "'|' is no letter" },
    { "icecream/ice/ream/cream/cream", "icecream", "ice|ream|cream|cream", "1 row" },
    { "icecream/i/c/e", "icecream", "i|c|e", "1 row" },
    { "cat/oxx/at//horse/llama/moose/ox", "cat/oxx", "at|horse|llama|moose|ox", "2 rows" },
    { "cat/oxx/wxx/at//cow/cat/oxx", "cat/oxx/wxx", "at|cow|cat|oxx", "3 rows" },
    { "cat/cow/ox/Grid:/abcd/efgh/ijkl", "abcd/efgh/ijkl", "cat|cow|ox", "list from line 1" },
    { "cat/cow/ox/3/4/abcd/efgh/ijkl", "abcd/efgh/ijkl", "cat|cow|ox", "list from line 1" },
    { "cat/cow/Words:/horse/llama/moose", "cat/cow", "horse|llama|moose" },
    { "Wordsearch/c a t/o x x", "cat/oxx", "", "'Wordsearch'" },
    { "One/Three/2/3/catoxx", "cat/oxx", "", "'One'" },
    { "One/Three/2/catx", "ca/tx", "", "'One'" },
    { "One/Three/2026/By me/cat/oxx/wxx/-/cat", "cat/oxx/wxx", "cat", "'One'" },
    { "cat/oxx/-/I AM,/A GO", "cat/oxx", "I AM|A GO" },
    { "cat/oxx/-/cat/- a/- b/- c", "cat/oxx", "cat|a|b|c" },
    { "By me/- a t/- x x", "-at/-xx", "", "'By me'" },
    { "cat/oxx/-/2/emu/yak", "cat/oxx", "emu|yak", "'2' is passed over" },
    { "cat/oxx/-/3/emu", "cat/oxx", "emu", "'3' is passed over" },
    { "cat/oxx/Words:/" .. ("elephant/"):rep(8), "cat/oxx", ("elephant|"):rep(7) .. "elephant" },
    {
      "c a t/o x x/ox/" .. ("elephant/"):rep(8),
      "cat/oxx",
      "ox" .. ("|elephant"):rep(8),
      "2 rows",
    },
    { "c a t/o x x/-/x, y, z", "cat/oxx", "x|y|z" },
    { "c/a/t//a", "c/a/t/a", "", "4 rows" },
    { "cat, ox//co/c a t/o x x", "cat/oxx", "cat|ox|co", "list from line 1$" },
    { "Pets/cat, ox/c a t/o x x", "cat/oxx", "cat|ox", "line 2; 'Pets'" },
    { "Pets/Find them//c a t/o x x", "cat/oxx", "", "'Pets'" },
    { "Find them/Pets//c a t/o x x", "cat/oxx", "", "'Find them'" },
    { "Find these:/c a t/o x x", "cat/oxx", "", "letters; 'Find these:'" },
    { "c|a|t/o|x|x/w|x|x", "cat/oxx/wxx", "" },
    { "| c | a |/|---|---|/| o | x |", "ca/ox", "" },
    { "- a t/o x x//at", "-at/oxx", "at", "'%-' is no letter" },
    { "c'a-t/oxxxx/-/ox", "c'a-t/oxxxx", "ox", "''' is no letter" },
  }) do
    it("reads " .. case[1], function()
      local rows, list, said = read(case[1])
      assert.same({ case[2], case[3] }, { rows, list }, said)
      assert.matches(case[4] or "^$", said)
    end)
  end

  it("has holes that no word crosses", function()
    local grid = assert(words.parse("D O   G\nX   X X\n  X X X"))
    assert.same({ 0, 1, " " }, { #grid:find("dog"), #grid:find("do"), (grid:get(1, 3)) })
    grid:mark("g")
    assert.matches("^d o   \27[^\n]*G\27%[0m\nx   x x\n", grid:render({ color = true }))
  end)
end)

describe("one typo in a grid's rows", function()
  local LETTERS = "abcdefghijklmnopqrstuvwxyz"

  local function random_grid()
    local height, width = math.random(2, 10), math.random(2, 10)
    local separator, rows = model.pick({ "", "", " ", "," }), {}
    local has_holes = separator ~= "" and width > 3 and math.random(3) == 1
    for row = 1, height do
      local text = model.text(width, LETTERS)
      local hole = has_holes and 2 + row % (width - 2)
      text = hole and text:sub(1, hole - 1) .. "_" .. text:sub(hole + 1) or text
      text = text:gsub(".", "%0" .. separator):sub(1, -1 - #separator)
      rows[row] = text:gsub("_", separator == " " and " " or "")
    end
    return table.concat(rows, model.pick({ "/", "/", "/", "//" })), height, width
  end

  local function random_list()
    local list = {}
    for i = 1, math.random(0, 4) do
      list[i] = model.text(math.random(2, 8), LETTERS)
    end
    return list[1] and model.pick({ "/", "//", "/-/", "//Words:/" }) .. table.concat(list, "/")
      or ""
  end

  -- A character is lost, or one is put in.
  local function typo(text)
    local at, extra =
      math.random(#text), model.pick({ "", "", "", "/", "/", "q", " ", ",", "#", ":", "-" })
    return text:sub(1, at - 1) .. extra .. text:sub(extra == "" and at + 1 or at)
  end

  -- A typo can make another good file, whose rows end at a heading or an empty line.
  local function is_faultless(text, rows, list)
    local above = text:match("^(.-)/+[-:]/") or text:match("^(.-)/+Words:")
    if rows == text:match("^(.-)//") then
      return true
    end
    local written = (above or text):gsub("^%d+ %d+/", ""):gsub("[ ,]", ""):gsub("/+", "/")
    return written == rows and (above or list == "")
  end

  it("changes the answer only with a new message", function()
    math.randomseed(11)
    local changed, grids = 0, sweep.size(60, 400)
    for _ = 1, grids do
      local grid, height, width = random_grid()
      local size, list = model.pick({ "", "", height .. " " .. width .. "/" }), random_list()
      local rows, own_list, said = read(size .. grid .. list)
      -- Some files have two meanings even with no typo, and those must say which was taken.
      local is_right = rows:gsub("_", "") == grid:gsub("[ ,]", ""):gsub("/+", "/")
      assert.is_true(is_right or said ~= "" or own_list == "", grid .. list)
      for _ = 1, is_right and 25 or 0 do
        local text = size .. typo(grid) .. list
        local new_rows, new_list, now_said = read(text)
        if
          (new_rows ~= rows or new_list ~= own_list) and not is_faultless(text, new_rows, new_list)
        then
          changed = changed + 1
          assert.is_true(
            now_said ~= "" and now_said ~= said,
            size .. grid .. list .. " to " .. text
          )
        end
      end
    end
    assert.is_true(changed > 12.5 * grids)
  end)
end)
