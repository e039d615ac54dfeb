-- Tells what is wrong with one run, in a student's words.

local mistakes = require("slider.cli.commands.grade.mistakes")

local ENDINGS = {
  signal = "the program crashed (%s)",
  time = "the program hangs: it did not end in time; does a loop miss the end of the file, or wait for a key?",
  output = "the program printed without end",
  start = "the program could not be started (%s); a program must be executable, and a source's name must end in .c",
}

local verdict = { WRONG_BOARD = "the tiles do not end where they should" }

---Whether a fixed tile counts towards the Spiral is left open, so either answer is right for that.
---@param run slider.grade.Run
---@return string?
local function spiral_fault(run)
  local said, is_spiral = run.printed.says_spiral, run.expected:is_spiral()
  if said and not is_spiral then
    return "it prints Spiral! for a board that is not the Spiral; compare all 25 cells, after the last move"
  elseif said and run.printed.is_spiral_above then
    return "it prints Spiral! above the board, but that line belongs below it"
  elseif is_spiral and said and said ~= "Spiral!" then
    return ("it prints '%s', but the line below the board must be exactly Spiral!"):format(said)
  elseif is_spiral and not said and not mistakes.cells_of(run.expected):find("[a-z]") then
    return "the board is the Spiral, but Spiral! is not printed"
  end
end

---@param run slider.grade.Run one that ended, and in whose output no board was found
---@return string
local function missing_board(run)
  if run.text:find("|[A-Z]|[A-Z]|") then
    return "the board is not five rows of five cells; is a cell a line end, or from outside the board?"
  elseif run.errors:find("+-+-+", 1, true) then
    return "the board goes to standard error, but it belongs on standard output"
  end
  local status = run.detail ~= 0 and (", and exits with status %d"):format(run.detail) or ""
  local what = run.text:find("[^ \t\r\n]") and "no board" or "nothing"
  return ("the program prints %s%s; does it open the file that argv[1] names?"):format(what, status)
end

---@param run slider.grade.Run
---@param also table<string, boolean> what is looked at besides where the tiles end
---@return string? cause
function verdict.of(run, also)
  local cells, wanted = run.printed.cells, mistakes.cells_of(run.expected)
  if run.may_be_slow then
    return "the program hangs, or is too slow for so many moves"
  elseif ENDINGS[run.ending] then
    return ENDINGS[run.ending]:format(run.detail)
  elseif not cells then
    return missing_board(run)
  elseif cells:upper() ~= wanted:upper() then
    return verdict.WRONG_BOARD
  elseif also.case and cells ~= wanted then
    return "a tile must print in the case that it has in the file: lower case if it is impassable"
  elseif also.frame and not run.printed.is_framed then
    return "the tiles are right, but the frame is not as the assignment shows it"
  end
  return also.spiral and spiral_fault(run) or nil
end

---What holds for every run. Each is one check, so that it costs one mark.
---@type { name: string, test: fun(run: slider.grade.Run): string? }[]
verdict.THROUGHOUT = {
  {
    name = "prints nothing but the board and Spiral!",
    test = function(run)
      local extra = run.printed.extra
      local quoted = extra == "" and "an empty line" or extra and ("'%s'"):format(extra:sub(1, 60))
      return extra and "there is extra text around the board: " .. quoted
    end,
  },
  {
    name = "exits with status 0",
    test = function(run)
      return run.detail ~= 0 and ("the exit status is %d; return 0 from main"):format(run.detail)
        or nil
    end,
  },
}

return verdict
