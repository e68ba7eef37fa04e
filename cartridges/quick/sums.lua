-- title: Sums
-- about: Pick the answer
-- players: 1-4
-- modes: usual, short
-- medals: 25, 80, 150
-- wants: pads

-- The first sums come with dots to count. Then come taking away, larger numbers and the times tables.

local function sum(hard)
  local largest = math.floor(3 * math.pow(16, hard))
  local a, b = math.random(largest), math.random(largest)
  local kind = math.random(if hard < 0.25 then 1 elseif hard < 0.5 then 2 else 3)
  if kind == 1 then
    return a, "+", b, a + b
  elseif kind == 2 then
    return a + b, "-", b, a
  end
  a, b = math.random(2, math.floor(13 * hard)), math.random(2, 9)
  return a, "×", b, a * b
end

local function ask(hard)
  local a, operator, b, result = sum(hard)
  -- The four numbers are evenly spaced, and the right one may be any of them.
  local gap = if result > 40 then shuffled({ 1, 2, 10 })[1] else 1
  local below = math.random(0, math.min(3, result // gap))
  local choices = { result }
  for step = -below, 3 - below do
    if step ~= 0 then
      table.insert(choices, result + gap * step)
    end
  end
  return { stimulus = `{a} {operator} {b}`, choices = choices, dots = hard < 0.2 and { a, b } }
end

local function show(question)
  centred(question.stimulus, 0, if question.dots then -5 else 0, "white", 3)
  for side, count in question.dots or {} do
    for dot = 1, count do
      rect((if side == 1 then -6 * dot - 2 else 6 * dot - 1), 7, 4, 4, "orange")
    end
  end
end

update, draw, demo = quiz({ seconds = { 10, 1.1 }, card = 22, ask = ask, show = show })

--[[ words de
Sums = Rechnen
Pick the answer = Wähl das Ergebnis
]]

--[[ words es
Sums = Cuentas
Pick the answer = Elige el resultado
]]

--[[ words fr
Sums = Calcul
Pick the answer = Choisis le résultat
]]
