#include "words/marking.h"

#include <string.h>

typedef struct {
    const sl_matcher *matcher;
    const sl_placement *placements;
    size_t count;
} marker;

/* Taken in the heading's own order, a placement need only mark what lies past the farthest cell
 * that its line has reached. `only` is a word, or 0 for all. */
static void mark_along(const marker *job, int heading, uint32_t only, sl_mark mark) {
    const sl_grid *grid = job->matcher->grid;
    int down = sl_headings[heading].down, across = sl_headings[heading].across;
    int stride = down * grid->cols + across, ascends = down > 0 || (down == 0 && across > 0);
    uint16_t reached[4 * SL_MAX_GRID_SIDE];
    memset(reached, 0, sizeof reached);
    for (size_t i = 0; i < job->count; i++) {
        const sl_placement *found = &job->placements[ascends ? i : job->count - 1 - i];
        int row = found->start[0], col = found->start[1];
        int line = 2 * SL_MAX_GRID_SIDE + row * across - col * down;
        int start = SL_MAX_GRID_SIDE + (down ? row * down : col * across);
        int end = start + job->matcher->words[found->word].length;
        SL_ASSERT(line >= 0 && line < 4 * SL_MAX_GRID_SIDE);
        if (found->heading != heading || (only && found->word != only) || end <= reached[line])
            continue;
        for (int at = start > reached[line] ? start : reached[line]; at < end; at++)
            grid->marked[row * grid->cols + col + (at - start) * stride] = (unsigned char)mark;
        reached[line] = (uint16_t)end;
    }
}

void sl_mark_placements(const sl_matcher *matcher, const sl_placement *placements, size_t count) {
    const sl_grid *grid = matcher->grid;
    marker job = {matcher, placements, count};
    uint32_t newest = 0;
    if (count == 0)
        return;
    for (size_t i = 0; i < count; i++)
        newest = placements[i].word > newest ? placements[i].word : newest;
    for (int cell = 0; cell < grid->rows * grid->cols; cell++)
        grid->marked[cell] = grid->marked[cell] ? SL_MARKED : SL_UNMARKED;
    for (int heading = 0; heading < SL_HEADINGS; heading++)
        mark_along(&job, heading, 0, SL_MARKED);
    for (int heading = 0; heading < SL_HEADINGS; heading++)
        mark_along(&job, heading, newest, SL_NEWEST);
}
