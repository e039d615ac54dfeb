-- slider words: search a grid for words, typed one by one or from a list.

local arguments = require("slider.cli.arguments")
local escape = require("slider.escape")
local fault = require("slider.cli.fault")
local input = require("slider.cli.input")
local json = require("slider.cli.json")
local output = require("slider.cli.output")
local typed = require("slider.cli.typed")
local words = require("slider.words")

local ASSIGNMENT_GRID = {
  "hgamonihra",
  "aomokawons",
  "nfrolbobdn",
  "arfsihcage",
  "lnieewonok",
  "golfundthc",
  "kocataohbi",
  "amrercganh",
  "slgfamallc",
  "alligatorx",
}

---@param path? string
---@param quiet? boolean
---@return slider.Grid
---@return string[] own_list
local function load_grid(path, quiet)
  if not path then
    return words.new(ASSIGNMENT_GRID), {}
  end
  local grid, own_list, warnings = fault.unless(words.load(input.resolve(path)))
  output.warn(quiet and {} or warnings)
  return grid, own_list
end

---@param placements slider.Placement[]
---@param options table
local function print_placements(placements, options)
  for _, found in ipairs(placements) do
    if options.json then
      local fields = {}
      for i, key in ipairs({ "word", "row", "col", "end_row", "end_col", "direction" }) do
        fields[i] = { key, found[key] }
      end
      json.print(fields)
    else
      local form = "%s: row %d, column %d to row %d, column %d, %s\n"
      output.write(
        form:format(
          escape.terminal(found.word),
          found.row,
          found.col,
          found.end_row,
          found.end_col,
          found.direction
        )
      )
    end
  end
end

---@param word string
---@param options table
local function print_not_found(word, options)
  if options.json then
    json.print({ { "word", word }, { "found", false } })
  else
    output.write("Not found: ", escape.terminal(word), "\n")
  end
end

---@param grid slider.Grid
---@param options table
local function print_grid(grid, options)
  output.write(
    grid:render({ format = options.format, color = output.wants_color(options.color) }),
    "\n"
  )
end

---@param grid slider.Grid
---@param list string[]
---@param options table
---@return slider.Placement[]
local function scan(grid, list, options)
  local placements, message, code = grid:scan(list, { max = options.max })
  local mend = code == "budget" and "; raise it with --max" or ""
  return placements or fault.raise(code --[[@as string]], message .. mend)
end

---With --format svg, the one picture at the end is all that is printed.
---@param grid slider.Grid
---@param options table
local function search_typed_words(grid, options)
  local as_picture = options.format == "svg"
  local shows_grid = not options.json and not as_picture
  if shows_grid then
    print_grid(grid, options)
  end
  for word in typed.lines("Word (QUIT to stop): ") do
    if word == "QUIT" then
      break
    end
    local placements = scan(grid, { word }, options)
    grid:mark(placements[1] and word or {})
    if not as_picture then
      print_placements(placements, options)
      if #placements == 0 then
        print_not_found(word, options)
      elseif shows_grid then
        print_grid(grid, options)
      end
    end
  end
  if as_picture then
    print_grid(grid, options)
  end
end

---@param grid slider.Grid
---@param list string[]
---@param options table
local function search_list(grid, list, options)
  local placements = scan(grid, list, options)
  if options.format then
    grid:mark(list)
    return print_grid(grid, options)
  end
  print_placements(placements, options)
  for _, word in ipairs(words.missing(list, placements)) do
    print_not_found(word, options)
  end
end

---@param path? string
---@param options table
local function check_usage(path, options)
  local has_list = options.list or options.own_list
  if options.list and options.own_list then
    arguments.refuse("--list and --own-list do not go together")
  elseif options.count and not has_list then
    arguments.refuse("--count needs --list or --own-list")
  elseif options.format and (options.json or options.count) then
    arguments.refuse("--format goes with neither --json nor --count")
  elseif path == "-" and (not has_list or options.list == "-") then
    arguments.refuse("standard input cannot give both the grid and the words")
  end
end

---@param operands string[]
---@param options table
local function run(operands, options)
  check_usage(operands[1], options)
  local grid, list = load_grid(operands[1], options.quiet)
  if options.list then
    list = fault.unless(words.load_list(input.resolve(options.list)))
  elseif not options.own_list then
    return search_typed_words(grid, options)
  elseif #list == 0 then
    local name = escape.terminal(operands[1] or "the built-in grid")
    fault.raise("syntax", name .. ": no word list follows the grid; give one with --list")
  end
  if not options.count then
    search_list(grid, list, options)
  elseif options.json then
    json.print({ { "count", (fault.unless(grid:count(list))) } })
  else
    output.write((fault.unless(grid:count(list))), "\n")
  end
end

---@type slider.Command
return {
  operands = { least = 0, most = 1, name = "GRID" },
  options = {
    list = "text",
    own_list = "flag",
    count = "flag",
    max = "count",
    format = { "text", "svg" },
    json = "flag",
    color = "when",
    quiet = "flag",
  },
  run = run,
}
