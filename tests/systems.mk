# make systems       all four of these; .ci/install-systems fetches their tools
# make 32-bit        the library's specs on a 32-bit build
# make big-endian    the same on a big-endian build, under qemu
# make windows       builds with MinGW, and runs the program, the modules and the rock under Wine
# make macos         compiles and links for macOS, which cannot be run here

TARGETS := 32-bit big-endian windows macos
.PHONY: systems $(TARGETS) target-lua
systems: $(TARGETS)

TOOLS := $(abspath build/tools)
TARGET_LUA = $(TOOLS)/lua-for-$(TARGET)
LUA_SOURCE := $(TOOLS)/lua-source/src
MINGW := x86_64-w64-mingw32
ZIG := env ZIG_GLOBAL_CACHE_DIR=$(TOOLS)/zig-cache ZIG_LOCAL_CACHE_DIR=$(TOOLS)/zig-cache $(TOOLS)/zig/bin/zig
QEMU := qemu-s390x -L /usr/s390x-linux-gnu

TOOLCHAIN.32-bit = CC='gcc -m32' LD='ld -m elf_i386'
TOOLCHAIN.big-endian = CC='clang --target=s390x-linux-gnu' \
  LD=s390x-linux-gnu-ld OBJCOPY=s390x-linux-gnu-objcopy AR=s390x-linux-gnu-ar
TOOLCHAIN.windows = CC=$(MINGW)-gcc \
  LD=$(MINGW)-ld OBJCOPY=$(MINGW)-objcopy AR=$(MINGW)-ar WINDRES=$(MINGW)-windres
TOOLCHAIN.macos = CC='$(ZIG) cc -target aarch64-macos' \
  LD='$(wildcard $(TOOLS)/ld64/bin/arm64-apple-*-ld)' AR='$(ZIG) ar'

LUA_LIBS_FOR = $(TARGET_LUA)/$(if $(filter windows,$(TARGET)),lua54.dll,liblua.a -lm)
CROSS_MAKE = $(MAKE) -s --no-print-directory TARGET=$@ BUILD=$(BUILD)/$@ $(TOOLCHAIN.$@) \
  CFLAGS='-O2 -Werror' LUA='$(LUA)' LUA_CFLAGS=-I$(LUA_SOURCE) LUA_LIBS='$$(LUA_LIBS_FOR)'

$(TARGETS):
	@test -d $(LUA_SOURCE) || { echo 'Run .ci/install-systems first.' >&2; exit 2; }
	@+$(CROSS_MAKE) target-lua
	@+$(CROSS_MAKE) all

# What follows is for the inner make, which has a TARGET and its toolchain.
ifdef TARGET
LUA_OBJECTS := $(patsubst $(LUA_SOURCE)/%.c,$(TARGET_LUA)/%.o,\
  $(filter-out %/lua.c %/luac.c,$(wildcard $(LUA_SOURCE)/*.c)))
LUA_DEFINES := $(if $(EXE),-DLUA_BUILD_AS_DLL,-DLUA_USE_POSIX -DLUA_USE_DLOPEN)

target-lua: $(TARGET_LUA)/lua$(EXE)

$(TARGET_LUA)/%.o: $(LUA_SOURCE)/%.c
	@mkdir -p $(@D)
	$(CC) -O2 -w $(LUA_DEFINES) -c $< -o $@

$(TARGET_LUA)/liblua.a: $(LUA_OBJECTS)
	$(AR) rcs $@ $^

$(TARGET_LUA)/lua54.dll: $(LUA_OBJECTS)
	$(CC) -shared $^ -o $@

$(TARGET_LUA)/lua$(EXE): $(TARGET_LUA)/lua.o $(firstword $(LUA_LIBS))
	$(CC) $(PROGRAM_FLAGS) $< $(LUA_LIBS) -o $@
endif
