-- Turns the checks that passed and failed into points.

local topics = require("slider.cli.commands.grade.topics")

---@class slider.grade.Points
---@field name string
---@field earned number
---@field most number
---@field unseen? string why a topic earns nothing

local score = {}

---@param number number
---@param places integer
---@return number rounded an integer if it is whole
function score.round(number, places)
  local rounded = math.floor(number * 10 ^ places + 0.5) / 10 ^ places
  return math.tointeger(rounded) or rounded
end

---@param judged slider.grade.Judged
---@param has_own_points boolean
---@return number share of its points that it earns
local function share_earned(judged, has_own_points)
  if judged.failure and (judged.is_charged or has_own_points) then
    return 1 - (judged.failure.share or 1)
  end
  return 1
end

---@param all slider.grade.Judged[]
---@param unseen table<string, string>
---@param rubric slider.grade.Rubric
---@return slider.grade.Points[] of_checks in their order
function score.of_checks(all, unseen, rubric)
  local weights, list = {}, {}
  for _, judged in ipairs(all) do
    local check = judged.check
    if not rubric.points[check.name] then
      weights[check.topic] = (weights[check.topic] or 0) + check.weight
    end
  end
  for i, judged in ipairs(all) do
    local check, most = judged.check, rubric.points[judged.check.name]
    local share = unseen[check.topic] and 0 or share_earned(judged, most ~= nil)
    if not most then
      most = check.weight > 0 and rubric.points[check.topic] * check.weight / weights[check.topic]
        or 0
    end
    list[i] = { name = check.topic, earned = share * most, most = most }
  end
  return list
end

---@param parts slider.grade.Points[] each named for its topic
---@param unseen table<string, string>
---@return slider.grade.Points[] of_topics those that are worth any
---@return slider.grade.Points total
function score.sum(parts, unseen)
  local list, total = {}, { name = "total", earned = 0, most = 0 }
  for _, topic in ipairs(topics.ALL) do
    local sum = { name = topic.name, earned = 0, most = 0, unseen = unseen[topic.name] }
    for _, part in ipairs(parts) do
      if part.name == topic.name then
        sum.earned, sum.most = sum.earned + part.earned, sum.most + part.most
      end
    end
    if sum.most > 0 then
      table.insert(list, sum)
    end
    total.earned, total.most = total.earned + sum.earned, total.most + sum.most
  end
  return list, total
end

return score
