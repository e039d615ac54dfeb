#include "words/maker.h"

#include <string.h>

enum {
    ENOUGH_CROSSINGS = 256, /* places to choose among, for one word */
    MOST_REPEATS = 64,      /* places that fit and repeat a word, before the word is given up */
    DARTS = 32,             /* random places tried before all are */
    TIE_BREAKS = 1 << 16,
    REPAIR_RADIUS = 2
};

typedef struct {
    int row, col, heading;
} place;

/* The search for one word's place. */
typedef struct {
    const sl_symbol *symbols;
    int length, fitting, repeats, best_score; /* the score is -1 until there is a place */
    place best;
} placing;

void sl_lay_out_maker(sl_maker *maker, sl_arena *arena, const sl_matcher *matcher) {
    memset(maker, 0, sizeof *maker);
    maker->matcher = matcher;
    SL_CARVE(arena, maker->order, matcher->word_count);
    SL_CARVE(arena, maker->covered, matcher->text_length);
    SL_CARVE(arena, maker->letters, matcher->grid->symbol_count + 1);
    SL_CARVE(arena, maker->axes, matcher->grid->rows * matcher->grid->cols);
}

static int draw(sl_maker *maker, int bound) {
    return sl_random_below(&maker->wanted.random, bound);
}

static int is_inside(const sl_grid *grid, int row, int col) {
    return row >= 0 && row < grid->rows && col >= 0 && col < grid->cols;
}

static place moved(place from, int steps) {
    from.row += steps * sl_headings[from.heading].down;
    from.col += steps * sl_headings[from.heading].across;
    return from;
}

static int cell_of(const sl_grid *grid, place at) {
    SL_ASSERT(is_inside(grid, at.row, at.col));
    return at.row * grid->cols + at.col;
}

static sl_symbol symbol_at(const sl_grid *grid, place at) {
    return is_inside(grid, at.row, at.col) ? grid->symbols[cell_of(grid, at)] : 0;
}

static unsigned axis_of(int heading) {
    int opposite = sl_headings[heading].opposite;
    return 1U << (heading < opposite ? heading : opposite);
}

/* The placements along a heading that cover this cell. */
static int count_along(sl_maker *maker, place at) {
    const sl_matcher *matcher = maker->matcher;
    int step = 0, count = 0;
    uint32_t state = 0;
    while (1 - step < maker->longest && symbol_at(matcher->grid, moved(at, step - 1)))
        step--;
    for (; step < maker->longest && symbol_at(matcher->grid, moved(at, step)); step++) {
        state = sl_sparse_step(matcher, state, symbol_at(matcher->grid, moved(at, step)));
        for (uint32_t end = step >= 0 ? state : 0; end; end = matcher->states[end].shorter) {
            const sl_word *word = &matcher->words[matcher->states[end].word];
            count += matcher->states[end].word && word->length > step &&
                     word->strictest >= maker->filters[at.heading];
        }
        maker->work++;
    }
    return count;
}

/* Sets an empty cell, and gives the number of placements that this completes. */
static int set_cell(sl_maker *maker, place at, sl_symbol symbol) {
    int count = 0;
    maker->matcher->grid->symbols[cell_of(maker->matcher->grid, at)] = symbol;
    for (at.heading = 0; at.heading < SL_HEADINGS; at.heading++)
        if (maker->wanted.watched >> at.heading & 1)
            count += count_along(maker, at);
    return count;
}

/* How many words the word would cross here, or -1 if it does not fit. */
static int crossings_at(sl_maker *maker, const placing *word, place start) {
    const sl_grid *grid = maker->matcher->grid;
    place end = moved(start, word->length - 1);
    int crossings = 0;
    maker->work++;
    if (!(maker->wanted.directions >> start.heading & 1) ||
        !is_inside(grid, start.row, start.col) || !is_inside(grid, end.row, end.col))
        return -1;
    for (int i = 0; i < word->length; i++) {
        int cell = cell_of(grid, moved(start, i));
        if (grid->symbols[cell] && grid->symbols[cell] != word->symbols[i])
            return -1;
        crossings += grid->symbols[cell] && !(maker->axes[cell] & axis_of(start.heading));
    }
    return crossings;
}

