/* The scans over text that would be too slow in Lua. A line ends in LF, CRLF or CR. */
#include "bind/bind.h"

static int is_line_break(char character) {
    return character == '\n' || character == '\r';
}

/* line_end(text, from) gives the index of the first line break at or after `from`, if any. */
static int line_end(lua_State *L) {
    size_t length;
    const char *text = sl_check_string(L, 1, &length);
    size_t i = (size_t)sl_check_range(L, 2, 1, (lua_Integer)length + 1) - 1;
    while (i < length && !is_line_break(text[i]))
        i++;
    if (i == length)
        return 0;
    lua_pushinteger(L, (lua_Integer)i + 1);
    return 1;
}

static int ends_line(const char *at) {
    return (at[0] == '\n') | ((at[0] == '\r') & (at[1] != '\n'));
}

static int starts_character(const char *at) {
    return (*at & 0xC0) != 0x80;
}

/* Blocks of a fixed size, summed in a byte, let the compiler use vector instructions. */
static inline lua_Integer count_where(int (*test)(const char *), const char *text, size_t length) {
    enum { BLOCK = 128 };
    lua_Integer count = 0;
    for (; length >= BLOCK; text += BLOCK, length -= BLOCK) {
        unsigned char in_block = 0;
        for (size_t i = 0; i < BLOCK; i++)
            in_block = (unsigned char)(in_block + test(text + i));
        count += in_block;
    }
    for (size_t i = 0; i < length; i++)
        count += test(text + i);
    return count;
}

/* advance(text, line, column [, index]) gives the line and column at that index of a text that
 * starts there, or just after the text. */
static int advance(lua_State *L) {
    size_t length;
    const char *text = sl_check_text(L, 1, &length);
    lua_Integer line = sl_check_range(L, 2, 1, LUA_MAXINTEGER / 2);
    lua_Integer column = sl_check_range(L, 3, 1, LUA_MAXINTEGER / 2);
    lua_Integer breaks;
    size_t start = 0; /* of the last line */
    if (!lua_isnoneornil(L, 4))
        length = (size_t)sl_check_range(L, 4, 1, (lua_Integer)length + 1) - 1;
    breaks = count_where(ends_line, text, length);
    if (breaks > 0) {
        column = 1;
        start = length;
        while (start > 0 && !is_line_break(text[start - 1]))
            start--;
    }
    column += count_where(starts_character, text + start, length - start);
    return sl_push_pair(L, line + breaks, column);
}

void sl_open_text(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"line_end", line_end}, {"advance", advance}, {NULL, NULL}};
    sl_set_functions(L, functions);
}
