-- Marks one submission.

local compat = require("slider.internal.compat")
local mistakes = require("slider.cli.commands.grade.mistakes")
local new_runner = require("slider.cli.commands.grade.runner")
local process = require("slider.process")
local sys = require("slider.sys")
local verdict = require("slider.cli.commands.grade.verdict")

local BUILDS = "builds as ANSI C"
local FIRST_ERRORS = 6 -- lines
local SHRINKING_SECONDS, FEW_MOVES = 1, 200 -- for one submission; few enough to try dropping each

---@class slider.grade.Result
---@field name string
---@field cause? string nil if it passed
---@field run? slider.grade.Run the smallest that shows the cause

---@class slider.grade.Marks
---@field submission string
---@field results slider.grade.Result[]
---@field passed integer
---@field is_missing? boolean
---@field has_program boolean

---@param errors string
---@return string
local function first_errors(errors)
  local lines = {}
  -- A linker names what is missing in lines that do not say "error".
  local at = errors:find("[Uu]ndefined [rs]") or errors:find("error: ") or 1
  local start = errors:sub(1, at):match("^.*\n()") or 1
  for line in errors:sub(start):gmatch("[^\n]+") do
    lines[#lines + 1] = #lines < FIRST_ERRORS and line:sub(1, 200) or nil
  end
  return table.concat(lines, "\n")
end

---Gives the runner its program, if there is one to be had.
---@param runner slider.grade.Runner
---@param path string
---@return slider.grade.Result? built nil for a submission that is a program already
local function prepare(runner, path)
  local is_folder = process.list_folder(path) ~= nil
  local file = is_folder and path .. "/slider.c" or path
  local source = sys.file_type(file) == "file" and sys.resolve(file)
  if not source then
    return {
      name = BUILDS,
      cause = is_folder and "the folder holds no slider.c" or "there is no such file",
    }
  elseif not file:find("%.c$") then
    runner.program = source
    return nil
  end
  -- The compiler goes by the name, which a link's target need not share.
  source = sys.resolve(file:match("^.*/") or ".") .. "/" .. file:match("[^/]*$")
  local errors = runner:compile(source, "-ansi", "-pedantic")
  local later_errors = errors and runner:compile(source)
  local cause = runner.program and "it builds only as later C" or "it does not build"
  return { name = BUILDS, cause = errors and cause .. ":\n" .. first_errors(later_errors or errors) }
end

---The same failure with fewer moves: the shortest start of them, and then each one dropped if it can be.
---@param runner slider.grade.Runner
---@param run slider.grade.Run
---@param also table
---@param deadline number
---@return slider.grade.Run
local function shrink(runner, run, also, deadline)
  local cause = verdict.of(run, also)
  local function still_fails(moves)
    local trial = sys.now() < deadline
      and runner:run({ board = run.case.board, moves = moves .. "\n" })
    run = trial and verdict.of(trial, also) == cause and trial or run
    return run == trial
  end
  local all, passes = run.case.moves:gsub("\n$", ""), 0
  local fails = #all
  while fails - passes > 1 do
    local middle = (passes + fails) // 2
    if still_fails(all:sub(1, middle)) then
      fails = middle
    else
      passes = middle
    end
  end
  all = all:sub(1, fails)
  for at = #all <= FEW_MOVES and #all - 1 or 0, 1, -1 do
    local fewer = all:sub(1, at - 1) .. all:sub(at + 1)
    all = still_fails(fewer) and fewer or all
  end
  return run
end

---@param runner slider.grade.Runner
---@param check slider.grade.Check
---@param runs slider.grade.Run[] to add to
---@return slider.grade.Result
local function try(runner, check, runs)
  for _, case in ipairs(check.cases) do
    local run = runner:run(case)
    local cause = verdict.of(run, check.also)
    runs[#runs + 1] = run
    if cause then
      return { name = check.name, cause = cause, run = run }
    end
  end
  return { name = check.name }
end

---@param rule { name: string, test: function }
---@param runs slider.grade.Run[]
---@return slider.grade.Result
local function try_throughout(rule, runs)
  local cause = "this could not be judged, because no run printed a board and ended" ---@type string?
  for _, run in ipairs(runs) do
    if run.ending == "exit" and run.printed.cells then
      cause = rule.test(run)
      if cause then
        return { name = rule.name, cause = cause, run = run }
      end
    end
  end
  return { name = rule.name, cause = cause }
end

---@param runner slider.grade.Runner
---@param checks slider.grade.Check[]
---@return slider.grade.Result[]
local function try_all(runner, checks)
  local results, runs = {}, {}
  for i, check in ipairs(checks) do
    results[i] = runner.program and try(runner, check, runs)
      or { name = check.name, cause = "it could not be run" }
  end
  local deadline = sys.now() + SHRINKING_SECONDS
  for i, result in ipairs(results) do
    if
      result.run
      and #result.run.case.moves > 12
      and result.run.ending ~= "time"
      and result.run.ending ~= "output"
    then
      result.run = shrink(runner, result.run, checks[i].also, deadline)
    end
    if result.cause == verdict.WRONG_BOARD then
      result.cause = mistakes.name(result.run, runs) or result.cause
    end
  end
  for _, rule in ipairs(verdict.THROUGHOUT) do
    results[#results + 1] = runner.program and try_throughout(rule, runs)
      or { name = rule.name, cause = "it could not be run" }
  end
  return results
end

---@param path string a C file, a folder that holds slider.c, or a program
---@param checks slider.grade.Check[]
---@return slider.grade.Marks
return function(path, checks)
  return compat.closing(new_runner(), function(runner)
    local built = prepare(runner, path)
    local marks = {
      submission = path,
      results = try_all(runner, checks),
      passed = 0,
      has_program = runner.program ~= nil,
      is_missing = not sys.file_type(path),
    }
    if built then
      table.insert(marks.results, 1, built)
    end
    for _, result in ipairs(marks.results) do
      marks.passed = marks.passed + (result.cause and 0 or 1)
    end
    return marks
  end)
end
