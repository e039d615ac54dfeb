-- Writes a file whole or not at all.

local compat = require("slider.internal.compat")
local escape = require("slider.escape")
local sys = require("slider.sys")

local FOLDER = sys.POSIX and ".*/" or ".*[/\\:]"

---@param path string
---@param mode string
---@return file*?
---@return string? cause without the path that io.open puts before it
local function open(path, mode)
  local file, message = io.open(path, mode)
  return file, message and message:sub(#path + 3)
end

---@param path string
---@param text string
---@param original? string the file that this one will replace
---@return boolean? written
---@return string? cause
local function write(path, text, original)
  local file, cause = open(path, original and "wb" or "ab")
  if not file then
    return nil, cause
  end
  local written, failure = file:write(text)
  if written and original then
    written, failure = sys.commit(file, original) --[[@as any]]
  end
  local closed, closing_failure = file:close()
  return written and closed, failure or closing_failure
end

---@param path string
---@param text string
---@return boolean? written
---@return string? cause
local function replace(path, text)
  if sys.file_type(path) == "file" then -- renaming would get past a file that is read-only
    local old, cause = open(path, "r+b")
    if not old then
      return nil, cause
    end
    old:close()
  end
  local draft = ("%s.slider-%d-%x.tmp"):format(
    path:match(FOLDER) or "",
    sys.process_id(),
    compat.random_integer()
  )
  local written, cause = write(draft, text, path)
  if written then
    written, cause = sys.replace(draft, path)
  end
  if not written then
    os.remove(draft)
  end
  return written, cause
end

---The text goes to a new file beside the old one, which then takes its name. A device or a pipe
---cannot be replaced, nor can whatever /dev/stdout and its like lead to, so those are appended to.
---@param path string
---@param text string
---@return string? failure safe to print
return function(path, text)
  local is_special = sys.file_type(path) == "other"
    or path:find("^/dev/std")
    or path:find("^/dev/fd/")
  local written, cause
  if is_special then
    written, cause = write(path, text)
  else
    written, cause = replace(sys.resolve(path) or path, text)
  end
  if not written then
    return escape.terminal(path .. ": " .. cause)
  end
end
