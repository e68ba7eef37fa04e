-- title: Shy mouse
-- about: Which door did it not use?
-- players: 1-4
-- modes: usual, short
-- medals: 35, 80, 125
-- wants: pads

-- A mouse peeps out of three of the four doors, again and again. You keep track of where it has been.

local function ask(hard)
  local doors = shuffled({ "green", "red", "yellow", "blue" })
  local unused = table.remove(doors)
  local visits = { doors[1], doors[2] }
  while #visits < 2 + math.floor(8 * hard) do
    table.insert(visits, visits[#visits - 1])
  end
  -- The third door is used only once, so a moment's wandering loses it.
  table.insert(visits, math.random(#visits + 1), doors[3])
  local pace = 0.8 * math.pow(0.25, hard)
  return {
    stimulus = #visits,
    load = #visits,
    answer = unused,
    visits = visits,
    pace = pace,
    study = pace * #visits,
  }
end

local function show(question, since, places)
  local steps = (question.study + since) / question.pace
  local door = since < 0 and steps % 1 < 0.8 and question.visits[math.floor(steps) + 1]
  if door then
    sprite("mouse", places[door].x - 9, places[door].y - 8)
  elseif question.reaction_ms then
    sprite("cheese", places[question.answer].x - 7, places[question.answer].y - 5)
  elseif since >= 0 then
    for _, place in places do
      centred("?", place.x, place.y, "white", 3)
    end
  end
end

update, draw, demo = quiz({ seconds = { 4, 0.35 }, card = 38, music = false, ask = ask, show = show })

--[[ sprite mouse
.WWWW........WWWW.
WWppWW......WWppWW
WppppW......WppppW
WppppWWWWWWWWppppW
WWppWWWWWWWWWWppWW
.WWWWWWWWWWWWWWWW.
...WWkkWWWWkkWW...
...WWkkWWWWkkWW...
...WWWWWWWWWWWW...
w..WWWWWWWWWWWW..w
.ww.WWWWppWWWW.ww.
....WWWWppWWWW....
.ww..WWWWWWWW..ww.
w.....WWWWWW.....w
.......wwww.......
]]

--[[ sprite cheese
..........yy..
.......yyyyyy.
....yyyyyyyyyy
.yyyyyyyyyyyyy
yyyyYYyyyyyyyy
yyyyYYyyyyYYyy
yyyyyyyyyyYYyy
yYyyyyyYyyyyyy
yyyyyyyyyyyyyy
yyyyyyyyyyyyyy
]]

--[[ words de
Shy mouse = Scheue Maus
Which door did it not use? = Welche Tür blieb zu?
]]

--[[ words es
Shy mouse = Ratón tímido
Which door did it not use? = ¿Qué puerta no usó?
]]

--[[ words fr
Shy mouse = Souris timide
Which door did it not use? = Quelle porte est restée close ?
]]
