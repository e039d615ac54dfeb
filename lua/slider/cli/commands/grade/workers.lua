-- Does jobs side by side, each in a process and a folder of its own.

local compat = require("slider.internal.compat")
local fault = require("slider.internal.fault")
local files = require("slider.cli.commands.grade.files")
local process = require("slider.process")
local scratch = require("slider.cli.commands.grade.scratch")

---@alias slider.grade.Work fun(number: integer, folder: string): table

---@param value table|string|number|boolean
---@return string expression in Lua
local function serialise(value)
  if type(value) ~= "table" then
    return ("%q"):format(value)
  end
  local fields = {}
  for key, field in pairs(value) do
    table.insert(fields, ("[%q]=%s"):format(key, serialise(field)))
  end
  return "{" .. table.concat(fields, ",") .. "}"
end

---What a worker does. It leaves its result, or its fault, in a file beside its folder.
---@param work slider.grade.Work
---@param number integer
---@param folder string
local function serve(work, number, folder)
  process.set_variable("TMPDIR", folder)
  local ok, result, message, code = pcall(fault.catch, work, number, folder)
  local answer = { result = result, message = message, code = code }
  if not ok then
    answer = { message = "slider: " .. tostring(result), code = "write" }
  end
  process.remove_folder(folder)
  scratch.write(folder .. ".answer", "return " .. serialise(answer))
end

---@param folder string
---@return table result
local function collect(folder)
  local answer = assert(load(assert(files.read(folder .. ".answer")), "=answer", "t", {}))()
  return fault.unless(answer.result, answer.message, answer.code)
end

---@class slider.grade.Pool
---@field running table<integer, { number: integer, folder: string }> by process
local Pool = {}
Pool.__index = Pool

function Pool:__close()
  for id in pairs(self.running) do
    process.stop_worker(id)
  end
end

---@return integer[]
function Pool:ids()
  local ids = {}
  for id in pairs(self.running) do
    table.insert(ids, id)
  end
  return ids
end

---@param work slider.grade.Work
---@param number integer
---@param folder string
function Pool:start(work, number, folder)
  local id, message = process.start_worker(function()
    serve(work, number, folder)
  end)
  self.running[id or scratch.cannot("start a process", message)] =
    { number = number, folder = folder }
end

---@return integer number of a job that has ended
---@return table result
function Pool:wait()
  local id, detail = process.wait_for_worker(table.unpack(self:ids()))
  if id == false then
    fault.raise("write", "slider: interrupted")
  end
  id = id or scratch.cannot("wait for a process", detail)
  local job = self.running[id]
  self.running[id] = nil
  if not detail then
    scratch.cannot("go on", ("the process for submission %d was ended"):format(job.number))
  end
  return job.number, collect(job.folder)
end

local workers = {}

---Starts as many jobs at once as there are cores.
---@param root string the scratch folder
---@param count integer
---@param work slider.grade.Work gives plain data, without functions or boards
---@param take fun(number: integer, result: table) is called for each job in order
function workers.each(root, count, work, take)
  compat.closing(setmetatable({ running = {} }, Pool), function(pool)
    local started, results, cores = 0, {}, process.count_cores()
    for wanted = 1, count do
      while not results[wanted] do
        while started < count and #pool:ids() < cores do
          started = started + 1
          pool:start(work, started, scratch.folder_in(root))
        end
        local number, result = pool:wait()
        results[number] = result
      end
      take(wanted, results[wanted])
      results[wanted] = nil
    end
  end)
end

return workers
