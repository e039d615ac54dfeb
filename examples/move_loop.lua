local board = assert(require("slider.explore").scramble(require("slider").numbered(3)))
while not board:solved() do
  print(tostring(board) .. "\nRow and column?")
  local row, col = (io.read() or os.exit(3)):match("^%s*(%d)%s+(%d)%s*$")
  row, col = math.tointeger(row) or 0, math.tointeger(col) or 0
  if not (board:check_space(row, col) and board:move(row, col)) then
    print("Invalid move")
  end
end
print("Solved!")
