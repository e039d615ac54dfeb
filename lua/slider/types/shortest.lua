---@meta
-- Types of the native search for a shortest route; src/bind/explore describes each function.

---@class slider.Native
---@field plan_tables fun(problem: slider.Problem, most_entries: integer): number, number, integer
---@field tables fun(problem: slider.Problem, most_entries: integer): slider.Heuristic
---@field ida fun(problem: slider.Problem, tables: slider.Heuristic, bound: integer, memo_bytes: integer): slider.Ida

---@class slider.Heuristic
---@field build fun(self, work: integer): integer, boolean
---@field bound fun(self, problem: slider.Problem, proven: integer): integer

---@class slider.Ida
---@field step fun(self, work: integer): integer, string|integer|nil
