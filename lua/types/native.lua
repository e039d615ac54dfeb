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
---@field measure_row fun(text: string, separators: string): integer, integer, integer?
---@field grid fun(rows: integer, cols: integer, text: string, separators: string): slider.Letters?
---@field word_key fun(word: string): string
---@field matcher fun(letters: slider.Letters, list: string[]): slider.Matcher?, integer?
local native = {}

---@class slider.Letters
---@field size fun(self): integer, integer
---@field get fun(self, row: integer, col: integer, capital?: boolean): string, boolean
---@field row fun(self, row: integer): string
---@field mark fun(self, row: integer, col: integer, end_row: integer, end_col: integer)
---@field unmark fun(self)

---@class slider.Matcher
---@field count fun(self): integer
---@field placements fun(self, max: integer): slider.Placement[]?, integer?

return native
