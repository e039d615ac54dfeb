---@meta slider.sys
-- Types of the internal C module; src/system/sys.c and posix.c describe each function.
-- This file is never run.

---@class slider.Sys
---@field POSIX? true read_keys, signal_waiting, enter_raw_mode and slider.process exist only if so
---@field is_terminal fun(file: file*): boolean
---@field has_failed fun(file: file*): boolean
---@field is_broken_pipe fun(errno: integer?): boolean
---@field file_type fun(path: string): "file"|"other"|nil
---@field resolve fun(path: string): string?
---@field identity fun(file: string|file*): string?, string?
---@field interruptible fun(handler: function, action: function, ...): boolean, any, boolean
---@field commit fun(file: file*, path: string): boolean?, string?
---@field replace fun(draft: string, path: string): boolean?, string?
---@field process_id fun(): integer
---@field now fun(): number
---@field window_size fun(file: file*): integer, integer
---@field read_keys fun(milliseconds: integer): string?
---@field signal_waiting fun(): boolean
---@field enter_raw_mode fun(): table?, string? a closable userdata
local sys = {}

return sys
