-- Any text is refused with a printable message, or is a grid that survives a round trip, and in
-- which counting, scanning and finding agree. Its words are hidden once each in a new grid, or refused.
local texts = require("tests.support.texts")
local words = require("slider.words")

return function(text)
  local grid, list, code = words.parse(text)
  local again = words.load(texts.trickle(text, #text % 7 + 1))
  assert(tostring(grid) == tostring(again))
  if not grid then
    assert(code == "syntax" or code == "limit", list)
    return assert(utf8.len(list) and list:find("^%(text%):%d+:%d+: [^\0-\31\127]+$"), list)
  end
  local rows = {}
  for row in tostring(grid):gmatch("[^\n]+") do
    rows[#rows + 1] = row
  end
  local has_holes = (" " .. table.concat(rows, " ") .. " "):find("  ", 1, true)
  assert(
    has_holes or tostring(grid):find("|", 1, true) or tostring(words.new(rows)) == tostring(grid)
  )
  list[#list + 1] = text:sub(-3)
  local placements = grid:scan(list)
  assert(#placements == grid:count(list))
  assert(not placements[1] or grid:mark(placements[1].word)[1].row == placements[1].row)
  assert(utf8.len(grid:render({ color = true })))
  assert(#text > 200 or utf8.len(grid:worksheet(list, { key = true, title = text })))
  if #text % 32 == 0 then -- a list that cannot be made takes its whole allowance
    local made, placed = words.make({ table.unpack(list, 1, math.min(#list, 3)) }, { seed = #text })
    assert(not made or made:count({ placed[1].word }) == 1)
  end
end
