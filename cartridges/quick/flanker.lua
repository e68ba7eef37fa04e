-- title: Middle arrow
-- about: Follow the middle arrow
-- players: 1-4
-- modes: usual, short
-- medals: 70, 190, 300
-- wants: pads

-- The flanker task. The arrows at the sides slow you down when they point another way.

local WAYS = { green = { 0, -1 }, red = { 1, 0 }, yellow = { -1, 0 }, blue = { 0, 1 } }
local OPPOSITES = { green = "blue", red = "yellow", yellow = "red", blue = "green" }

local function ask(hard, condition)
  local middle = shuffled({ "green", "red", "yellow", "blue" })[1]
  local sides = if condition == "congruent" then middle else OPPOSITES[middle]
  return {
    stimulus = `{middle} among {sides}`,
    answer = middle,
    sides = sides,
    load = if condition == "congruent" then 0 else 1,
    gap = 15 - 2 * hard,
  }
end

local function arrow(x, name)
  local across, down = table.unpack(WAYS[name])
  local tail_x, tail_y = x - 3 * across, -3 * down
  local width, height = 3 + 2 * math.abs(across), 3 + 2 * math.abs(down)
  rect(tail_x - width // 2, tail_y - height // 2, width, height)
  triangle(x + 6 * across, 6 * down, x + 5 * down, 5 * across, x - 5 * down, -5 * across)
end

local function show(question)
  for place = -2, 2 do
    arrow(place * question.gap, if place == 0 then question.answer else question.sides)
  end
  rect(-4, 11, 9, 2, "orange")
end

update, draw, demo = quiz({
  seconds = { 3, 0.26 },
  conditions = { "incongruent", "congruent", "incongruent", "congruent" },
  ask = ask,
  show = show,
  effect = "interference_ms",
})

--[[ words de
Middle arrow = Mittelpfeil
Follow the middle arrow = Folge dem mittleren Pfeil
]]

--[[ words es
Middle arrow = La del medio
Follow the middle arrow = Sigue la flecha del medio
]]

--[[ words fr
Middle arrow = Au milieu
Follow the middle arrow = Suis la flèche du milieu
]]
