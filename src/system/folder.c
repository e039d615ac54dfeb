#define _XOPEN_SOURCE 700
#define _FILE_OFFSET_BITS 64 /* or a 32-bit build cannot see a file over 2 GB */
#define _DARWIN_C_SOURCE

#include <dirent.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h> /* macOS declares mkdtemp here */

#include "system/folder.h"

static int push_names(lua_State *L) {
    DIR *folder = lua_touserdata(L, 1);
    lua_Integer count = 0;
    lua_newtable(L);
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;) {
        lua_pushstring(L, entry->d_name);
        lua_rawseti(L, -2, ++count);
    }
    return 1;
}

/* list_folder(path) gives every name in it, or nil and a message. */
static int list_folder(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    DIR *folder = opendir(path);
    int status;
    if (!folder)
        return luaL_fileresult(L, 0, path);
    lua_pushcfunction(L, push_names);
    lua_pushlightuserdata(L, folder);
    status = lua_pcall(L, 1, 1, 0);
    closedir(folder);
    return status == LUA_OK ? 1 : lua_error(L);
}

static int make_folder(lua_State *L) {
    const char *path = luaL_checkstring(L, 1);
    return luaL_fileresult(L, mkdir(path, 0777) == 0, path);
}

/* make_scratch(template) makes a private folder, whose name has the template's XXXXXX filled in. */
static int make_scratch(lua_State *L) {
    size_t length;
    const char *template = luaL_checklstring(L, 1, &length);
    char *path = memcpy(lua_newuserdatauv(L, length + 1, 0), template, length + 1);
    if (!mkdtemp(path))
        return luaL_fileresult(L, 0, template);
    lua_pushstring(L, path);
    return 1;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)type, (void)place;
    remove(path);
    return 0;
}

/* remove_folder(path) removes what it can, and follows no link. */
static int remove_folder(lua_State *L) {
    nftw(luaL_checkstring(L, 1), remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    return 0;
}

void sl_add_folder_functions(lua_State *L) {
    static const luaL_Reg functions[] = {{"list_folder", list_folder},
                                         {"make_folder", make_folder},
                                         {"make_scratch", make_scratch},
                                         {"remove_folder", remove_folder},
                                         {NULL, NULL}};
    luaL_setfuncs(L, functions, 0);
}
