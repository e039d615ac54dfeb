---@meta slider.process
-- Types of the internal C module; src/system/process.c, folder.c and workers.c describe each function.

---@alias slider.Ending "exit"|"signal"|"time"|"output"|"start"|"interrupt"

---@class slider.Process
---@field run fun(folder: string, seconds: number, memory: integer, output: integer, ...: string): slider.Ending?, any, string, string
---@field set_variable fun(name: string, value: string): boolean?, string?
---@field hold_signals fun(hold: boolean)
---@field count_cores fun(): integer
---@field start_worker fun(work: function): integer?, string?
---@field wait_for_worker fun(...: integer): integer|false|nil, any
---@field stop_worker fun(id: integer): boolean?, string?
---@field list_folder fun(path: string): string[]?, string?
---@field make_folder fun(path: string): boolean?, string?
---@field make_scratch fun(template: string): string?, string?
---@field remove_folder fun(path: string)
local process = {}

return process
