/* Invariants. They are checked where SLIDER_CHECKED is defined, as it is for the tests. Elsewhere
 * they are compiled and never run, because a library must not end its host. */
#ifndef SL_ASSERT_H
#define SL_ASSERT_H

#ifdef SLIDER_CHECKED
#undef NDEBUG
#include <assert.h>
#define SL_ASSERT(invariant) assert(invariant)
#else
#define SL_ASSERT(invariant) ((void)(0 && (invariant)))
#endif

#endif
