-- Builds a student's program, and reads what the compiler says of it.

local escape = require("slider.escape")
local fault = require("slider.internal.fault")
local process = require("slider.process")
local scratch = require("slider.cli.commands.grade.scratch")
local sys = require("slider.sys")

local LIMITS = { seconds = 30, memory = 4096 << 20, output = 32 << 20 }
local MOST_LINES, MOST_COLUMNS = 6, 200 -- of the compiler's, in one place of a report

---@class slider.grade.Build
---@field folder string
---@field program slider.grade.Program
---@field files slider.grade.Source[] the C files that go into it
---@field dialect string[] the flags that it needs
---@field path? string of the program, if it builds
---@field messages string the compiler's
---@field plain_messages string those that came with no flag for a dialect

local compiler = {}

---@param build slider.grade.Build
---@param text string a compiler's or a sanitizer's
---@return string text with the student's files called by their names alone
function compiler.without_folders(build, text)
  for _, list in ipairs({ build.files, build.program.headers }) do
    for _, source in ipairs(list) do
      local name = source.path:match("[^/]*$")
      text = text:gsub(source.path:gsub("%p", "%%%0"), (name:gsub("%%", "%%%%")))
    end
  end
  return text
end

---@param build slider.grade.Build
---@param ... string flags
---@return boolean built
---@return string messages
function compiler.run(build, ...)
  local words = {}
  for word in (os.getenv("CC") or ""):gmatch("[^ \t]+") do
    table.insert(words, word)
  end
  words[1] = words[1] and words[1]:find("/") and sys.resolve(words[1]) or words[1] or "cc"
  for _, header in ipairs(build.program.headers) do
    table.insert(words, "-I" .. header.path:match("^.*/"))
  end
  table.insert(words, "-xc") -- whatever its files are called
  for _, source in ipairs(build.files) do
    table.insert(words, source.path)
  end
  table.move({ ... }, 1, select("#", ...), #words + 1, words)
  process.set_variable("LC_ALL", "C") -- its messages are read, so they must be in English
  local outcome = scratch.run(build.folder, LIMITS, words)
  if outcome.ending == "start" then
    local form = "slider: cannot run the compiler '%s' (%s); set CC"
    fault.raise("write", form:format(escape.terminal(words[1]), outcome.detail))
  elseif outcome.ending ~= "exit" then
    return false, "error: the compiler did not finish within its limits"
  end
  return outcome.detail == 0, compiler.without_folders(build, outcome.errors)
end

---@param messages string
---@param pattern string
---@return string[] lines each that has the pattern, once
function compiler.lines_with(messages, pattern)
  local lines, is_seen = {}, {}
  for line in messages:gmatch("[^\n]+") do
    if line:find(pattern) and not is_seen[line] then
      table.insert(lines, line)
      is_seen[line] = true
    end
  end
  return lines
end

---@param lines string[]
---@return string text the first few
function compiler.excerpt(lines)
  local shown = {}
  for i = 1, math.min(#lines, MOST_LINES) do
    shown[i] = lines[i]:sub(1, MOST_COLUMNS)
  end
  if #lines > MOST_LINES then
    table.insert(shown, ("and %d more"):format(#lines - MOST_LINES))
  end
  return table.concat(shown, "\n")
end

---@param build slider.grade.Build one that failed
---@return string
function compiler.errors(build)
  -- A linker names what is missing in lines that do not say "error".
  local lines = compiler.lines_with(build.messages, "[Uu]ndefined [rs]")
  for _, pattern in ipairs({ "multiple definition", "error: ", "." }) do
    if not lines[1] then
      lines = compiler.lines_with(build.messages, pattern)
    end
  end
  return compiler.excerpt(lines)
end

---@param build slider.grade.Build one that succeeded
---@return string[] lines with variables that may never be set first, as no sanitizer finds those
function compiler.warnings(build)
  -- gcc sees most of them only when it optimises.
  local _, optimised = compiler.run(build, "-O1", "-Wall", "-S", table.unpack(build.dialect))
  local unset = table.concat(compiler.lines_with(optimised, "warning: .*uninitialized%]"), "\n")
  return compiler.lines_with(unset .. "\n" .. build.messages, "^%S.*warning: ")
end

---Builds it as its student would: plainly, and with the other C files if it needs them. Some ANSI C
---builds only with -ansi, as when it has a `getline` of its own.
---@param program slider.grade.Program
---@param folder string
---@return slider.grade.Build
function compiler.build(program, folder)
  local choices = { { program.main } }
  if program.parts[1] then
    choices[2] = { program.main, table.unpack(program.parts) }
  end
  local failed
  for _, chosen in ipairs(choices) do
    local plain_messages
    for _, dialect in ipairs({ {}, { "-ansi" } }) do
      local build = { folder = folder, program = program, files = chosen, dialect = dialect }
      local is_built, messages =
        compiler.run(build, "-Wall", "-o", "submission", "-lm", table.unpack(dialect))
      plain_messages = plain_messages or messages
      build.messages, build.plain_messages = messages, plain_messages
      if is_built then
        build.path = folder .. "/submission"
        return build
      elseif not dialect[1] then
        failed = build
      end
    end
  end
  return failed
end

return compiler
