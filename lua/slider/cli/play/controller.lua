-- What each key does in the terminal game.

local escape = require("slider.escape")
local explore = require("slider.explore")
local fault = require("slider.cli.fault")
local save = require("slider.cli.save")
local sys = require("slider.sys")

local DIRECTIONS = { U = "up", D = "down", L = "left", R = "right" }

---@class slider.Controller
---@field game slider.Game
---@field obstacle? string why the goal cannot be reached
---@field seconds number
---@field path string where to save
---@field blank_moves? boolean save the blank's directions, as the file will be read
---@field typing? string the file name, while it is being typed
---@field message? string
---@field plan? string a route from where the hints began, which is kept while they are followed
---@field followed integer how much of it
---@field hint? string the move that is being suggested
---@field shows_goal? boolean
---@field finished? boolean
local Controller = {}
Controller.__index = Controller

---Takes what one of the game's moves gave. A new route might not begin as the old one went on, so
---the old one is kept for as long as it holds: that way hints always lead to the end.
---@param refusal string
---@param slid boolean
---@param move? string
function Controller:after_move(refusal, slid, move)
  if not slid then
    self.message = refusal
    return
  end
  self.followed, self.hint = self.followed + 1, nil
  self.plan = self.plan and self.plan:sub(self.followed, self.followed) == move and self.plan or nil
end

local function stop_if_signalled()
  if sys.signal_waiting() then
    fault.raise("signal", "the search was interrupted")
  end
end

function Controller:suggest()
  if self.hint then
    return self:after_move("", self.game:slide(self.hint))
  elseif self.game:solved() then
    return
  elseif not self.plan then
    local options = { progress = stop_if_signalled }
    local plan, message = fault.catch(function()
      return fault.unless(explore.route(self.game:board(), self.game:goal(), options))
    end)
    self.plan, self.followed, self.message = plan, 0, message and "No hint: " .. message
  end
  self.hint = self.plan and self.plan:sub(self.followed + 1, self.followed + 1)
end

---@type table<string, fun(self: slider.Controller)>
local ACTIONS = {
  h = Controller.suggest,
  u = function(self)
    self:after_move("Nothing to undo", self.game:undo())
  end,
  r = function(self)
    self:after_move("Nothing to redo", self.game:redo())
  end,
  b = function(self)
    repeat
    until not self.game:undo() -- unlike a restart, this can be redone
    self.plan, self.hint = nil, nil
  end,
  g = function(self)
    self.shows_goal = not self.shows_goal
  end,
  s = function(self)
    self.typing = self.path
  end,
  q = function(self)
    self.finished = true
  end,
}

---@param key slider.Key
function Controller:edit_name(key)
  local name = self.typing --[[@as string]]
  if key.name == "enter" and name ~= "" then
    local failure = save(name, self.game:save({ blank_moves = self.blank_moves }))
    self.message = failure and "Not saved: " .. failure or "Saved to " .. escape.terminal(name)
    self.path, self.typing = failure and self.path or name, nil
  elseif key.name == "escape" then
    self.typing = nil
  elseif key.name == "backspace" then
    self.typing = name:gsub(".[\x80-\xBF]*$", "")
  else
    self.typing = key.name == "erase" and "" or name .. (key.text or "")
  end
end

---@param key slider.Key
---@param row? integer the cell under a click
---@param col? integer
function Controller:press(key, row, col)
  self.message = nil
  if self.typing then
    return self:edit_name(key)
  end
  local action = key.text and ACTIONS[string.char(key.text:byte() | 0x20)]
  self.shows_goal = self.shows_goal and action == ACTIONS.g
  if DIRECTIONS[key.name] then
    self:after_move("No tile can slide " .. DIRECTIONS[key.name], self.game:slide(key.name))
  elseif row and col then
    self:after_move("That tile cannot slide", self.game:move(row, col))
  elseif action then
    action(self)
  end
end

---@return string
function Controller:status()
  if self.typing then
    local replaces = sys.file_type(self.typing) == "file" and "replaces it" or "saves"
    return ("Save as: %s_  (Enter %s, Esc cancels)"):format(escape.terminal(self.typing), replaces)
  elseif self.message then
    return self.message
  elseif self.hint then
    return ("Hint: slide the marked tile %s (h again does it)"):format(DIRECTIONS[self.hint])
  elseif self.game:solved() then
    return ("%sSolved in %d moves."):format(
      self.game:board():is_spiral() and "Spiral! " or "",
      #self.game:moves()
    )
  end
  return self.obstacle and "Warning: the goal cannot be reached: " .. self.obstacle or ""
end

local controller = {}

---@param game slider.Game
---@param path? string the file that it came from
---@param blank_moves? boolean
---@return slider.Controller
function controller.new(game, path, blank_moves)
  local _, obstacle = explore.reachable(game:board(), game:goal())
  return setmetatable({
    game = game,
    obstacle = obstacle,
    blank_moves = blank_moves,
    seconds = 0,
    followed = 0,
    path = path or "slider-game.txt",
  }, Controller)
end

return controller
