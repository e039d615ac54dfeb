-- Prints one submission's marks, in each of the command's formats. New fields go at the end.

local escape = require("slider.escape")
local json = require("slider.cli.json")
local output = require("slider.cli.output")
local report = require("slider.cli.commands.grade.report")
local score = require("slider.cli.commands.grade.score")
local topics = require("slider.cli.commands.grade.topics")

---@type table<string, fun(marks: slider.grade.Marked, options: table, is_first: boolean)>
local formats = {}

function formats.text(marks, options, is_first)
  if not options.summary then
    local color = output.wants_color(options.color)
    output.write(is_first and "" or "\n", report.whole(marks, { color = color }))
  end
end

---@param marks slider.grade.Marked
---@param none any the value of a field that has none
---@return slider.cli.Fields fields that JSON and CSV share
local function outcome_of(marks, none)
  local fields, submission = { { "score", marks.score or none } }, marks.submission
  if submission.student then
    table.insert(fields, { "student", submission.student })
    table.insert(fields, { "id", submission.id or none })
  end
  table.insert(fields, { "status", marks.status })
  table.insert(fields, { "reason", marks.reason or none })
  return fields
end

function formats.json(marks)
  local results, points, mistakes = {}, {}, {}
  for i, result in ipairs(marks.results) do
    results[i] = json.object({
      { "name", result.name },
      { "passed", not result.cause },
      { "cause", result.cause or json.NULL },
    })
  end
  for i, topic in ipairs(marks.topics) do
    points[i] = json.object({
      { "name", topic.name },
      { "score", score.round(topic.earned, 2) },
      { "max_score", score.round(topic.most, 2) },
    })
  end
  for i, entry in ipairs(marks.mistakes) do
    mistakes[i] = entry.cause
  end
  local fields = {
    { "submission", marks.submission.name },
    { "passed", marks.passed },
    { "total", #results },
    { "checks", results },
    table.unpack(outcome_of(marks, json.NULL)),
  }
  table.insert(fields, { "topics", points })
  table.insert(fields, { "mistakes", mistakes })
  table.insert(fields, { "notes", marks.notes })
  json.print(fields)
end

function formats.csv(marks, _, is_first)
  local failed, names, values = {}, {}, {}
  for _, result in ipairs(marks.results) do
    if result.cause then
      table.insert(failed, result.name)
    end
  end
  for i, field in ipairs({
    { "submission", marks.submission.name },
    { "passed", marks.passed },
    { "total", #marks.results },
    { "failed", table.concat(failed, "; ") },
    table.unpack(outcome_of(marks, "")),
  }) do
    names[i], values[i] = field[1], tostring(field[2])
    if field[1] == "reason" then
      values[i] = values[i]:gsub("\n", " ")
    end
    values[i] = escape.csv(values[i])
  end
  if is_first then
    output.write(table.concat(names, ","), "\r\n")
  end
  output.write(table.concat(values, ","), "\r\n")
end

---@param marks slider.grade.Marked
---@param result slider.grade.Result
---@return string text for a student
local function explanation(marks, result)
  if not result.cause then
    return ""
  elseif result.is_hidden then
    return report.HIDDEN
  end
  local lines = {}
  for line in result.cause:gmatch("[^\n]+") do
    table.insert(lines, escape.terminal(line))
  end
  for _, line in ipairs(result.mistake and marks.mistakes[result.mistake].evidence or {}) do
    table.insert(lines, line)
  end
  return table.concat(lines, "\n")
end

function formats.gradescope(marks, options)
  local tests, total = {}, options.rubric and (marks.total or { earned = 0 }).earned or marks.passed
  local function add(name, points, has_passed, text, is_hidden)
    local test = json.object({
      { "name", name },
      { "score", score.round(points.earned, 4) },
      { "max_score", score.round(points.most, 4) },
      { "status", has_passed and "passed" or "failed" },
      { "output", text },
      { "visibility", is_hidden and "hidden" or nil },
    })
    table.insert(tests, test)
  end
  for _, result in ipairs(marks.results) do
    local points = options.rubric and result.points
      or { earned = result.cause and 0 or 1, most = 1 }
    add(result.name, points, not result.cause, explanation(marks, result), result.is_hidden)
  end
  for _, topic in ipairs(marks.topics) do
    if topic.name == topics.UNDEFINED then
      local text = topic.earned > 0 and "" or topic.unseen or "see the note above"
      add(topic.name, topic, topic.earned > 0, text)
    end
  end
  -- Without a rubric the points are one for each check, and the topics' would only confuse.
  local findings = report.findings(marks, true)
  local first = (options.rubric or not marks.score) and 1 or #marks.topics + 3
  json.print({
    { "score", score.round(total, 2) },
    { "tests", tests },
    { "output", table.concat(findings, "\n", first) },
    { "output_format", "text" },
    { "test_output_format", "text" },
    { "test_name_format", "text" },
  })
end

return formats
