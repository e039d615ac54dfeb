/* A board's methods that follow the rules of sliding. */
#include <string.h>

#include "bind/bind.h"
#include "core/apply.h"

#define MAX_REPEAT 1000000000

static int spells(const char *text, size_t length, const char *word) {
    if (length != strlen(word))
        return 0;
    for (size_t i = 0; i < length; i++)
        if (SL_FACE(sl_tile_of_letter(text[i])) != word[i])
            return 0;
    return 1;
}

static sl_move check_direction(lua_State *L, int index) {
    static const char *const words[] = {"UP", "DOWN", "LEFT", "RIGHT"};
    size_t length;
    const char *text = sl_check_string(L, index, &length);
    sl_move move = sl_move_of_letter(text[0]);
    if (move == SL_NO_MOVE || (length > 1 && !spells(text, length, words[move])))
        luaL_argerror(L, index, "a direction is U, D, L, R, up, down, left or right");
    return move;
}

/* Scripts call this in their inner loops, so a board and one letter take the fewest calls into Lua
 * that check them. Anything else takes the usual way. */
static int board_slide(lua_State *L) {
    size_t length = 0;
    const char *text = lua_tolstring(L, 2, &length);
    sl_move move = length == 1 ? sl_move_of_letter(*text) : SL_NO_MOVE;
    sl_board *board = lua_touserdata(L, 1);
    if (move == SL_NO_MOVE || !board || !lua_getmetatable(L, 1) ||
        !lua_rawequal(L, -1, SL_BOARD_METATABLE)) {
        board = sl_check_board(L, 1);
        move = check_direction(L, 2);
    }
    lua_pushboolean(L, sl_slide(board, move));
    return 1;
}

static int board_can_slide(lua_State *L) {
    const sl_board *board = sl_check_board(L, 1);
    lua_pushboolean(L, sl_can_slide(board, check_direction(L, 2)));
    return 1;
}

static int board_legal_moves(lua_State *L) {
    const sl_board *board = sl_check_board(L, 1);
    char letters[SL_DIRECTIONS];
    size_t count = 0;
    for (int move = 0; move < SL_DIRECTIONS; move++)
        if (sl_can_slide(board, (sl_move)move))
            letters[count++] = SL_MOVE_LETTERS[move];
    lua_pushlstring(L, letters, count);
    return 1;
}

static sl_move move_of_arguments(lua_State *L, const sl_board *board) {
    return sl_move_of_cell(board, sl_test_cell(L, 2, board->rows, board->cols));
}

static int board_check_space(lua_State *L) {
    lua_pushboolean(L, move_of_arguments(L, sl_check_board(L, 1)) != SL_NO_MOVE);
    return 1;
}

static int board_move(lua_State *L) {
    sl_board *board = sl_check_board(L, 1);
    sl_move move = move_of_arguments(L, board);
    lua_pushboolean(L, move != SL_NO_MOVE && sl_slide(board, move));
    return 1;
}

/* Repeat counts outgrow a 32-bit size_t, so totals are Lua integers. */
typedef struct {
    lua_Integer applied, blocked, skipped;
    const char *first_skipped;
} totals;

static void apply_plain(sl_board *board, const char *from, const char *to, int reversed,
                        totals *sum) {
    sl_tally tally = sl_apply(board, from, (size_t)(to - from), reversed);
    sum->applied += (lua_Integer)tally.applied;
    sum->blocked += (lua_Integer)tally.blocked;
    sum->skipped += (lua_Integer)tally.skipped;
    if (!sum->first_skipped)
        sum->first_skipped = tally.first_skipped;
}

static int push_totals(lua_State *L, const totals *sum, const char *text) {
    sl_push_pair(L, sum->applied, sum->blocked);
    lua_pushinteger(L, sum->skipped);
    if (!sum->first_skipped)
        return 3;
    lua_pushinteger(L, sum->first_skipped - text + 1);
    return 4;
}

static int board_apply(lua_State *L) {
    sl_board *board = sl_check_board(L, 1);
    size_t length;
    const char *text = sl_check_string(L, 2, &length);
    totals sum = {0, 0, 0, NULL};
    apply_plain(board, text, text + length, 0, &sum);
    return push_totals(L, &sum, text);
}

/* Once a move is blocked it stays blocked, so a count is never spelled out. */
static void repeat_move(sl_board *board, sl_move move, lua_Integer count, totals *sum) {
    for (; count > 0 && sl_slide(board, move); count--)
        sum->applied++;
    sum->blocked += count;
}

static int is_digit(char character) {
    return character >= '0' && character <= '9';
}

/* Reads the digits at *text, which the string's final zero ends at the latest. Gives -1 for a count
 * past the limit, or with more digits than the limit has. */
static lua_Integer read_count(const char **text) {
    lua_Integer count = 0;
    for (int digits = 1; is_digit(**text); digits++) {
        count = count * 10 + (*(*text)++ - '0');
        if (count > MAX_REPEAT || digits > 10)
            return -1;
    }
    return count;
}

/* Returns the place of a count that is past the limit, or NULL. */
static const char *apply_counted(sl_board *board, const char *text, const char *end, int reversed,
                                 totals *sum) {
    const char *plain = text;
    while (text < end) {
        const char *letter = text++;
        sl_move move = is_digit(*text) ? sl_move_of_letter(*letter) : SL_NO_MOVE;
        lua_Integer count;
        if (move == SL_NO_MOVE)
            continue;
        count = read_count(&text);
        if (count < 0)
            return letter + 1;
        apply_plain(board, plain, letter, reversed, sum);
        repeat_move(board, reversed ? SL_REVERSE(move) : move, count, sum);
        plain = text;
    }
    apply_plain(board, plain, end, reversed, sum);
    return NULL;
}

/* apply(board, text, blank_moves, repeats) is board:apply with the notation's options. For a count
 * past the limit it gives nil and the count's index. */
int sl_apply_notation(lua_State *L) {
    sl_board *board = sl_check_board(L, 1);
    size_t length;
    const char *text = sl_check_string(L, 2, &length), *too_large = NULL;
    int reversed = lua_toboolean(L, 3);
    totals sum = {0, 0, 0, NULL};
    if (lua_toboolean(L, 4))
        too_large = apply_counted(board, text, text + length, reversed, &sum);
    else
        apply_plain(board, text, text + length, reversed, &sum);
    if (!too_large)
        return push_totals(L, &sum, text);
    lua_pushnil(L);
    lua_pushinteger(L, too_large - text + 1);
    return 2;
}

void sl_add_move_methods(lua_State *L) {
    static const luaL_Reg methods[] = {{"slide", board_slide},
                                       {"can_slide", board_can_slide},
                                       {"legal_moves", board_legal_moves},
                                       {"check_space", board_check_space},
                                       {"move", board_move},
                                       {"apply", board_apply},
                                       {NULL, NULL}};
    sl_set_functions(L, methods);
}
