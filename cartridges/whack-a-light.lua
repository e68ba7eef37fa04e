-- title: Whack-a-light
-- about: Hit each pad as it lights
-- medals: 10, 20, 35
-- wants: pads
-- screen: none

-- This game has no draw, so a screen just shows its pads.

local PADS = { "green", "red", "yellow", "blue" }
local NOTES = { green = "G4", red = "E4", yellow = "C4", blue = "G3" }
local lives = 3
local lit = nil -- the pad to hit, or nil while all are dark
local due = 1.5 -- the time at which a pad lights, or at which it is too late

local function light_up()
  lit = PADS[math.random(#PADS)]
  due = time() + 0.45 + 1.2 * 0.94 ^ score()
  -- From here, reaction() is timed by when the player's own lights or screen show it.
  cue()
end

-- The answer is the pad that was hit, or nil if none was.
local function judge(answer)
  local is_right = answer ~= nil and answer == lit
  if lit then
    trial({ stimulus = lit, response = answer, correct = is_right, reaction_ms = reaction() })
  end
  if is_right then
    score(score() + 1)
    tone(NOTES[lit], 150, "marimba")
  else
    lives -= 1
    play("wrong")
  end
  if lives == 0 then
    finish()
  end
  lit = nil
  -- The wait is never the same, so that nobody can guess it.
  due = time() + 0.6 + math.random()
end

function update()
  for _, name in PADS do
    if pressed(name) then
      judge(name)
      break
    end
  end
  if time() >= due and lit then
    judge(nil)
  elseif time() >= due then
    light_up()
  end
  for _, name in PADS do
    light(name, name == lit)
  end
  for place = 1, 3 do
    light(place, place <= lives)
  end
end

function demo(step)
  for place, name in PADS do
    pad(name, 76 * place - 30, 90, 32, step // 15 + 1 == place and step % 15 < 9)
  end
end

--[[ words de
Whack-a-light = Lichterjagd
Hit each pad as it lights = Triff, was aufleuchtet
]]

--[[ words es
Whack-a-light = Caza la luz
Hit each pad as it lights = Pulsa el que se encienda
]]

--[[ words fr
Whack-a-light = Tape-lumière
Hit each pad as it lights = Tape ce qui s'allume
]]
