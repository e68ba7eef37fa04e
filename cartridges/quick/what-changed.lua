-- title: What changed?
-- about: Look, then spot the change
-- players: 1-4
-- modes: usual, short
-- medals: 25, 75, 120
-- wants: pads

-- Change detection. Most people can hold only three or four things in mind while the picture is gone.

local THINGS = { "heart", "tree", "moon", "house", "fish", "key", "drop" }
local CORNERS = { { -8, -8 }, { 8, 8 }, { 8, -8 } }
local GONE = 0.5

local function ask(hard)
  local count = 3 + math.floor(9 * hard * hard + 0.5)
  local cards = { {}, {}, {}, {} }
  -- The things are dealt round the cards. The first card is the answer, so the deal may begin anywhere that reaches it.
  local first = math.random(math.max(2, 6 - count), 5)
  for dealt = 0, count - 1 do
    local name = THINGS[math.random(#THINGS)]
    table.insert(cards[(first + dealt - 1) % 4 + 1], { before = name, after = name })
  end
  local changed = cards[1][math.random(#cards[1])]
  while changed.after == changed.before do
    changed.after = THINGS[math.random(#THINGS)]
  end
  return {
    stimulus = `{changed.before} to {changed.after}`,
    load = count,
    choices = cards,
    study = 2.4 - hard,
  }
end

local function choice(things, x, y, since)
  if since < -GONE or since >= 0 then
    for place, thing in things do
      local corner = if #things == 1 then { 0, 0 } else CORNERS[place]
      sprite(if since < 0 then thing.before else thing.after, x + corner[1] - 6, y + corner[2] - 6)
    end
  end
end

-- How many things were held in mind, once lucky guesses are taken away. It is often called K.
local function capacity(trials)
  local sum = 0
  for _, facts in trials do
    local luck = 1 / math.min(facts.load, 4)
    sum += facts.load * ((if facts.correct then 1 else 0) - luck) / (1 - luck)
  end
  return if #trials > 0 then sum / #trials else nil
end

update, draw, demo = quiz({
  seconds = { 5, 0.5 },
  card = 38,
  music = false,
  ask = ask,
  choice = choice,
  effect = "capacity",
  measure = capacity,
})

--[[ sprite heart
............
.ppp....ppp.
ppppp..ppppp
pppppppppppp
pppppppppppp
pppppppppppp
.pppppppppp.
..pppppppp..
...pppppp...
....pppp....
.....pp.....
............
]]

--[[ sprite tree
.....gg.....
....gggg....
...gggggg...
....gggg....
...gggggg...
..gggggggg..
...gggggg...
.gggggggggg.
gggggggggggg
.....nn.....
.....nn.....
.....nn.....
]]

--[[ sprite moon
....yyyyy...
..yyyyy.....
.yyyyy......
.yyyy.......
yyyy........
yyyy........
yyyy........
yyyy........
.yyyy.......
.yyyyy......
..yyyyy.....
....yyyyy...
]]

--[[ sprite house
.....rr.....
....rrrr....
...rrrrrr...
..rrrrrrrr..
.rrrrrrrrrr.
rrrrrrrrrrrr
.tttttttttt.
.tttttttttt.
.ttt....ttt.
.ttt....ttt.
.ttt....ttt.
.ttt....ttt.
]]

--[[ sprite fish
............
............
............
...oooo...oo
.ooooooo.ooo
oo.ooooooooo
oooooooooooo
.ooooooo.ooo
...oooo...oo
............
............
............
]]

--[[ sprite key
...wwwwww...
..ww....ww..
..ww....ww..
..ww....ww..
...wwwwww...
.....ww.....
.....ww.....
.....wwwww..
.....ww.....
.....ww.....
.....wwwww..
.....wwwww..
]]

--[[ sprite drop
.....cc.....
.....cc.....
....cccc....
....cccc....
...cccccc...
..cccccccc..
.cccccccccc.
.cccccccccc.
.cccccccccc.
.cccccccccc.
..cccccccc..
...cccccc...
]]

--[[ words de
What changed? = Was ist neu?
Look, then spot the change = Merk dir alles, finde Neues
]]

--[[ words es
What changed? = ¿Qué cambió?
Look, then spot the change = Mira, y busca el cambio
]]

--[[ words fr
What changed? = Quoi de neuf ?
Look, then spot the change = Observe, trouve le nouveau
]]
