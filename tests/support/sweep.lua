-- A sweep tries many cases of one property. `make test` runs a few, and `make sweeps` all of them.
local sweep = { is_whole = os.getenv("SLIDER_SWEEPS") == "whole" }

function sweep.size(quick, whole)
  return sweep.is_whole and whole or quick
end

return sweep
