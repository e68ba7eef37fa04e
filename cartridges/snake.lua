-- title: Snake
-- about: Eat, grow, and never bite
-- medals: 5, 15, 30
local WAYS = { up = { 0, -1 }, down = { 0, 1 }, left = { -1, 0 }, right = { 1, 0 } }
local snake = { vector.create(6, 8), vector.create(5, 8), vector.create(4, 8) } -- head first
local way, turns = vector.create(1, 0), {}
local apple, due = vector.create(20, 8), 0.7

local function crawl()
  way = table.remove(turns, 1) or way
  local head = snake[1] + way
  if head == apple then
    score(score() + 1)
    play("coin")
  else
    table.remove(snake)
  end
  if head.x < 0 or head.x > 30 or head.y < 0 or head.y > 15 or table.find(snake, head) then
    finish()
  end
  table.insert(snake, 1, head)
  while table.find(snake, apple) and #snake < 31 * 16 do
    apple = vector.create(math.random(0, 30), math.random(0, 15))
  end
end

function update()
  for button, step in WAYS do
    local turn = vector.create(step[1], step[2])
    -- Turns wait in a list, so that two quick ones both count. Only a right angle is a turn.
    if pressed(button) and #turns < 2 and vector.dot(turn, turns[#turns] or way) == 0 then
      table.insert(turns, turn)
    end
  end
  if time() >= due then
    due = time() + math.max(0.06, 0.16 - score() / 400)
    crawl()
  end
end

function draw()
  text(score(), 5, 3, "white", 2)
  camera(-5, -16)
  outline(-2, -2, 313, 163, "grey")
  circle(apple.x * 10 + 4, apple.y * 10 + 4, 4, "red")
  for place, part in snake do
    rect(part.x * 10, part.y * 10, 9, 9, if place == 1 then "yellow" else "lime")
  end
end

--[[ words de
Eat, grow, and never bite = Friss, und beiß dich nicht
]]
--[[ words es
Eat, grow, and never bite = Come, crece y no te muerdas
]]
--[[ words fr
Eat, grow, and never bite = Mange sans te mordre
]]
