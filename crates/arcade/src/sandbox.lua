-- Runs before each cartridge. It covers the library functions that can work for a long time within one step.
local refuse = ...
local find, rep, sort = string.find, string.rep, table.sort

-- A plain search compares each place with the whole needle, and %b scans the rest of the text from each place.
for _, name in { "find", "match", "gmatch", "gsub", "split" } do
  local search = string[name]
  string[name] = function(subject, pattern, ...)
    if type(subject) == "string" and type(pattern) == "string" then
      local reach = if find(pattern, "%b", 1, true) then #subject else #pattern
      if #subject * reach > 4e6 then
        refuse()
      end
    end
    return search(subject, pattern, ...)
  end
end

-- Luau would refuse this too, but without saying on which line.
function string.rep(piece, count)
  if type(piece) == "string" and type(count) == "number" and #piece * count > 2e6 then
    error("not enough memory")
  end
  return rep(piece, count)
end

local function is_before(first, second)
  return first < second
end

-- A call of a Lua function is a step, so a sort of long texts can be stopped half way.
function table.sort(list, order)
  local has_texts = type(list) == "table" and type(list[1]) == "string"
  return sort(list, order or (if has_texts then is_before else nil))
end

function phrase(...)
  return { ... }
end

function shuffled(list)
  local copy = table.clone(list)
  for place = #copy, 2, -1 do
    local other = math.random(place)
    copy[place], copy[other] = copy[other], copy[place]
  end
  return copy
end
