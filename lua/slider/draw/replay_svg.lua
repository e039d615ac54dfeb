-- A picture that replays moves, over and over. It is animated by CSS alone, so it needs no script, and
-- it stands still at the start board where motion is turned off or not understood.

local board_svg = require("slider.draw.board_svg")
local svg = require("slider.draw.svg")

local LEAD, STEP, REST = 1200, 220, 2600 -- milliseconds before, for and after the moves
local FOOTER = 36
local PLAYED = ' class="played" style="animation-name:%s"'

local replay = { MAX_MOVES = 10000 }

---@param time integer
---@param total integer
---@return string
local function percent(time, total)
  local millionths = time * 100000000 // total
  return ("%d.%06d"):format(millionths // 1000000, millionths % 1000000):gsub("%.?0*$", "") .. "%"
end

---@class slider.Track
---@field name string
---@field keyframes string[]
---@field since integer when the tile last came to rest
---@field row integer where it did
---@field col integer

---Ends the tile's present rest, which makes one keyframe with two times.
---@param track slider.Track
---@param time integer
---@param total integer
local function end_rest(track, time, total)
  local form = "%s,%s{transform:translate(%dpx,%dpx)}"
  table.insert(
    track.keyframes,
    form:format(
      percent(track.since, total),
      percent(time, total),
      board_svg.corner(track.row, track.col)
    )
  )
end

---@param board slider.Board the start, on which the moves are made
---@param moves string
---@param total integer
---@return slider.Track[] tracks of the tiles that move
local function follow_tiles(board, moves, total)
  local tracks, track_at, time = {}, {}, LEAD
  for move in moves:gmatch(".") do
    local to_row, to_col = board:blank()
    board:slide(move)
    local row, col = board:blank()
    local cell = row .. "-" .. col
    local track = track_at[cell]
      or { name = "tile-" .. cell, keyframes = {}, since = 0, row = row, col = col }
    tracks[#tracks + 1] = not track_at[cell] and track or nil
    end_rest(track, time, total)
    time = time + STEP
    track.since, track.row, track.col = time, to_row, to_col
    track_at[cell], track_at[to_row .. "-" .. to_col] = nil, track
  end
  return tracks
end

---@param start slider.Board
---@param moves string capitals that all slide
---@param closing? string what to show when they are made
---@return string
function replay.draw(start, moves, closing)
  local total, styles, moving = LEAD + #moves * STEP + REST, {}, {}
  for i, track in ipairs(follow_tiles(start:clone(), moves, total)) do
    end_rest(track, total, total)
    styles[i], moving[track.name] =
      ("@keyframes %s{%s}"):format(track.name, table.concat(track.keyframes)), true
  end
  local elements, width, height = board_svg.elements(start, FOOTER, function(row, col)
    local name = ("tile-%d-%d"):format(row, col)
    return moving[name] and PLAYED:format(name) or ""
  end)
  local function caption(text, name, before, after)
    local form = "@keyframes %s{0%%,%s{opacity:%d}%s,100%%{opacity:%d}}"
    table.insert(
      styles,
      form:format(
        name,
        percent(total - REST, total),
        before,
        percent(total - REST + STEP, total),
        after
      )
    )
    local attributes = PLAYED:format(name)
      .. (' opacity="%d" font-weight="700" fill="#e8ebf0"'):format(before)
    table.insert(
      elements,
      svg.label(text, width // 2, height - FOOTER // 2 - 6, math.min(20, width // 8), attributes)
    )
  end
  caption(#moves == 1 and "1 move" or #moves .. " moves", "count", 1, closing and 0 or 1)
  if closing then
    caption(closing, "closing", 0, 1)
  end
  table.insert(styles, (".played{animation:%dms ease-in-out infinite}"):format(total))
  table.insert(
    styles,
    "@media (prefers-reduced-motion:reduce){.played{animation-play-state:paused}}"
  )
  table.insert(elements, 1, "<style>\n" .. table.concat(styles, "\n") .. "\n</style>")
  return svg.document(width, height, board_svg.title(start), elements)
end

return replay
