-- A pandoc filter that turns each code block of the class "puzzle" into its picture and solution.
-- With Slider installed for pandoc's Lua, run:
--
--     pandoc --lua-filter puzzles.lua -s worksheet.md -o worksheet.html
--
-- Add `-M solutions=false` for the copy that students get.

local explore = require("slider.explore")
local slider = require("slider")

local pandoc = require("pandoc")

---@diagnostic disable: undefined-global
local WEB_PAGES =
  { html = true, revealjs = true, slidy = true, slideous = true, s = true, dzslides = true }
local PACKAGES = { epub = true, docx = true, odt = true, ipynb = true }
local FAMILY = FORMAT:gsub("%d+$", "") -- html5 is html, and s5 is s

---A web page takes the picture as it is, and a package or a PDF as a file that pandoc holds in
---memory. Any other format would only link to that file, so it gets the board as text.
---@param board slider.Board
---@param name string
---@return table block
local function picture(board, name)
  local svg = board:render({ format = "svg" })
  if WEB_PAGES[FAMILY] then
    return pandoc.RawBlock("html", svg)
  elseif PACKAGES[FAMILY] or (PANDOC_STATE.output_file or ""):find("%.pdf$") then
    pandoc.mediabag.insert(name .. ".svg", "image/svg+xml", svg)
    return pandoc.Para({ pandoc.Image(board:render({ format = "line" }), name .. ".svg") })
  end
  return pandoc.CodeBlock(tostring(board))
end

---@param puzzle slider.Puzzle
---@return string
local function solution(puzzle)
  local best, message = explore.solve(puzzle.final, puzzle.goal)
  if not best then
    return "No solution: " .. message .. "."
  elseif best.moves == "" then
    return "This one is solved already."
  end
  local form = best.optimal and "Shortest solution (%d): %s" or "A solution (%d): %s"
  return form:format(#best.moves, (best.moves:gsub(".", " %0"):sub(2)))
end

---Reads a block as a puzzle file. A mistake stops pandoc, with the line and column in the block.
---@param text string
---@param name string
---@return slider.Puzzle[]
local function read(text, name)
  local file, puzzles = {}, {}
  function file.read()
    local rest = text
    text = ""
    return rest
  end
  for puzzle in assert(slider.puzzles(file, { name = name })) do
    if puzzle.error then
      error(puzzle.error, 0)
    end
    for _, warning in ipairs(puzzle.warnings) do
      io.stderr:write(warning, "\n")
    end
    puzzles[#puzzles + 1] = puzzle
  end
  return puzzles
end

local count, shows_solutions = 0, true

---@param meta table
local function read_settings(meta)
  shows_solutions = meta.solutions ~= false
end

---@param block table
---@return table? replacement
local function replace(block)
  if not block.classes:includes("puzzle") then
    return nil
  end
  count = count + 1
  local content = {}
  for i, puzzle in ipairs(read(block.text, "puzzle " .. count)) do
    content[#content + 1] = picture(puzzle.final, ("puzzle-%d-%d"):format(count, i))
    content[#content + 1] = shows_solutions and pandoc.Para(solution(puzzle)) or nil
  end
  return pandoc.Div(content, block.attr)
end

return { { Meta = read_settings }, { CodeBlock = replace } }
