-- Every way to write a board, for the specs of the reader. Each takes a board of model.lua, and
-- gives its text, or nothing if the form cannot hold that board.
local model = require("tests.support.model")

local function join(board, blank, between, open, close, ends)
  local rows = board:fields()
  rows[board.row][board.col] = blank
  for row, fields in ipairs(rows) do
    rows[row] = open .. table.concat(fields, between) .. close
  end
  return table.concat(rows, ends)
end

local function lines(board, blank, between)
  return join(board, blank, between, "", "", "\n")
end

local function hex(board, ends)
  local text = join(board, "0", " ", "", " ", ends)
  local is_small = #board * #board[1] <= 16 and not text:find("[", 1, true)
  return is_small
    and text
      :gsub("%d+", function(tile)
        return ("%x"):format(tile)
      end)
      :gsub(" ", "")
end

local function padded(board, blank, between, open, close, ends)
  return (join(board, blank, between, open, close, ends):gsub("%f[%d%[]%d%f[^%d%]]", " %0"))
end

local function frame(board, bar, rule, between)
  local line = rule:rep(#board[1]) .. rule:match(utf8.charpattern)
  local ends = between and "\n" .. line .. "\n" or "\n"
  local rows = join(board, " ", " " .. bar .. " ", bar .. " ", " " .. bar, ends)
  return line .. "\n" .. rows .. "\n" .. line
end

local function blank(board)
  return model.pick({ "0", "0", "_", "x", "*", "-", "__", "b", "-1", #board * #board[1] .. "" })
end

local function is_square(board)
  return #board == #board[1]
end

local spellings = {}

-- For boards of at least two rows and two columns.
spellings.numbers = {
  spaces = function(b)
    return lines(b, blank(b), " ")
  end,
  delimited = function(b)
    return lines(b, model.pick({ "0", "" }), model.pick({ ",", ";", "\t", ", " }))
  end,
  padded = function(b)
    return padded(b, "0", " ", "", " ", "\n")
  end,
  sized = function(b)
    local size = is_square(b) and model.pick({ "%d", "%d %d" }) or model.pick({ "%d %d", "%dx%d" })
    return size:format(#b, #b[1]) .. "\n" .. lines(b, "0", " ")
  end,
  commented = function(b)
    return join(b, "0", " ", "", " # a row", "\n")
  end,
  flat = function(b)
    return is_square(b) and join(b, blank(b), " ", "", "", " ")
  end,
  one_line = function(b)
    return join(b, blank(b), model.pick({ " ", "," }), "", "", model.pick({ "/", " / ", "|", ";" }))
  end,
  game_id = function(b)
    return ("%dx%d:"):format(#b[1], #b) .. join(b, "0", ",", "", "", ",")
  end,
  nested = function(b)
    return "["
      .. join(b, "0", model.pick({ ",", ", " }), "[", "]", model.pick({ ",", ",\n " }))
      .. "]"
  end,
  tuple = function(b)
    return is_square(b) and "(" .. join(b, "0", ", ", "", "", ", ") .. ")"
  end,
  numpy = function(b)
    return "[" .. padded(b, "0", " ", "[", "]", "\n ") .. "]"
  end,
  bare_rows = function(b)
    return hex(b, "\n")
  end,
  bare_line = function(b)
    return hex(b, is_square(b) and model.pick({ "", "/" }) or "/")
  end,
  frame = function(b)
    return frame(b, "|", "+---", true)
  end,
  box = function(b)
    return frame(b, "│", "┼───", math.random(2) == 1)
  end,
}

spellings.letters = {
  plain = function(b)
    return #b == 5 and is_square(b) and lines(b, model.pick({ " ", "_", "*", "-" }), "")
  end,
  separated = function(b)
    return #b == 5 and is_square(b) and lines(b, "_", model.pick({ " ", ",", "\t" }))
  end,
  one_line = function(b)
    return join(b, "_", "", "", "", model.pick({ "/", "|" }))
  end,
  frame = spellings.numbers.frame,
}

-- The forms of a board's kind, as names in order and their functions.
function spellings.each(board)
  local forms, names = spellings[board.numbered and "numbers" or "letters"], {}
  for name in pairs(forms) do
    names[#names + 1] = name
  end
  table.sort(names)
  local i = 0
  return function()
    while names[i + 1] do
      i = i + 1
      local text = forms[names[i]](board)
      if text then
        return names[i], text
      end
    end
  end
end

return spellings
