-- Runs the built programs as a user would, in a scratch folder under the build folder.
local shell = {}

shell.build = assert(os.getenv("SLIDER_BUILD"), "run the tests with make")
shell.lua = os.getenv("SLIDER_LUA")
shell.sanitized = os.getenv("SLIDER_SANITIZED") ~= nil
shell.can_cap = not shell.sanitized and not os.getenv("SLIDER_EMULATED")
shell.scratch = os.getenv("SLIDER_SCRATCH") or shell.build .. "/scratch"
shell.root = io.popen("pwd"):read("l")

function shell.quote(text)
  return "'" .. text:gsub("'", [['\'']]) .. "'"
end

assert(
  os.execute(
    ("rm -rf %s && mkdir -p %s"):format(shell.quote(shell.scratch), shell.quote(shell.scratch))
  )
)

function shell.read(path)
  local file = assert(io.open(path, "rb"))
  local text = file:read("a")
  file:close()
  return text
end

-- Writes a file in the scratch folder, and gives its full path.
function shell.write(name, text)
  local path = shell.scratch .. "/" .. name
  local file = assert(io.open(path, "wb"))
  assert(file:write(text))
  assert(file:close())
  return path
end

-- Runs a command line in which `slider` is the built program, and $ROOT the project's folder.
function shell.run(command, input)
  shell.write(".in", input or "")
  local form = 'cd %s && export ROOT=%s PATH=%s:"$PATH" && { %s\n} <.in 2>.err'
  local quote = shell.quote
  local pipe =
    io.popen(form:format(quote(shell.scratch), quote(shell.root), quote(shell.build), command))
  local out = pipe:read("a")
  local _, _, status = pipe:close()
  return { out = out, err = shell.read(shell.scratch .. "/.err"), status = status }
end

function shell.has(program)
  return shell.run("command -v " .. program).status == 0
end

-- A prefix that caps a command's memory. Sanitizers and emulators need a vast address space.
function shell.capped(megabytes)
  return shell.can_cap and ("ulimit -v %d; "):format(megabytes * 1024) or ""
end

function shell.lines(text)
  local lines = {}
  for line in text:gmatch("([^\n]*)\n") do
    lines[#lines + 1] = line
  end
  return lines
end

return shell
