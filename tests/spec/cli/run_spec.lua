local expect = require("tests.support.expect")
local shell = require("tests.support.shell")

local output, refuses = expect.output, expect.refusal

describe("slider run", function()
  it("gives the script the modules and its arguments, options included", function()
    shell.write("s.lua", 'print(require("slider.notation").expand(arg[1]), arg[0], ...)')
    assert.equal("RR\ts.lua\tR2\t--help\n", output("slider run s.lua R2 --help"))
  end)

  it("passes on the script's exit status", function()
    assert.equal(7, shell.run("slider run -", "os.exit(7)").status)
  end)

  it("runs each -e in order with the modules loaded, and else standard input", function()
    assert.equal(
      "RR\n2\n",
      output("slider run -e 'x = 2' -e 'print(notation.expand\"R2\")' -", "print(x)")
    )
    assert.equal("nil\n", output("slider run", "print(slider)"))
  end)

  it("gives a traceback of the script's calls, for an error of any value", function()
    for value, shown in pairs({
      ['"\\27"'] = "stdin:1: \\x1B",
      ["{}"] = "the script raised a table as its error",
      ["setmetatable({}, { __tostring = error })"] = "the script raised a table as its error",
      ['setmetatable({}, { __tostring = function() return "own" end })'] = "own",
      ["nil"] = "nil",
    }) do
      local calls = "\nstack traceback:\n\t[C]: in function 'error'\n\tstdin:1: in main chunk\n"
      local result = shell.run("slider run -", "error(" .. value .. ")")
      result.err = result.err:gsub("in global", "in function") -- Lua 5.5's word
      assert.same({ out = "", err = "slider: " .. shown .. calls, status = 1 }, result)
    end
  end)

  it("goes on at its prompt after a mistake, and joins unfinished lines", function()
    local result =
      shell.run("slider run -i", "x = = 1\nerror('no')\n1 +\n2\nslider.numbered(1, 2), 7\n")
    assert.matches("> >> 3\n> +-+-+\n|1| |\n+-+-+\n7\n> \n", result.out, 1, true)
    assert.matches("near '='\nslider: stdin:1: no\n.*stdin:1: in main chunk\n$", result.err)
  end)

  it("reports a failure to start or to write in one line", function()
    refuses(1, "stdin:1: .*near", "slider run -", "x = = 1")
    refuses(1, "cannot open none.lua", "slider run none.lua")
    refuses(1, "standard output", "slider run - >/dev/full", "print(1)")
  end)
end)
