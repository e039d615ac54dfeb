-- The framed board that Slider prints.

local fault = require("slider.support.fault")
local lines = require("slider.text.lines")
local native = require("slider.native")
local rows = require("slider.puzzle_file.rows")
local tiles = require("slider.puzzle_file.tiles")

local CLOSING_LINES = { ["Spiral!"] = true, ["Solved!"] = true }

---@param line slider.Line
---@param width? integer
---@return integer width the cells that the rule spans
local function read_rule(line, width)
  local rest, cells = lines.trim(line.text):gsub("%+%-+", "")
  if rest ~= "+" or cells == 0 then
    lines.check_is_text(line)
    fault.at(line, 1, "a line of the frame is expected here, such as +-+-+")
  elseif width and cells ~= width then
    fault.at(
      line,
      1,
      ("this line of the frame spans %d cells, and the top one %d"):format(cells, width)
    )
  elseif cells > native.MAX_SIDE then
    rows.refuse_size(line, 1)
  end
  return cells
end

---@param line slider.Line
---@return slider.Row
local function read_row(line)
  local from, inside = line.text:match("^[ \t]*|()(.*)|[ \t]*$")
  if not inside then
    lines.check_is_text(line)
    lines.refuse(line, #line.text + 1, "a row of the frame must begin and end with '|'")
  end
  return rows.of_delimited(line, inside, from, "|")
end

---@param line? slider.Line
---@return boolean
local function is_row(line)
  return line ~= nil and line.text:find("^[ \t]*|") ~= nil
end

---@param reader slider.Lines
---@param previous slider.Line
---@return slider.Line
local function next_inside(reader, previous)
  local line = reader:after(previous)
  if not line then
    fault.at(
      { name = previous.name, number = previous.number + 1 },
      1,
      "the file ends inside the frame"
    )
  end
  return reader:accept(line --[[@as slider.Line]])
end

---Takes the closing line, and makes sure that no piece of the frame is left to pass as moves.
---@param reader slider.Lines
---@param bottom slider.Line
---@return slider.Line last
local function read_closing(reader, bottom)
  local line, comment = reader:content_after(bottom)
  local start = line and line.text:sub(1, 2048) or ""
  if line and (start:find("|.*|") or start:find("^[ \t]*%+%-")) then
    fault.at(line, 1, "this looks like more of the frame, which ended above; a row begins with '|'")
  end
  local closes = line and not comment and not line.cut and CLOSING_LINES[lines.trim(line.text)]
  return closes and line or bottom
end

---@type slider.Form
return function(reader, top)
  local width, rule = read_rule(top), top
  local list, texts = {}, {}
  repeat
    local line = next_inside(reader, rule)
    if #list == native.MAX_SIDE then
      rows.refuse_size(line, 1)
    end
    list[#list + 1], texts[#texts + 1] = read_row(line), line.text
    rule = next_inside(reader, line)
    read_rule(rule, width)
  -- A row that is too wide ends the reading, so that such rows cannot fill the memory.
  until #list[#list] > width or not is_row(reader:after(rule))
  local last = #list[#list] > width and rule or read_closing(reader, rule)
  return tiles.to_board(list, tiles.kind_of(table.concat(texts)), width), last
end
