local shell = require("tests.support.shell")
local texts = require("tests.support.texts")
local transcripts = require("tests.support.transcripts")

local FAULTY = shell.read("tests/students/faulty.c")

local function student(fault, name)
  shell.write(name or fault .. ".c", "#define FAULT " .. fault .. "\n" .. FAULTY)
  return shell.quote(name or fault .. ".c")
end

-- The failed checks' causes, by name and in order, and the exit status.
local function grade(arguments)
  local result, causes = shell.run("CC=cc slider grade --json " .. arguments), {}
  for name, cause in result.out:gmatch('{"name":"([^"]*)","passed":false,"cause":"(.-)"}') do
    causes[name], causes[#causes + 1] = cause, cause
  end
  return causes, result.status
end

describe("slider grade", function()
  it("gives full marks to right programs, in any style and as any kind of PATH", function()
    shell.run('mkdir -p right && cp "$ROOT"/src/ansi/slider.c right')
    -- A sanitized program needs more address space than a submission gets.
    shell.run("cc right/slider.c -o program")
    local result = shell.run(
      'CC=cc slider grade right "$ROOT"/tests/students/lines.c '
        .. student("NONE")
        .. (shell.sanitized and " program" or ' "$(command -v slider)"')
    )
    assert.same({ "", 0 }, { result.err, result.status })
    assert.matches("4 of 4 submissions passed every check\n$", result.out)
  end)

  -- A fault, the cause that each failure must give, and how many checks fail if that is few.
  for _, case in ipairs({
    { "BLANK_MOVES", "slide the blank, not the tile" },
    { "UP_IS_DOWN", "U and D are the wrong way round" },
    { "LEFT_IS_RIGHT", "L and R are the wrong way round" },
    { "NO_UP", "U does nothing" },
    { "CAPITALS_ONLY", "lower case are ignored", 2 },
    { "WRAPS", "wrap round the edges" },
    { "WRAPS_ROWS", "from the next row" },
    { "MOVES_FIXED", "impassable %(lower%-case%) tile slides", 3 },
    { "PRINTS_CAPITALS", "lower case if it is impassable", 2 },
    { "STOPS_WHEN_BLOCKED", "stop at the first that is ignored", 3 },
    { "STOPS_AT_SPACE", "stop at the first whitespace", 4 },
    { "ONE_LINE", "only the first line", 2 },
    { "SPACE_REPEATS", "whitespace repeats the move", 3 },
    { "READS_256", "only the first 256 moves", 1 },
    { "LAST_TWICE", "last move is made twice" },
    { "CORNER_BLANK", "blank is taken to start at the bottom right" },
    { "CORNER_SPIRAL", "Spiral! for a board that is not" },
    { "NEVER_SPIRAL", "Spiral! is not printed", 2 },
    { "EARLY_SPIRAL", "Spiral! for a board that is not", 1 },
    { "SKIPS_ROW_3", "Spiral! for a board that is not", 1 },
    { "SKIPS_COLUMN_1", "Spiral! for a board that is not", 1 },
    { "STOPS_AT_SPIRAL", "moves stop at the Spiral" },
    { "JUMPS_FIXED", "record of the blank's place", 3 },
    { "SPIRAL_ABOVE", "belongs below it", 2 },
    { "ZERO_BYTE", "extra text", 1 },
    { "COLOURS", "extra text", 1 },
    { "KEEPS_LINE_ENDS", "not five rows of five cells", nothing = true },
    { "WRONG_STREAM", "goes to standard error", nothing = true },
    { "HANGS_WITH_MANY_MOVES", "too slow for so many moves", 1 },
    { "MISSPELT", "must be exactly Spiral!", 2 },
    { "COPIES", "old cell is not made blank" },
    { "NO_RULES", "the frame is not as", 1 },
    { "CRASHES_AT_TOP", "crashed %(Abort", 2 },
    { "HANGS_WITH_NO_MOVES", "hangs" },
    { "EXITS_1", "exit status is 1", 1 },
    { "CHATTY", "extra text around the board: 'Welcome!'", 1 },
    { "TRACES", "extra text", 1 },
    { "CRASHES", "crashed %(Segm", nothing = true },
    { "HANGS", "hangs: it did not end", nothing = true },
    { "FLOODS", "printed without end", nothing = true },
    { "HOARDS", "crashed", nothing = true },
    { "READS_INPUT", "prints nothing, and exits with status 1", nothing = true },
  }) do
    it("tells " .. case[1] .. ": " .. case[2], function()
      local causes, status = grade(student(case[1]))
      assert.same({ 3, case[3] or #causes }, { status, #causes })
      for i = 1, #causes - (case.nothing and 2 or 0) do
        assert.matches(case[2], causes[i])
      end
      assert.equal(case.nothing, causes["exits with status 0"] and case[1] ~= "EXITS_1" or nil)
    end)
  end

  it("shows the smallest failing file, and the two boards side by side", function()
    local out = shell.run("CC=cc slider grade " .. student("CAPITALS_ONLY")).out
    assert.matches(
      "FAIL  moves in lower case\n +moves in lower case are ignored\n"
        .. " +With this file:\n.-YWOB \n +r\n +Expected +Yours\n",
      out
    )
    assert.matches("|Y|W|O| |B|     |Y|W|O|B| |", out, 1, true)
    assert.equal(1, select(2, out:gsub("With this file", "")))
  end)

  it(
    "runs a source that builds only as later C, and quotes the errors of one that does not build",
    function()
      shell.write("later.c", FAULTY .. "// a comment\n")
      local causes = grade("later.c")
      assert.same(
        { 1, true },
        { #causes, causes["builds as ANSI C"]:find("only as later C") ~= nil }
      )
      shell.write("broken.c", "int main(void) { return x; }\n")
      assert.matches(
        "does not build:\\u000abroken.c:1:%d+: error",
        grade("broken.c")["builds as ANSI C"]
      )
      assert.matches(
        "cannot run the compiler 'nocc'",
        shell.run("CC=nocc slider grade later.c").err
      )
      assert.equal(1, select(2, grade("nobody.c")))
    end
  )

  it("names what the linker misses, and says once that nothing could be run", function()
    shell.write("unlinked.c", "int absent(void);\nint main(void) { return absent(); }\n")
    local out = shell.run("CC=cc slider grade unlinked.c").out
    assert.matches("absent.*\n  The other checks need a program to run.\n0 of", out)
    assert.equal(1, select(2, out:gsub("FAIL", "")))
  end)

  it("goes by a file's own name to tell a source from a program", function()
    student("NONE", "source.txt")
    assert.matches("must end in %.c", grade("source.txt")[1])
    shell.run("ln -s source.txt link.c")
    assert.same({ {}, 0 }, { grade("link.c") })
  end)

  it("does not count the time that a program waits for a processor", function()
    if shell.run("test -e /proc/self/stat && command -v taskset").status ~= 0 then
      return
    end
    -- It needs 0.5 s of a processor that it shares with five children, so 3 s by the clock.
    shell.write("crowded.c", "#define CROWDED\n" .. FAULTY)
    local first_processor = "$(taskset -cp $$ | sed 's/.*: //; s/[-,].*//')"
    local result = shell.run("CC=cc taskset -c " .. first_processor .. " slider grade crowded.c")
    assert.equal(0, result.status)
  end)

  it("leaves no process and no folder behind, on Ctrl-C too", function()
    local left = "; grep -als '^sleep.3141[5]' /proc/*/cmdline; ls -A tmp"
    shell.run("mkdir -p tmp")
    assert.matches(
      "passed\n$",
      shell.run("CC=cc TMPDIR=tmp slider grade " .. student("LEAVES_CHILD") .. left).out
    )
    shell.write(
      "waits",
      "#!/bin/sh\nsleep 31415 &\n: > " .. shell.quote(shell.scratch) .. "/started\nwait\n"
    )
    local interrupt = "(until test -e started; do sleep 0.01; done; kill -TERM $(cat pid)) & "
    local command = "chmod +x waits; "
      .. interrupt
      .. "TMPDIR=tmp sh -c 'echo $$ > pid; exec slider grade ./waits'; echo $?"
    assert.equal("143\n", shell.run(command .. left).out)
  end)

  it("keeps names and output as text, in a terminal, JSON and a spreadsheet", function()
    local path = student("SHOUTS", '=a,"b\27.c')
    assert.not_matches("[^ -~\n]", shell.run("CC=cc slider grade " .. path .. " " .. path).out)
    assert.matches(
      '=1+1\\u001b[2J\\"\u{FFFD}',
      shell.run("CC=cc slider grade --json " .. path).out,
      1,
      true
    )
    assert.equal(
      'submission,passed,total,failed\r\n"\'=a,""b\\x1B.c",33,34,prints nothing but the board and Spiral!\r\n',
      shell.run("CC=cc slider grade --csv " .. path).out
    )
    local results = shell.run("CC=cc slider grade --gradescope " .. path).out
    assert.matches(
      '^{"score":33,"tests":%[{"name":"builds as ANSI C","score":1,"max_score":1,"status":"passed","output":""}',
      results
    )
    assert.matches(
      '"score":0,"max_score":1,"status":"failed","output":"there is extra text',
      results
    )
  end)

  it("writes tests whose answers slider.c gives, and runs every one of a teacher's", function()
    local compare = "for f in ours/*.txt; do %s $f | cmp - ${f%%.txt}.out; done"
    local result = shell.run(
      "slider grade --write-tests ours && "
        .. compare:format(shell.quote(shell.build .. "/tests/ansi"))
    )
    assert.same({ "", 0 }, { result.out, result.status })
    assert.matches("^Wrote %d%d+ tests", result.err)
    shell.run("mkdir -p own/more")
    for _, name in ipairs({ "1.txt", "4.txt", "more/last" }) do
      shell.write("own/" .. name, texts.SPIRAL:gsub("\n", "\r\n") .. "r")
    end
    local causes = grade("--tests own " .. student("CAPITALS_ONLY"))
    assert.is_truthy(
      #causes == 5 and causes["file 1.txt"] and causes["file 4.txt"] and causes["file more/last"]
    )
    shell.write("own/2.txt", "1 2/3 0")
    assert.matches(
      "^own/2.txt: a test must be a 5x5",
      shell.run("slider grade --tests own right").err
    )
  end)
end)

for _, transcript in ipairs(transcripts.named("grading.txt")) do
  describe("as in " .. transcript.folder, function()
    for _, command in ipairs(transcript.commands) do
      it(command.line, function()
        assert.same({ command.out, command.status }, transcripts.replay(transcript, command))
      end)
    end
  end)
end
