-- What --help prints, for file mode and each command.

---@type table<string, string>
local help = {}

help.file = [[
Usage: slider [OPTIONS] FILE...
       slider COMMAND [ARGUMENT...]

Reads a board and its moves from each FILE (- is standard input), makes the moves, and
prints the final board, followed by "Spiral!" if it is the Spiral.

Options:
  --trace          print the board after every move
  --strict         take only the assignment's form, with four tiles of each colour
  --repeats        read R3 as RRR
  --blank-moves    letters name the direction of the blank, not of the tile
  --goal GOAL      compare with this file's board, snail or blank-first; close with "Solved!"
  --board TEXT     read this text in place of a FILE
  --format F       frame (the default), line, plain or svg
  --json           print one line of JSON for each file
  --color[=WHEN]   always, never or auto (on a terminal, unless NO_COLOR is set)
  -q, --quiet      print no warnings
  -h, --help       print this; each command has its own
  --version        print the version

Commands:
  grade     mark submissions of the assignment
  run       run a Lua script, with every slider module at hand
  play      play a puzzle
  draw      draw a board, or its moves, as SVG
  scramble  make random boards that can be solved
  check     tell whether the goal can be reached, and how many boards can
  route     print moves that reach the goal
  solve     find the best route in a given time
  census    count the boards at each distance
  words     search a grid of letters for words
  help      print this, or with a COMMAND, its own help

Example:
  printf 'RGGGG\nRYWWO\nRYWWO\nRYYOO\nBBB B\nL\n' | slider -

Exit status: 0 done, 1 bad input or I/O, 2 wrong usage, 3 the answer is no, 4 budget spent.
]]

help.run = [[
Usage: slider run [-e CODE] [-i] [SCRIPT] [ARG...]

Runs a Lua script (- is standard input) in which require "slider" and the other modules
need no files. The arguments are in `arg` and `...`, as with lua itself. With neither a
script nor -e, it gives a prompt at a terminal, and otherwise runs standard input.

Options:
  -e, --eval CODE     run this code first; it can be given more than once
  -i, --interactive   give a prompt afterwards

With -e and at the prompt, the modules are loaded as the globals slider, notation, game,
explore, words, palette and escape.

Example:
  echo 'print(require("slider").spiral())' | slider run -
]]

help.grade = [[
Usage: slider grade PATH... [OPTIONS]

Marks submissions of the assignment, and says what is wrong with each. A PATH is a C file,
a folder that holds slider.c, or a program. Sources are built with $CC -ansi -pedantic.
The exit status is 3 when a check failed.

This is no sandbox: a submission runs with your rights, and can read and change your files.

Options:
  --tests DIR        add a check for each puzzle file in this folder
  --write-tests DIR  write the checks' files and their answers there, for another grader
  --summary          print only the summary of the class
  --json             print a line of JSON for each submission
  --csv              print a table for a gradebook
  --gradescope       print Gradescope's results.json, for one submission
  --color[=WHEN]     always, never or auto
  -q, --quiet        print no warnings

Example:
  slider grade --write-tests tests
]]

help.words = [[
Usage: slider words [GRID] [OPTIONS]

Prints the grid (without GRID, a built-in one). For each word that you type, says where it
lies and prints the grid with it capitalised. QUIT, in capitals, ends.

Options:
  --list WORDS     find every word in this file instead, and then name those not found
  --own-list       the same, with the list that follows the grid in its file
  --count          print only the number of a list's placements
  --max N          allow this many placements (default 1000000)
  --format F       print just the grid, with a list's words marked: text or svg
  --json           print a line of JSON for each placement and each word not found
  --color[=WHEN]   always, never or auto
  -q, --quiet      print no warnings

Example:
  printf 'horse\nllama\nQUIT\n' | slider words
]]

help.play = [[
Usage: slider play [FILE] [OPTIONS]

Plays a puzzle: FILE's, from where its moves end, or a new one. At a terminal that is a
scrambled Spiral, played with the arrow keys or the mouse; the keys are on the screen.

With --prompt, or when standard input is no terminal, it is a scrambled 3x3, and each
move is the row and column of the tile to slide. If the input ends first, the exit
status is 3.

Options:
  --size RxC       scramble a numbered board; 4 is 4x4
  --seed N         get the same scramble every time
  --distance N     start exactly N moves from the goal, for an easy game
  --goal GOAL      play towards this board or pattern; without a FILE, scramble it
  --prompt         play by row and column
  --origin 0|1     the number of the first row and column (default 1)
  --color[=WHEN]   always, never or auto

Example:
  slider play --size 4 --seed 7
]]

