-- Test files on disk: a teacher's own, and ours for another grader.

local checks = require("slider.cli.commands.grade.checks")
local escape = require("slider.escape")
local fault = require("slider.internal.fault")
local files = require("slider.cli.commands.grade.files")
local input = require("slider.cli.input")
local output = require("slider.cli.output")
local save = require("slider.cli.save")
local slider = require("slider")
local sys = require("slider.sys")

local REWRITTEN =
  ": warning: the program gets this file as five rows and the moves, with LF line ends"

---@class slider.grade.OwnTest
---@field name string
---@field case slider.grade.Case

local test_files = {}

---A file in the assignment's form is given as it was saved. Students could not be expected to read
---any other, so that is written again.
---@param path string
---@param options table
---@return slider.grade.Case
local function case_in(path, options)
  local board = input.puzzle(path, { quiet = options.quiet }).board
  local rows, cols = board:size()
  if board:kind() ~= "letters" or rows ~= 5 or cols ~= 5 then
    local cause = ": a test must be a 5x5 letter board, as the assignment's are"
    fault.raise("syntax", escape.terminal(path) .. cause)
  end
  local _, moves = fault.unless(slider.load(path))
  local case, saved = { board = board, moves = moves:gsub("\r\n?", "\n") }, files.read(path)
  local text = checks.text_of(case)
  if saved == text or saved == text:gsub("\n$", "") then
    case.text = saved
    return case
  elseif not options.quiet then
    output.note(escape.terminal(path) .. REWRITTEN)
  end
  case.moves = case.moves:gsub("[^\n]$", "%0\n")
  return case
end

---Every file in a folder and those within it, but for hidden ones and the answers NAME.out.
---@param folder string
---@param options table
---@return slider.grade.OwnTest[]
function test_files.read(folder, options)
  local tests = {}
  for _, file in ipairs(files.under(folder)) do
    if not file.name:find("%.out$") then
      table.insert(tests, { name = file.name, case = case_in(file.path, options) })
    end
  end
  if not tests[1] then
    fault.raise("io", escape.terminal(folder) .. ": the folder holds no puzzle file")
  end
  return tests
end

---@param path string
---@param text string
local function write_new(path, text)
  local failure
  if sys.file_type(path) ~= "file" then
    failure = save(path, text)
  elseif files.read(path) ~= text then
    failure = escape.terminal(path) .. ": another file has this name already"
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
  local count, number = 0, 0
  files.make_folder(folder)
  for _, check in ipairs(list) do
    local words = check.name:gsub("[^A-Za-z0-9]+", "-"):gsub("%-$", "")
    number = number + (check.cases[1] and 1 or 0)
    for i, case in ipairs(check.cases) do
      local stem = ("%s/%02d-%s-%d"):format(folder, number, words, i)
      write_new(stem .. ".txt", checks.text_of(case))
      write_new(stem .. ".out", checks.answer_to(case))
      count = count + 1
    end
  end
  return count
end

return test_files
