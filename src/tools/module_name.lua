-- The name by which `require` finds a file under lua/.

---@param path string
---@return string
return function(path)
  local name = path:gsub("^lua/", ""):gsub("%.lua$", ""):gsub("/init$", "")
  return (name:gsub("/", "."))
end
