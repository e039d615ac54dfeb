local shell = require("tests.support.shell")
local students = require("tests.support.students")
local texts = require("tests.support.texts")
local transcripts = require("tests.support.transcripts")

local student, grade = students.write, students.grade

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
      shell.write("later.c", students.SOURCE .. "// a comment\n")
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
