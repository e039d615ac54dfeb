/* The README's host, built as the other test programs are, for manual_spec.lua. */
#include "../../examples/embed/hello.c" /* NOLINT(bugprone-suspicious-include) */
