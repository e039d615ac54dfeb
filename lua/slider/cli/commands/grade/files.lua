-- Reading the files and folders that teachers and students hand over.

local escape = require("slider.escape")
local fault = require("slider.internal.fault")
local process = require("slider.process")
local sys = require("slider.sys")

---@class slider.grade.File
---@field path string
---@field name string as its owner knows it, with the folders that it lies in

local files = {}

---@param path string
---@return boolean
function files.is_folder(path)
  return process.list_folder(path) ~= nil
end

---@param path string
---@return string? text
---@return string? message
function files.read(path)
  local file, message = io.open(path, "rb")
  if not file then
    return nil, message
  end
  local text, cause = file:read("a")
  file:close()
  return text, cause and path .. ": " .. cause
end

---@param path string
function files.make_folder(path)
  if not files.is_folder(path) then
    local made, message = process.make_folder(path)
    if not made then
      fault.raise("io", escape.terminal(message or ""))
    end
  end
end

---@param folder string
---@return string[] names in order, without the hidden ones and what macOS adds to a zip
function files.names_in(folder)
  local names, message = process.list_folder(folder)
  local shown = {}
  for _, name in ipairs(names or fault.raise("io", escape.terminal(message or ""))) do
    if not name:find("^%.") and name ~= "__MACOSX" then
      table.insert(shown, name)
    end
  end
  table.sort(shown)
  return shown
end

---@param found slider.grade.File[]
---@param folder string
---@param prefix string
---@param is_open table<string, boolean> the folders on the way here, to which a link may lead back
local function add_files(found, folder, prefix, is_open)
  local own = sys.resolve(folder) or folder
  if is_open[own] then
    return
  end
  is_open[own] = true
  for _, name in ipairs(files.names_in(folder)) do
    local path = folder .. "/" .. name
    if files.is_folder(path) then
      add_files(found, path, prefix .. name .. "/", is_open)
    else
      table.insert(found, { path = path, name = prefix .. name })
    end
  end
  is_open[own] = nil
end

---@param folder string
---@return slider.grade.File[] found in it, and in the folders within it
function files.under(folder)
  local found = {}
  add_files(found, folder, "", {})
  return found
end

return files
