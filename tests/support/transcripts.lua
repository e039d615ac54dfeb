-- What worked with a release keeps working: see tests/releases/README.md.
local shell = require("tests.support.shell")

local transcripts = {}

-- Lists every release's transcript of this name, each as its folder and its commands.
function transcripts.named(name)
  local found = {}
  for _, path in ipairs(shell.lines(shell.run('cd "$ROOT" && ls tests/releases/*/' .. name).out)) do
    local text, commands, covered = shell.read(path), {}, 0
    for line, out, status in text:gmatch("%$ ([^\n]*)\n(.-)%f[^\n]%[(%d)%]\n") do
      table.insert(commands, { line = line, out = out, status = tonumber(status) })
      covered = covered + #("$ " .. line .. "\n" .. out .. "[" .. status .. "]\n")
    end
    assert(covered == #text, path .. " holds text that is no command's")
    table.insert(found, { folder = path:match("(.*)/"), commands = commands })
  end
  assert(found[1], "no release has a " .. name)
  return found
end

-- Gives the output and the status that a command has today.
function transcripts.replay(transcript, command)
  local result = shell.run(('cd "$ROOT"/%s && %s'):format(transcript.folder, command.line))
  return { result.out, result.status }
end

return transcripts
