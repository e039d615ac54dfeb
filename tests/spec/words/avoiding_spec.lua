local brute_force = require("tests.support.brute_words")
local model = require("tests.support.model")
local rude = require("slider.internal.words.rude")
local shell = require("tests.support.shell")
local sweep = require("tests.support.sweep")
local words = require("slider.words")

local CHRISTMAS = { "christmas", "santa", "star", "sleigh", "tinsel", "holly" }

local function rows_of(grid)
  return shell.lines(tostring(grid):gsub(" ", "") .. "\n")
end

local function cells_of(found)
  local cells, steps = {}, #found.word - 1
  for i = 0, steps do
    local row = found.row + (found.end_row - found.row) * i // math.max(steps, 1)
    local col = found.col + (found.end_col - found.col) * i // math.max(steps, 1)
    cells[row .. "," .. col] = true
  end
  return cells
end

local function is_within(inner, outer)
  local around = cells_of(outer)
  for cell in pairs(cells_of(inner)) do
    if not around[cell] then
      return false
    end
  end
  return true
end

-- The placements of some words that lie within none of the given ones.
local function strays(rows, list, placements)
  local found = {}
  for _, inner in ipairs(brute_force(rows, list)) do
    local is_covered = false
    for _, outer in ipairs(placements) do
      is_covered = is_covered or is_within(inner, outer)
    end
    found[#found + 1] = not is_covered and inner or nil
  end
  return found
end

describe("a made puzzle", function()
  it("holds no rude word by brute force, but inside a listed one", function()
    local LISTS = { CHRISTMAS, { "class", "titan", "grape", "sussex", "peacock", "is" } }
    for seed = 1, sweep.size(10, 200) do
      local grid, placements = assert(words.make(LISTS[seed % 2 + 1], { seed = seed }))
      assert.same({}, strays(rows_of(grid), rude, placements))
    end
  end)

  it("differs from that of version 1.1.0 in one cell of filler for each rude word", function()
    local before = {} -- each letter is written as the next, so that the rude ones do not show
    for row in
      ("sdufttbhm/fipmmzzjj/osdoubtuf/ujhosuzum/bttsbbjob/iubtuofti/tnsotmobt/ubbftijuo/utmfjhims"):gmatch(
        "[^/]+"
      )
    do
      before[#before + 1] = row:gsub(".", function(letter)
        return string.char(letter:byte() - 1)
      end)
    end
    local grid, placements = assert(words.make(CHRISTMAS, { seed = 16 }))
    local after, blamed, changes = rows_of(grid), {}, 0
    local found = strays(before, rude, placements)
    for _, stray in ipairs(found) do
      for cell in pairs(cells_of(stray)) do
        blamed[cell] = true
      end
    end
    for row = 1, #before do
      for col = 1, #before do
        if before[row]:byte(col) ~= after[row]:byte(col) then
          assert.is_true(blamed[row .. "," .. col])
          changes = changes + 1
        end
      end
    end
    assert.is_true(changes >= 1 and changes <= #found)
    assert.same({}, strays(after, rude, placements))
  end)

  it("gives each word one place of its own, and none to a word that is avoided", function()
    math.randomseed(23)
    for seed = 1, sweep.size(20, 400) do
      local outer, other = "abc" .. model.text(4, "abcdefgh"), "h" .. model.text(4, "defg")
      local first = math.random(4)
      local inner = outer:sub(first, first + math.random(0, 3))
      local list = { model.pick({ inner, inner:reverse() }), other, outer }
      local avoid = { model.text(2, "abcdefgh"), model.text(3, "abcdefgh") }
      local grid, placements = assert(words.make(list, { seed = seed, avoid = avoid }))
      local rows = rows_of(grid)
      assert.same({ 3, {} }, { #placements, words.missing(list, placements) })
      assert.same({ {}, {} }, { strays(rows, list, placements), strays(rows, avoid, placements) })
      for _, one in ipairs(placements) do
        for _, another in ipairs(placements) do
          assert.equal(one == another, is_within(one, another))
        end
      end
    end
  end)

  it("avoids the words of a file", function()
    local make = "slider words --make - --seed 1 --size 12"
    shell.write("avoid.txt", "TEA ate\n")
    for options, is_free in pairs({ [""] = false, [" --avoid avoid.txt"] = true }) do
      local made = shell.run(make .. options, "tree, art, ear")
      assert.equal(is_free, #words.parse(made.out):find("tea") == 0)
    end
  end)
end)
