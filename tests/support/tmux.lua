-- A real terminal for the specs, with a shell in it.
local shell = require("tests.support.shell")

local Terminal = {}
Terminal.__index = Terminal

local COMMAND = "tmux -u -f /dev/null -L slider-tests-" .. shell.run("printf $PPID").out .. "-"
local started, stopped = 0, 0

function Terminal:tmux(arguments)
  local result = shell.run(self.command .. " " .. arguments)
  assert(result.status == 0, result.err)
  return result.out
end

-- Presses keys, by tmux's names for them.
function Terminal:press(keys)
  self:tmux("send-keys " .. keys)
end

function Terminal:type(text)
  self:tmux("send-keys -l -- " .. shell.quote(text))
end

function Terminal:screen(options)
  return self:tmux("capture-pane -p " .. (options or ""))
end

function Terminal:stty(option)
  local device = self:tmux("display -p '#{pane_tty}'"):gsub("\n", "")
  return shell.run(("stty %s < %s"):format(option, device)).out
end

-- Gives the first text from `look` that matches, or nil after half a minute.
local function wait_for(pattern, look)
  for _ = 1, 1500 do
    local text = look()
    if text:find(pattern) then
      return text
    end
    os.execute("sleep 0.02")
  end
end

-- Waits until the screen matches, and gives the captures.
function Terminal:expect(pattern)
  local screen = wait_for(pattern, function()
    return self:screen()
  end)
  if not screen then
    error(("the screen never showed %q:\n%s"):format(pattern, self:screen()), 2)
  end
  return screen:match(pattern)
end

-- Waits until a program has taken the terminal out of line mode.
function Terminal:expect_raw_mode()
  local settings = wait_for("%-icanon", function()
    return self:stty("-a")
  end)
  if not settings then
    error("the terminal never left line mode:\n" .. self:screen(), 2)
  end
end

function Terminal:resize(width, height)
  self:tmux(("resize-window -x %d -y %d"):format(width, height))
end

-- Whatever a program can leave changed: the screen, cursor, wrapping, mouse and line settings.
function Terminal:modes()
  local flags = "#{alternate_on} #{cursor_flag} #{wrap_flag} #{mouse_any_flag} #{mouse_sgr_flag}"
  return self:tmux("display -p " .. shell.quote(flags)) .. self:stty("-g")
end

local tmux = { available = shell.has("tmux") }

-- The shell does no line editing, so it neither changes the terminal's settings nor mends them.
function tmux.open(command)
  started = started + 1
  local terminal = setmetatable({ command = COMMAND .. started }, Terminal)
  terminal:tmux(
    [[new-session -d -x 80 -y 24 "env -u NO_COLOR -u ENV PS1='ready> ' sh -i" \; set status off]]
  )
  terminal:resize(80, 24)
  terminal:expect("ready>")
  terminal.first_modes = terminal:modes()
  terminal:type(command .. "\n")
  return terminal
end

-- Wraps a spec, so that the terminals it opens are closed however it ends.
function tmux.closing_after(spec)
  return function()
    local ok, problem = pcall(spec)
    while stopped < started do
      stopped = stopped + 1
      shell.run(COMMAND .. stopped .. " kill-server")
    end
    if not ok then
      error(problem, 0)
    end
  end
end

return tmux
