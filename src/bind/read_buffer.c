/* A buffer for a long file, which is filled again and again. A new string for each chunk
 * would cost two more copies, and a round of the collector. */
#include <stdio.h>
#include <string.h>

#include "bind/bind.h"

#define READ_BUFFER_TYPE "slider.read_buffer"

enum { CAPACITY = 1 << 17 };

typedef struct {
    size_t length;
    char bytes[CAPACITY + 1]; /* they end in a zero, as a string's do */
} read_buffer;

const char *sl_check_text(lua_State *L, int index, size_t *length) {
    const read_buffer *text = luaL_testudata(L, index, READ_BUFFER_TYPE);
    if (!text)
        return sl_check_string(L, index, length);
    *length = text->length;
    return text->bytes;
}

/* read_buffer(file) gives an empty one, if this is an open file of Lua's own. */
static int new_buffer(lua_State *L) {
    read_buffer *text;
    if (!luaL_testudata(L, 1, LUA_FILEHANDLE))
        return 0;
    text = lua_newuserdatauv(L, sizeof *text, 0);
    text->length = 0;
    text->bytes[0] = '\0';
    luaL_setmetatable(L, READ_BUFFER_TYPE);
    return 1;
}

/* buffer:fill(held, file) puts a short text in it, then what it can read; and gives how much that
 * was, or nil and a message. */
static int buffer_fill(lua_State *L) {
    read_buffer *text = luaL_checkudata(L, 1, READ_BUFFER_TYPE);
    size_t held, read;
    const char *start = sl_check_string(L, 2, &held);
    const luaL_Stream *stream = luaL_checkudata(L, 3, LUA_FILEHANDLE);
    luaL_argcheck(L, held < CAPACITY, 2, "too long");
    luaL_argcheck(L, stream->closef != NULL, 3, "the file is closed");
    memcpy(text->bytes, start, held);
    read = fread(text->bytes + held, 1, CAPACITY - held, stream->f);
    text->length = held + read;
    text->bytes[text->length] = '\0';
    if (ferror(stream->f))
        return luaL_fileresult(L, 0, NULL);
    lua_pushinteger(L, (lua_Integer)read);
    return 1;
}

/* buffer:sub(from [, to]) is string.sub, for indexes that are not negative. */
static int buffer_sub(lua_State *L) {
    const read_buffer *text = luaL_checkudata(L, 1, READ_BUFFER_TYPE);
    lua_Integer length = (lua_Integer)text->length, to = luaL_optinteger(L, 3, length);
    lua_Integer from = sl_check_range(L, 2, 1, length + 1);
    to = to < length ? to : length;
    lua_pushlstring(L, text->bytes + from - 1, to < from ? 0 : (size_t)(to - from + 1));
    return 1;
}

void sl_open_read_buffers(lua_State *L) {
    static const luaL_Reg methods[] = {{"fill", buffer_fill}, {"sub", buffer_sub}, {NULL, NULL}};
    static const luaL_Reg functions[] = {{"read_buffer", new_buffer}, {NULL, NULL}};
    sl_define_type(L, READ_BUFFER_TYPE, methods);
    sl_set_functions(L, functions);
}
