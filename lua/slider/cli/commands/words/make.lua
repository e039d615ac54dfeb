-- slider words --make: hide a list's words in a new grid.

local escape = require("slider.escape")
local fault = require("slider.internal.fault")
local input = require("slider.cli.input")
local json = require("slider.cli.json")
local output = require("slider.cli.output")
local read_list = require("slider.cli.commands.words.list")
local results = require("slider.cli.commands.words.results")
local words = require("slider.words")

---The list without its repeats, which are named.
---@param list string[]
---@param placements slider.Placement[]
---@param options table
---@return string[]
local function each_once(list, placements, options)
  local placed, once = {}, {}
  for _, found in ipairs(placements) do
    placed[found.word] = true
  end
  for _, word in ipairs(list) do
    if placed[word] then
      table.insert(once, word)
      placed[word] = nil
    elseif not options.quiet then
      local form = "%s: warning: '%s' is listed twice, and is hidden once"
      output.note(form:format(escape.terminal(options.make), escape.terminal(word)))
    end
  end
  return once
end

---A grid file that leaves nothing to be inferred. Commas keep phrases whole.
---@param grid slider.Grid
---@param list string[]
---@param seed integer
---@param options table
local function print_file(grid, list, seed, options)
  if options.title then
    output.write("# ", escape.terminal(options.title), "\n")
  end
  output.write("# seed ", seed)
  if options.directions then
    output.write(", directions ", table.concat(options.directions, ","))
  end
  output.write(("\n%dx%d\n"):format(grid:size()), tostring(grid), "\n\nWords:\n")
  local has_phrase = table.concat(list):find(" ", 1, true)
  for _, word in ipairs(list) do
    output.write(word, has_phrase and ",\n" or "\n")
  end
end

---@param grid slider.Grid
---@param placements slider.Placement[]
---@param seed integer
local function print_json(grid, placements, seed)
  local rows, objects = {}, {}
  for row in tostring(grid):gmatch("[^\n]+") do
    rows[#rows + 1] = row:gsub(" ", "")
  end
  local write = results.placement_writer(true)
  for i, found in ipairs(placements) do
    objects[i] = json.encoded(write(found))
  end
  json.print({ { "seed", seed }, { "rows", rows }, { "placements", objects } })
end

---@param options table
return function(options)
  local list = read_list(options.make, options)
  local seed, size = options.seed or math.random(0, 999999999), options.size or {}
  local grid, placements, code = words.make(
    list,
    { rows = size.rows, cols = size.cols, seed = seed, directions = options.directions }
  )
  if not grid then
    return fault.raise(code --[[@as string]], input.name(options.make) .. ": " .. placements)
  end
  ---@cast placements slider.Placement[]
  list = each_once(list, placements, options)
  if options.json then
    print_json(grid, placements, seed)
  elseif (options.format or "text") == "text" then
    print_file(grid, list, seed, options)
  else
    results.print_sheet(grid, list, options)
    if not options.seed then -- the other of worksheet and key needs it
      output.note(("the same puzzle comes from --seed %d"):format(seed))
    end
  end
end
