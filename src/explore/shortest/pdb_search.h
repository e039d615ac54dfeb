/* Fills the patterns' tables, by breadth-first search from the goal.
 *
 * A state is a placement of the pattern's tiles, and a region of free spots that holds the blank:
 * moves inside a region are free. A table keeps the cost of a placement's cheapest region. */
#ifndef SL_PDB_SEARCH_H
#define SL_PDB_SEARCH_H

#include "explore/shortest/heuristic.h"

#pragma GCC visibility push(hidden)

typedef struct {
    const sl_heuristic *heuristic;
    int pdb;       /* the one in hand */
    int depth;     /* -1 while its memory is being cleared */
    size_t cursor; /* in words of the frontier */
    int found_more;
    int set_bytes; /* 2, 4 or 8 */
    void *reached; /* by placement: the set of spots where the blank has been */
    uint64_t *frontier, *next_frontier; /* a bit for each placement */
    sl_set (*neighbours)[256];          /* of the spots in each byte of a set */
} sl_pdb_search;

void sl_lay_out_pdb_search(sl_pdb_search *search, sl_arena *arena, const sl_heuristic *heuristic);
void sl_start_pdb_search(sl_pdb_search *search);

/* Does about *work more, and subtracts what it did. Tells whether every table is whole. */
int sl_step_pdb_search(sl_pdb_search *search, int64_t *work);

#pragma GCC visibility pop

#endif
