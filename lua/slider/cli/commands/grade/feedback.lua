-- Writes a report for each student, in a file that is named for them.

local compat = require("slider.internal.compat")
local fault = require("slider.internal.fault")
local files = require("slider.cli.commands.grade.files")
local report = require("slider.cli.commands.grade.report")
local save = require("slider.cli.save")

local LONGEST_NAME = 200 -- bytes, which leaves room in the usual 255

---@param submission slider.grade.Submission
---@return string name that is no path, no option and no hidden file, on any system
local function file_name_of(submission)
  local name = submission.student or submission.name
  if submission.id and submission.id ~= name then
    name = name .. "_" .. submission.id
  end
  name = name:gsub("[^%w\x80-\xFF .,'()-]", "_"):gsub("^[ ._-]+", ""):sub(1, LONGEST_NAME)
  local _, bad = compat.utf8_len(name)
  while bad do
    name = name:sub(1, bad - 1) .. "_" .. name:sub(bad + 1)
    _, bad = compat.utf8_len(name)
  end
  return name ~= "" and name or "student"
end

---@param folder string
---@return fun(marks: slider.grade.Marked) write
return function(folder)
  local is_taken = {}
  files.make_folder(folder)
  return function(marks)
    local stem = file_name_of(marks.submission)
    local name, number = stem, 1
    while is_taken[name:lower()] do
      number = number + 1
      name = ("%s (%d)"):format(stem, number)
    end
    is_taken[name:lower()] = true
    local failure =
      save(("%s/%s.txt"):format(folder, name), report.whole(marks, { is_for_student = true }))
    if failure then
      fault.raise("io", failure)
    end
  end
end
