---@meta slider.native
-- Types of the internal C module; src/bind describes each function. This file is never run.

---@class slider.Native
---@field VERSION string
---@field MAX_SIDE integer
---@field FIXED integer
---@field board_methods table<string, function>
---@field spiral fun(): slider.Board
---@field numbered fun(rows: integer, cols?: integer): slider.Board
---@field build fun(rows: integer, cols: integer, kind: slider.Kind, codes: integer[]): slider.Board?, string, integer
---@field five_lines fun(text: string): slider.Board?, any, integer, integer
---@field is_board fun(value: any): boolean
---@field apply fun(board: slider.Board, text: string, blank_moves?: boolean, repeats?: boolean): integer?, integer, integer, integer?
---@field line_end fun(text: string, from: integer): integer?
---@field advance fun(text: string, line: integer, column: integer): integer, integer
local native = {}

return native
