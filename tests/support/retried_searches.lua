-- For tests/c/retry.c: fails each allocation of a search in turn, and goes on with the same search.
local allow = ...
local explore = require("slider.explore")
local reachability = require("slider.internal.explore.reachability")
local shortest = require("slider.internal.explore.shortest")
local slider = require("slider")

-- Each gives a function that finishes a new search, and describes its result.
local function through_search(board, goal, memory)
  local search = explore.search(board, goal, { memory = memory })
  return function()
    return search:step(math.maxinteger)
  end
end

local function through_job(board, goal, memory, has_turned)
  local job = shortest.new(reachability.analyse(board, goal), { memory = memory })
  return function()
    repeat
      local _, status = job:step(5000)
    until status ~= "working"
    assert(has_turned(job), "the search misses the stage that it is here for")
    return job:moves() .. job.nodes
  end
end

local function fail_each(start, ...)
  local expected = assert(start(...)())
  for allowed = 0, math.maxinteger do
    local finish = start(...)
    allow(allowed)
    local finished, result = pcall(finish)
    allow(-1)
    assert(finished or result == "not enough memory", result)
    assert(finish() == expected, "another result after a failure")
    if finished then
      return allowed
    end
  end
end

local hardest, ring = slider.new("8 6 7/2 5 4/3 0 1"), slider.new("AAAB/AxxB/_AAB")
local letters = slider.new("AABB/ACCB/ADD_/EEDC")
local failures = 0
for _, case in ipairs({
  {
    hardest,
    hardest:goal(),
    1 << 28,
    function(job)
      return job.heuristics.level.number > 1
    end,
  },
  {
    ring,
    explore.scramble(ring, { seed = 2 }),
    1 << 28,
    function(job)
      return job.layer
    end,
  },
  {
    explore.scramble(letters, { seed = 1, moves = 40 }),
    letters,
    20000,
    function(job)
      return job.ends
    end,
  },
}) do
  failures = failures
    + fail_each(through_search, table.unpack(case))
    + fail_each(through_job, table.unpack(case))
end
return failures .. " allocations failed"
