-- Marks one submission, in a worker. The marks are plain data, since they go to another process.

local checks = require("slider.cli.commands.grade.checks")
local compiler = require("slider.cli.commands.grade.compiler")
local entries_of = require("slider.cli.commands.grade.entries")
local files = require("slider.cli.commands.grade.files")
local judge = require("slider.cli.commands.grade.judge")
local new_runner = require("slider.cli.commands.grade.runner")
local sanitize = require("slider.cli.commands.grade.sanitizer")
local score = require("slider.cli.commands.grade.score")
local scratch = require("slider.cli.commands.grade.scratch")
local sources = require("slider.cli.commands.grade.sources")
local sys = require("slider.sys")
local topics = require("slider.cli.commands.grade.topics")
local why_not_ansi = require("slider.cli.commands.grade.ansi")

local MOST_SANITIZED = 8 -- files

---@class slider.grade.Submission
---@field name string a PATH, or where it lies in a download
---@field files? slider.grade.File[] what a student of a class handed in
---@field student? string
---@field id? string
---@field note? string

---@class slider.grade.Result
---@field name string
---@field cause? string nil if it passed
---@field points slider.grade.Points
---@field is_hidden? boolean
---@field mistake? integer its place among the marks' mistakes

---@class slider.grade.Marks
---@field status "marked"|"does not build"|"no source"
---@field reason? string why it is not marked
---@field results slider.grade.Result[]
---@field passed integer
---@field score? number out of 100
---@field topics slider.grade.Points[]
---@field total? slider.grade.Points
---@field mistakes slider.grade.Entry[]
---@field notes string[]
---@field programs? integer how many it holds

---@class slider.grade.Task
---@field checks slider.grade.Check[]
---@field rubric slider.grade.Rubric
---@field folder string

---@param task slider.grade.Task
---@param status string
---@param reason string
---@return slider.grade.Marks
local function unmarked(task, status, reason)
  local all, results = {}, {}
  for i, check in ipairs(task.checks) do
    all[i] = { check = check, failure = {}, is_charged = true }
  end
  for i, points in ipairs(score.of_checks(all, {}, task.rubric)) do
    local name = task.checks[i].name
    local cause = i == 1 and reason or "it could not be run"
    results[i] =
      { name = name, cause = cause, points = points, is_hidden = task.rubric.is_hidden[name] }
  end
  return {
    status = status,
    reason = reason,
    results = results,
    passed = 0,
    topics = {},
    mistakes = {},
    notes = {},
  }
end

---@param marks slider.grade.Marks
---@param build slider.grade.Build
---@param cases slider.grade.Case[] those that failed
---@return boolean is_sound no sanitizer found a fault
local function add_notes(marks, build, cases)
  cases = table.move(cases, 1, MOST_SANITIZED, 1, {})
  for _, case in ipairs(checks.for_sanitizers()) do
    table.insert(cases, case)
  end
  local finding, warnings = sanitize(build, cases), compiler.warnings(build)
  if finding then
    table.insert(marks.notes, "a sanitizer found undefined behaviour:\n" .. finding)
  end
  if warnings[1] then
    table.insert(marks.notes, "the compiler warns:\n" .. compiler.excerpt(warnings))
  end
  return not finding
end

---@param task slider.grade.Task
---@param path string the program
---@param build? slider.grade.Build nil for a submission that is a program already
---@return slider.grade.Marks
local function mark_program(task, path, build)
  local rubric = task.rubric
  local list = table.move(task.checks, build and 1 or 2, #task.checks, 1, {}) -- the first is BUILDS
  local runner = new_runner(path, task.folder)
  if not build and runner:run(list[1].cases[1]).ending == "start" then
    local reason =
      "it could not be started; a program must be executable, and a source's name must end in .c"
    return unmarked({ checks = list, rubric = rubric, folder = task.folder }, "no source", reason)
  end
  local judgement = judge(runner, list, rubric.is_hidden)
  local not_ansi = build and why_not_ansi(build)
  if not_ansi then
    judgement.checks[1].failure = { rule = "ansi", cause = not_ansi }
    judgement.checks[1].is_charged = true
  end
  local marks = { status = "marked", results = {}, passed = 0, notes = {} }
  local parts = score.of_checks(judgement.checks, judgement.unseen, rubric)
  for i, judged in ipairs(judgement.checks) do
    local name, cause = judged.check.name, judged.failure and judged.failure.cause
    marks.results[i] =
      { name = name, cause = cause, points = parts[i], is_hidden = rubric.is_hidden[name] }
    marks.passed = marks.passed + (cause and 0 or 1)
  end
  local cases
  marks.mistakes, cases = entries_of(judgement, marks.results)
  if build then
    local most = rubric.points[topics.UNDEFINED]
    local is_earned = add_notes(marks, build, cases) and not judgement.unseen[topics.UNDEFINED]
    table.insert(parts, { name = topics.UNDEFINED, earned = is_earned and most or 0, most = most })
  end
  marks.topics, marks.total = score.sum(parts, judgement.unseen)
  marks.score = marks.total.most > 0 and score.round(100 * marks.total.earned / marks.total.most, 1)
    or 0
  return marks
end

---@param task slider.grade.Task
---@param program slider.grade.Program
---@return slider.grade.Marks
local function mark_source(task, program)
  local build = compiler.build(program, scratch.folder_in(task.folder))
  if not build.path then
    return unmarked(task, "does not build", "it does not build:\n" .. compiler.errors(build))
  end
  return mark_program(task, build.path, build)
end

---@param task slider.grade.Task
---@param work slider.grade.File[]
---@return slider.grade.Marks marks of the best program in it
local function mark_work(task, work)
  local programs, notes = sources.find(work, task.folder)
  if not programs then
    return unmarked(task, "no source", notes --[[@as string]])
  end
  local best, best_name
  for _, program in ipairs(programs) do
    local marks = mark_source(task, program)
    if not best or (marks.score or -1) > (best.score or -1) then
      best, best_name = marks, program.main.name
    end
  end
  for _, note in
    ipairs(notes --[[@as string[] ]])
  do
    table.insert(best.notes, note)
  end
  best.programs = programs[1].rivals + 1
  if best.programs > 1 then
    local which = programs[2] and "the best, " .. best_name .. "," or best_name
    table.insert(best.notes, ("of %d programs, %s is marked"):format(best.programs, which))
  end
  return best
end

---@param submission slider.grade.Submission
---@param task slider.grade.Task
---@return slider.grade.Marks
return function(submission, task)
  local path = submission.name
  if submission.files then
    return mark_work(task, submission.files)
  elseif files.is_folder(path) then
    return mark_work(task, files.under(path))
  elseif sys.file_type(path) ~= "file" then
    return unmarked(task, "no source", "there is no such file")
  elseif sources.is_work(path) then
    return mark_work(task, { { path = path, name = path:match("[^/]*$") } })
  end
  return mark_program(task, sys.resolve(path) or path)
end
