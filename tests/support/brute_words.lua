-- A word search by brute force, over rows of ASCII.
local STEPS = {
  { "forward", 0, 1 },
  { "backward", 0, -1 },
  { "upward", -1, 0 },
  { "downward", 1, 0 },
  { "forward-down", 1, 1 },
  { "forward-up", -1, 1 },
  { "backward-down", 1, -1 },
  { "backward-up", -1, -1 },
}

local OPPOSITE = {
  backward = "forward",
  upward = "downward",
  ["forward-up"] = "backward-down",
  ["backward-up"] = "forward-down",
}

local function allows(directions, name)
  return not directions
    or (" " .. table.concat(directions, " ") .. " "):find(" " .. name .. " ", 1, true)
end

-- Tries every length in every direction from every cell, and keeps one placement a set of cells.
return function(rows, list, directions)
  local wanted, seen, found = {}, {}, {}
  for _, word in ipairs(list) do
    wanted[word] = true
  end
  for start = 0, #rows * #rows[1] - 1 do
    local row, col = start // #rows[1] + 1, start % #rows[1] + 1
    for _, step in ipairs(STEPS) do
      local word, r, c = "", row, col
      while allows(directions, step[1]) and rows[r] and c >= 1 and c <= #rows[1] do
        word = word .. rows[r]:sub(c, c)
        local ends = ("%s %d %d"):format(
          word,
          math.min(row * 99 + col, r * 99 + c),
          math.max(row * 99 + col, r * 99 + c)
        )
        -- A single letter, like a palindrome, is read in reading order if that is allowed.
        local yields = #word == 1
          and step[2] * 2 + step[3] < 0
          and allows(directions, OPPOSITE[step[1]])
        if wanted[word] and not seen[ends] and not yields then
          seen[ends] = true
          found[#found + 1] =
            { word = word, row = row, col = col, end_row = r, end_col = c, direction = step[1] }
        end
        r, c = r + step[2], c + step[3]
      end
    end
  end
  return found
end
