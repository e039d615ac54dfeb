-- Runs a student's program on each test that make_tests.lua wrote, and compares what it prints.
-- Run it with: slider run examples/teacher/grade.lua FOLDER COMMAND [ARG...]
-- The program runs with your rights and no time limit: try "timeout 5 ./student" as the command.
local folder = assert(arg[2] and arg[1], "usage: grade.lua FOLDER COMMAND [ARG...]")

---@param word string
---@return string
local function quote(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

---@param expected file*
---@param actual file*
---@return string? difference
local function first_difference(expected, actual)
  for number = 1, math.maxinteger do
    local wanted, got = expected:read(), actual:read()
    got = got and got:gsub("\r$", "")
    if wanted ~= got then
      local shown = got and got:sub(1, 40):gsub("[^ -~]", "?") or "nothing"
      return ("line %d should be %s, and is %s"):format(number, wanted or "nothing", shown)
    elseif not wanted then
      return nil
    end
  end
end

local command = {}
for i = 2, #arg do
  command[i - 1] = quote(arg[i])
end

local passed, total = 0, 0
while true do
  local stem = ("%s/%d"):format(folder, total + 1)
  local expected <close> = io.open(stem .. ".expected")
  if not expected then
    break
  end
  local actual <close> =
    assert(io.popen(table.concat(command, " ") .. " " .. quote(stem .. ".txt")))
  local difference = first_difference(expected, actual)
  passed, total = passed + (difference and 0 or 1), total + 1
  if difference then
    print(("%d.txt: %s"):format(total, difference))
  end
end

assert(total > 0, "there are no tests in " .. folder)
print(("Score: %d of %d"):format(passed, total))
os.exit(passed == total)
