#include "words/grid.h"

#include <string.h>

/* What each plain character is in a row: its letter, SL_NO_LETTER, or SEPARATOR. */
typedef struct {
    sl_letter of[128];
} plain_letters;

enum { SEPARATOR = 1, HOLE };

static void tabulate(plain_letters *plain, const char *separators) {
    for (int code = 0; code < 128; code++) {
        char character = (char)code;
        const char *text = &character;
        plain->of[code] = sl_read_letter(&text, text + 1);
    }
    for (; *separators; separators++)
        plain->of[*separators & 0x7F] = SEPARATOR;
}

static inline sl_letter next_in_row(const plain_letters *plain, const char **text,
                                    const char *end) {
    if (sl_starts_plain(*text, end))
        return plain->of[(unsigned char)*(*text)++];
    if (!(**text & 0x80) && plain->of[(unsigned char)**text] == SEPARATOR) {
        ++*text; /* the accent after it belongs to no letter */
        return SEPARATOR;
    }
    return sl_read_letter(text, end);
}

sl_row_shape sl_measure_row(const char *text, size_t length, const char *separators) {
    const char *end = text + length;
    sl_row_shape shape = {0, 0, NULL, NULL};
    plain_letters plain;
    int in_run = 0;
    tabulate(&plain, separators);
    while (text < end) {
        const char *start = text;
        sl_letter letter = next_in_row(&plain, &text, end);
        if (letter == SL_NO_LETTER && !shape.bad)
            shape.bad = start;
        if (letter > SEPARATOR && letter < 128 && (letter < 'a' || letter > 'z') && !shape.sign)
            shape.sign = start;
        shape.letters += letter != SEPARATOR;
        shape.runs += letter != SEPARATOR && !in_run;
        in_run = letter != SEPARATOR;
    }
    return shape;
}

void sl_lay_out_grid(sl_grid *grid, sl_arena *arena, int rows, int cols) {
    unsigned cells = (unsigned)(rows * cols), slots = 2;
    while (slots < 2 * cells && slots < 2 * SL_MAX_SYMBOLS)
        slots *= 2;
    grid->rows = rows;
    grid->cols = cols;
    grid->slot_mask = slots - 1;
    SL_CARVE(arena, grid->letters, cells);
    SL_CARVE(arena, grid->symbols, cells);
    SL_CARVE(arena, grid->marked, cells);
    SL_CARVE(arena, grid->slots, slots);
}

/* The slot that holds the key, or the empty one where it belongs. */
static sl_alphabet_slot *find_slot(const sl_grid *grid, sl_letter key) {
    unsigned slot = (uint32_t)(key * 0x9E3779B1U) >> 15;
    while (grid->slots[slot & grid->slot_mask].key != key &&
           grid->slots[slot & grid->slot_mask].symbol)
        slot++;
    return &grid->slots[slot & grid->slot_mask];
}

sl_symbol sl_symbol_of(const sl_grid *grid, sl_letter letter) {
    return find_slot(grid, sl_letter_key(letter))->symbol;
}

/* Gives 0 when the symbols have run out. */
static sl_symbol intern(sl_grid *grid, sl_letter letter) {
    sl_letter key = sl_letter_key(letter);
    sl_alphabet_slot *slot = find_slot(grid, key);
    if (!slot->symbol && grid->symbol_count < SL_MAX_SYMBOLS) {
        slot->key = key;
        slot->symbol = (sl_symbol)++grid->symbol_count;
        if (key < 128)
            grid->ascii[key] = slot->symbol;
        if (key >= 'a' && key <= 'z')
            grid->ascii[key - 'a' + 'A'] = slot->symbol;
    }
    return slot->symbol;
}

static void make_hole(sl_grid *grid, int cell) {
    grid->letters[cell] = ' ';
    grid->symbols[cell] = 0;
}

int sl_fill_grid(sl_grid *grid, const char *text, size_t length, const char *separators) {
    const char *end = text + length;
    int cells = grid->rows * grid->cols, cell = 0;
    plain_letters plain;
    tabulate(&plain, separators);
    memset(grid->ascii, 0, sizeof grid->ascii);
    memset(grid->slots, 0, (grid->slot_mask + 1) * sizeof *grid->slots);
    grid->symbol_count = 0;
    sl_unmark_grid(grid);
    plain.of[SL_HOLE] = HOLE;
    while (text < end) {
        sl_letter letter = next_in_row(&plain, &text, end);
        if (letter == SEPARATOR)
            continue;
        if (letter == SL_NO_LETTER || cell == cells)
            return 0;
        if (letter == HOLE) {
            make_hole(grid, cell++);
            continue;
        }
        grid->letters[cell] = letter;
        grid->symbols[cell] =
            letter < 128 && grid->ascii[letter] ? grid->ascii[letter] : intern(grid, letter);
        if (!grid->symbols[cell++])
            return 0;
    }
    while (cell < cells)
        make_hole(grid, cell++);
    return 1;
}

void sl_letters_from_symbols(const sl_grid *grid, sl_letter *spare) {
    for (unsigned slot = 0; slot <= grid->slot_mask; slot++)
        spare[grid->slots[slot].symbol] = grid->slots[slot].key;
    for (int cell = 0; cell < grid->rows * grid->cols; cell++)
        grid->letters[cell] = spare[grid->symbols[cell]];
}

void sl_unmark_grid(sl_grid *grid) {
    memset(grid->marked, 0, (size_t)grid->rows * (size_t)grid->cols);
}

char *sl_write_grid_row(char *out, const sl_grid *grid, int row) {
    SL_ASSERT(row >= 0 && row < grid->rows);
    for (int cell = row * grid->cols; cell < (row + 1) * grid->cols; cell++) {
        out = sl_write_letter(out, grid->letters[cell], grid->marked[cell]);
        *out++ = ' ';
    }
    return out - 1;
}
