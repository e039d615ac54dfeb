/* Fixed tiles never move, so where the blank goes depends only on its cell and the bytes read. A
 * table of that turns a long text into a loop with no branch to mispredict. Each look-up must wait
 * for the one before, so the table takes the bytes two at a time. */
#include "core/apply.h"

#include <limits.h>

/* A byte's kind is its move, or one of these. */
enum { SPACE = SL_DIRECTIONS, OTHER, KINDS };

/* Three counts of ten bits share a word, so a block must have fewer than 2^10 bytes. */
enum { ONE_APPLIED = 1, ONE_BLOCKED = 1 << 10, BLOCK = ONE_BLOCKED - 2 };
#define ONE_SKIPPED (1U << 20)

enum { TABLE_CELLS = 128 }; /* the table is on the stack, so larger boards go without */

/* What two bytes do, by the cell where the blank starts. */
typedef struct {
    unsigned char last[TABLE_CELLS];   /* the blank's cell after both */
    unsigned char middle[TABLE_CELLS]; /* and after the first */
    uint32_t counts[TABLE_CELLS];
} effect;

/* The effect of the bytes a and b lies second[b] bytes after first[a]. */
typedef struct {
    const char *first[UCHAR_MAX + 1];
    unsigned short second[UCHAR_MAX + 1];
    effect effects[KINDS][KINDS];
} table;

static int classify(int byte, int reversed) {
    sl_move move = sl_move_of_letter(byte);
    if (move != SL_NO_MOVE)
        return (int)(reversed ? SL_REVERSE(move) : move);
    return sl_is_space(byte) ? SPACE : OTHER;
}

/* The effect of one byte, which is that of the byte and a space. */
static void build_single(effect *single, const sl_board *board, int kind) {
    for (int cell = 0; cell < SL_CELL_COUNT(board); cell++) {
        int source = kind < SPACE ? sl_source(board, cell, (sl_move)kind) : cell;
        single->middle[cell] = single->last[cell] = (unsigned char)source;
        if (kind < SPACE)
            single->counts[cell] = source == cell ? ONE_BLOCKED : ONE_APPLIED;
        else
            single->counts[cell] = kind == OTHER ? ONE_SKIPPED : 0;
    }
}

static void build_pair(effect *pair, const effect *first, const effect *second, int cells) {
    for (int cell = 0; cell < cells; cell++) {
        unsigned char middle = first->last[cell];
        pair->last[cell] = second->last[middle];
        /* There and back moves no tile. So no pair moves one twice, and both can be read first. */
        pair->middle[cell] = pair->last[cell] == cell ? pair->last[cell] : middle;
        pair->counts[cell] = first->counts[cell] + second->counts[middle];
    }
}

static void build_table(table *t, const sl_board *board, int reversed) {
    for (int byte = 0; byte <= UCHAR_MAX; byte++) {
        int kind = byte <= 'z' ? classify(byte, reversed) : OTHER;
        t->first[byte] = (const char *)t->effects[kind];
        t->second[byte] = (unsigned short)((size_t)kind * sizeof(effect));
    }
    for (int first = 0; first < KINDS; first++)
        build_single(&t->effects[first][SPACE], board, first);
    for (int first = 0; first < KINDS; first++)
        for (int second = 0; second < KINDS; second++)
            if (second != SPACE)
                build_pair(&t->effects[first][second], &t->effects[first][SPACE],
                           &t->effects[second][SPACE], SL_CELL_COUNT(board));
}

/* Takes an even number of bytes, at most BLOCK. Until the end the blank's cell holds a stale tile,
 * so that a move which goes nowhere is a harmless copy onto itself. */
static void apply_block(const table *t, sl_board *board, const unsigned char *bytes, size_t length,
                        sl_tally *tally) {
    const unsigned char *end = bytes + length;
    sl_tile *cells = board->cells;
    size_t blank = (size_t)board->blank;
    uint32_t counts = 0;
    SL_ASSERT(length % 2 == 0 && length <= BLOCK);
    for (; bytes < end; bytes += 2) {
        const effect *pair = (const effect *)(t->first[bytes[0]] + t->second[bytes[1]]);
        size_t middle = pair->middle[blank], last = pair->last[blank];
        sl_tile first_tile = cells[middle], second_tile = cells[last];
        counts += pair->counts[blank];
        cells[blank] = first_tile;
        cells[middle] = second_tile;
        blank = last;
    }
    cells[blank] = SL_BLANK;
    board->blank = (int)blank;
    tally->applied += counts % ONE_BLOCKED;
    tally->blocked += counts % ONE_SKIPPED / ONE_BLOCKED;
    tally->skipped += counts / ONE_SKIPPED;
}

