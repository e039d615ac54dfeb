-- slider run: Lua scripts and a prompt, with every slider module at hand.

local fault = require("slider.internal.fault")
local protected = require("slider.cli.commands.run.protected")
local sys = require("slider.sys")

local MODULES = { "notation", "game", "explore", "words", "palette", "escape" }

---A line that is typed has no room for `require`s.
local function make_globals()
  rawset(_G, "slider", require("slider"))
  for _, name in ipairs(MODULES) do
    rawset(_G, name, require("slider." .. name))
  end
end

---@param arguments string[]
---@param chunk? function
---@param message? string why there is no chunk
local function execute(arguments, chunk, message)
  if not chunk then
    return fault.raise("io", protected.describe(message))
  end
  local report, interrupted = protected.call(chunk, table.unpack(arguments))
  if report then
    fault.raise(interrupted and "interrupted" or "syntax", report)
  end
end

---@param operands string[]
---@param options table
local function run(operands, options)
  local path = table.remove(operands, 1)
  local is_bare = not path and not options.eval
  local prompts = options.interactive or is_bare and sys.is_terminal(io.stdin)
  if is_bare and not prompts then
    path = "-"
  end
  operands[0] = path
  _G.arg = operands
  if prompts or options.eval then
    make_globals()
  end
  for _, code in ipairs(options.eval or {}) do
    execute({}, load(code, "=(command line)", "t"))
  end
  if path then
    execute(operands, loadfile(path ~= "-" and path or nil, "t"))
  end
  if prompts then
    require("slider.cli.commands.run.prompt")()
  end
end

---@type slider.Command
return {
  summary = "run a Lua script, with every slider module at hand",
  usage = "run [OPTIONS] [SCRIPT] [ARG...]",
  about = {
    "Runs a Lua script (- is standard input) with every slider module built in. The "
      .. "script finds its arguments in arg and in ..., as with lua itself. With neither "
      .. "a script nor -e, it gives a prompt at a terminal, and otherwise runs standard "
      .. "input.",
    "With -e and at the prompt, the modules are loaded as the globals slider, "
      .. "notation, game, explore, words, palette and escape.",
  },
  example = "echo 'print(require(\"slider\").spiral())' | slider run -",
  operands = { least = 0, name = "SCRIPT" },
  stop_at_operand = true,
  options = {
    {
      name = "eval",
      short = "e",
      value = "CODE",
      is_list = true,
      help = "run this code first; it can be given more than once",
    },
    { name = "interactive", short = "i", help = "give a prompt afterwards" },
  },
  run = run,
}
