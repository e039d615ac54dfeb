# Finds the Lua to build for. LUA names the interpreter; LUA_CFLAGS and LUA_LIBS follow from it.

# Systems give Lua 5.4 different names, and plain "lua" may be any version.
ifndef LUA
LUA_IS_UNNAMED := yes
LUA := $(firstword $(foreach name,lua5.4 lua54 lua-5.4 lua,\
  $(shell $(name) -e 'if _VERSION >= "Lua 5.4" then print "$(name)" end' 2>/dev/null)) lua5.4)
endif
LUA_FOUND := $(shell $(LUA) -E -e 'print(_VERSION:sub(5))' 2>/dev/null)
LUA_VERSION := $(or $(LUA_FOUND),5.4)

# A command that succeeds if these compiler flags lead to the headers of LUA's version.
headers_match = printf '\043include <lua.h>\n\043if LUA_VERSION_NUM != %s\n\043error\n\043endif\n' \
  $(subst .,0,$(LUA_VERSION)) | $(CC) $(1) -E - >/dev/null 2>&1

# A Lua with a folder of its own has its headers and library there. The system's has a package.
LUA_HOME := $(filter-out /usr,$(patsubst %/bin/,%,$(dir $(realpath $(shell command -v $(LUA) 2>/dev/null)))))
LUA_HEADERS := $(patsubst %/lua.h,%,$(firstword $(wildcard \
  $(addprefix $(LUA_HOME)/include/,lua.h lua$(LUA_VERSION)/lua.h lua/lua.h))))
LUA_HAS_HOME := $(and $(LUA_HOME),$(LUA_HEADERS),$(wildcard $(LUA_HOME)/lib/liblua.*),\
  $(shell $(call headers_match,-I$(LUA_HEADERS)) && echo yes))
LUA_PACKAGE := $(firstword $(foreach name,\
  lua$(LUA_VERSION) lua-$(LUA_VERSION) lua$(subst .,,$(LUA_VERSION)) lua,\
  $(if $(filter $(LUA_VERSION) $(LUA_VERSION).%,$(shell pkg-config --modversion $(name) 2>/dev/null)),$(name))))

ifneq ($(LUA_HAS_HOME),)
LUA_ARCHIVE := $(wildcard $(LUA_HOME)/lib/liblua.a)
LUA_SHARED := -L$(LUA_HOME)/lib -Wl,-rpath,$(LUA_HOME)/lib -llua
LUA_CFLAGS ?= -I$(LUA_HEADERS)
else ifneq ($(LUA_PACKAGE),)
LUA_ARCHIVE := $(wildcard $(shell pkg-config --variable=libdir $(LUA_PACKAGE))/lib$(LUA_PACKAGE).a)
LUA_SHARED := $(shell pkg-config --libs $(LUA_PACKAGE))
LUA_CFLAGS ?= $(shell pkg-config --cflags $(LUA_PACKAGE))
endif
# Lua's static library, where there is one, makes a program that starts sooner and stands alone.
LUA_LIBS ?= $(if $(LUA_ARCHIVE),$(LUA_ARCHIVE) -lm -ldl,$(LUA_SHARED))

# need.sh offers the default Lua, which is no help to someone who has asked for another.
ifeq ($(LUA_FOUND),)
LUA_PROBLEM := $(if $(filter-out lua5.4,$(LUA)),this does not run as Lua 5.3 or later)
else ifneq ($(filter 5.1 5.2,$(LUA_FOUND)),)
LUA_PROBLEM := this is Lua $(LUA_FOUND). Slider needs Lua 5.3 or later, and does not support LuaJIT
else ifneq ($(LUA_FOUND),5.4)
LUA_PROBLEM := $(if $(LUA_LIBS),,found no headers for Lua $(LUA_FOUND). Install them\
  (liblua$(LUA_FOUND)-dev on Debian) or set LUA_CFLAGS and LUA_LIBS)
endif
check_lua = $(if $(LUA_PROBLEM),$(error LUA=$(LUA): $(LUA_PROBLEM)))

# busted does not run on Lua 5.5, so the tests get 5.4 unless another Lua is named.
need_for_tests = $(if $(and $(LUA_IS_UNNAMED),$(filter-out 5.4,$(LUA_VERSION))),\
  LUA=lua5.4 LUA_LIBS= AUTO_INSTALL='$(AUTO_INSTALL)' sh src/tools/need.sh lua busted,\
  $(call need,lua busted,$(AUTO_INSTALL)))
