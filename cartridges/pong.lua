-- title: Pong
-- about: The first to seven wins
-- medals: 3, 5, 7
-- players: 1-2
-- wants: sticks

-- Each player moves a bat with up and down, or with a stick. Alone, you play the console.
-- Two who share one set of buttons can play too: A and B then move the right bat.

local GOAL, BAT, BAT_SPEED = 7, 34, 5
local bats = { { x = 10, y = 90, points = 0 }, { x = 310, y = 90, points = 0 } }
local ball, rally, longest_rally = nil, 0, 0

local function serve(direction)
  ball = { x = 160, y = 90, across = 3.5 * direction, down = math.random() * 3 - 1.5, wait = 30 }
  rally = 0
end

-- Gives how hard a bat is being pushed downwards, from -1 to 1.
local function push_on(side)
  if side == 2 and players() == 1 then
    -- The console is a little slow, and only watches a ball that is coming its way.
    local target = if ball.across > 0 then ball.y else 90
    return math.clamp((target - bats[2].y) / 12, -0.55, 0.55)
  elseif side == 2 and held("a", 1) then
    return -1
  elseif side == 2 and held("b", 1) then
    return 1
  end
  local _, down = stick(side)
  return down
end

local function bounce_off(bat, side)
  local is_coming = (side == 1) == (ball.across < 0)
  local off_centre = (ball.y - bat.y) / (BAT / 2 + 3)
  if is_coming and math.abs(ball.x - bat.x) < 7 and math.abs(off_centre) <= 1 then
    -- Each hit is faster, and the ends of a bat send the ball off at an angle.
    ball.across = math.clamp(-ball.across * 1.07, -10, 10)
    ball.down = off_centre * 5
    rally += 1
    longest_rally = math.max(longest_rally, rally)
    tone(330 + 20 * rally, 50)
  end
end

local function give_point(side)
  bats[side].points += 1
  play("coin")
  if side <= players() then
    score(bats[side].points, side)
  end
  if bats[side].points == GOAL then
    for seat = 1, players() do
      measure("longest rally", longest_rally, seat)
    end
    play(if side <= players() then "win" else "lose")
    finish(side <= players() and side)
  end
  serve(if side == 1 then 1 else -1)
end

serve(-1)

function update()
  for side, bat in bats do
    bat.y = math.clamp(bat.y + BAT_SPEED * push_on(side), BAT / 2, 180 - BAT / 2)
    bounce_off(bat, side)
  end
  digits(`{bats[1].points}  {bats[2].points}`)
  if ball.wait > 0 then
    ball.wait -= 1
    return
  end
  ball.x += ball.across
  ball.y += ball.down
  if (ball.y < 3 and ball.down < 0) or (ball.y > 177 and ball.down > 0) then
    ball.down = -ball.down
    tone(220, 30)
  end
  if ball.x < 0 or ball.x > 320 then
    give_point(if ball.x < 0 then 2 else 1)
  end
end

function draw()
  for y = 3, 179, 15 do
    rect(159, y, 2, 8, shade("grey", 5))
  end
  for side, bat in bats do
    centred(bat.points, 70 + 60 * side, 18, "player" .. side, 4)
    rect(bat.x - 3, bat.y - BAT / 2, 6, BAT, "player" .. side)
    if side <= players() then
      animal(160 + (2 * side - 3) * 64, 18, 1, side)
    end
  end
  rect(ball.x - 3, ball.y - 3, 6, 6)
end

-- The menu plays these sixty steps over and over.
function demo(step)
  ball.x = 16 + math.abs(step % 30 - 15) * 19.2
  ball.y = 30 + math.abs(step % 20 - 10) * 12
  bats[1].y = 90 + (ball.y - 90) * (320 - ball.x) / 320
  bats[2].y = 90 + (ball.y - 90) * ball.x / 320
  draw()
end

--[[ words de
The first to seven wins = Wer sieben hat, gewinnt
]]

--[[ words es
The first to seven wins = Gana quien llegue a siete
]]

--[[ words fr
The first to seven wins = Le premier à sept gagne
]]
