-- A label is some words and a colon at the start of a line, or the name that a program gives a list.

local boards = require("slider.internal.puzzle_file.board")
local forms = require("slider.internal.puzzle_file.forms")
local layout = require("slider.internal.puzzle_file.layout")
local lines = require("slider.internal.text.lines")
local native = require("slider.native")

local BOARD_STARTS = {
  "%d[ \t,;]+%d+[ \t,;/]+%d", -- a row of numbers
  "^[%d.) ]*x?%d[A-Za-z]?%d*:", -- a game ID
  "[^a-z%d][/|;]", -- a row of letters, and its end
}

local labels = {}

---Whether a text begins with a goal's label, or would if it ended in a colon.
---@param text string
---@return boolean
function labels.names_goal(text)
  local _, is_goal = native.label(text:sub(1, 119) .. ":")
  return is_goal == true
end

---A board is no label, though "Moves:" follows it; nor is the start of a mistyped one.
---@param line slider.PuzzleLine
---@param words string
---@return boolean
local function holds_board(line, words)
  for _, pattern in ipairs(BOARD_STARTS) do
    if words:find(pattern) then
      return true
    end
  end
  return words:find("[%d/|;].*[ \t]") ~= nil and boards.read(line, { listed = true }) ~= nil
end

---@param line slider.PuzzleLine
---@return integer? length nil if the line has no label
---@return boolean? is_goal
function labels.find(line)
  local name, after = line.text:match(forms.ASSIGNMENT)
  if name then
    return after - 1, labels.names_goal(name)
  end
  local length, is_goal = native.label(line.text)
  if length and not holds_board(line, line.text:sub(1, length)) then
    return length, is_goal
  end
  return nil
end

---What follows a line's label on that line; or the whole line, if it has no label.
---@param line slider.PuzzleLine
---@return slider.PuzzleLine?
function labels.beside(line)
  local length = labels.find(line)
  if not length then
    return line
  end
  local rest = layout.rest(line, length + 1)
  return rest and not lines.is_empty(rest) and rest or nil
end

---Where the text that a line's label brings begins: beside the label, or else below it.
---@param line slider.PuzzleLine
---@return slider.PuzzleLine?
function labels.after(line)
  return labels.beside(line) or layout.after(line)
end

return labels
