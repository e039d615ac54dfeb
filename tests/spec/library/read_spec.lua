local game = require("slider.game")
local shell = require("tests.support.shell")
local slider = require("slider")

local TEXT = "1 2/3 0\nGoal: 1 2/0 3\nLRD x"

describe("slider.read", function()
  it("gives the whole puzzle, from a path or from text", function()
    for _, source in ipairs({ shell.write("whole", TEXT), { text = TEXT } }) do
      local results = { slider.read(source, { name = "mine" }) }
      assert.matches("^mine:3:5: warning: ", table.remove(results[1].warnings))
      assert.same({
        {
          board = slider.numbered(2),
          goal = slider.new("1 2/0 3"),
          final = slider.new("0 2/1 3"),
          moves = "LRD",
          applied = 2,
          blocked = 1,
          skipped = 1,
          warnings = {},
        },
      }, results)
    end
  end)

  it("returns what is wrong with a file, a list included", function()
    assert.same({ nil, "no: No such file or directory", "io" }, { slider.read("no") })
    assert.matches("^%(text%):1:3: 1 appears twice", select(2, slider.read({ text = "1 1/3 0" })))
    assert.matches("a list of boards", select(2, slider.read({ text = "1 2/3 0\n1 2/0 3" })))
  end)

  it("raises for a table that is not just a text", function()
    assert.matches(
      "bad argument #1",
      select(2, pcall(slider.read, { text = TEXT, repeats = true }))
    )
  end)

  it("gives a puzzle that starts a game, with its goal and the moves that slid", function()
    local played = game.new(slider.read({ text = TEXT }))
    assert.same({ "RD", slider.new("1 2/0 3") }, { played:moves(), played:goal() })
    assert.is_true(played:undo() and played:solved())
  end)
end)
