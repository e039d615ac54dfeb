/* Fills the pattern databases, by breadth-first search from the target.
 *
 * A move takes all the orders of one zone to one other zone. So the search keeps a row of bits for
 * each zone, and moves a row at a time: word by word, if the tile passes no other. */
#ifndef SL_PDB_SEARCH_H
#define SL_PDB_SEARCH_H

#include "core/job.h"
#include "explore/shortest/heuristic.h"

#pragma GCC visibility push(hidden)

/* Each is one pass over the placements, or over the orders. */
typedef enum {
    SL_PDB_LABELLING,
    SL_PDB_TABULATING,
    SL_PDB_SEEDING,
    SL_PDB_EXPANDING,
    SL_PDB_PACKING
} sl_pdb_pass;

typedef struct {
    const sl_heuristic *heuristic;
    const sl_pdb *pdb; /* the one in hand */
    sl_pdb_pass pass;
    uint32_t cursor;
    sl_set placement; /* the one whose rank is the cursor */
    int depth, found_more;
    size_t words;                              /* in a row */
    uint64_t *frontier, *next_frontier, *seen; /* a row for each zone */
    uint16_t *listed;                          /* the orders in one row */
} sl_pdb_search;

/* About how much work it is to build these. */
int64_t sl_pdb_work(const sl_pdb *pdbs, int count);

void sl_lay_out_pdb_search(sl_pdb_search *search, sl_arena *arena, const sl_pdb *pdbs, int count);
void sl_start_pdb_search(sl_pdb_search *search, const sl_heuristic *heuristic);
sl_status sl_step_pdb_search(sl_pdb_search *search, int64_t *work);

#pragma GCC visibility pop

#endif
