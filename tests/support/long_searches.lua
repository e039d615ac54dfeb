-- The searches that the workout leaves out, because each run of them takes milliseconds: pattern
-- databases, the breadth-first stage, an estimator, the beam and the constructed route. Each is as
-- small as can be.
local explore = require("slider.explore")
local reachability = require("slider.internal.explore.reachability")
local shortest = require("slider.internal.explore.shortest")
local slider = require("slider")

local ring, hardest = slider.new("AAAB/AxxB/_AAB"), slider.new("8 6 7/2 5 4/3 0 1")
local routed = explore.route(explore.scramble(slider.numbered(3, 4), { seed = 1 }))
local h = shortest.estimator(reachability.analyse(hardest, hardest:goal()), { memory = 20000 })
return explore.shortest(hardest)
  .. explore.shortest(ring, explore.scramble(ring, { seed = 2 }))
  .. h(hardest)
  .. routed
