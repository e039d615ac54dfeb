/* slider.sys: what the command line needs from the system, and Lua does not offer. The system calls
 * are in posix.c and windows.c. The only signal handler is the one that turns Ctrl-C into a
 * script's error. */
#include "system/system.h"

static FILE *check_file(lua_State *L, int index) {
    const luaL_Stream *stream = luaL_checkudata(L, index, LUA_FILEHANDLE);
    luaL_argcheck(L, stream->closef != NULL, index, "the file is closed");
    return stream->f;
}

static int is_terminal(lua_State *L) {
    lua_pushboolean(L, sl_is_terminal(check_file(L, 1)));
    return 1;
}

/* Whether a write to the file has failed, even one whose result nobody looked at. */
static int has_failed(lua_State *L) {
    lua_pushboolean(L, ferror(check_file(L, 1)));
    return 1;
}

/* is_broken_pipe(errno) tells whether standard output failed because its reader has gone. */
static int is_broken_pipe(lua_State *L) {
    lua_pushboolean(L, sl_is_broken_pipe((int)luaL_optinteger(L, 1, 0)));
    return 1;
}

/* file_type(path) gives "file" for a regular file, "other" for anything else, or nothing. */
static int file_type(lua_State *L) {
    sl_file_status status;
    if (!sl_path_status(luaL_checkstring(L, 1), &status))
        return 0;
    lua_pushstring(L, status.is_regular ? "file" : "other");
    return 1;
}

/* resolve(path) gives the path of the file itself, behind any symbolic links, if it exists. */
static int resolve(lua_State *L) {
    sl_push_resolved(L, luaL_checkstring(L, 1));
    return 1;
}

/* identity(path or file) gives two strings for a regular file: one that all of its names share, and
 * one that changes when it is written. */
static int identity(lua_State *L) {
    sl_file_status status;
    int found = lua_type(L, 1) == LUA_TSTRING ? sl_path_status(lua_tostring(L, 1), &status)
                                              : sl_stream_status(check_file(L, 1), &status);
    if (!found || !status.is_regular)
        return 0;
    lua_pushfstring(L, "%I:%I", status.device, status.number);
    lua_pushfstring(L, "%I:%I", status.size, status.written);
    return 2;
}

/* commit(file, path) puts the file's text on the disk, with the permissions that `path` has. */
static int commit(lua_State *L) {
    FILE *file = check_file(L, 1);
    return luaL_fileresult(L, sl_commit(file, luaL_checkstring(L, 2)), NULL);
}

/* replace(draft, path) is os.rename, but on every system it replaces a file that is there. */
static int replace(lua_State *L) {
    const char *draft = luaL_checkstring(L, 1);
    return luaL_fileresult(L, sl_replace(draft, luaL_checkstring(L, 2)), NULL);
}

static int process_id(lua_State *L) {
    lua_pushinteger(L, sl_process_id());
    return 1;
}

/* Seconds on a clock that never jumps. */
static int now(lua_State *L) {
    lua_pushnumber(L, sl_now());
    return 1;
}

/* window_size(file) gives the rows and columns of the file's terminal. */
static int window_size(lua_State *L) {
    int rows, cols, known = sl_window_size(check_file(L, 1), &rows, &cols);
    lua_pushinteger(L, known ? rows : 24);
    lua_pushinteger(L, known ? cols : 80);
    return 2;
}

/* A signal handler is given no context, so this has to be static. */
static lua_State *volatile running_script;

static void raise_interruption(lua_State *L, lua_Debug *place) {
    (void)place;
    lua_sethook(L, NULL, 0, 0);
    fflush(NULL); /* the script may catch the error, and then be killed by a second Ctrl-C */
    lua_pushliteral(L, "interrupted!");
    lua_error(L);
}

/* Setting a hook is all that Lua allows a signal handler to do. */
static void on_interrupt(int number) {
    (void)number;
    lua_sethook(running_script, raise_interruption,
                LUA_MASKCALL | LUA_MASKRET | LUA_MASKLINE | LUA_MASKCOUNT, 1);
}

/* interruptible(handler, f, ...) is as xpcall, but Ctrl-C raises an error in f, and a second one
 * kills. It gives whether f succeeded, any error, and whether Ctrl-C came. */
static int interruptible(lua_State *L) {
    int status, interrupted;
    luaL_checktype(L, 1, LUA_TFUNCTION);
    luaL_checktype(L, 2, LUA_TFUNCTION);
    running_script = L;
    status = sl_call_interruptibly(L, lua_gettop(L) - 2, on_interrupt, &interrupted);
    if (lua_gethook(L) == raise_interruption)
        lua_sethook(L, NULL, 0, 0);
    lua_pushboolean(L, status == LUA_OK);
    lua_insert(L, -2);
    lua_pushboolean(L, interrupted);
    return 3;
}

int luaopen_slider_sys(lua_State *L) {
    static const luaL_Reg functions[] = {{"is_terminal", is_terminal},
                                         {"has_failed", has_failed},
                                         {"is_broken_pipe", is_broken_pipe},
                                         {"file_type", file_type},
                                         {"resolve", resolve},
                                         {"identity", identity},
                                         {"interruptible", interruptible},
                                         {"commit", commit},
                                         {"replace", replace},
                                         {"process_id", process_id},
                                         {"now", now},
                                         {"window_size", window_size},
                                         {NULL, NULL}};
    luaL_newlib(L, functions);
    sl_open_system(L);
    return 1;
}
