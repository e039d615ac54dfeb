local shell = require("tests.support.shell")
local texts = require("tests.support.texts")

local SPIRAL = texts.SPIRAL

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

  it("is told of a board that a trace cannot print, and then gets the rest of the list", function()
    local list = "1 2/3 0\nRGGGG/RYWWO/RYWWO/RYYOO/BBBB_\n"
    local result = shell.run("slider --trace --format plain -", list)
    assert.same(
      { "-: the plain format is only for 5x5 letter boards\n", 1 },
      { result.err, result.status }
    )
    assert.matches("BBBB \n$", result.out)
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
