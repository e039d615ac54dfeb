-- What all the pictures share. Their numbers are written as integers, because a fraction would
-- follow the locale.

local escape = require("slider.internal.text.escape")

local svg = {}

svg.DARK, svg.LIGHT = "#1d2129", "#ffffff"

---@param rgb integer
---@param percent? integer of its brightness
---@return string
function svg.colour(rgb, percent)
  local function channel(shift)
    return (rgb >> shift & 0xFF) * (percent or 100) // 100
  end
  return ("#%02x%02x%02x"):format(channel(16), channel(8), channel(0))
end

---Text with its middle at a point.
---@param text string
---@param x integer
---@param y integer
---@param size integer
---@param attributes string
---@return string
function svg.label(text, x, y, size, attributes)
  local form = '<text x="%d" y="%d" font-size="%d" %s>%s</text>'
  return form:format(x, y + size * 36 // 100, size, attributes, escape.xml(text))
end

---@param width integer
---@param height integer
---@param title string for those who cannot see it
---@param elements string[]
---@return string
function svg.document(width, height, title, elements)
  local head = '<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" viewBox="0 0 %d %d" role="img"'
    .. ' font-family="system-ui, Helvetica, Arial, sans-serif" text-anchor="middle">\n<title>%s</title>\n'
  return head:format(width, height, width, height, escape.xml(title))
    .. table.concat(elements, "\n")
    .. "\n</svg>"
end

return svg
