-- The searches that the workout leaves out, because each run of them takes milliseconds: pattern
-- tables, the breadth-first stage, the beam and the constructed route. Each is as small as can be.
local explore = require("slider.explore")
local slider = require("slider")

local ring = slider.new("AAAB/AxxB/_AAB")
local routed = explore.route(explore.scramble(slider.numbered(3, 4), { seed = 1 }))
return explore.shortest(slider.new("8 6 7/2 5 4/3 0 1"))
  .. explore.shortest(ring, explore.scramble(ring, { seed = 2 }))
  .. routed
