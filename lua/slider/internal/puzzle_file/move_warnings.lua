-- What the reader says about the text below a board, once that has been played.

local fault = require("slider.internal.fault")
local quote = require("slider.internal.text.quote")

---The options under which the moves would solve a numbered board that they leave unsolved.
---@param player slider.Player
---@param goal? slider.Goal
---@return string? options
---@return slider.Played? played under those
local function solving_options(player, goal)
  local can_try = player.text and player.start:kind() == "numbers"
  if not can_try or player.board:solved(goal) or player.start:solved(goal) then
    return nil
  end
  for _, options in ipairs({ "--repeats", "--blank-moves", "--blank-moves and --repeats" }) do
    local played, board = player:try(player.start, player.text, {
      repeats = player.repeats or options:find("repeats") ~= nil,
      blank_moves = player.blank_moves or options:find("blank") ~= nil,
      keep = "none",
      in_comment = false,
      mid_line = false,
    })
    if board:solved(goal) and not played.stop then
      return options, played
    end
  end
end

---@param mark slider.Mark
---@return string
local function word_at(mark)
  return quote.excerpt(mark.text:match("^[^ \t-\r]*"))
end

---@param player slider.Player
---@return string
local function describe_skipped(player)
  local first, mixed, count =
    player.marks.first_skipped, player.marks.first_mixed, player.counts.skipped
  local character = quote.character(first.text, 1)
  local cause = count == 1 and ("skipped 1 character that is no move: " .. character)
    or ("skipped %d characters that are no moves; the first is %s"):format(count, character)
  if first.text:find("^%d") then
    local hint = player.repeats and "with --repeats a count follows its move: R3"
      or "--repeats reads R3 as RRR"
    cause = ("%s (%s)"):format(cause, hint)
  end
  local form = "%s; letters inside a word were played, as in %s on line %d"
  return mixed and form:format(cause, word_at(mixed), mixed.number) or cause
end

---@param player slider.Player
---@param warnings string[] to add to
---@param goal? slider.Goal
---@param place slider.Mark where the moves begin
return function(player, warnings, goal, place)
  local function add(mark, cause)
    warnings[#warnings + 1] = fault.locate(mark, mark.column, "warning: " .. cause)
  end
  local options, played = solving_options(player, goal)
  if player.marks.first_prose then
    local form =
      "words that are no moves were not played; the first is %s (start a comment with '#')"
    add(player.marks.first_prose, form:format(word_at(player.marks.first_prose)))
  end
  if player.marks.first_skipped and not (played and played.skipped == 0) then
    add(player.marks.first_skipped, describe_skipped(player))
  end
  if options then
    add(place, "these moves do not solve the board, but they would with " .. options)
  end
end