/* Whether the word is the only placement that laying it here would complete. */
static int lies_once(sl_maker *maker, const placing *word, place start) {
    const sl_grid *grid = maker->matcher->grid;
    int completed = 0;
    for (int i = 0; i < word->length; i++)
        if (!symbol_at(grid, moved(start, i)))
            completed += set_cell(maker, moved(start, i), word->symbols[i]);
    for (int i = 0; i < word->length; i++)
        if (!maker->axes[cell_of(grid, moved(start, i))])
            grid->symbols[cell_of(grid, moved(start, i))] = 0;
    return completed == 1;
}

static void consider(sl_maker *maker, placing *word, place start, int least_crossings) {
    int crossings = crossings_at(maker, word, start), score;
    if (crossings < least_crossings || word->repeats >= MOST_REPEATS)
        return;
    word->fitting++;
    score = crossings * TIE_BREAKS + draw(maker, TIE_BREAKS);
    if (score <= word->best_score)
        return;
    if (lies_once(maker, word, start)) {
        word->best = start;
        word->best_score = score;
    } else {
        word->repeats++;
    }
}

static void consider_crossings(sl_maker *maker, placing *word) {
    const sl_grid *grid = maker->matcher->grid;
    int first = draw(maker, maker->covered_count);
    for (int n = 0; n < maker->covered_count && word->fitting < ENOUGH_CROSSINGS; n++) {
        int cell = maker->covered[(first + n) % maker->covered_count];
        place at = {cell / grid->cols, cell % grid->cols, 0};
        for (int i = 0; i < word->length; i++) {
            if (word->symbols[i] != grid->symbols[cell])
                continue;
            for (at.heading = 0; at.heading < SL_HEADINGS; at.heading++)
                consider(maker, word, moved(at, -i), 1);
        }
        maker->work++;
    }
}

/* Places are numbered by heading, and then by cell. */
static int place_count(const sl_grid *grid) {
    return SL_HEADINGS * grid->rows * grid->cols;
}

/* Takes the first place that will do, of so many from this one on. */
static void consider_from(sl_maker *maker, placing *word, int first, int count) {
    const sl_grid *grid = maker->matcher->grid;
    int cells = grid->rows * grid->cols;
    for (int n = 0; n < count && word->best_score < 0 && word->repeats < MOST_REPEATS; n++) {
        int number = (first + n) % place_count(grid), cell = number % cells;
        consider(maker, word, (place){cell / grid->cols, cell % grid->cols, number / cells}, 0);
    }
}

/* Crossings can spoil a grid that its words would just fill, so every eighth attempt packs them
 * side by side instead. */
static void find_place(sl_maker *maker, placing *word) {
    int places = place_count(maker->matcher->grid);
    if (maker->attempts % 8 == 0) {
        consider_from(maker, word, maker->attempts / 8 % SL_HEADINGS * (places / SL_HEADINGS),
                      places);
        return;
    }
    if (maker->covered_count > 0)
        consider_crossings(maker, word);
    word->repeats = 0;
    for (int dart = 0; dart <= DARTS && word->best_score < 0; dart++)
        consider_from(maker, word, draw(maker, places), dart < DARTS ? 1 : places);
}

static void lay(sl_maker *maker, const placing *word) {
    const sl_grid *grid = maker->matcher->grid;
    for (int i = 0; i < word->length; i++) {
        int cell = cell_of(grid, moved(word->best, i));
        SL_ASSERT(!grid->symbols[cell] || grid->symbols[cell] == word->symbols[i]);
        if (!maker->axes[cell])
            maker->covered[maker->covered_count++] = cell;
        maker->axes[cell] |= (unsigned char)axis_of(word->best.heading);
        grid->symbols[cell] = word->symbols[i];
    }
    maker->laid++;
}

static void begin_attempt(sl_maker *maker) {
    const sl_grid *grid = maker->matcher->grid;
    size_t cells = (size_t)grid->rows * (size_t)grid->cols;
    memset(grid->symbols, 0, cells * sizeof *grid->symbols);
    memset(maker->axes, 0, cells);
    maker->laid = 0;
    maker->covered_count = maker->next_cell = maker->repairs = 0;
    maker->attempts++;
    maker->work += 1 + (int64_t)(cells / 16);
}

