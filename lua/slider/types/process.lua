---@meta slider.process
-- Types of the internal C module; src/system/process.c and folder.c describe each function.

---@alias slider.Ending "exit"|"signal"|"time"|"output"|"start"|"interrupt"

---@class slider.Process
---@field run fun(folder: string, seconds: number, memory: number, output: number, ...: string): slider.Ending?, any, string, string
---@field hold_signals fun(hold: boolean)
---@field list_folder fun(path: string): string[]?, string?
---@field make_folder fun(path: string): boolean?, string?
---@field make_scratch fun(template: string): string?, string?
---@field remove_folder fun(path: string)
local process = {}

return process
