-- title: Balloon
-- about: Rise by attention, or by A
-- medals: 15, 30, 45
-- modes: headset, button
-- wants: headset

-- Attention lights the burner, and relaxing lets the balloon sink. A mind is slow to turn, so the
-- stars come in long, slow waves. The two modes have high scores of their own, which keeps them fair.

local SECONDS, TOP, GROUND = 90, 30, 138
local balloon = { x = 70, y = GROUND, climb = 0 }
local stars, clouds = {}, {}
local flown, burnt = 0, 0 -- counted in updates
local is_burning = false

for place = 1, 5 do
  clouds[place] = { x = 75 * place, y = math.random(20, 110), speed = 0.2 + place / 12 }
end

-- With no signal the flight waits, so that a loose headset costs nothing.
local function is_waiting()
  return mode() == "headset" and attention_level() == nil
end

local function fly()
  is_burning = if mode() == "headset" then attention() else held("a")
  balloon.climb = (balloon.climb + (if is_burning then 0.035 else -0.03)) * 0.96
  balloon.y = math.clamp(balloon.y - balloon.climb, TOP, GROUND)
  if is_burning then
    burnt += 1
  end
  light("centre", if is_burning then "orange" else false)
end

local function move_stars()
  if flown % 40 == 0 then
    -- Each level makes the waves a little shorter.
    local wave = math.sin(flown / 30 * (0.25 + level() / 40))
    table.insert(stars, { x = 330, y = 84 - 50 * wave })
  end
  for place = #stars, 1, -1 do
    local star = stars[place]
    star.x -= 1.5
    if math.abs(star.x - balloon.x) < 16 and math.abs(star.y - balloon.y) < 24 then
      score(score() + 1)
      tone(1100 - 4 * star.y, 200, "bell")
      table.remove(stars, place)
    elseif star.x < -10 then
      table.remove(stars, place)
    end
  end
end

function update()
  if is_waiting() then
    return
  end
  flown += 1
  fly()
  move_stars()
  if flown == SECONDS * 30 then
    measure("percent burning", math.round(100 * burnt / flown))
    local has_won = score() >= 40
    if has_won then
      set_level(level() + 1)
    end
    finish(has_won)
  end
end

local function draw_balloon(x, y)
  line(x - 11, y + 2, x - 6, y + 22, "bone")
  line(x + 11, y + 2, x + 6, y + 22, "bone")
  circle(x, y - 8, 17, "yellow")
  circle(x - 6, y - 14, 4, shade("yellow", 13))
  if is_burning then
    triangle(x, y + 7, x - 4, y + 17, x + 4, y + 17, "orange")
  end
  animal(x, y + 22)
  rect(x - 8, y + 26, 16, 7, "brown")
end

local function draw_sky()
  clear(shade("blue", 4))
  for _, cloud in clouds do
    local x = (cloud.x - flown * cloud.speed) % 400 - 40
    circle(x, cloud.y, 10, shade("blue", 5))
    circle(x + 14, cloud.y - 4, 13, shade("blue", 5))
    circle(x + 28, cloud.y, 10, shade("blue", 5))
  end
  rect(0, 171, 320, 9, shade("green", 7))
  for _, star in stars do
    sprite("star", star.x - 7, star.y - 6, 2)
  end
  draw_balloon(balloon.x, balloon.y)
end

function draw()
  draw_sky()
  text(score(), 5, 4, "white", 2)
  rect(215, 6, 100 * (1 - flown / 30 / SECONDS), 4, "white")
  if is_waiting() then
    centred("Put the headset on", 190, 70, "white", 2)
    centred("or choose mode: button", 190, 100)
  end
end

function demo(step)
  is_burning = step < 30
  balloon.y = 84 + 45 * math.cos(step * math.pi / 30)
  stars = { { x = 250 - 6 * step % 360, y = 40 }, { x = 310 - 4 * step, y = 125 } }
  draw_sky()
end

--[[ sprite star
...w...
..wyw..
wwyyyww
.wyyyw.
..wyw..
.ww.ww.
]]

--[[ words de
Balloon = Ballon
Rise by attention, or by A = Steig mit Fokus oder mit A
headset = Headset
button = Taste
Put the headset on = Setz das Headset auf
or choose mode: button = oder wähle Modus: Taste
]]

--[[ words es
Balloon = Globo
Rise by attention, or by A = Sube con atención o con A
headset = diadema
button = botón
Put the headset on = Ponte la diadema
or choose mode: button = o elige el modo botón
]]

--[[ words fr
Balloon = Ballon
Rise by attention, or by A = Monte par l'attention ou A
headset = casque
button = bouton
Put the headset on = Mets le casque
or choose mode: button = ou choisis le mode bouton
]]
