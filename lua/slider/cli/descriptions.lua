-- Describes each command and option, once. The help, docs/slider.1 and docs/options.md are made
-- from this; after a change, run `make manual`.

---@alias slider.OptionDescription [string, string] how it is written, and what it does

---@class slider.Description
---@field name string "file" for file mode
---@field usage string what follows "slider"
---@field summary? string for the list of commands
---@field about string[] paragraphs
---@field options slider.OptionDescription[]
---@field example string

local COLOR = { "--color[=WHEN]", "use colour always, never or auto (at a terminal)" }
local COUNTS = { "--counts", "write RRR as R3" }
local MEMORY = { "--memory SIZE", "allow a search this much memory, such as 2G (default 256M)" }
local NODES = { "--nodes N", "allow a search to look at about N boards (default 1e9)" }
local QUIET = { "-q, --quiet", "print no warnings" }
local SIZE = { "--size RxC", "use a numbered board of R rows and C columns; 4 means 4x4" }
local FORMAT = {
  "--format F",
  "print boards as frame (the default), line, plain (the assignment's five lines) or svg",
}
local GOAL = {
  "--goal GOAL",
  "use this goal: a file with a board or a pattern, snail, blank-first, or one line such as "
    .. "RGB/YWO/RGB",
}

---Adds the options of every command that reads a puzzle file.
---@param options slider.OptionDescription[]
---@return slider.OptionDescription[]
local function with_reading(options)
  return table.move({
    { "--board TEXT", "read this text in place of a FILE" },
    { "--repeats", "read R3 as RRR" },
    { "--blank-moves", "let a move name the direction of the blank, not of the tile" },
    QUIET,
  }, 1, 4, #options + 1, options)
end

local descriptions = {}

---@type slider.OptionDescription[]
descriptions.everywhere = {
  { "-h, --help", "print the help; each command has its own" },
  { "--version", "print the version" },
}

---@type [string, string][]
descriptions.statuses = {
  { "0", "the work is done, whether or not the board is solved" },
  { "1", "the input is bad, or a read or write failed" },
  { "2", "the usage is wrong" },
  { "3", "the answer is no, as when the goal cannot be reached" },
  { "4", "a limit on work or memory was reached; the message names the option that raises it" },
}

---File mode comes first.
---@type slider.Description[]
descriptions.commands = {
  {
    name = "file",
    usage = "[OPTIONS] FILE...",
    about = {
      "Reads a board and its moves from each FILE (- is standard input), makes the moves, and "
        .. 'prints the final board. "Spiral!" follows if it is the Spiral of Colors. For a '
        .. 'numbered board, or a goal that you give, that line is "Solved!".',
      "The plainest FILE has five lines of five characters, 24 letters and a space for the blank, "
        .. "and then the moves. U, D, L and R slide a tile up, down, left or right into the "
        .. "blank. A lower-case tile never moves. A board of any size can be written on one "
        .. "line, as 1 2 3/4 5 6/7 8 0.",
    },
    options = with_reading({
      { "--trace", "print the board after every move" },
      { "--strict", "take only the assignment's form, with four tiles of each colour" },
      GOAL,
      FORMAT,
      {
        "--json",
        "print a line of JSON for each puzzle: file, rows, spiral, solved, applied, blocked, "
          .. "skipped",
      },
      COLOR,
    }),
    example = [[printf 'RGGGG\nRYWWO\nRYWWO\nRYYOO\nBBB B\nL\n' | slider -]],
  },
  {
    name = "grade",
    usage = "grade PATH... [OPTIONS]",
    summary = "mark submissions of the assignment",
    about = {
      "Marks submissions of the assignment, and says what is wrong with each. A PATH is a C "
        .. "file, a folder that holds slider.c, or a program. Sources are built with $CC -ansi "
        .. "-pedantic. The exit status is 3 when a check failed.",
      "This is no sandbox: a submission runs with your rights, and can read and change your files.",
    },
    options = {
      { "--tests DIR", "add a check for each puzzle file in this folder" },
      { "--write-tests DIR", "write the checks' files and answers there, for another grader" },
      { "--summary", "print only the summary of the class" },
      { "--json", "print a line of JSON for each submission" },
      { "--csv", "print a table for a gradebook" },
      { "--gradescope", "print Gradescope's results.json, for one submission" },
      COLOR,
      QUIET,
    },
    example = "slider grade --write-tests tests",
  },
  {
    name = "run",
    usage = "run [OPTIONS] [SCRIPT] [ARG...]",
    summary = "run a Lua script, with every slider module at hand",
    about = {
      "Runs a Lua script (- is standard input) with every slider module built in. The script "
        .. "finds its arguments in arg and in ..., as with lua itself. With neither a script nor "
        .. "-e, it gives a prompt at a terminal, and otherwise runs standard input.",
      "With -e and at the prompt, the modules are loaded as the globals slider, notation, game, "
        .. "explore, words, palette and escape.",
    },
    options = {
      { "-e, --eval CODE", "run this code first; it can be given more than once" },
      { "-i, --interactive", "give a prompt afterwards" },
    },
    example = [[echo 'print(require("slider").spiral())' | slider run -]],
  },
  {
    name = "play",
    usage = "play [FILE] [OPTIONS]",
    summary = "play a puzzle",
    about = {
      "Plays FILE's puzzle from where its moves end, or else a new scramble of the goal. At a "
        .. "terminal the default is the Spiral, played with the arrow keys or the mouse; the "
        .. "other keys are on the screen.",
      "With --prompt, or away from a terminal, the default is a 3x3, and each move is the row "
        .. "and column of the tile to slide. If the input ends first, the exit status is 3.",
    },
    options = with_reading({
      SIZE,
      { "--seed N", "get the same scramble every time" },
      { "--distance N", "start exactly N moves from the goal, for an easy game" },
      GOAL,
      { "--prompt", "play by row and column" },
      { "--origin 0|1", "give the first row and column this number (default 1)" },
      COLOR,
    }),
    example = "slider play --size 4 --seed 7",
  },
  {
    name = "draw",
    usage = "draw FILE [OPTIONS]",
    summary = "draw a board, or its moves, as SVG",
    about = {
      "Prints the board after FILE's moves, as SVG. A number has the colour of its row in the goal.",
    },
    options = with_reading({
      { "-o, --output OUT", "write to this file instead" },
      { "--animate", "replay the moves from the start board; at most 10000 may slide a tile" },
      GOAL,
    }),
    example = "slider draw puzzle.txt --animate -o puzzle.svg",
  },
  {
    name = "scramble",
    usage = "scramble [FILE] [OPTIONS]",
    summary = "make random boards that can be solved",
    about = {
      "Prints a random board that can be reached from FILE's, from a numbered one, or by default "
        .. "from the Spiral. Every such board is equally likely. The output is a puzzle file.",
      "--nodes and --memory matter only with --distance.",
    },
    options = with_reading({
      SIZE,
      { "--seed N", "give the same board every time; further boards use N+1, N+2, ..." },
      { "--moves N", "make N random slides instead, for an easier puzzle" },
      { "--distance N", "search for a board whose shortest route has exactly N moves" },
      NODES,
      MEMORY,
      { "-n, --number N", "print N boards, by default one on each line" },
      FORMAT,
      { "--json", "print a line of JSON for each board: seed, rows, and any moves" },
      COLOR,
    }),
    example = "slider scramble --seed 7 --format plain > puzzle.txt",
  },
  {
    name = "check",
    usage = "check FILE [OPTIONS]",
    summary = "tell whether the goal can be reached, and how many boards can",
    about = {
      "Tells whether moves can take FILE's board to the goal, or why not, and how many boards "
        .. "can be reached. The exit status is 3 when the goal cannot be.",
    },
    options = with_reading({
      GOAL,
      { "--json", "print a line of JSON: file, reachable, reason, count (a string)" },
    }),
    example = "echo '1 2 3/4 5 6/8 7 0' | slider check -",
  },
  {
    name = "route",
    usage = "route FILE [OPTIONS]",
    summary = "print moves that reach the goal",
    about = {
      "Prints moves that take FILE's board to the goal, on one line. The exit status is 3 when "
        .. "there are none. --nodes and --memory go only with --shortest, and --length only "
        .. "without it.",
    },
    options = with_reading({
      GOAL,
      { "--length N", "allow the route N moves (default 67108864)" },
      { "--shortest", "search for the fewest moves, which can take long" },
      NODES,
      MEMORY,
      COUNTS,
      { "--json", "print a line of JSON: file, moves, length" },
    }),
    example = "echo '8 6 7/2 5 4/3 0 1' | slider route --shortest -",
  },
  {
    name = "solve",
    usage = "solve FILE [OPTIONS]",
    summary = "find the best route in a given time",
    about = {
      "Prints the best route to the goal that it finds in time, and on standard error its length "
        .. "and a length that no route beats. It stops as soon as those two meet. One search "
        .. "looks for routes and another for the proof, and each may use all of --memory.",
    },
    options = with_reading({
      GOAL,
      { "--time SECONDS", "allow each board this long (default 2)" },
      { "--nodes N", "allow this much work instead, for the same answer every time" },
      MEMORY,
      { "--improve", "shorten the file's own moves, from its start board" },
      COUNTS,
      { "--json", "print a line of JSON: file, moves, length, bound, optimal" },
    }),
    example = "slider scramble --size 4 --seed 1 | slider solve - --time 0.5",
  },
  {
    name = "census",
    usage = "census [FILE] [OPTIONS]",
    summary = "count the boards at each distance",
    about = {
      "Counts the boards at each distance from FILE's, or from a solved numbered board (by "
        .. "default 3x3). Prints a depth and a count on each line, with bars on a terminal.",
    },
    options = with_reading({
      SIZE,
      { "--depth N", "stop at this distance" },
      { "--farthest", "print the boards at the greatest distance instead, one on each line" },
      MEMORY,
      {
        "--json",
        "print a line of JSON: counts, total; or for each farthest board: distance, rows",
      },
    }),
    example = "slider census --size 4 --depth 16",
  },
  {
    name = "words",
    usage = "words [GRID] [OPTIONS]",
    summary = "search a grid of letters for words, or make one",
    about = {
      "Prints the grid (without GRID, a built-in one). For each word that you type, says where "
        .. "it lies and prints the grid with it capitalised. QUIT, in capitals, ends.",
      "With --make, hides a list's words in a new grid instead, and prints that with its list.",
    },
    options = {
      { "--list WORDS", "find every word in this file instead, and then name those not found" },
      { "--own-list", "do the same with the list in the grid's own file" },
      { "--count", "print only the number of a list's placements" },
      { "--max N", "allow this many placements (default 1000000)" },
      { "--directions D", "search or make only in these directions, such as forward,downward" },
      { "--make LIST", "make a puzzle from the words in this file" },
      { "--size RxC", "make it R rows by C columns (by default, a snug square)" },
      { "--seed N", "make the same puzzle every time" },
      {
        "--format F",
        "print just the grid, with a list's words marked (text or svg); or a page to print (worksheet, "
          .. "or svg with --make), or its answers (key)",
      },
      { "--title TEXT", "give a worksheet or a made puzzle this title" },
      { "--json", "print a line of JSON for each placement and each word not found" },
      COLOR,
      QUIET,
    },
    example = [[printf 'horse\nllama\nQUIT\n' | slider words]],
  },
}

return descriptions
