# make install, make uninstall    with PREFIX and DESTDIR
# make dist                       a source archive and a source rock, in build/dist

.PHONY: install uninstall dist

PREFIX ?= /usr/local
LUA_VERSION = $(shell $(LUA) -E -e 'print(_VERSION:sub(5))' 2>/dev/null || echo 5.4)
ROOT = $(DESTDIR)$(PREFIX)
LUA_SHARE = $(ROOT)/share/lua/$(LUA_VERSION)
LUA_LIB = $(ROOT)/lib/lua/$(LUA_VERSION)

install: all
	install -d '$(ROOT)/bin' '$(ROOT)/include' '$(ROOT)/lib/pkgconfig' '$(ROOT)/share/man/man1' \
	  '$(LUA_LIB)/slider'
	install -m 755 $(BUILD)/slider '$(ROOT)/bin'
	install -m 644 src/slider.h '$(ROOT)/include'
	install -m 644 $(BUILD)/libslider.a '$(ROOT)/lib'
	install -m 644 docs/slider.1 '$(ROOT)/share/man/man1'
	install -m 755 $(MODULES) '$(LUA_LIB)/slider'
	(cd lua && find slider -type d) | while read -r folder; do \
	  install -d '$(LUA_SHARE)'/$$folder && install -m 644 lua/$$folder/*.lua '$(LUA_SHARE)'/$$folder || exit; \
	done
	printf '%s\n' 'prefix=$(PREFIX)' '' 'Name: slider' 'Version: $(VERSION)' \
	  'Description: Sliding-puzzle modules for a program that embeds Lua' \
	  'Requires: $(LUA_PACKAGE)' 'Cflags: -I"$${prefix}/include"' 'Libs: -L"$${prefix}/lib" -lslider' \
	  > $(BUILD)/slider.pc
	install -m 644 $(BUILD)/slider.pc '$(ROOT)/lib/pkgconfig'

uninstall:
	rm -f '$(ROOT)/bin/slider' '$(ROOT)/include/slider.h' '$(ROOT)/lib/libslider.a' \
	  '$(ROOT)/lib/pkgconfig/slider.pc' '$(ROOT)/share/man/man1/slider.1'
	rm -rf '$(LUA_SHARE)/slider' '$(LUA_LIB)/slider'

RELEASE := slider-$(VERSION)
SHIPPED := LICENSE Makefile README.md slider-dev-1.rockspec docs examples lua src tests \
  .ci .clang-format .clang-tidy .luacheckrc .luarc.json .stylua.toml

# A source rock is a zip file of the rockspec and the archive that it names.
dist:
	rm -rf $(BUILD)/dist
	mkdir -p $(BUILD)/dist/$(RELEASE)
	cp -R $(SHIPPED) $(BUILD)/dist/$(RELEASE)
	cd $(BUILD)/dist && tar --exclude='*.o' -czf $(RELEASE).tar.gz $(RELEASE) && rm -r $(RELEASE)
	sed -e '/^--/d' -e 's/^version = .*/version = "$(VERSION)-1"/' \
	  -e 's|^source = .*|source = { url = "file://$(RELEASE).tar.gz" }|' \
	  slider-dev-1.rockspec > $(BUILD)/dist/$(RELEASE)-1.rockspec
	cd $(BUILD)/dist && zip -q $(RELEASE)-1.src.rock $(RELEASE)-1.rockspec $(RELEASE).tar.gz
