-- title: Which is more?
-- about: Pick the most bricks
-- players: 1-4
-- modes: usual, short
-- medals: 45, 140, 220
-- wants: pads

-- There is no time to count, so you estimate. The closer the two largest heaps are, the longer that takes.

local CELLS = {}
for cell = 0, 15 do
  table.insert(CELLS, cell)
end

-- The bricks differ in size from heap to heap, so that the fullest card is not always the answer.
local function heap(count)
  return { cells = table.move(shuffled(CELLS), 1, count, 1, {}), size = math.random(4, 6) }
end

local function ask(hard)
  local most = math.random(5, 7) + math.floor(7 * hard)
  local ratio = 0.35 + 0.45 * hard + 0.2 * math.random()
  local second = math.clamp(math.round(most * ratio), 1, most - 1)
  local function fewer()
    return heap(math.random(math.max(1, second - 2), second))
  end
  return {
    stimulus = `{most} against {second}`,
    load = most - second,
    choices = { heap(most), heap(second), fewer(), fewer() },
  }
end

local function choice(bricks, x, y)
  for _, cell in bricks.cells do
    local across, down = 8.5 * (cell % 4 - 1.5), 8.5 * (cell // 4 - 1.5)
    rect(x + across - bricks.size / 2, y + down - bricks.size / 2, bricks.size, bricks.size, "bone")
  end
end

update, draw, demo =
  quiz({ seconds = { 6, 0.5 }, card = 38, ask = ask, choice = choice, effect = "ms_per_brick_apart" })

--[[ words de
Which is more? = Wo sind mehr?
Pick the most bricks = Wähl die meisten Steine
]]

--[[ words es
Which is more? = ¿Dónde hay más?
Pick the most bricks = Elige donde hay más
]]

--[[ words fr
Which is more? = Où y a-t-il plus ?
Pick the most bricks = Choisis le plus grand tas
]]
