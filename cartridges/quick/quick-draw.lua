-- title: Quick draw
-- about: Press when the star shines
-- players: 1-4
-- modes: usual, short, race
-- medals: 30, 80, 130
-- wants: pads

-- A simple reaction time. The wait is never the same, and a press during it is a false start.

local function ask()
  return { stimulus = "star", answer = "any", study = 0.8 + 2.4 * math.random() }
end

local function show(question, since)
  rect(-22, -30, 44, 44, "grey")
  rect(-21, -29, 42, 42, "black")
  if since >= 0 then
    sprite("star", -16, -24, 2)
  end
  if question.reaction_ms then
    centred(phrase("{} ms", math.round(question.reaction_ms)), -42, 0, "white")
  end
end

update, draw, demo = quiz({ seconds = { 1, 0.16 }, one_button = true, ask = ask, show = show })

--[[ sprite star
.......yy.......
.......yy.......
......yyyy......
......ywwy......
.....yywwyy.....
yyyyyyywwyyyyyyy
.yyyyywwwwyyyyy.
..yyykwwwwkyyy..
...yykywwykyy...
....yyyyyyyy....
....yykyykyy....
...yyyykkyyyy...
...yyyyYYyyyy...
..yyyY....Yyyy..
..yY........Yy..
................
]]

--[[ words de
Quick draw = Blitzschnell
Press when the star shines = Drück, wenn der Stern kommt
]]

--[[ words es
Quick draw = Reflejos
Press when the star shines = Pulsa al ver la estrella
]]

--[[ words fr
Quick draw = Réflexe
Press when the star shines = Appuie dès l'étoile
]]
