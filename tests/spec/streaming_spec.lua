local shell = require("tests.support.shell")
local slider = require("slider")
local texts = require("tests.support.texts")

local SPIRAL = texts.SPIRAL

describe("a piece split between two chunks", function()
  it("changes nothing", function()
    local text = SPIRAL .. ("R\r\nL"):rep(20) .. "R12\r\nD1000000000 l2😀é\r\nu3"
    local expected = slider.spiral()
    expected:apply("RRRRDDDDLLUUU")
    for _, encode in ipairs(texts.ENCODINGS) do
      for bytes = 1, 16 do
        local board, tally = slider.simulate(texts.trickle(encode(text), bytes), { repeats = true })
        assert.equal(expected, board)
        assert.same({ 53, 1000000004, 2 }, { tally.applied, tally.blocked, tally.skipped })
        assert.matches("^%(file%):27:15: .*U%+1F600", tally.warnings[1])
      end
    end
  end)

  it("keeps the place of a skipped character far into a file", function()
    local path = shell.write("far", SPIRAL .. ("RL\r\n"):rep(100000) .. ("U"):rep(200000) .. "?")
    assert.matches(":100006:200001: ", select(2, slider.simulate(path)).warnings[1])
  end)

  it("counts broken UTF-16 as skipped", function()
    local text = texts.utf16le(SPIRAL .. "R") .. "\0\xD8" .. "R\0" .. "\0\xDC" .. "R"
    local _, tally = slider.simulate(texts.trickle(text, 3))
    assert.same({ 2, 3 }, { tally.applied, tally.skipped })
  end)
end)

describe("simulate", function()
  it("leaves a file open that it was given", function()
    local file = io.open(shell.write("open", SPIRAL .. "R"))
    assert.equal(1, select(2, slider.simulate(file)).applied)
    assert.equal("file", io.type(file))
    file:close()
  end)

  it("returns a failure to read", function()
    assert.same({ nil, "no: No such file or directory", "io" }, { slider.simulate("no") })
    assert.same({ nil, ".: Is a directory", "io" }, { slider.load(".") })
    assert.equal("io", select(3, slider.load(shell.write("nul", SPIRAL) .. "\0")))
  end)

  it("streams far more than fits in its memory", function()
    shell.write("head", SPIRAL)
    local result = shell.run(
      "{ cat head; yes RL | head -c 90000000; } | (" .. shell.capped(24) .. "slider --json -)"
    )
    assert.matches('"applied":60000000,', result.out)
  end)
end)

describe("past a limit", function()
  for _, case in ipairs({
    { "endless input with no newline", "yes | tr -d '\\n'", "first MiB" },
    { "endless zeros", "cat /dev/zero", "first MiB" },
    { "endless comments", "yes '# and so on'", "first MiB" },
    { "endless empty lines", "yes ''", "first MiB" },
    { "endless rows", "seq 1e9", "at most 128 rows" },
    { "an endless frame", "yes '+-+\n|A|'", "at most 128 rows" },
    { "129 rows", "seq 0 128", "at most 128 rows" },
    { "129 columns", "seq -s ' ' 0 128 | sed 's,$,/,'", "128 columns" },
    { "a huge size", "echo 99999999999999999999; echo 1 0", "at most 128 rows" },
    { "a huge count", "echo 1 0/; echo R1000000001", ":2:2: a repeat count may be at most 10^9" },
    { "an endless count", "printf '1 0/\\nR'; yes 0 | tr -d '\\n'", "at most 10^9" },
  }) do
    it(case[1] .. " is refused, and the limit named", function()
      local form = "{ %s; } 2>/dev/null | (%s timeout 60 slider --repeats --json -)"
      local result = shell.run(form:format(case[2], shell.capped(48)))
      assert.equal(1, result.status)
      assert.matches(case[3], result.err, 1, true)
      assert.matches('"code":"limit"', result.out)
    end)
  end

  it("the first MiB is measured to the end of the board, not of the moves", function()
    local function padded(bytes)
      return "#" .. ("x"):rep(bytes - 6) .. "\n1 0/\n" .. ("R"):rep(3 << 20)
    end
    assert.equal(3 << 20, #select(2, slider.parse(padded(1 << 20))))
    assert.equal("limit", select(3, slider.parse(padded((1 << 20) + 1))))
    assert.equal(3 << 20, #select(2, slider.parse("1 2\n3 0\n" .. ("\n"):rep(3 << 20))))
  end)

  it("load holds at most 64 MiB of moves", function()
    local _, message, code = slider.parse(SPIRAL .. (" "):rep((64 << 20) + 1))
    assert.equal("limit", code)
    assert.matches("64 MiB", message)
  end)
end)

describe("the terminal", function()
  it("never gets a control character from a file or its name", function()
    local name = 'e\27[2J\n\xFF\u{9B}\u{202E}"\\'
    for _, text in ipairs({
      "\27[31mRGGGG\n",
      "Title \u{9B}2J\t\n" .. SPIRAL,
      SPIRAL .. "\27",
      "1 \u{9B}\27/3 0",
    }) do
      shell.write(name, text)
      for _, options in ipairs({ "", "--json" }) do
        local result =
          shell.run(("slider %s %s %s."):format(options, shell.quote(name), shell.quote(name)))
        assert.not_matches("[^ -~\n]", ((result.out .. result.err):gsub("\u{FFFD}", "")))
        assert.equal(2, #shell.lines(result.err))
      end
    end
    local json = shell.run("slider --json " .. shell.quote(name)).out
    assert.matches('{"file":"e\\u001b[2J\\u000a\u{FFFD}\\u009b\\u202e\\"\\\\",', json, 1, true)
  end)

  it("hears nothing of a closed pipe", function()
    shell.write("long", SPIRAL .. ("RL"):rep(50000))
    for _, prefix in ipairs({ "", "trap '' PIPE; " }) do
      local result = shell.run(prefix .. "slider --trace long long | head -n 1")
      assert.same({ "==> long <==\n", "" }, { result.out, result.err })
    end
  end)

  it("stops an endless run with Ctrl-C, in stock Lua too", function()
    local form = "{ echo 1 0/; yes RL; } 2>/dev/null | timeout -k 20 -s INT 0.3 %s"
    assert.equal(124, shell.run(form:format("slider -")).status)
    local result =
      shell.run(form:format(shell.lua .. [[ -e 'require("slider").simulate(io.stdin)']]))
    assert.equal(124, result.status)
  end)
end)
