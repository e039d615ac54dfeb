-- Keeps imports running one way: cli -> public modules -> bind -> explore, words -> core.
-- Usage: lua imports.lua FILE...

-- By a C file's folder: the folders that it may include from, and the headers that it may not use.
local C_RULES = {
  core = { may = "core", not_headers = "lua.h lauxlib.h stdio.h stdlib.h" },
  ansi = { may = "", not_headers = "lua.h lauxlib.h stdint.h" },
  explore = { may = "core explore", not_headers = "lua.h lauxlib.h stdio.h" },
  words = { may = "core words", not_headers = "lua.h lauxlib.h stdio.h" },
  bind = { may = "core explore words bind slider.h", not_headers = "" },
  host = { may = "bind slider.h", not_headers = "" },
}

-- By the part of a Lua module's name after "slider": the parts that it may require.
local SHARED = "native compat support text escape "
local LUA_RULES = {
  support = "native support",
  text = SHARED,
  puzzle_file = SHARED .. "puzzle_file",
  grid_file = SHARED .. "grid_file",
  draw = SHARED .. "draw",
  init = SHARED .. "puzzle_file draw",
  notation = SHARED,
  words = SHARED .. "grid_file draw words",
  game = SHARED .. "init puzzle_file game",
  palette = SHARED .. "draw",
  explore = SHARED .. "init explore",
  escape = "support compat",
  compat = "",
  cli = "sys process compat init notation words game explore escape palette cli",
  types = "",
}

-- The hints alone may use the searches, and a game loads them only when one is asked for.
local HINTS = { file = "lua/slider/internal/game/plan.lua", module = "slider.internal.game.plan" }

local problems = 0

local function complain(place, cause)
  io.stderr:write(place, ": ", cause, "\n")
  problems = problems + 1
end

local function lists(list, word)
  return (" " .. list .. " "):find(" " .. word .. " ", 1, true) ~= nil
end

local function check_c(place, line, folder)
  local rule, own, system =
    C_RULES[folder], line:match('^#include "([^/"]+)'), line:match("^#include <(.-)>")
  if own and not lists(rule.may, own) or system and lists(rule.not_headers, system) then
    complain(place, folder .. " may not include " .. (own or system))
  elseif
    line:find("%f[%w_][mc]alloc%(")
    or line:find("%f[%w_]realloc%(")
    or line:find("%f[%w_]qsort%(")
  then
    complain(place, "memory comes from the Lua state (and qsort allocates)")
  end
end

local function check_lua(place, line, part)
  local may = LUA_RULES[part] .. (place:match("^[^:]*") == HINTS.file and " explore" or "")
  if line:find("^%S") and line:find('require("' .. HINTS.module, 1, true) then
    complain(place, HINTS.module .. " may be required only inside a function")
  end
  for name, inner in line:gmatch('require%("slider%.?([%w_]*)(%.?)') do
    if part == "cli" and name ~= "cli" and inner ~= "" then
      complain(place, "the command line may require only public modules")
    end
    if not lists(may, name == "" and "init" or name) then
      complain(place, part .. " may not require slider." .. name)
    end
  end
  if
    part ~= "cli"
    and (line:find("%f[%w_.]print%(") or line:find("io%.std[oe]") or line:find("%f[%w_]os%."))
  then
    complain(place, "only the command line may print, or use os")
  end
end

for _, path in ipairs(arg) do
  local number, folder, part =
    0, path:match("^src/(%w+)/.*%.[ch]$"), path:match("^lua/slider/([%w_]+)")
  for line in io.lines(path) do
    number = number + 1
    if folder or part then
      (folder and check_c or check_lua)(path .. ":" .. number, line, folder or part)
    end
  end
end
os.exit(problems == 0)
