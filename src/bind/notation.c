/* Move strings, for slider.notation. */
#include "core/notation.h"
#include "bind/bind.h"
#include "core/apply.h"

static sl_scanner check_moves(lua_State *L, bool repeats) {
    size_t length;
    const char *text = sl_check_string(L, 1, &length);
    sl_scanner scanner = {.reading = SL_AS_STRING, .repeats = repeats};
    sl_start_scanner(&scanner, text, length);
    return scanner;
}

/* measure_moves(text, repeats) gives the moves and their runs, or the failure. */
static int measure_moves(lua_State *L) {
    sl_scanner scanner = check_moves(L, lua_toboolean(L, 2));
    sl_move_count found = sl_measure_moves(scanner);
    if (found.too_large)
        return sl_push_count_limit(L, found.too_large - scanner.start + 1);
    return sl_push_pair(L, found.moves, found.runs);
}

/* spell(text, repeats, board, edit) gives a capital for each move, or with a board for each that
 * slides; then inverted or simplified, if `edit` says so. The counts are within the limit. */
static int spell(lua_State *L) {
    static const char *const names[] = {"none", "invert", "simplify", NULL};
    static size_t (*const edits[])(char *, size_t) = {NULL, sl_invert, sl_simplify};
    sl_scanner scanner = check_moves(L, lua_toboolean(L, 2));
    size_t (*edit)(char *, size_t) = edits[luaL_checkoption(L, 4, "none", names)];
    sl_board *board = lua_isnoneornil(L, 3) ? NULL : sl_push_copy(L, sl_check_board(L, 3));
    sl_tally tally = {0, 0, 0, NULL};
    luaL_Buffer moves;
    luaL_buffinit(L, &moves);
    for (sl_token token; (token = sl_next_token(&scanner)).kind != SL_END && token.count >= 0;) {
        sl_add_moves(&moves, board, &token, false);
        if (board)
            sl_apply(board, &token, false, &tally);
    }
    if (edit) {
        size_t left = edit(luaL_buffaddr(&moves), luaL_bufflen(&moves));
        luaL_buffsub(&moves, luaL_bufflen(&moves) - left);
    }
    luaL_pushresult(&moves);
    return 1;
}

/* respell(text, reversed, compact) gives the moves as capitals, with their counts. */
static int respell(lua_State *L) {
    sl_scanner scanner = check_moves(L, true);
    bool reversed = lua_toboolean(L, 2), compact = lua_toboolean(L, 3);
    luaL_Buffer moves;
    char *out = luaL_buffinitsize(L, &moves, (size_t)(scanner.end - scanner.start) + 1);
    luaL_pushresultsize(&moves, (size_t)(sl_respell(out, &scanner, reversed, compact) - out));
    return 1;
}

void sl_open_notation(lua_State *L) {
    static const luaL_Reg functions[] = {
        {"measure_moves", measure_moves}, {"spell", spell}, {"respell", respell}, {NULL, NULL}};
    sl_set_functions(L, functions);
}
