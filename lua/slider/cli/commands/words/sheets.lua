-- Pages for a printer: one worksheet or key as SVG, or a set of sheets and their keys as HTML.

local escape = require("slider.escape")
local fault = require("slider.internal.fault")
local output = require("slider.cli.output")

local MOST_CELLS = 256 * 256 -- whose letters would be half a millimetre high

-- A page is 256 mm high, which Letter has room for within these margins.
local HEAD = [[
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<title>%s</title>
<style>
@page { margin: 10mm }
body { margin: 0; font-family: system-ui, Helvetica, Arial, sans-serif }
section { width: 180mm; margin: auto; break-inside: avoid }
section + section { break-before: page }
section > svg { display: block }
header { height: 12mm; font-size: 14pt; display: flex; align-items: end }
header span { flex: 1; margin: 0 0 1mm 2mm; border-bottom: 1px solid }
footer { height: 5mm; font-size: 8pt; text-align: right }
</style>
</head>
<body>
]]

---@class slider.cli.Sheet
---@field grid slider.Grid
---@field seed? integer

local sheets = { FORMATS = { worksheet = true, key = true, html = true } }

---@param rows integer
---@param cols integer
function sheets.check_size(rows, cols)
  if rows * cols > MOST_CELLS then
    fault.raise("limit", ("a grid of %dx%d is too large for a page"):format(rows, cols))
  end
end

---@param grid slider.Grid
---@param list slider.WordList
---@param options table
---@param is_key boolean
---@return string
local function svg_of(grid, list, options, is_key)
  return grid:worksheet(list.words, {
    title = options.title,
    key = is_key,
    directions = options.directions,
    lower = options.lower,
    clues = list.clues,
  })
end

---@param set slider.cli.Sheet[]
---@param list slider.WordList
---@param options table
local function print_html(set, list, options)
  output.write(HEAD:format(escape.xml(options.title or "Word search")))
  for _, is_key in ipairs({ false, true }) do
    for number, sheet in ipairs(set) do
      local footer = sheet.seed and ("Puzzle %d, seed %d"):format(number, sheet.seed) or ""
      output.write("<section>\n<header>", is_key and "" or "Name<span></span>", "</header>\n")
      output.write(svg_of(sheet.grid, list, options, is_key))
      output.write("\n<footer>", footer, "</footer>\n</section>\n")
    end
  end
  output.write("</body>\n</html>\n")
end

---@param set slider.cli.Sheet[] several only for HTML
---@param list slider.WordList
---@param options table
function sheets.print(set, list, options)
  for _, sheet in ipairs(set) do
    sheets.check_size(sheet.grid:size())
  end
  if options.format == "html" then
    print_html(set, list, options)
  else
    output.write(svg_of(set[1].grid, list, options, options.format == "key"), "\n")
  end
end

return sheets
