local harness = require("tests.bench.harness")
local model = require("tests.support.model")
local shell = require("tests.support.shell")
local words = require("slider.words")

math.randomseed(1)
local SIDE, DICTIONARY = 1000, "/usr/share/dict/american-english-large"

local function english_words(count)
  local list = {}
  for word in assert(io.open(DICTIONARY), "this needs Debian's wamerican-large"):lines() do
    list[#list + 1] = word:match("^%l+$")
  end
  list = table.move(model.shuffle(list), 1, count, 1, {})
  table.sort(list)
  return table.concat(list, "\n") .. "\n"
end

-- Every line of the grid, in the eight directions, for grep.
local function all_lines(rows)
  local lines = { table.unpack(rows) }
  for _, slant in ipairs({ 0, 1, -1 }) do
    for first = 1 - (slant == 1 and SIDE - 1 or 0), SIDE + (slant == -1 and SIDE - 1 or 0) do
      local letters = {}
      for row = 1, SIDE do
        local col = first + slant * (row - 1)
        letters[row] = col >= 1 and rows[row]:sub(col, col) or ""
      end
      lines[#lines + 1] = table.concat(letters)
    end
  end
  local forward = table.concat(lines, "\n")
  return forward .. "\n" .. forward:reverse() .. "\n"
end

local rows = {}
for row = 1, SIDE do
  rows[row] = harness.random_text(SIDE, "abcdefghijklmnopqrstuvwxyz")
end
shell.write("list", english_words(100000))
shell.write("grid", SIDE .. "\n" .. table.concat(rows, "\n"):gsub("%l", "%0 "))
shell.write("lines", all_lines(rows))
local ours, grep = harness.race(
  7,
  harness.command("slider words grid --list list --count", 3),
  harness.command("env LC_ALL=C grep -F -o -f list lines")
)
harness.report_ratio("100,000 words in 1000x1000, against grep", ours, grep, "target 4")
harness.report("  memory", "%.0f MB (target 100)", ours.figure)

local runs = {}
for length = 1, 500 do
  runs[length] = ("a"):rep(length)
end
local function one_letter(side)
  local grid = words.parse((("a"):rep(side) .. "\n"):rep(side))
  return harness.call(function()
    return grid:count(runs)
  end)
end
local small, large = harness.race(7, one_letter(1024), one_letter(2048))
local form = "%9s against %9s: %.1f times as long"
harness.report(
  "one letter, 2048x2048 against 1024x1024",
  form,
  harness.time(large.seconds),
  harness.time(small.seconds),
  large.seconds / small.seconds
)
