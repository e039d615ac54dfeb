-- Reads back what a picture shows.
local pictures = {}

-- Each tile's text, by the corner of its group.
function pictures.tiles_in(picture)
  local tiles = {}
  for x, y, text in
    picture:gmatch('<g transform="translate%((%d+) (%d+)%)".-<text[^>]*>(.-)</text></g>')
  do
    tiles[(y // 64 + 1 | 0) .. "," .. (x // 64 + 1 | 0)] = text
  end
  return tiles
end

return pictures
