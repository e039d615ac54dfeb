-- Inspects the macOS build, which cannot be run here, and tries the use of Homebrew on a mock of it.
local shell = require("tests.support.shell")

local BUILD = os.getenv("SLIDER_CROSS_BUILD")

local function names(flags, path)
  local result = shell.run(("llvm-nm -j %s %s/%s"):format(flags, BUILD, path))
  assert(result.status == 0, result.err)
  return result.out
end

describe("the macOS build", function()
  it("exports only the public names", function()
    for _, module in ipairs({ "native", "sys", "process" }) do
      local path = "lib/slider/" .. module .. ".so"
      assert.equal("_luaopen_slider_" .. module .. "\n", names("-g --defined-only", path))
    end
    assert.equal("_slider_preload\n", names("-g --defined-only", "libslider.a"):match(":\n(.*)"))
  end)

  it("has modules that leave only Lua's names to the program, which exports them", function()
    local offered = names("-g --defined-only", "slider")
    local wanted = names("-u -m --format=darwin", "lib/slider/*.so")
    assert.matches("_lua_pushinteger (dynamically looked up)", wanted, 1, true)
    for name in wanted:gmatch("(%S+) %(dynamically looked up%)") do
      assert(offered:find("\n" .. name .. "\n", 1, true), name)
    end
  end)

  it("does not wait for keys with poll", function()
    assert.is_nil(names("-u", "lib/slider/sys.so"):find("_poll"))
  end)
end)

describe("on a Mac", function()
  -- Installing Lua makes a keg, whose interpreter is this system's with no modules but the rocks.
  local BREW = [[
#!/bin/sh
case $1 in
--prefix) echo "$MAC/keg" ;;
install)
  echo "brew $*" >> "$MAC/log"
  case $* in *luarocks*) cp "$MAC/luarocks" "$MAC/bin" ;; esac
  mkdir -p "$MAC/keg/bin" "$MAC/keg/include/lua5.4" "$MAC/keg/lib"
  touch "$MAC/keg/include/lua5.4/lua.h" "$MAC/keg/lib/liblua.5.4.dylib"
  printf '#!/bin/sh\nLUA_PATH=${LUA_PATH%%;;} exec %s "$@"\n' "$REAL_LUA" > "$MAC/keg/bin/lua5.4"
  chmod +x "$MAC/keg/bin/lua5.4" ;;
esac
]]
  local LUAROCKS = [[
#!/bin/sh
echo "luarocks $*" >> "$MAC/log"
mkdir -p "$MAC/build/rocks/share/lua/5.4/busted" && touch "$MAC/build/rocks/share/lua/5.4/busted/runner.lua"
]]
  local PKG_CONFIG = [[
#!/bin/sh
case $* in
"--modversion lua") echo 5.5.0 ;;
"--cflags lua") echo "-I$MAC/lua/include/lua" ;;
"--libs lua") echo "-L$MAC/lua/lib -llua -lm" ;;
esac
]]
  local MAC = shell.scratch .. "/mac"

  -- The second make, which would compile, only prints its commands.
  local function make(arguments)
    local form = "export MAC=%s REAL_LUA=$(command -v %s) && make=$(command -v make) && "
      .. 'env -i MAC="$MAC" REAL_LUA="$REAL_LUA" PATH="$MAC/bin" "$make" -C "$ROOT" '
      .. 'SYSTEM=macos BUILD="$MAC/build" MAKE="$make -n" %s'
    return shell.run(form:format(shell.quote(MAC), shell.lua, arguments))
  end

  before_each(function()
    shell.run("rm -rf mac && mkdir -p mac/bin")
    shell.write("mac/bin/brew", BREW)
    shell.write("mac/luarocks", LUAROCKS)
    shell.write("mac/bin/uname", "#!/bin/sh\necho Darwin\n")
    shell.run("chmod +x mac/bin/* mac/luarocks")
    shell.run(
      "for name in sh sed find id env mkdir touch chmod cp cat; do ln -s $(which $name) mac/bin; done"
    )
  end)

  it("make test installs with Homebrew, and builds for that Lua", function()
    local result = make("test")
    assert.same({ 0, result.err }, { result.status, result.err:match("^Installing.*") })
    local log = "brew install lua@5.4 luarocks\n"
      .. "luarocks --lua-version 5.4 --lua-dir @/keg --tree @/build/rocks install busted\n"
    assert.equal(log, (shell.read(MAC .. "/log"):gsub(MAC:gsub("%p", "%%%0"), "@")))
    assert.matches("/keg/include/lua5.4/ .*/keg/lib/liblua.5.4.dylib", result.out)
    assert.equal("", make("test").err)
  end)

  -- Homebrew's luarocks brings its lua, which is 5.5 and has its headers in include/lua.
  for _, has_pkg_config in ipairs({ false, true }) do
    local name = "with Homebrew's lua, and " .. (has_pkg_config and "" or "no ") .. "pkg-config, "
    it(name .. "make run uses that Lua, and make test installs 5.4", function()
      shell.write("mac/bin/cc", '#!/bin/sh\nPATH=/usr/bin:/bin exec cc "$@"\n')
      shell.run([[cd mac && lua55="$ROOT"/build/tools/lua55 && chmod +x bin/cc && cp luarocks bin
        mkdir -p lua/bin lua/include/lua lua/lib && cp "$lua55"/include/l*.h lua/include/lua
        printf '#!/bin/sh\nexec "%s" "$@"\n' "$lua55/bin/lua" > lua/bin/lua && chmod +x lua/bin/lua
        mkdir build && ln -s /bin/true build/slider # which the second make does not build
        touch lua/lib/liblua.dylib && ln -s "$PWD/lua/bin/lua" bin]])
      if has_pkg_config then
        shell.write("mac/bin/pkg-config", PKG_CONFIG)
        shell.run("chmod +x mac/bin/pkg-config")
      end
      local result = make("run")
      assert.same({ 0, "" }, { result.status, result.err })
      assert.matches("/lua/include/lua .* %-llua", result.out)
      result = make("test")
      assert.matches("^brew install lua@5.4\nluarocks ", shell.read(MAC .. "/log"))
      assert.equal(0, result.status)
      assert.matches("/keg/include/lua5.4/ ", result.out)
      assert.not_matches("/lua/include/lua ", result.out)
    end)
  end

  it("AUTO_INSTALL=0 prints the command, and installs nothing", function()
    assert.matches("\n    brew install lua@5.4\n", make("run AUTO_INSTALL=0").err)
    assert.is_nil((io.open(MAC .. "/log")))
  end)

  it("says that Homebrew is missing, if it is", function()
    os.remove(MAC .. "/bin/brew")
    assert.matches("there is no Homebrew here", make("run").err)
  end)
end)