static void abandon_attempt(sl_maker *maker, uint32_t stuck) {
    if (maker->laid >= maker->most_laid) {
        maker->most_laid = maker->laid;
        maker->stuck = stuck;
    }
    if (maker->work > maker->wanted.effort)
        maker->status = SL_FAILED;
    else
        begin_attempt(maker);
}

static void lay_next_word(sl_maker *maker) {
    uint32_t *order = maker->order, number = order[maker->laid], earlier;
    const sl_word *next = &maker->matcher->words[number];
    placing word = {maker->matcher->text + next->start, next->length, 0, 0, -1, {0, 0, 0}};
    find_place(maker, &word);
    if (word.best_score >= 0) {
        lay(maker, &word);
        return;
    }
    earlier = (uint32_t)draw(maker, (int)maker->laid + 1);
    memmove(order + earlier + 1, order + earlier, (maker->laid - earlier) * sizeof *order);
    order[earlier] = number;
    abandon_attempt(maker, number);
}

/* Letters come as often as they do in the words, so that no word stands out by its own. */
static int fill_cell(sl_maker *maker, place at) {
    const sl_matcher *matcher = maker->matcher;
    unsigned kinds = matcher->grid->symbol_count;
    unsigned first = matcher->text[draw(maker, (int)matcher->text_length)] - 1U;
    for (unsigned n = 0; n < kinds; n++)
        if (set_cell(maker, at, (sl_symbol)((first + n) % kinds + 1)) == 0)
            return 1;
    return 0;
}

/* Empties the filler round a cell that can take no letter, and goes back to fill it afresh. */
static void repair(sl_maker *maker, place at) {
    const sl_grid *grid = maker->matcher->grid;
    for (int row = at.row + REPAIR_RADIUS; row >= at.row - REPAIR_RADIUS; row--)
        for (int col = at.col + REPAIR_RADIUS; col >= at.col - REPAIR_RADIUS; col--)
            if (is_inside(grid, row, col) && !maker->axes[row * grid->cols + col]) {
                maker->next_cell = row * grid->cols + col;
                grid->symbols[maker->next_cell] = 0;
            }
}

static void fill_next_cell(sl_maker *maker) {
    const sl_grid *grid = maker->matcher->grid;
    int cell = maker->next_cell++;
    place at = {cell / grid->cols, cell % grid->cols, 0};
    if (grid->symbols[cell] || fill_cell(maker, at))
        return;
    /* The allowance grows with the cells done, so a hopeless filler is given up early. */
    if (++maker->repairs > 64 + cell / 4)
        abandon_attempt(maker, 0);
    else
        repair(maker, at);
}

void sl_start_maker(sl_maker *maker, const sl_making *wanted) {
    const sl_matcher *matcher = maker->matcher;
    SL_ASSERT(matcher->word_count > 0 && (wanted->directions & ~wanted->watched) == 0);
    maker->wanted = *wanted;
    for (int heading = 0; heading < SL_HEADINGS; heading++)
        maker->filters[heading] = sl_word_filter_along(wanted->watched, heading);
    for (uint32_t word = 1; word <= matcher->word_count; word++) {
        maker->order[word - 1] = word;
        if (matcher->words[word].length > maker->longest)
            maker->longest = matcher->words[word].length;
    }
    begin_attempt(maker);
}

sl_status sl_step_maker(sl_maker *maker, int64_t *work) {
    const sl_grid *grid = maker->matcher->grid;
    int64_t end = maker->work + *work;
    while (maker->status == SL_WORKING && maker->work < end) {
        if (maker->laid < maker->matcher->word_count) {
            lay_next_word(maker);
        } else if (maker->next_cell < grid->rows * grid->cols) {
            fill_next_cell(maker);
        } else {
            sl_letters_from_symbols(grid, maker->letters);
            maker->status = SL_DONE;
        }
    }
    *work = end - maker->work;
    return maker->status;
}
