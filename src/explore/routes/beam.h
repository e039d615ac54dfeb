/* A beam search: at each depth, only the boards that its guide likes best are kept. It finds a
 * short route quickly, or fails. */
#ifndef SL_BEAM_H
#define SL_BEAM_H

#include "core/job.h"
#include "explore/routes/guide.h"

#pragma GCC visibility push(hidden)

#define SL_RANKS 1024 /* scores further apart than this count as equal */

/* In a board, this is followed by a set of spots for each piece with a table, the spot of each
 * target's piece, and the piece in each spot. */
typedef struct {
    uint32_t hash;
    int32_t cost;   /* its score, but for the blank's way */
    uint16_t wrong; /* spots that do not have what is needed */
    sl_spot blank, came_from;
} sl_beam_board;

typedef struct {
    uint32_t hash;
    uint32_t origin; /* its parent's place in the beam * 4 + its move */
    int16_t change;  /* in cost */
    uint16_t rank;
} sl_child;

typedef enum {
    SL_BEAM_CLEARING,
    SL_BEAM_EXPANDING,
    SL_BEAM_RANKING,
    SL_BEAM_KEEPING
} sl_beam_phase;

typedef struct {
    sl_guide guide;
    uint32_t width;
    int most_depth, depth;
    size_t stride, pieces_at; /* a board's bytes, and where its pieces begin */
    int is_wide;              /* a piece takes two bytes */
    sl_status status;
    sl_beam_phase phase;
    uint32_t cursor, count, child_count, kept;
    char *boards, *next_boards;
    sl_child *children, *ranked;
    int32_t base;               /* the score of rank 0 */
    int lowest, highest;        /* of the children's ranks */
    uint32_t by_rank[SL_RANKS]; /* how many children have it; then, where the next one goes */
    uint32_t *history;          /* by depth * width + place: its origin */
    uint32_t *seen,
        seen_mask; /* recent boards' hashes; a clash loses a board, which does no harm */
} sl_beam;

/* Lay out the guide first. The beam fails rather than go deeper than `most_depth`. */
void sl_lay_out_beam(sl_beam *beam, sl_arena *arena, uint32_t width, int most_depth);
void sl_start_beam(sl_beam *beam);
sl_status sl_step_beam(sl_beam *beam, int64_t *work);

/* Once it is done: writes `depth` letters. */
void sl_write_beam_moves(const sl_beam *beam, char *moves);

#pragma GCC visibility pop

#endif
