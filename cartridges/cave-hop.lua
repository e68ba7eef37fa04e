-- title: Cave Hop
-- about: A jumps; reach the door
-- medals: 40, 150, 250

-- The cave is a map at the end of this file. Change it, and the game changes.

local TILE, WIDTH, HEIGHT = 16, 10, 14
local RUN, JUMP, GRAVITY, FASTEST_FALL = 3, 8.2, 0.7, 9
local GRACE = 4 -- a jump still works this many updates too early, or too late
local columns, rows = map_size("cave")
local start, hero, bats = nil, nil, {}
local lives, gems = 3, 0

local function begin_life()
  hero = { x = start.x, y = start.y, fall = 0, in_air = 0, wish = 0, faces_left = false, safe = 45 }
end

-- The map's letters say where the hero and the bats begin.
for row = 0, rows - 1 do
  for column = 0, columns - 1 do
    local letter = tile("cave", column, row)
    if letter == "S" then
      start = { x = column * TILE + 3, y = row * TILE + 2 }
    elseif letter == "B" then
      table.insert(bats, { home = column * TILE, x = column * TILE, y = row * TILE })
    end
  end
end
begin_life()

local function is_rock(x, y)
  local letter = tile("cave", x // TILE, y // TILE)
  return letter == "#" or letter == "="
end

local function fits(x, y)
  local right, bottom = x + WIDTH - 1, y + HEIGHT - 1
  return not (is_rock(x, y) or is_rock(right, y) or is_rock(x, bottom) or is_rock(right, bottom))
end

-- Moves the hero along "x" or "y" a pixel at a time, and says whether rock was in the way.
local function slide(axis, distance)
  for _ = 1, math.round(math.abs(distance)) do
    hero[axis] += math.sign(distance)
    if not fits(hero.x, hero.y) then
      hero[axis] -= math.sign(distance)
      return true
    end
  end
  return false
end

local function run_and_jump()
  local across = stick()
  slide("x", RUN * across)
  if across ~= 0 then
    hero.faces_left = across < 0
  end
  hero.wish = if pressed("a") or pressed("up") then GRACE else hero.wish - 1
  hero.in_air = if fits(hero.x, hero.y + 1) then hero.in_air + 1 else 0
  if hero.wish > 0 and hero.in_air < GRACE then
    hero.fall, hero.wish, hero.in_air = -JUMP, 0, GRACE
    play("jump")
  end
  hero.fall = math.min(hero.fall + GRAVITY, FASTEST_FALL)
  if slide("y", hero.fall) then
    hero.fall = 0
  end
end

local function lose_life()
  lives -= 1
  play("hit")
  if lives == 0 then
    finish(false)
  end
  begin_life()
end

local function leave_cave()
  score(score() + 20 * lives + math.max(0, 90 - time()))
  measure("seconds", math.round(time() * 10) / 10)
  -- The save keeps this player's best time until their next game.
  local best = saved()
  if not best or time() < best then
    save(time())
  end
  play("fanfare")
  finish(true)
end

local function touch_tile()
  local column, row = (hero.x + WIDTH / 2) // TILE, (hero.y + HEIGHT / 2) // TILE
  local letter = tile("cave", column, row)
  if letter == "*" then
    set_tile("cave", column, row, ".")
    gems += 1
    score(10 * gems)
    play("coin")
    start = { x = column * TILE + 3, y = row * TILE + 2 } -- the next life begins here
  elseif letter == "D" then
    leave_cave()
  elseif letter == "^" or row >= rows then
    lose_life()
  end
end

local function fly_bats()
  for _, bat in bats do
    bat.x = bat.home + 28 * math.sin(time() * 1.6 + bat.home)
    local is_touching = math.abs(bat.x + 3 - hero.x) < 10 and math.abs(bat.y - 2 - hero.y) < 10
    if is_touching and hero.safe <= 0 then
      lose_life()
    end
  end
end

function update()
  hero.safe -= 1
  run_and_jump()
  touch_tile()
  fly_bats()
  for place = 1, 3 do
    light(place, place <= lives)
  end
end

function draw()
  camera(math.clamp(hero.x - 140, 0, columns * TILE - 320), rows * TILE - 180)
  map("cave")
  for _, bat in bats do
    sprite("bat", bat.x, bat.y + 2 * math.sin(time() * 12), 2)
  end
  sprite("hero", hero.x - 2, hero.y, 2, hero.faces_left)
  camera(0, 0)
  for place = 1, lives do
    sprite("hero", 18 * place - 12, 4, 2)
  end
  centred(score(), 160, 10, "yellow", 2)
  if saved() and time() < 3 then
    centred(phrase("Your best: {} s", math.round(saved())), 160, 40)
  end
end

function demo(step)
  hero.x = start.x + 3 * step
  hero.y = start.y - math.abs(math.sin(step * math.pi / 15)) * 40
  draw()
end

--[[ map cave
# = rock
= = moss
* = gem
^ = spikes
D = door

########################################################################
#......................................................................#
#........................B..*..........................................#
#.....................*.*..==..............................*...........#
#.....................===.............................*...==...........#
#.................*...............................*..===...............#
#.................==..........*..................==....................#
#............................==................==##...................D#
#.S..*......*.==.............##....B.......*.==####........B.......*===#
#=======..====##======^^=====##========..====######^^===========..==####
########..#############################..#######################..######
]]

--[[ sprite rock
nNNNNNNNnNNNNNNN
NNNNNNNNNNNNnNNN
NNNNnNNNNNNNNNNN
NNNNNNNNNNNNNNNN
NNNNNNNNNKKNNNNN
NKKNNNNNNNNNNNNN
NNNNNNNNNNNNNNnN
NNNNNNnNNNNNNNNN
NNNNNNNNNNNNNNNN
NNnNNNNNNNNnNNNN
NNNNNNNNNNNNNNNN
NNNNNKKNNNNNNNNN
NNNNNNNNNNNNNKKN
NNNNNNNNNnNNNNNN
NNNnNNNNNNNNNNNN
NNNNNNNNNNNNNNNN
]]

--[[ sprite moss
llllllllllllllll
lgllgglllgllggll
gGggGGgggGggGGgg
GNGGNNGGGNGGNNGG
NNNNNNNNNNNNNNNN
NKKNNNNNNNNNNNNN
NNNNNNNNNNNNNNnN
NNNNNNnNNNNNNNNN
NNNNNNNNNNNNNNNN
NNnNNNNNNNNnNNNN
NNNNNNNNNNNNNNNN
NNNNNKKNNNNNNNNN
NNNNNNNNNNNNNKKN
NNNNNNNNNnNNNNNN
NNNnNNNNNNNNNNNN
NNNNNNNNNNNNNNNN
]]

--[[ sprite gem
............
............
............
......cwcc..
.....cwcccc.
....cccccccC
.....ccccCC.
......ccCC..
.......cC...
]]

--[[ sprite spikes
................
................
..w....w....w...
..w....w....w...
.wWa..wWa..wWa..
.wWa..wWa..wWa..
.wWa..wWa..wWa..
wWWaawWWaawWWaa.
wWWaawWWaawWWaa.
aaaaaaaaaaaaaaaa
NNNNNNNNNNNNNNNN
NNNNNKKNNNNNNNNN
NNNNNNNNNNNNNKKN
NNNNNNNNNnNNNNNN
NNNnNNNNNNNNNNNN
NNNNNNNNNNNNNNNN
]]

--[[ sprite door
.....yyyyyy...
...yyooooooyy.
..yoooOooOoooy
..yoooOooOoooy
..yoooOooOoooy
..yoooOooOoooy
..yoooOooOoooy
..yoooOooOoooy
..yoooOooOwwoy
..yoooOooOwwoy
..yoooOooOoooy
..yoooOooOoooy
..yoooOooOoooy
..yoooOooOoooy
..yoooOooOoooy
..yoooOooOoooy
]]

--[[ sprite hero
.yyyyy.
.yyyyyw
.ttktk.
.ttttt.
.rrrrr.
trrrrrt
.b...b.
]]

--[[ sprite bat
v......v
vv.vv.vv
.vvwwvv.
...vv...
]]

--[[ sound fanfare brass
G4 120, C5 120, E5 120, G5 240, E5 120, G5 480
]]

--[[ words de
Cave Hop = Höhlensprung
A jumps; reach the door = A springt; finde die Tür
Your best: {} s = Deine Bestzeit: {} s
]]

--[[ words es
Cave Hop = Saltacuevas
A jumps; reach the door = A salta; llega a la puerta
Your best: {} s = Tu mejor tiempo: {} s
]]

--[[ words fr
Cave Hop = Saute-grotte
A jumps; reach the door = A saute ; va à la porte
Your best: {} s = Ton record : {} s
]]
