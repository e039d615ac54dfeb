-- The fixed limits that several modules share.

return {
  MAX_TEXT = 64 << 20, -- the most text that is ever held in memory
  COUNT_TOO_LARGE = "a repeat count may be at most 10^9, in at most ten digits",
}
