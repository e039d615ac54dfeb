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

---A generous guess, since the font is the reader's: East Asian letters are a whole em wide.
---@param text string
---@param size integer
---@return integer
function svg.width_of(text, size)
  local _, all = text:gsub("[^\x80-\xBF]", "")
  local _, wide = text:gsub("[mwMW\xE3-\xF4]", "")
  local _, narrow = text:gsub("[a-z ,.']", "")
  return (15 * all + 5 * wide - 3 * narrow) * size // 20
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
