-- Runs spec files with luassert alone, for Lua 5.5, under which busted itself does not load.
local passed, failed, skipped = 0, 0, 0
local environment = setmetatable({ assert = require("luassert") }, { __index = _G })

local function attempt(name, body)
  local ok, problem = xpcall(body, debug.traceback)
  if not ok then
    failed = failed + 1
    print("Failure: " .. name .. "\n" .. tostring(problem))
  end
  return ok
end

environment.describe = attempt

function environment.it(name, body)
  passed = passed + (attempt(name, body) and 1 or 0)
end

function environment.pending()
  skipped = skipped + 1
end

local function run_file(path)
  package.loaded["tests.support.shell"] = nil -- as under busted, each file gets an empty scratch folder
  attempt(path, assert(loadfile(path, "t", environment)))
end

for _, path in ipairs(arg) do
  run_file(path)
end
print(("%d successes / %d failures / 0 errors / %d pending"):format(passed, failed, skipped))
os.exit(failed == 0 and passed > 0)
