-- Runs spec files side by side, each in a process and a scratch folder of its own. It prints the
-- output of those that fail, and one line of totals.
-- Usage: lua run_all.lua RUNNER FILE_OR_FOLDER...   JOBS is how many run at once.

local RUNS = assert(os.getenv("SLIDER_BUILD"), "run the tests with make") .. "/runs/"
local TOTALS = "(%d+) success[es]* / (%d+) failures? / (%d+) errors? / (%d+) pending"

local function quote(text)
  return "'" .. text:gsub("'", [['\'']]) .. "'"
end

local function folder_of(path)
  return RUNS .. path:gsub("^tests/", ""):gsub("%.lua$", ""):gsub("/", "-")
end

local function spec_files(operands)
  local paths = {}
  for _, operand in ipairs(operands) do
    local listing = io.popen(("find %s -name '*_spec.lua' | sort"):format(quote(operand)))
    local before = #paths
    for path in listing:lines() do
      table.insert(paths, path)
    end
    listing:close()
    if #paths == before then
      io.stderr:write("there is no spec file in ", operand, "\n")
      os.exit(false)
    end
  end
  return paths
end

local function run_side_by_side(runner, paths)
  local script = 'rm -rf "$2" && mkdir -p "$2" && SLIDER_SCRATCH="$2/scratch" '
    .. runner
    .. ' "$1" >"$2/log" 2>&1 && : >"$2/passed"; true'
  local jobs = '"${JOBS:-$(getconf _NPROCESSORS_ONLN)}"'
  local pool = io.popen(("xargs -0 -n 2 -P %s sh -c %s sh"):format(jobs, quote(script)), "w")
  for _, path in ipairs(paths) do
    pool:write(path, "\0", folder_of(path), "\0")
  end
  assert(pool:close())
end

local function contents(path)
  local file = io.open(path, "rb")
  if not file then
    return nil
  end
  local text = file:read("a")
  file:close()
  return text
end

local paths, start = spec_files({ table.unpack(arg, 2) }), os.time()
run_side_by_side(arg[1], paths)

local sum = { successes = 0, failures = 0, errors = 0, pending = 0 }
for _, path in ipairs(paths) do
  local log = contents(folder_of(path) .. "/log") or ""
  local successes, failures, errors, pending = log:match(TOTALS)
  local has_failed = not successes or not contents(folder_of(path) .. "/passed")
  if has_failed or pending ~= "0" then
    print(("==> %s\n%s"):format(path, (log:gsub(TOTALS .. "[^\n]*", ""))))
  end
  if has_failed and (failures or 0) + (errors or 0) == 0 then -- it crashed, perhaps as it ended
    errors = 1
  end
  sum.successes = sum.successes + tonumber(successes or 0)
  sum.failures = sum.failures + tonumber(failures or 0)
  sum.errors = sum.errors + tonumber(errors or 0)
  sum.pending = sum.pending + tonumber(pending or 0)
end
local form = "%d successes / %d failures / %d errors / %d pending : %d files in %d seconds"
print(form:format(sum.successes, sum.failures, sum.errors, sum.pending, #paths, os.time() - start))
os.exit(sum.failures + sum.errors == 0)
