-- Test files on disk: a teacher's own, and ours for another grader.

local checks = require("slider.cli.commands.grade.checks")
local escape = require("slider.escape")
local fault = require("slider.internal.fault")
local input = require("slider.cli.input")
local process = require("slider.process")
local save = require("slider.cli.save")
local slider = require("slider")
local sys = require("slider.sys")

local DEEPEST = 8 -- folders within folders, which a link could make endless

local test_files = {}

---@param path string
---@param name string
---@param options table
---@return slider.grade.Check
local function check_of(path, name, options)
  local puzzle = input.puzzle(path, { quiet = options.quiet })
  local rows, cols = puzzle.board:size()
  if puzzle.board:kind() ~= "letters" or rows ~= 5 or cols ~= 5 then
    fault.raise(
      "syntax",
      escape.terminal(path) .. ": a test must be a 5x5 letter board, as the assignment's are"
    )
  end
  local _, moves = fault.unless(slider.load(path))
  moves = moves:gsub("\r\n?", "\n"):gsub("[^\n]$", "%0\n") -- what the assignment leaves open
  return {
    name = name,
    cases = { { board = puzzle.board, moves = moves } },
    also = { case = true, spiral = true },
  }
end

---Adds a check for every file in a folder, but for hidden ones and the answers NAME.out.
---@param list slider.grade.Check[]
---@param folder string
---@param options table
---@param prefix? string the way there from the first folder
function test_files.read(list, folder, options, prefix)
  local names, message = process.list_folder(folder)
  local before = #list
  table.sort(names or fault.raise("io", escape.terminal(message or "")))
  for _, name in ipairs(names or {}) do
    local path, shown = folder .. "/" .. name, (prefix or "") .. name
    local is_test = not name:find("^%.") and not name:find("%.out$")
    if is_test and process.list_folder(path) and select(2, shown:gsub("/", "")) < DEEPEST then
      test_files.read(list, path, options, shown .. "/")
    elseif is_test then
      list[#list + 1] = check_of(path, "file " .. shown, options)
    end
  end
  if #list == before and not prefix then
    fault.raise("io", escape.terminal(folder) .. ": the folder holds no puzzle file")
  end
end

---@param path string
---@param text string
local function write_new(path, text)
  local old = sys.file_type(path) == "file" and io.open(path, "rb")
  local failure = old
      and old:read("a") ~= text
      and escape.terminal(path) .. ": another file has this name already"
    or not old and save(path, text)
  if old then
    old:close()
  end
  if failure then
    fault.raise("io", failure)
  end
end

---Writes NAME.txt and its answer NAME.out for each case.
---@param list slider.grade.Check[]
---@param folder string
---@return integer count
function test_files.write(list, folder)
  local count = 0
  if not process.list_folder(folder) then
    local made, message = process.make_folder(folder)
    count = made and 0 or fault.raise("io", escape.terminal(message or ""))
  end
  for number, check in ipairs(list) do
    local words = check.name:gsub("[^A-Za-z0-9]+", "-"):gsub("%-$", "")
    for i, case in ipairs(check.cases) do
      local stem, final =
        ("%s/%02d-%s-%d"):format(folder, number, words, i), checks.final_board(case)
      write_new(stem .. ".txt", checks.text_of(case))
      write_new(stem .. ".out", tostring(final) .. (final:is_spiral() and "\nSpiral!\n" or "\n"))
      count = count + 1
    end
  end
  return count
end

return test_files
