-- The marks as text: a report on a submission, and a summary of a class.

local escape = require("slider.escape")
local score = require("slider.cli.commands.grade.score")

local MOST_NAMED = 3 -- checks that one mistake fails
local MOST_COMMON = 5 -- checks in a summary

---@class slider.grade.Marked: slider.grade.Marks
---@field submission slider.grade.Submission

local report = { HIDDEN = "a hidden check fails" }

---@param lines string[]
---@param first string before the text
---@param rest string before each further line of it
---@param text string
local function add_text(lines, first, rest, text)
  for line in text:gmatch("[^\n]+") do
    table.insert(lines, first .. escape.terminal(line))
    first = rest
  end
end

---@param submission slider.grade.Submission
---@return string safe to print
function report.owner(submission)
  local id = submission.id
    and submission.id ~= submission.student
    and (" (%s)"):format(submission.id)
  return escape.terminal((submission.student or submission.name) .. (id or ""))
end

---@param marks slider.grade.Marked
---@param entry slider.grade.Entry
---@param is_for_student? boolean
---@return string safe to print
local function checks_failed(marks, entry, is_for_student)
  local names = {}
  for _, place in ipairs(entry.checks) do
    local result = marks.results[place]
    if #names < MOST_NAMED and not (is_for_student and result.is_hidden) then
      table.insert(names, '"' .. escape.terminal(result.name) .. '"')
    end
  end
  local more = #entry.checks > #names and (" and %d more"):format(#entry.checks - #names) or ""
  local cost = entry.is_free and ", which costs no marks" or ""
  return ("This fails %s%s%s."):format(table.concat(names, ", "), more, cost)
end

---@param lines string[]
---@param marks slider.grade.Marked
---@param is_for_student? boolean
local function add_mistakes(lines, marks, is_for_student)
  for number, entry in ipairs(marks.mistakes) do
    local heading = ("Mistake %d: "):format(number)
    table.insert(lines, "")
    if is_for_student and entry.is_hidden then
      table.insert(lines, heading .. report.HIDDEN)
    else
      add_text(lines, heading, "    ", entry.cause)
      table.insert(lines, "    " .. checks_failed(marks, entry, is_for_student))
      for _, line in ipairs(entry.evidence) do
        table.insert(lines, "    " .. line)
      end
    end
  end
end

---The score, each topic's points, each mistake, and the notes.
---@param marks slider.grade.Marked
---@param is_for_student? boolean nothing is shown of a hidden check
---@return string[] lines safe to print
function report.findings(marks, is_for_student)
  local lines = {}
  if marks.score then
    table.insert(lines, ("Score: %s of 100"):format(marks.score))
  else
    add_text(lines, "Not marked: ", "    ", marks.reason)
  end
  for _, topic in ipairs(marks.topics) do
    local earned, most = score.round(topic.earned, 1), score.round(topic.most, 1)
    local unseen = topic.unseen and (" (%s)"):format(topic.unseen) or ""
    table.insert(lines, ("  %4s of %-4s %s%s"):format(earned, most, topic.name, unseen))
  end
  add_mistakes(lines, marks, is_for_student)
  for _, note in ipairs(marks.notes) do
    table.insert(lines, "")
    add_text(lines, "Note: ", "    ", note)
  end
  return lines
end

---@param marks slider.grade.Marked
---@param style { color: boolean?, is_for_student: boolean? }
---@return string
function report.whole(marks, style)
  local lines = report.findings(marks, style.is_for_student)
  table.insert(lines, 1, report.owner(marks.submission))
  table.insert(lines, "")
  for _, result in ipairs(marks.score and marks.results or { marks.results[1] }) do
    local name = style.is_for_student and result.is_hidden and "(hidden)" or result.name
    local line = (result.cause and "  FAIL  " or "  ok    ") .. escape.terminal(name)
    if style.color then
      line = ("\27[%dm%s\27[0m"):format(result.cause and 31 or 32, line)
    end
    table.insert(lines, line)
  end
  if not marks.score then
    table.insert(lines, "  The other checks need a program to run.")
  end
  table.insert(lines, ("%d of %d checks passed\n"):format(marks.passed, #marks.results))
  return table.concat(lines, "\n")
end

---@param lines string[]
---@param class slider.grade.Marked[]
local function add_scores(lines, class)
  local scores, unmarked = { "Scores" }, { "Not marked" }
  for _, marks in ipairs(class) do
    local owner = report.owner(marks.submission)
    if marks.score then
      table.insert(scores, ("  %5s  %s"):format(marks.score, owner))
    else
      local reason = marks.reason:match("[^\n]*\n?[^\n]*"):gsub("\n", " ")
      table.insert(unmarked, ("  %s: %s"):format(owner, escape.terminal(reason)))
    end
  end
  for _, part in ipairs({ scores, unmarked }) do
    if part[2] then
      table.insert(lines, table.concat(part, "\n") .. "\n")
    end
  end
end

---@param lines string[]
---@param class slider.grade.Marked[]
local function add_common_failures(lines, class)
  local failures, names = {}, {}
  for _, marks in ipairs(class) do
    for _, result in ipairs(marks.score and marks.results or {}) do
      if result.cause and not failures[result.name] then
        table.insert(names, result.name)
      end
      if result.cause then
        failures[result.name] = (failures[result.name] or 0) + 1
      end
    end
  end
  table.sort(names, function(a, b)
    return failures[a] > failures[b] or failures[a] == failures[b] and a < b
  end)
  for i = 1, math.min(#names, MOST_COMMON) do
    table.insert(lines, ("  %3d failed: %s"):format(failures[names[i]], escape.terminal(names[i])))
  end
end

---@param class slider.grade.Marked[]
---@return string
function report.summary(class)
  local lines, full = {}, 0
  add_scores(lines, class)
  table.insert(lines, "Summary")
  for _, marks in ipairs(class) do
    if not marks.submission.student then
      local owner = report.owner(marks.submission)
      table.insert(lines, ("  %3d of %d  %s"):format(marks.passed, #marks.results, owner))
    end
    full = full + (marks.passed == #marks.results and 1 or 0)
  end
  table.insert(lines, ("%d of %d submissions passed every check"):format(full, #class))
  add_common_failures(lines, class)
  return table.concat(lines, "\n") .. "\n"
end

return report
