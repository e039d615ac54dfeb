#ifndef SL_LINKAGE_H
#define SL_LINKAGE_H

/* Marks a function that Slider's own files share, and that no library exports. */
#if defined(__GNUC__) && (defined(__ELF__) || defined(__APPLE__))
#define SL_FUNC __attribute__((visibility("hidden"))) extern
#else
#define SL_FUNC extern
#endif

#endif
