-- title: Stroop
-- about: The ink, not the word
-- players: 1-4
-- modes: usual, short
-- medals: 50, 150, 240
-- wants: pads

-- Reading is so automatic that a word slows you down when its ink is another colour.

local COLOURS = { "green", "red", "yellow", "blue" }

local function ask(_, condition)
  local order = shuffled(COLOURS)
  local ink = order[1]
  local word = string.upper(if condition == "congruent" then ink else order[2])
  return {
    stimulus = `{word} in {ink}`,
    answer = ink,
    word = word,
    load = if condition == "congruent" then 0 else 1,
  }
end

local function show(question)
  centred(question.word, 0, 0, shade(question.answer, 10), 3)
  -- Whoever cannot see the ink is given its pad's shape instead.
  mark(question.answer, 0, -13, 5)
end

update, draw, demo = quiz({
  seconds = { 4, 0.35 },
  conditions = { "incongruent", "congruent", "incongruent", "congruent" },
  ask = ask,
  show = show,
  -- With loads of 0 and 1, the slope is the difference between the two conditions' mean times.
  effect = "interference_ms",
})

--[[ words de
The ink, not the word = Die Farbe, nicht das Wort
GREEN = GRÜN
RED = ROT
YELLOW = GELB
BLUE = BLAU
]]

--[[ words es
The ink, not the word = La tinta, no la palabra
GREEN = VERDE
RED = ROJO
YELLOW = AMARILLO
BLUE = AZUL
]]

--[[ words fr
The ink, not the word = L'encre, pas le mot
GREEN = VERT
RED = ROUGE
YELLOW = JAUNE
BLUE = BLEU
]]
