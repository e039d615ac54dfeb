-- Runs busted under whichever Lua runs this file; the `busted` command may belong to another.
require("busted.runner")({ standalone = false })
