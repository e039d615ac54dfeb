-- What worked with a release keeps working: see tests/releases/README.md.
local shell = require("tests.support.shell")

local transcripts = {}

local function read_commands(path)
  local text, commands, covered = shell.read(path), {}, 0
  for line, out, status in text:gmatch("%$ ([^\n]*)\n(.-)%f[^\n]%[(%d)%]\n") do
    table.insert(commands, { line = line, out = out, status = tonumber(status) })
    covered = covered + #("$ " .. line .. "\n" .. out .. "[" .. status .. "]\n")
  end
  assert(covered == #text, path .. " holds text that is no command's")
  return commands
end

-- The commands whose released result was wrong, by their lines, each with the right one.
local corrected = {}
for _, command in ipairs(read_commands("tests/releases/corrected.txt")) do
  corrected[command.line] = command
end

-- Lists every release's transcript of this name, each as its folder and its commands.
function transcripts.named(name)
  local found = {}
  for _, path in ipairs(shell.lines(shell.run('cd "$ROOT" && ls tests/releases/*/' .. name).out)) do
    local commands = read_commands(path)
    for i, command in ipairs(commands) do
      commands[i] = corrected[command.line] or command
    end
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
