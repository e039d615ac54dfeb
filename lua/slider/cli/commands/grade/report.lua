-- The marks as text: a report for a student, and a summary of a class.

local checks = require("slider.cli.commands.grade.checks")
local escape = require("slider.escape")

local MOST_LINES, MOST_COLUMNS = 16, 60 -- of a file or an output that is shown
local ESCAPES = { ["\t"] = "\\t", ["\v"] = "\\v", ["\f"] = "\\f" }

local report = {}

---@param text string from a file or a program
---@param from_end? boolean keep the last lines, and not the first
---@return string[] lines safe to print
local function shown(text, from_end)
  local lines = {}
  for line in text:gsub("\r?\n$", ""):gsub("\r\n", "\n"):gmatch("[^\n]*") do
    local more = #line > MOST_COLUMNS and ("... (%d characters)"):format(#line) or ""
    lines[#lines + 1] = escape.terminal((line:sub(1, MOST_COLUMNS):gsub(".", ESCAPES))) .. more
  end
  if #lines <= MOST_LINES then
    return lines
  end
  lines = table.move(
    lines,
    from_end and #lines - MOST_LINES + 1 or 1,
    from_end and #lines or MOST_LINES,
    1,
    {}
  )
  lines[from_end and 1 or MOST_LINES] = "..."
  return lines
end

---The smallest failing file, the right output, and the program's, side by side.
---@param run slider.grade.Run
---@return string[]
local function evidence(run)
  local right = tostring(run.expected) .. (run.expected:is_spiral() and "\nSpiral!" or "")
  local lines, expected, actual = { "With this file:" }, shown(right), shown(run.text, true)
  for _, line in ipairs(shown(checks.text_of(run.case))) do
    lines[#lines + 1] = "    " .. line
  end
  lines[#lines + 1] = "Expected        Yours"
  for i = 1, math.max(#expected, #actual) do
    lines[#lines + 1] = (("%-16s"):format(expected[i] or "") .. (actual[i] or "")):gsub(" +$", "")
  end
  return lines
end

---@param result slider.grade.Result one that failed
---@param with_evidence boolean
---@return string[] lines safe to print
function report.explain(result, with_evidence)
  local lines = {}
  for line in (result.cause or ""):gmatch("[^\n]+") do
    lines[#lines + 1] = escape.terminal(line)
  end
  local more = with_evidence and result.run and evidence(result.run) or {}
  return table.move(more, 1, #more, #lines + 1, lines)
end

---Of the failures with one cause, only the one with the smallest file shows it.
---@param marks slider.grade.Marks
---@param color boolean
---@return string
function report.student(marks, color)
  local smallest, lines = {}, { escape.terminal(marks.submission) }
  for _, result in ipairs(marks.results) do
    local other = result.run and smallest[result.cause]
    if result.run and (not other or #result.run.case.moves < #other.run.case.moves) then
      smallest[result.cause] = result
    end
  end
  for _, result in ipairs(marks.has_program and marks.results or { marks.results[1] }) do
    local form = not color and "%s" or result.cause and "\27[31m%s\27[0m" or "\27[32m%s\27[0m"
    lines[#lines + 1] =
      form:format((result.cause and "  FAIL  " or "  ok    ") .. escape.terminal(result.name))
    for _, line in ipairs(report.explain(result, smallest[result.cause or ""] == result)) do
      lines[#lines + 1] = (" "):rep(10) .. line
    end
  end
  lines[#lines + 1] = not marks.has_program and "  The other checks need a program to run." or nil
  lines[#lines + 1] = ("%d of %d checks passed\n"):format(marks.passed, #marks.results)
  return table.concat(lines, "\n")
end

---@param class slider.grade.Marks[]
---@return string
function report.summary(class)
  local lines, full, failures, names = { "Summary" }, 0, {}, {}
  for _, marks in ipairs(class) do
    lines[#lines + 1] = ("  %3d of %d  %s"):format(
      marks.passed,
      #marks.results,
      escape.terminal(marks.submission)
    )
    full = full + (marks.passed == #marks.results and 1 or 0)
    for _, result in ipairs(marks.results) do
      names[#names + 1] = result.cause and not failures[result.name] and result.name or nil
      failures[result.name] = result.cause and (failures[result.name] or 0) + 1
        or failures[result.name]
    end
  end
  lines[#lines + 1] = ("%d of %d submissions passed every check"):format(full, #class)
  table.sort(names, function(a, b)
    return failures[a] > failures[b] or failures[a] == failures[b] and a < b
  end)
  for i = 1, math.min(#names, 5) do
    lines[#lines + 1] = ("  %3d failed: %s"):format(failures[names[i]], escape.terminal(names[i]))
  end
  return table.concat(lines, "\n") .. "\n"
end

return report
