/* Marks the cells of placements, in time that does not grow with how much they overlap. */
#ifndef SL_MARKING_H
#define SL_MARKING_H

#include "words/scan.h"

#pragma GCC visibility push(hidden)

/* The placements are sorted by start. Those of the last word that has any become the newest. */
void sl_mark_placements(const sl_matcher *matcher, const sl_placement *placements, size_t count);

#pragma GCC visibility pop

#endif