help.draw = [[
Usage: slider draw FILE [OPTIONS]

Prints the board after FILE's moves, as SVG.

Options:
  -o, --output OUT   write to this file instead
  --animate          replay the moves from the start board; at most 10000 that slide
  --goal GOAL        colour numbers by their rows in this goal, and end a replay that
                     reaches it with "Solved!"

Example:
  slider draw puzzle.txt --animate -o puzzle.svg
]]

help.scramble = [[
Usage: slider scramble [FILE] [OPTIONS]

Prints a random board that can be reached from FILE's, from a numbered one, or by default
from the Spiral. Every such board is equally likely. One board is a puzzle file.

Options:
  --size RxC       start from a numbered board; 4 is 4x4
  --seed N         give the same board every time; further boards use N+1, N+2, ...
  --moves N        make N random slides instead, for an easier puzzle
  --distance N     give a board whose shortest route has exactly N moves
  --nodes N        allow --distance this much work (default 1e9)
  --memory SIZE    allow --distance this much memory (default 256M)
  -n, --number N   print N boards, by default one on each line
  --format F       frame, line, plain (the assignment's five lines) or svg
  --json           print a line of JSON for each: seed, rows, and any moves
  --color[=WHEN]   always, never or auto

Example:
  slider scramble --seed 7 --format plain > puzzle.txt
]]

help.check = [[
Usage: slider check FILE [--goal FILE] [--json]

Tells whether moves can take FILE's board to the goal, or why not, and how many boards can
be reached. The exit status is 3 when the goal cannot be.

Example:
  echo '1 2 3/4 5 6/8 7 0' | slider check -
]]

help.route = [[
Usage: slider route FILE [OPTIONS]

Prints moves that take FILE's board to the goal, on one line. The exit status is 3 when
there are none, and 4 when an allowance is spent.

Options:
  --goal FILE      reach this board, in place of the Spiral or ascending order
  --length N       allow the route N moves (default 67108864)
  --shortest       find the fewest moves, which can take long
  --nodes N        allow --shortest this much work (default 1e9)
  --memory SIZE    allow --shortest this much memory (default 256M)
  --counts         write RRR as R3
  --json           print a line of JSON: file, moves, length

Example:
  echo '8 6 7/2 5 4/3 0 1' | slider route --shortest -
]]

help.solve = [[
Usage: slider solve FILE [OPTIONS]

Prints the best route to the goal that it finds in time, and on standard error its length
and a length that no route beats. It stops as soon as those two meet.

Options:
  --goal GOAL      reach this file's board or pattern, or the goal snail or blank-first
  --time SECONDS   allow each board this long (default 2)
  --nodes N        allow this much work instead, for the same answer every time
  --memory SIZE    allow each search this much memory (default 256M)
  --improve        shorten the file's own moves, from its start board
  --counts         write RRR as R3
  --json           print a line of JSON: file, moves, length, bound, optimal

Example:
  slider scramble --size 4 --seed 1 | slider solve - --time 0.5
]]

help.census = [[
Usage: slider census [FILE] [OPTIONS]

Counts the boards at each distance from FILE's, or from a solved numbered board (by default
3x3). Prints a depth and a count on each line, with bars on a terminal.

Options:
  --size RxC       start from a numbered board; 4 is 4x4
  --depth N        stop at this distance
  --farthest       print the boards at the greatest distance instead, one on each line
  --memory SIZE    allow this much memory (default 256M)
  --json           print a line of JSON: counts, total

Example:
  slider census --size 4 --depth 16
]]

for _, command in ipairs({ "play", "draw", "scramble", "check", "route", "solve", "census" }) do
  local shared = "FILE is read as in file mode, with --board, --repeats, --blank-moves and --quiet."
  help[command] = help[command]:gsub("\nExample:", "\n" .. shared .. "\n%0")
end

return help
