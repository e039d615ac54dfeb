local shell = require("tests.support.shell")
local students = require("tests.support.students")
local texts = require("tests.support.texts")

-- A program is quicker to mark than a source.
local function program(fault)
  shell.run(("cc -w %s -o %s"):format(students.write(fault), fault))
  return "./" .. fault
end

describe("slider grade --rubric", function()
  local no_up = program("NO_UP")

  it("gives the usual marks with the rubric that --write-rubric prints", function()
    shell.run("slider grade --write-rubric > default.lua")
    assert.same(students.grade(no_up), (students.grade("--rubric default.lua " .. no_up)))
  end)

  it("takes the points of a topic, and those of a check", function()
    shell.write(
      "points.lua",
      'return { points = { moves = 0, ["U slides a tile up"] = 30, ["the Spiral"] = 35 } }'
    )
    -- It earns 20 for the frame, 15 and 20 for the moves that are ignored, and 35, of 120.
    assert.equal(75, students.grade("--rubric points.lua " .. no_up).score)
  end)

  for text, cause in pairs({
    ["return { points = { Moves = 1 } }"] = "no topic or check is called 'Moves'",
    ["return { points = { moves = -1 } }"] = "must be a number from 0",
    ["return { point = {} }"] = "has 'points' and 'hidden', and no 'point'",
    ["return { hidden = { 'moves' } }"] = "no check is called 'moves'",
    ["return { hidden = { ['random files'] = true } }"] = "must be a list of names",
    ["points = {}"] = "must return a table",
    ["return {"] = "bad.lua:1: ",
    ["os.exit(0)"] = "bad.lua:1: ",
  }) do
    it("refuses " .. text, function()
      shell.write("bad.lua", text)
      local result = shell.run("slider grade --rubric bad.lua " .. no_up)
      assert.same({ "", 1 }, { result.out, result.status })
      assert.matches(cause, result.err, 1, true)
    end)
  end

  it("shows a student neither the file nor the answer of a hidden check", function()
    students.lay_out({
      ["own/secret.txt"] = "YYYYY\n" .. texts.SPIRAL:sub(7) .. "RR",
      ["hide.lua"] = 'return { hidden = { "file secret.txt" } }',
    })
    local command = "slider grade --tests own --rubric hide.lua " .. program("NEEDS_NEWLINE")
    assert.matches("YYYYY.*|Y|Y|Y|Y|Y|", shell.run(command .. " --feedback back").out)
    local feedback = shell.run("cat back/*").out
    assert.matches("Mistake 1: a hidden check fails\n.*FAIL  %(hidden%)", feedback)
    assert.not_matches("Y.?Y.?Y", feedback)
    assert.not_matches("secret", feedback)
    local results = shell.run(command .. " --gradescope").out
    assert.not_matches("Y.?Y.?Y", results)
    assert.equal("hidden", students.decode(results).tests[32].visibility)
  end)
end)

describe("the Gradescope example", function()
  shell.run('mkdir -p grader/results && cp -r "$ROOT"/examples/gradescope grader/source')

  it("marks a submission by its rubric, which charges for undefined behaviour", function()
    local overflows = "int i, most = 2147483647;\n    most += argc;"
    local source = shell.read("tests/students/lines.c"):gsub("int i;", overflows)
    students.lay_out({ ["grader/submission/Slider.c"] = source })
    local result = shell.run("AUTOGRADER=grader CC=cc grader/source/run_autograder")
    assert.same({ out = "", err = "", status = 0 }, result)
    local results = students.decode(shell.run("cat grader/results/results.json").out)
    local most = 0
    for _, test in ipairs(results.tests) do
      most = most + test.max_score
      assert.equal(test.name == "random files" and "hidden" or nil, test.visibility)
    end
    assert.same({ 95, 100 }, { results.score, math.floor(most + 0.5) })
    assert.matches("Slider.c:31: signed integer overflow", results.output)
  end)

  it("tells a student who handed in no source", function()
    shell.run("mv grader/submission/Slider.c grader/submission/slider.docx")
    assert.equal(0, shell.run("AUTOGRADER=grader grader/source/run_autograder").status)
    local results = students.decode(shell.run("cat grader/results/results.json").out)
    assert.same(
      { 0, "Not marked: there is no C file in slider.docx" },
      { results.score, results.output }
    )
  end)

  it("installs Slider from the archive beside its setup script", function()
    students.lay_out({
      ["mocks/apt-get"] = "#!/bin/sh\n",
      ["slider-0/Makefile"] = "install:\n\t@echo installed\n",
    })
    shell.run("chmod +x mocks/apt-get && tar -czf grader/source/slider-0.tar.gz slider-0")
    local result = shell.run('PATH="$PWD/mocks:$PATH" MAKEFLAGS=-s grader/source/setup.sh')
    assert.same({ out = "installed\n", err = "", status = 0 }, result)
  end)
end)
