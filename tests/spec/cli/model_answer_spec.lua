local model = require("tests.support.model")
local shell = require("tests.support.shell")
local sweep = require("tests.support.sweep")
local texts = require("tests.support.texts")

local ansi = shell.quote(shell.build .. "/tests/ansi")

local STRAY_WORDS = {
  "GO RR\n",
  "Moves: ",
  "Solution: ",
  "\nGoal: ",
  "# done\n",
  "up ",
  "Board\n",
  "\n",
  "7 8\n",
  "R/D\n",
}

local function random_file()
  local board = table.concat(model.random(5, 5, "RGYWOB", 0.1):rows(), "\n"):gsub("_", " ") .. "\n"
  local text = model.pick({ board, board, texts.SPIRAL })
    .. model.text(model.pick({ 0, 2, 300 }), "UDLRudlr \n\tx3")
    .. model.text(model.pick({ 0, 1, 4 }), STRAY_WORDS)
  text = math.random(4) == 1 and text:gsub(" \n", "\n") or text
  return model.pick({ "", "", "\u{FEFF}" })
    .. text:gsub("\n", model.pick({ "\n", "\n", "\r\n", "\r" }))
end

describe("slider.c", function()
  it("agrees with slider, byte for byte, on random assignment files", function()
    math.randomseed(4)
    local files = sweep.size(100, 500)
    for number = 100, 99 + files do
      shell.write("random" .. number, random_file())
    end
    local loop = "for file in random???; do %s $file; echo $?; done"
    local expected = shell.run(loop:format("slider")).out
    assert.equal(files, select(2, expected:gsub("\n0\n", "")))
    assert.matches("Spiral!", expected)
    assert.equal(expected, shell.run(loop:format(ansi)).out)
  end)

  it("names a bad line, or else counts the blanks", function()
    for text, message in pairs({
      ["RGGGG\nRYWWO\n"] = "line 3 must be five letters or spaces, in ASCII",
      [texts.SPIRAL:gsub(" ", "B")] = "the board must have one blank, and has 0",
      [texts.SPIRAL:gsub("R", " ", 1)] = "the board must have one blank, and has 2",
      [texts.SPIRAL:gsub("O", "0", 1)] = "line 2 must be five letters or spaces, in ASCII",
      [texts.SPIRAL:gsub("O", "OO", 1)] = "line 2 must be five letters or spaces, in ASCII",
      [texts.utf16le(texts.SPIRAL)] = "line 1 must be five letters or spaces, in ASCII",
      [texts.utf16be(texts.SPIRAL):sub(3)] = "line 1 must be five letters or spaces, in ASCII",
      [texts.SPIRAL:gsub("WO", "", 1)] = "line 2 must be five letters or spaces, in ASCII",
    }) do
      shell.write("bad", text)
      local result = shell.run(ansi .. " bad")
      assert.same({ "", 1 }, { result.out, result.status })
      assert.matches("^slider: " .. message .. "\n$", result.err)
    end
  end)

  it("fails on a missing file, a folder, a full disk and wrong usage", function()
    shell.write("good", texts.SPIRAL)
    for arguments, status in pairs({ missing = 1, ["."] = 1, ["good >/dev/full"] = 1, [""] = 2 }) do
      local result = shell.run(ansi .. " " .. arguments)
      assert.same({ status, 1 }, { result.status, #shell.lines(result.err) })
    end
  end)
end)
