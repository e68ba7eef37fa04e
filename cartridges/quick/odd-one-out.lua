-- title: Odd one out
-- about: Find the one that differs
-- players: 1-4
-- modes: usual, short
-- medals: 40, 120, 210
-- wants: pads

-- A visual search. A very different shape pops out, but a similar one has to be looked for, item by item.

-- The two shapes of each pair are more alike than those of the last.
local PAIRS = { { "block", "plus" }, { "plus", "tee" }, { "tee", "ell" }, { "cup", "cap" } }
local CELLS = { 0, 1, 2, 3, 4, 5, 6, 7, 8 }

local function card(count, usual, odd)
  local items = {}
  for place, cell in table.move(shuffled(CELLS), 1, count, 1, {}) do
    items[place] = { cell = if count == 1 then 4 else cell, name = place == 1 and odd or usual }
  end
  return items
end

local function ask(hard)
  local usual, odd = table.unpack(shuffled(PAIRS[math.min(#PAIRS, 1 + math.floor(5 * hard))]))
  local count = math.random(1 + math.floor(5 * hard), 3 + math.floor(6 * hard))
  return {
    stimulus = `{odd} among {usual}`,
    load = 4 * count,
    choices = { card(count, usual, odd), card(count, usual), card(count, usual), card(count, usual) },
  }
end

local function choice(items, x, y)
  for _, item in items do
    sprite(item.name, x + 12 * (item.cell % 3) - 16, y + 12 * (item.cell // 3) - 16)
  end
end

update, draw, demo =
  quiz({ seconds = { 6, 0.6 }, card = 38, ask = ask, choice = choice, effect = "ms_per_item" })

--[[ sprite block
tttttttt
tttttttt
tttttttt
tttttttt
tttttttt
tttttttt
tttttttt
tttttttt
]]

--[[ sprite plus
...tt...
...tt...
...tt...
tttttttt
tttttttt
...tt...
...tt...
...tt...
]]

--[[ sprite tee
tttttttt
tttttttt
...tt...
...tt...
...tt...
...tt...
...tt...
...tt...
]]

--[[ sprite ell
tt......
tt......
tt......
tt......
tt......
tt......
tttttttt
tttttttt
]]

--[[ sprite cup
tt....tt
tt....tt
tt....tt
tt....tt
tt....tt
tt....tt
tttttttt
tttttttt
]]

--[[ sprite cap
tttttttt
tttttttt
tt....tt
tt....tt
tt....tt
tt....tt
tt....tt
tt....tt
]]

--[[ words de
Odd one out = Was ist anders?
Find the one that differs = Finde das, das anders ist
]]

--[[ words es
Odd one out = El intruso
Find the one that differs = Busca el que es distinto
]]

--[[ words fr
Odd one out = L'intrus
Find the one that differs = Trouve celui qui diffère
]]
