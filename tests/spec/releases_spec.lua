-- What worked with a release keeps working: see tests/releases/README.md.
local shell = require("tests.support.shell")

for _, version in ipairs(shell.lines(shell.run('cd "$ROOT"/tests/releases && ls -d [0-9]*').out)) do
  describe("as in release " .. version, function()
    local folder = "tests/releases/" .. version
    local transcript = shell.read(folder .. "/transcript.txt")
    local covered = 0
    for command, out, status in transcript:gmatch("%$ ([^\n]*)\n(.-)%f[^\n]%[(%d)%]\n") do
      covered = covered + #command + #out + 7
      it(command, function()
        local result = shell.run('cd "$ROOT"/' .. folder .. " && " .. command)
        assert.same({ out, tonumber(status) }, { result.out, result.status })
      end)
    end

    it("the whole transcript is run", function()
      assert.equal(#transcript, covered)
    end)
  end)
end
