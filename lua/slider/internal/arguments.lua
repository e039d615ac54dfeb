-- Argument checks for the public functions, which must call these directly: the error then names
-- their caller's line, in the words that Lua's own libraries use.

local goals = require("slider.internal.goals")
local native = require("slider.native")

---A type's name; "board", "board?" or "goal?"; "integer"; "path or file"; "goal or name"; a range of
---integers `{ least, most }`; or a list of allowed strings.
---@alias slider.Rule string|integer[]|string[]

local check = {}

---@param value any
---@return string
local function show(value)
  if type(value) == "string" and value:find("^[ -~]*$") and #value <= 20 then
    return "'" .. value .. "'"
  elseif native.is_pattern(value) then
    return "a pattern"
  end
  return math.type(value) and tostring(value) or type(value)
end

---@param value any
---@return boolean
local function can_read(value)
  return type(value.read) == "function"
end

---@param value any
---@param rule slider.Rule
---@return string? expected nil when the value keeps the rule
local function breach(value, rule)
  if rule == "board" or rule == "board?" or rule == "goal?" then
    local is_allowed = value == nil and rule ~= "board"
      or rule == "goal?" and native.is_pattern(value)
    return not is_allowed and not native.is_board(value) and "slider.board" or nil
  elseif rule == "goal or name" then
    local wrong = breach(value, "goal?") and breach(value, goals.NAMES)
    return wrong and "slider.board or " .. wrong or nil
  elseif rule == "integer" then
    return not (math.type(value) and math.tointeger(value)) and "integer" or nil
  elseif rule == "path or file" then
    return type(value) ~= "string" and select(2, pcall(can_read, value)) ~= true and "path or file"
      or nil
  elseif type(rule) == "string" then
    return type(value) ~= rule and rule or nil
  elseif math.type(rule[1]) then
    local integer = math.type(value) and math.tointeger(value)
    local fits = integer and integer >= rule[1] and integer <= rule[2]
    return not fits and ("an integer from %d to %d"):format(rule[1], rule[2]) or nil
  end
  for _, choice in ipairs(rule) do
    if value == choice then
      return nil
    end
  end
  return "'" .. table.concat(rule, "' or '") .. "'"
end

---@param position integer
---@param caller string
---@param cause? string
local function refuse(position, caller, cause)
  error(("bad argument #%d to '%s' (%s)"):format(position, caller, cause), 4)
end

---@param holds any
---@param position integer
---@param caller string
---@param cause? string needed when it does not hold
function check.that(holds, position, caller, cause)
  if not holds then
    refuse(position, caller, cause)
  end
end

---@param value any
---@param rule slider.Rule
---@param position integer
---@param caller string
function check.argument(value, rule, position, caller)
  local expected = breach(value, rule)
  if expected then
    refuse(position, caller, ("%s expected, got %s"):format(expected, show(value)))
  end
end

---@param options any
---@param rules table<string, slider.Rule>
---@param position integer
---@param caller string
---@return table options a copy, in which whole numbers are integers
function check.options(options, rules, position, caller)
  if options ~= nil and type(options) ~= "table" then
    refuse(position, caller, "a table of options expected, got " .. show(options))
  end
  local copy = {}
  for key, value in pairs(options or copy) do
    if not rules[key] then
      refuse(position, caller, "unknown option " .. show(key))
    end
    local expected = breach(value, rules[key])
    if expected then
      refuse(
        position,
        caller,
        ("option '%s': %s expected, got %s"):format(key, expected, show(value))
      )
    end
    copy[key] = math.type(value) and math.tointeger(value) or value
  end
  return copy
end

---@param board slider.Board
---@param goal any
---@param position integer
---@param caller string
---@return slider.Goal goal the one given, or else the board's default
function check.goal(board, goal, position, caller)
  if goal == nil then
    goal = board:goal()
    if not goal then
      refuse(position, caller, ("a %dx%d letter board has no default goal"):format(board:size()))
    end
  elseif breach(goal, "goal?") then
    refuse(position, caller, "slider.board expected, got " .. show(goal))
  end
  return goal
end

---Keeps the insides of a type's objects out of their users' reach.
---@param name string
---@return table states by object
---@return fun(object: any, method: string): any state_of checks a method's first argument
function check.private_states(name)
  local states = setmetatable({}, { __mode = "k" })
  return states,
    function(object, method)
      if not states[object] then
        refuse(1, method, name .. " expected, got " .. show(object))
      end
      return states[object]
    end
end

return check
