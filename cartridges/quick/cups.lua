-- title: Cups
-- about: Follow the gem's cup
-- players: 1-4
-- modes: usual, short
-- medals: 30, 70, 110
-- wants: pads

-- A gem goes under one of four cups, which then change places. You keep your eye on one thing among others.

local PADS = { "green", "red", "yellow", "blue" }
local PEEK = 0.9

local function ask(hard)
  local start = PADS[math.random(4)]
  local gem, swaps = start, {}
  for number = 1, 1 + math.floor(9 * hard) + math.random(0, 1) do
    local order = shuffled(PADS)
    -- The gem's cup is in the first swap and in most others, or there would be nothing to follow.
    local one = if number == 1 or math.random() < 0.6 then gem else order[1]
    local other = if order[2] == one then order[3] else order[2]
    swaps[number] = { [one] = other, [other] = one }
    gem = swaps[number][gem] or gem
  end
  local pace = 0.9 * math.pow(0.25, hard)
  return {
    stimulus = `from {start}`,
    load = #swaps,
    answer = gem,
    start = start,
    swaps = swaps,
    pace = pace,
    study = PEEK + pace * #swaps,
  }
end

-- Two cups that change places bow out to opposite sides, so that they never hide each other.
local function between(from, to, progress)
  local eased = (1 - math.cos(math.pi * progress)) / 2
  local across, down = to.x - from.x, to.y - from.y
  local bow = 11 * math.sin(math.pi * progress) / math.sqrt(across * across + down * down)
  return from.x + across * eased - down * bow, from.y + down * eased + across * bow
end

local function show(question, since, places)
  local steps = (question.study + since - PEEK) / question.pace
  local lifted = if steps < 0 then question.start elseif question.reaction_ms then question.answer else nil
  local swap = since < 0 and steps >= 0 and question.swaps[math.floor(steps) + 1] or {}
  for _, name in PADS do
    local x, y = places[name].x, places[name].y
    if swap[name] then
      x, y = between(places[name], places[swap[name]], steps % 1)
    end
    if name == lifted then
      sprite("gem", x - 5, y + 6)
    end
    sprite("cup", x - 9, y - (if name == lifted then 15 else 6))
  end
end

update, draw, demo = quiz({ seconds = { 4, 0.35 }, card = 38, music = false, ask = ask, show = show })

--[[ sprite cup
....oooooooooo....
....oooooooooo....
...oooooooooooo...
...oooooooooooo...
...oyyyyyyyyyyo...
..ooyyyyyyyyyyoo..
..oooooooooooooo..
..oooooooooooooo..
..oooooooooooooo..
.oooooooooooooooo.
.oooooooooooooooo.
.oooooooooooooooo.
.oooooooooooooooo.
tttttttttttttttttt
tttttttttttttttttt
]]

--[[ sprite gem
..cccccc..
.cwwccwwc.
ccwccccwcc
cccccccccc
.cccccccc.
..cccccc..
...cccc...
....cc....
]]

--[[ words de
Cups = Hütchen
Follow the gem's cup = Folge dem Edelstein
]]

--[[ words es
Cups = Cubiletes
Follow the gem's cup = Sigue la gema
]]

--[[ words fr
Cups = Gobelets
Follow the gem's cup = Suis la pierre
]]
