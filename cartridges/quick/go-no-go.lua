-- title: Go, no go
-- about: Grab apples, never a cactus
-- players: 1-4
-- modes: usual, short, race
-- medals: 45, 120, 190
-- wants: pads

-- Most questions ask for a press, so it takes control to hold one back.

local function ask(hard, condition)
  local is_go = condition == "go"
  return {
    stimulus = if is_go then "apple" else "cactus",
    answer = if is_go then "any" else "none",
    study = 0.3 + 0.6 * math.random(),
    x = math.random(-24, 24) * hard,
  }
end

local function show(question, since)
  rect(-40, 9, 80, 2, "brown")
  if since >= 0 then
    sprite(question.stimulus, question.x - 14, -20, 2)
  end
end

-- The share of the cactuses that were grabbed.
local function false_alarms(trials)
  local cactuses, grabbed = 0, 0
  for _, facts in trials do
    if facts.condition == "no-go" and facts.response ~= "early" then
      cactuses += 1
      grabbed += if facts.correct then 0 else 1
    end
  end
  return if cactuses > 0 then grabbed / cactuses else nil
end

update, draw, demo = quiz({
  seconds = { 1.4, 0.2 },
  -- Any more apples, and grabbing everything would win.
  conditions = { "go", "no-go", "go", "no-go", "go" },
  one_button = true,
  ask = ask,
  show = show,
  effect = "false_alarms",
  measure = false_alarms,
})

--[[ sprite apple
.......n.ll...
......nnlll...
..rrr.n.rrr...
.rrrrrrrrrrr..
rrwwrrrrrrrrr.
rrwrrrrrrrrrr.
rrrrrrrrrrrrr.
rrrrrrrrrrrrr.
rrrrrrrrrrrrr.
rrrrrrrrrrrrr.
.rrrrrrrrrrr..
.rrrrrrrrrrr..
..rrrrrrrrr...
...rrr.rrr....
]]

--[[ sprite cactus
......gg......
....w.gg.w....
......gg....gg
gg....gg....gg
gg....gg..w.gg
gg.w..gg....gg
gg....gggggggg
ggggggggggggg.
.ggggggg......
......gg.w....
....w.gg......
......gg......
....oooooo....
.....oooo.....
]]

--[[ words de
Go, no go = Los oder stopp
Grab apples, never a cactus = Nimm Äpfel, nie den Kaktus
]]

--[[ words es
Go, no go = Sí o no
Grab apples, never a cactus = Coge manzanas, no el cactus
]]

--[[ words fr
Go, no go = Stop ou encore
Grab apples, never a cactus = Les pommes, pas le cactus
]]
