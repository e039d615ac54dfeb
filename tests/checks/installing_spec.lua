-- Each way to install, tried outside the checkout and with no rock server.
local shell = require("tests.support.shell")
local version = require("slider")._VERSION

local outside = io.popen("mktemp -d"):read("l")

-- Runs a command there, with none of the checkout's paths, and gives its output.
local function run(command)
  local form = "cd %s && unset LUA_PATH LUA_CPATH MAKEFLAGS && PATH=${PATH#*:} && set -e && %s"
  local result = shell.run(form:format(shell.quote(outside), command))
  assert(result.status == 0, command .. "\n" .. result.out .. result.err)
  return result.out
end

-- `paths` is a command that makes stock Lua find the installed modules.
local function check_installation(bin, paths)
  run(
    'cp "$ROOT"/examples/puzzles/jumble.txt "$ROOT"/examples/first.lua . && echo "1 2/0 3" > near.txt'
  )
  assert.equal("slider " .. version .. "\n", run(bin .. "/slider --version"))
  assert.matches("Spiral!\n$", run(bin .. "/slider jumble.txt"))
  assert.matches("Back at the Spiral", run(bin .. "/slider run first.lua"))
  assert.matches("Back at the Spiral", run(paths .. " && lua5.4 first.lua"))
  assert.matches("H g a m o", run("echo horse | " .. bin .. "/slider words"))
  assert.matches("Solved in 1 moves", run("echo 2 2 | " .. bin .. "/slider play --prompt near.txt"))
end

local function exported(flags, path)
  return (
    run(("nm %s --defined-only --format=just-symbols %s"):format(flags, path)):gsub("\n", " ")
  )
end

local function check_rock(tree, command)
  local luarocks = "luarocks --lua-version 5.4 --only-server empty --tree " .. tree
  run("mkdir -p empty && " .. luarocks .. " " .. command)
  check_installation(tree .. "/bin", 'eval "$(' .. luarocks .. ' path)"')
  local listing = "cd %s && find slider -name '*.lua' | sort"
  assert.equal(run(listing:format('"$ROOT"/lua')), run(listing:format(tree .. "/share/lua/5.4")))
  assert.equal("luaopen_slider_native ", exported("-D", tree .. "/lib/lua/5.4/slider/native.so"))
end

describe("installing", function()
  local archive = "slider-" .. version
  local PATHS = 'export LUA_PATH="$PWD/prefix/share/lua/5.4/?.lua;$PWD/prefix/share/lua/5.4/?/init.lua"'
    .. ' LUA_CPATH="$PWD/prefix/lib/lua/5.4/?.so"'

  setup(function()
    run('make -C "$ROOT" dist BUILD="$PWD/made" && tar xzf made/dist/' .. archive .. ".tar.gz")
    run("make -j2 -C " .. archive .. ' install PREFIX="$PWD/prefix"')
  end)

  teardown(function()
    os.execute("rm -rf " .. shell.quote(outside))
  end)

  it("works from the packed rock", function()
    check_rock("packed", "install made/dist/" .. archive .. "-1.src.rock")
  end)

  it("works from a git URL", function()
    run("mkdir repo && tar xzf made/dist/*.tar.gz -C repo --strip-components=1")
    run(
      "cd repo && git init -q && git add . && git -c user.name=test -c user.email=test@example.com commit -qm test"
    )
    run(
      [[sed "s|git+file://\.|git+file://$PWD/repo|" repo/slider-dev-1.rockspec > slider-dev-1.rockspec]]
    )
    check_rock("cloned", "build slider-dev-1.rockspec")
  end)

  it("works with make install, from the source archive", function()
    check_installation("prefix/bin", PATHS)
    assert.matches(
      "COMMANDS",
      run("man --warnings -M prefix/share/man slider 2>warnings && test ! -s warnings")
    )
  end)

  it("exports only the public names", function()
    assert.equal("slider_preload ", exported("-g", "prefix/lib/libslider.a"))
    assert.equal("luaopen_slider_native ", exported("-D", "prefix/lib/lua/5.4/slider/native.so"))
    assert.equal("luaopen_slider_sys ", exported("-D", "prefix/lib/lua/5.4/slider/sys.so"))
  end)

  it("gives pkg-config what the example host needs", function()
    local flags = "$(PKG_CONFIG_PATH=prefix/lib/pkgconfig pkg-config --cflags --libs slider lua5.4)"
    run('cc -Wall -Wextra -Werror "$ROOT"/examples/embed/host.c ' .. flags .. " -o host")
    assert.matches(
      "^Simulated 4 moves\nThe way back is RULL\nUnbounded:\tfalse\tnot enough memory\nWithin 2 MiB: %d+ moves\n$",
      run('./host "$ROOT"/examples/embed/frames.lua')
    )
  end)

  it("lets clingo load the module", function()
    local out =
      run(PATHS .. ' && { clingo --quiet=1 "$ROOT"/examples/clingo/walls.lp || test $? = 30; }')
    assert.matches("level%(%d,%d,%d,%d,26%).*OPTIMUM FOUND", out)
  end)

  it("lets an editor know a board's methods", function()
    run(
      [[mkdir project && echo "{\"workspace.library\": [\"$PWD/prefix/share/lua/5.4\"]}" > project/.luarc.json]]
    )
    run(
      [[echo 'local b = require("slider").spiral() print(b:slide("U"), b:slid("U"))' > project/a.lua]]
    )
    local out =
      run('lua-language-server --check=project --checklevel=Warning --logpath="$PWD/log" || true')
    assert.matches("Undefined field `slid`.* 1 problems found", out)
  end)

  it("honours DESTDIR, and uninstalls every file", function()
    local make = "make -s -C " .. archive .. ' PREFIX=/opt/x DESTDIR="../sta ge" '
    assert.matches(
      "prefix=/opt/x\n",
      run(make .. 'install && cat "sta ge"/opt/x/lib/pkgconfig/slider.pc')
    )
    run('test -f "sta ge"/opt/x/share/lua/5.4/slider/cli/init.lua')
    assert.equal("", run(make .. 'uninstall && find "sta ge" -type f'))
  end)
end)
