local pictures = require("tests.support.pictures")
local shell = require("tests.support.shell")
local slider = require("slider")
local texts = require("tests.support.texts")
local words = require("slider.words")

local has_expat, expat = pcall(require, "lxp")

describe("a picture", function()
  it("has every tile's label in its place, and marks the fixed ones", function()
    local picture = slider.new("Ab/_C"):render({ format = "svg" })
    assert.same({ ["1,1"] = "A", ["1,2"] = "B", ["2,2"] = "C" }, pictures.tiles_in(picture))
    assert.equal(1, select(2, picture:gsub('stroke%-linecap="round"', "")))
    assert.equal("11", pictures.tiles_in(slider.numbered(3, 4):render({ format = "svg" }))["3,3"])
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
