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

local function against_release(what, line, target)
  if harness.released then
    local now, released = harness.race(
      5,
      harness.command("slider " .. line),
      harness.command(harness.released .. " " .. line)
    )
    harness.report_ratio(what, now, released, target)
  end
end
against_release("that search, against the release", "words grid --list list --count", "target 1")

local function report_longer(what, slow, quick, target)
  local times = { harness.time(slow.seconds), harness.time(quick.seconds) }
  harness.report(what, form .. " (%s)", times[1], times[2], slow.seconds / quick.seconds, target)
end

shell.write("all-a", (("a"):rep(500) .. "\n"):rep(500))
shell.write("a", "a\n")
local json, text = harness.race(
  5,
  harness.command("slider words all-a --list a --json"),
  harness.command("slider words all-a --list a")
)
report_longer("250,000 placements, --json against text", json, text, "target 2")

local all_a, long_word = words.parse((("a"):rep(2048) .. "\n"):rep(2048)), ("a"):rep(1800)
local marking, finding = harness.race(
  3,
  harness.call(function()
    return #all_a:unmark():mark(long_word)
  end),
  harness.call(function()
    return #all_a:find(long_word)
  end)
)
report_longer("marking 1,800 a's, against finding them", marking, finding, "2048x2048")

-- Lists of thirty words of four to eight letters.
local pool, lists = {}, {}
for word in shell.read(shell.scratch .. "/list"):gmatch("%l+") do
  pool[#pool + 1] = #word >= 4 and #word <= 8 and word or nil
end
while #lists < 100 do
  local list = {}
  for i = 1, 30 do
    list[i] = model.pick(pool)
  end
  lists[#lists + 1] = list
end
local function make_all(side)
  return harness.call(function()
    local made = 0
    for seed, list in ipairs(lists) do
      made = made + (words.make(list, { rows = side, seed = seed }) and 1 or 0)
    end
    return made
  end)
end
local tight, roomy = harness.race(3, make_all(15), make_all(20))
tight.seconds, roomy.seconds = tight.seconds / #lists, roomy.seconds / #lists
report_longer("making 30 words, 15x15 against 20x20", tight, roomy, "target 10 ms")
harness.report("  lists that fitted 15x15", "%d of %d", tight.figure, #lists)

-- Random words, which cross less easily than real ones.
local function making(count, length, options)
  local list = {}
  for i = 1, count do
    list[i] = harness.random_text(length, "abcdefghijklmnopqrstuvwxyz")
  end
  local name = ("%d-of-%d"):format(count, length)
  shell.write(name, table.concat(list, "\n"))
  local line = ("slider words --make %s --seed 1 %s"):format(name, options or "")
  local refusal = length == 64 and " 2>&1 || test $? = 4" or ""
  return harness.command(("sh -c 'ulimit -v 500000; %s%s'"):format(line, refusal))
end
local many, few = harness.race(3, making(2048, 24), making(205, 24))
report_longer("making 2,048 words of 24 letters, against 205", many, few, "target 10")
local snug, vast = harness.race(1, making(2048, 64), making(2048, 64, "--size 2048"))
harness.report(
  "  of 64 letters, made or refused in 500 MB",
  "%9s, and %9s at 2048x2048 (target 10 s)",
  harness.time(snug.seconds),
  harness.time(vast.seconds)
)
