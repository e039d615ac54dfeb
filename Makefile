# make            builds everything into build/, and never installs anything
# make run        builds and runs an example    } these two first install Lua 5.4 and busted
# make test       builds and runs the tests     } if they are missing (AUTO_INSTALL=0 forbids it)
# make picture    redraws the README's animation
# Installing is in src/tools/install.mk; the slower checks and the benchmarks are in tests/checks.mk.

BUILD ?= build
CFLAGS ?= -O2
OBJCOPY ?= objcopy
VERSION := $(shell sed -n 's/^.define SLIDER_VERSION "\(.*\)"/\1/p' src/slider.h)

# Systems give Lua 5.4 different names, and plain "lua" may be any version.
ifndef LUA
LUA := $(firstword $(foreach name,lua5.4 lua54 lua-5.4 lua,\
  $(shell $(name) -e 'if _VERSION >= "Lua 5.4" then print "$(name)" end' 2>/dev/null)) lua5.4)
endif
LUA_PACKAGE := $(firstword $(foreach name,lua5.4 lua-5.4 lua54 lua,\
  $(shell pkg-config --atleast-version=5.4 $(name) 2>/dev/null && echo $(name))))
ifneq ($(LUA_PACKAGE),)
LUA_CFLAGS ?= $(shell pkg-config --cflags $(LUA_PACKAGE))
# Lua's static library, where there is one, makes a program that starts sooner and stands alone.
LUA_ARCHIVE := $(wildcard $(shell pkg-config --variable=libdir $(LUA_PACKAGE))/lib$(LUA_PACKAGE).a)
LUA_LIBS ?= $(if $(LUA_ARCHIVE),$(LUA_ARCHIVE) -lm -ldl,$(shell pkg-config --libs $(LUA_PACKAGE)))
endif

WARNINGS := -pedantic -Wall -Wextra -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
# Names cannot be made local, as libslider.a needs, in objects that are left for link-time compiling.
COMPILE = $(CC) -std=c99 $(WARNINGS) -fPIC -fno-plt -Isrc $(LUA_CFLAGS) $(CPPFLAGS) $(CFLAGS) -fno-lto
need = LUA='$(LUA)' LUA_LIBS='$(LUA_LIBS)' AUTO_INSTALL='$(2)' sh src/tools/need.sh $(1)

objects = $(patsubst src/%.c,$(BUILD)/obj/%.o,$(1))
PROCESS_SOURCES := src/bind/process.c src/bind/folder.c
NATIVE_SOURCES := $(filter-out src/bind/sys.c $(PROCESS_SOURCES) src/bind/preload.c,\
  $(wildcard src/core/*.c src/explore/*/*.c src/words/*.c src/bind/*.c src/bind/*/*.c))
NATIVE := $(call objects,$(NATIVE_SOURCES))
LIBRARY := $(NATIVE) $(BUILD)/obj/bind/preload.o $(BUILD)/obj/library_modules.o
PROGRAM := $(NATIVE) $(call objects,src/bind/preload.c src/bind/sys.c $(PROCESS_SOURCES) src/host/main.c) \
  $(BUILD)/obj/program_modules.o

LUA_SOURCES := $(sort $(shell find lua -name '*.lua' ! -path 'lua/slider/types/*'))
CLI_SOURCES := $(filter lua/slider/cli/%,$(LUA_SOURCES))
MODULES := $(BUILD)/lib/slider/native.so $(BUILD)/lib/slider/sys.so $(BUILD)/lib/slider/process.so

.PHONY: all run test picture manual clean have-lua
.DELETE_ON_ERROR:

all: $(BUILD)/slider $(BUILD)/libslider.a $(MODULES) $(BUILD)/slider.c

# A second make looks for Lua afresh, once it is installed.
run:
	@$(call need,lua,$(AUTO_INSTALL))
	@$(MAKE) --no-print-directory all
	$(BUILD)/slider examples/puzzles/jumble.txt

test:
	@$(call need,lua busted,$(AUTO_INSTALL))
	@$(MAKE) --no-print-directory specs

# The README's picture is the one file that a target writes outside the build folder.
picture: $(BUILD)/slider
	$(BUILD)/slider draw examples/puzzles/jumble.txt --animate -o docs/spiral.svg

manual: ; $(LUA) src/tools/manual.lua docs

clean:
	rm -rf $(BUILD)

have-lua:
	@$(call need,lua,0)

$(BUILD)/obj/%.o: src/%.c | have-lua
	@mkdir -p $(@D)
	$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/obj/%_modules.o: $(BUILD)/obj/%_modules.c
	$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/obj/library_modules.c: $(filter-out $(CLI_SOURCES),$(LUA_SOURCES))
$(BUILD)/obj/program_modules.c: $(LUA_SOURCES)
$(BUILD)/obj/library_modules.c $(BUILD)/obj/program_modules.c: src/tools/embed.lua $(sort $(dir $(LUA_SOURCES))) | have-lua
	@mkdir -p $(@D)
	@echo embedding $@
	@$(LUA) -E src/tools/embed.lua $(if $(findstring program,$(@F)),bytecode,source) $(filter lua/%.lua,$^) > $@

# -rdynamic lets a script of `slider run` load other C modules.
$(BUILD)/slider: $(PROGRAM)
	$(CC) $(CFLAGS) $(LDFLAGS) -rdynamic $^ $(LUA_LIBS) -o $@

# One object, with its inner names made local, so that none can clash with a host's.
$(BUILD)/libslider.a: $(LIBRARY)
	$(LD) -r $^ -o $(BUILD)/obj/libslider.o
	$(OBJCOPY) --keep-global-symbol=slider_preload $(BUILD)/obj/libslider.o
	rm -f $@
	$(AR) rcs $@ $(BUILD)/obj/libslider.o

$(BUILD)/lib/slider/native.so: $(NATIVE)
$(BUILD)/lib/slider/sys.so: $(BUILD)/obj/bind/sys.o
$(BUILD)/lib/slider/process.so: $(call objects,$(PROCESS_SOURCES))
$(MODULES):
	@mkdir -p $(@D)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared $^ -o $@

$(BUILD)/slider.c: src/ansi/slider.c
	@mkdir -p $(@D)
	cp $< $@

include src/tools/install.mk tests/checks.mk
-include $(sort $(PROGRAM:.o=.d) $(LIBRARY:.o=.d))
