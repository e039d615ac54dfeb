-- One more build, in which the compiler's sanitizers find overruns and undefined behaviour.

local checks = require("slider.cli.commands.grade.checks")
local compiler = require("slider.cli.commands.grade.compiler")
local process = require("slider.process")
local scratch = require("slider.cli.commands.grade.scratch")

local FLAGS = { "-g", "-fsanitize=address,undefined", "-o", "sanitized", "-lm" }

-- AddressSanitizer needs a vast address space, so it limits the memory itself.
local LIMITS = { seconds = 1, memory = math.maxinteger, output = 32 << 20 }
local OPTIONS = "detect_leaks=0:hard_rss_limit_mb=512:max_allocation_size_mb=512:color=never"

---@param build slider.grade.Build
---@param report string
---@return string? place the first line of the student's that the report names
local function place_in(build, report)
  local place, first = nil, math.huge
  for _, list in ipairs({ build.files, build.program.headers }) do
    for _, source in ipairs(list) do
      local name = source.path:match("[^/]*$")
      local at, _, line = report:find(name:gsub("%p", "%%%0") .. ":(%d+)")
      if at and at < first then
        place, first = name .. ":" .. line, at
      end
    end
  end
  return place
end

---@param build slider.grade.Build
---@param errors string
---@return string? finding
local function finding_in(build, errors)
  local at, _, what = errors:find("[^\n]*: runtime error: ([^\n]*)")
  if not at then
    at, _, what = errors:find("ERROR: AddressSanitizer: ([^\n]*)")
  end
  if not at or what:find("^stack%-overflow") then -- a sanitized program needs more stack
    return nil
  end
  -- Addresses differ from run to run, and mean nothing to a student.
  what = what:gsub(" on [%a ]*0x.*", ""):gsub(" ?%(?0x%x+%)?", ""):gsub("^SEGV$", "a bad address")
  local place = place_in(build, errors:sub(at)) or build.program.main.name
  return compiler.excerpt({ place .. ": " .. what })
end

---@param build slider.grade.Build
---@param cases slider.grade.Case[]
---@return string? finding the first; none, where the compiler has no sanitizers
return function(build, cases)
  local flags = table.move(FLAGS, 1, #FLAGS, #build.dialect + 1, { table.unpack(build.dialect) })
  if not compiler.run(build, table.unpack(flags)) then
    return nil
  end
  process.set_variable("ASAN_OPTIONS", OPTIONS)
  process.set_variable("UBSAN_OPTIONS", "halt_on_error=1:color=never")
  for _, case in ipairs(cases) do
    local folder = scratch.folder_in(build.folder)
    scratch.write(folder .. "/puzzle.txt", checks.text_of(case))
    local outcome = scratch.run(folder, LIMITS, { build.folder .. "/sanitized", "puzzle.txt" })
    local finding = finding_in(build, outcome.errors)
    if finding or outcome.ending == "time" or outcome.ending == "output" then
      return finding
    end
  end
end