/* Returns how many bytes it took: all, or all but the last. */
static size_t apply_by_table(sl_board *board, const unsigned char *bytes, size_t length,
                             int reversed, sl_tally *tally) {
    table t;
    size_t even = length - length % 2;
    SL_ASSERT(SL_CELL_COUNT(board) <= TABLE_CELLS);
    build_table(&t, board, reversed);
    for (size_t done = 0; done < even; done += BLOCK)
        apply_block(&t, board, bytes + done, even - done < BLOCK ? even - done : BLOCK, tally);
    return even;
}

static void apply_one(sl_board *board, int kind, sl_tally *tally) {
    if (kind == OTHER)
        tally->skipped++;
    else if (kind == SPACE)
        return;
    else if (sl_slide(board, (sl_move)kind))
        tally->applied++;
    else
        tally->blocked++;
}

/* The continuation bytes that belong to the UTF-8 character at the start of the text. */
static size_t continuation_bytes(const unsigned char *bytes, size_t length) {
    size_t wanted = 1, found = 0;
    if (bytes[0] >= 0xF0)
        wanted = 3;
    else if (bytes[0] >= 0xE0)
        wanted = 2;
    while (found < wanted && found + 1 < length && (bytes[found + 1] & 0xC0) == 0x80)
        found++;
    return found;
}

/* Turns the count of skipped bytes into one of characters, and finds the first. */
static void review_skipped(const unsigned char *bytes, size_t length, sl_tally *tally) {
    size_t i = 0;
    while (classify(bytes[i], 0) != OTHER)
        i++;
    if (!tally->first_skipped)
        tally->first_skipped = (const char *)bytes + i;
    for (; i < length; i++)
        if (bytes[i] >= 0xC0)
            tally->skipped -= (int64_t)continuation_bytes(bytes + i, length - i);
}

static bool repays_table(const sl_board *board, size_t length) {
    return SL_CELL_COUNT(board) <= TABLE_CELLS && length > 8 * (size_t)SL_CELL_COUNT(board);
}

static void apply_letters(sl_board *board, const unsigned char *bytes, size_t length, bool reversed,
                          sl_tally *tally) {
    int64_t skipped = tally->skipped;
    size_t done =
        repays_table(board, length) ? apply_by_table(board, bytes, length, reversed, tally) : 0;
    for (; done < length; done++)
        apply_one(board, classify(bytes[done], reversed), tally);
    if (tally->skipped > skipped)
        review_skipped(bytes, length, tally);
}

/* Once a move is blocked it stays blocked, so a count is never spelled out. */
static void apply_run(sl_board *board, sl_move move, long count, sl_tally *tally) {
    for (; count > 0 && sl_slide(board, move); count--)
        tally->applied++;
    tally->blocked += count;
}

void sl_apply(sl_board *board, const sl_token *token, bool reversed, sl_tally *tally) {
    SL_ASSERT(token->kind == SL_PLAIN || token->kind == SL_RUN);
    SL_ASSERT(token->count >= 0);
    if (token->kind == SL_RUN)
        apply_run(board, reversed ? SL_REVERSE(token->move) : token->move, token->count, tally);
    else
        apply_letters(board, (const unsigned char *)token->start,
                      (size_t)(token->end - token->start), reversed, tally);
}

static char *write_slid_by_table(char *out, const sl_board *board, const sl_token *token,
                                 bool reversed) {
    effect singles[SL_DIRECTIONS + 1];
    size_t blank = (size_t)board->blank;
    for (int move = 0; move <= SL_NO_MOVE; move++)
        build_single(&singles[move], board, move < SL_NO_MOVE ? move ^ reversed : SPACE);
    for (const char *at = token->start; at < token->end; at++) {
        sl_move move = sl_move_of_letter(*at);
        size_t source = singles[move].last[blank];
        *out = SL_MOVE_LETTERS[(move ^ reversed) % SL_DIRECTIONS];
        out += source != blank;
        blank = source;
    }
    return out;
}

/* Follows the blank alone, and returns the end of what it wrote. */
static char *write_slid_run(char *out, const sl_board *board, int *blank, sl_move move,
                            long count) {
    for (; count > 0; count--) {
        int source = sl_source(board, *blank, move);
        if (source == *blank)
            break;
        *out++ = SL_MOVE_LETTERS[move];
        *blank = source;
    }
    return out;
}

char *sl_write_slid(char *out, const sl_board *board, const sl_token *token, bool reversed) {
    int blank = board->blank;
    if (token->kind == SL_RUN)
        return write_slid_run(out, board, &blank, token->move ^ reversed, token->count);
    if (repays_table(board, (size_t)(token->end - token->start)))
        return write_slid_by_table(out, board, token, reversed);
    for (const char *at = token->start; at < token->end; at++)
        if (sl_move_of_letter(*at) != SL_NO_MOVE)
            out = write_slid_run(out, board, &blank, sl_move_of_letter(*at) ^ reversed, 1);
    return out;
}
