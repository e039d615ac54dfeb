local shell = require("tests.support.shell")
local slider = require("slider")
local texts = require("tests.support.texts")
local words = require("slider.words")

local has_expat, expat = pcall(require, "lxp")

-- Each tile's text, by the corner of its group.
local function tiles_in(picture)
  local tiles = {}
  for x, y, text in
    picture:gmatch('<g transform="translate%((%d+) (%d+)%)".-<text[^>]*>(.-)</text></g>')
  do
    tiles[(y // 64 + 1 | 0) .. "," .. (x // 64 + 1 | 0)] = text
  end
  return tiles
end

describe("a picture", function()
  it("has every tile's label in its place, and marks the fixed ones", function()
    local picture = slider.new("Ab/_C"):render({ format = "svg" })
    assert.same({ ["1,1"] = "A", ["1,2"] = "B", ["2,2"] = "C" }, tiles_in(picture))
    assert.equal(1, select(2, picture:gsub('stroke%-linecap="round"', "")))
    assert.equal("11", tiles_in(slider.numbered(3, 4):render({ format = "svg" }))["3,3"])
  end)

  it("colours a number by its row in the goal", function()
    local function fills(picture)
      local list = {}
      for fill in picture:gmatch('height="54" rx="9" fill="(.-)"') do
        list[#list + 1] = fill
      end
      return list
    end
    local snail = slider.goal("snail", 3)
    local striped = fills(snail:render({ format = "svg", goal = snail }))
    assert.same({ striped[4], striped[6] }, { striped[5], striped[8] })
    assert.not_same(striped, fills(snail:render({ format = "svg" })))
    for _, command in ipairs({ "draw", "draw --animate", "--format svg" }) do
      assert.same(
        striped,
        fills(shell.run("slider " .. command .. " --goal snail -", tostring(snail)).out)
      )
    end
    assert.matches("222m8.*222m4", snail:render({ format = "line", color = true, goal = "snail" }))
  end)

  it("shares no style's name with another animation", function()
    local first = slider.spiral():render({ format = "svg", moves = "R2L", repeats = true })
    local second = slider.spiral():render({ format = "svg", moves = "RL" })
    assert.equal(first .. "\n", shell.run("slider draw --animate -", texts.SPIRAL .. "LRRL").out)
    for _, pattern in ipairs({ "@keyframes ([^{]+)", 'class="(.-)"' }) do
      for name in first:gmatch(pattern) do
        assert.not_matches(name, second, 1, true)
      end
    end
    assert.has_error(function()
      slider.spiral():render({ moves = "R" })
    end)
  end)

  it("rings each marked placement once", function()
    local grid = words.new({ "aba", "xxx" })
    grid:mark("ab")
    grid:mark("AB")
    assert.equal(2, select(2, grid:render({ format = "svg" }):gsub("<path", "")))
  end);

  (has_expat and it or pending)("is well-formed XML in which users' text stays text", function()
    local animation = shell.run("slider draw --animate -", texts.SPIRAL .. "RDLU").out
    local shown = {}
    for _, picture in ipairs({ animation, words.new({ "<&>", "]]'" }):render({ format = "svg" }) }) do
      shown = {}
      local parser = expat.new({
        CharacterData = function(_, text)
          shown[#shown + 1] = text
        end,
      })
      assert(parser:parse(picture))
      assert(parser:parse())
    end
    assert.matches("<&>\n]]'", table.concat(shown), 1, true)
  end)
end)

describe("slider draw", function()
  it("draws the board after its moves", function()
    assert.equal(
      slider.spiral():render({ format = "svg" }) .. "\n",
      shell.run("slider draw -", texts.SPIRAL .. "RL").out
    )
  end)

  it("animates each tile from its start to its place on the final board", function()
    local picture = shell.run('slider draw --animate "$ROOT"/examples/puzzles/jumble.txt').out
    local ends, expected = {}, tiles_in(slider.spiral():render({ format = "svg" }))
    for start, text in pairs(tiles_in(picture)) do
      local frames = picture:match("@keyframes tile%-" .. start:gsub(",", "%%-") .. "%-%x+(%b{})")
        or ""
      local x, y = frames:match(",100%%{transform:translate%((%d+)px,(%d+)px%)}}$")
      ends[x and (y // 64 + 1 | 0) .. "," .. (x // 64 + 1 | 0) or start] = text
    end
    assert.same(expected, ends)
    assert.matches(">48 moves<.*>Spiral!<", picture)
    assert.equal(shell.read("docs/spiral.svg"), picture, "run make picture")
  end)

  it("animates at most 10000 moves that slide", function()
    assert.equal(0, shell.run("slider draw --animate -", texts.SPIRAL .. ("RLL"):rep(5000)).status)
    assert.matches(
      "at most 10000 moves",
      shell.run("slider draw --animate -", texts.SPIRAL .. ("RL"):rep(5001)).err
    )
  end)

  it("replaces a file whole, keeping its mode and any link to it", function()
    local command =
      "echo old > p.svg; chmod 600 p.svg; ln -sf p.svg link; slider draw - -o link && ls -l p.svg && cat p.svg"
    assert.matches("^%-rw%-%-%-%-%-%-%-.*\n<svg", shell.run(command, texts.SPIRAL).out)
  end)

  it("replaces neither the puzzle nor a file behind /dev/stdout", function()
    shell.write("own", texts.SPIRAL)
    assert.equal(2, shell.run("slider draw own -o ./own").status)
    assert.matches(
      "^kept\n<svg",
      shell.run("echo kept > log; slider draw own -o /dev/stdout >> log; cat log").out
    )
  end)

  it("replaces no input under any name, and warns of a misleading name", function()
    shell.write("in", texts.SPIRAL)
    shell.run("cp in other; ln in hard")
    for _, arguments in ipairs({
      "other --goal in -o in",
      "- -o in < in",
      "other --goal - -o in < in",
      "in -o hard",
    }) do
      assert.matches("would replace", shell.run("slider draw " .. arguments).err)
    end
    assert.equal(texts.SPIRAL, shell.read(shell.scratch .. "/in"))
    assert.matches("x.PNG will hold SVG", shell.run("slider draw in -o x.PNG").err)
  end)

  it("leaves the old file, and nothing else, when a write fails", function()
    local command = "mkdir full; echo old > full/p; (trap '' XFSZ; ulimit -f 1; slider draw - -o full/p); "
      .. "echo $?; ls -A full; cat full/p"
    assert.same(
      { out = "1\np\nold\n", err = "full/p: File too large\n", status = 0 },
      shell.run(command, texts.SPIRAL)
    )
    assert.equal(
      "/dev/full: No space left on device\n",
      shell.run("slider draw - -o /dev/full", texts.SPIRAL).err
    )
  end)
end)
