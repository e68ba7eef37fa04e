-- title: At a glance
-- about: How many dots were there?
-- players: 1-4
-- modes: usual, short
-- medals: 45, 140, 220
-- wants: pads

-- Up to four dots are seen at once. Each further one has to be counted, which takes time.

local COLUMNS, ROWS = 7, 3
local CELLS = {}
for cell = 0, COLUMNS * ROWS - 1 do
  table.insert(CELLS, cell)
end

local function ask(hard)
  local count = math.random(1 + math.floor(4 * hard), 4 + math.floor(7 * hard))
  -- The four numbers are in a run, and the right one may be anywhere in it.
  local lowest = math.random(math.max(1, count - 3), count)
  local choices = { count }
  for number = lowest, lowest + 3 do
    if number ~= count then
      table.insert(choices, number)
    end
  end
  local dots = table.move(shuffled(CELLS), 1, count, 1, {})
  return { stimulus = count, load = count, choices = choices, dots = dots, flash = 2.5 * math.pow(0.1, hard) }
end

local function show(question, since)
  -- The dots come back once you have answered, so that you can check.
  if since < question.flash or question.reaction_ms then
    for _, cell in question.dots do
      circle(10 * (cell % COLUMNS - 3), 12 * (cell // COLUMNS - 1), 3, "orange")
    end
  end
end

update, draw, demo = quiz({ seconds = { 6, 0.5 }, card = 22, ask = ask, show = show, effect = "ms_per_dot" })

--[[ words de
At a glance = Auf einen Blick
How many dots were there? = Wie viele Punkte waren es?
]]

--[[ words es
At a glance = De un vistazo
How many dots were there? = ¿Cuántos puntos había?
]]

--[[ words fr
At a glance = Coup d'oeil
How many dots were there? = Combien de points ?
]]
