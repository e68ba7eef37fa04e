-- title: Turn it
-- about: Find the same shape, turned
-- players: 1-4
-- modes: usual, short
-- medals: 25, 80, 140
-- wants: pads

-- Mental rotation: the further a shape is turned, the longer it takes to know it. Its mirror image does not count.

-- No turn makes any of these into its own mirror image. Each square is its column and its row.
local SHAPES = {
  { { 0, 0 }, { 0, 1 }, { 0, 2 }, { 1, 2 } },
  { { 0, 0 }, { 1, 0 }, { 0, 1 }, { 1, 1 }, { 0, 2 } },
  { { 1, 0 }, { 2, 0 }, { 0, 1 }, { 1, 1 }, { 1, 2 } },
  { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, 2 }, { 1, 3 } },
  { { 1, 0 }, { 1, 1 }, { 0, 2 }, { 1, 2 }, { 0, 3 } },
}
local SQUARE = 5

local function turned(shape, quarters, is_mirrored)
  local squares = {}
  for place, square in shape do
    local x, y = (if is_mirrored then -square[1] else square[1]), square[2]
    for _ = 1, quarters do
      x, y = -y, x
    end
    squares[place] = { x, y }
  end
  return squares
end

local function ask(hard, condition)
  local shapes = shuffled(SHAPES)
  local start, degrees = math.random(4), tonumber(condition)
  local quarters = start + (if math.random(2) == 1 then degrees else 360 - degrees) // 90
  local choices = { turned(shapes[1], quarters) }
  -- At first the others are other shapes. One by one they become mirror images.
  for place, turn in table.move(shuffled({ 1, 2, 3, 4 }), 1, 3, 1, {}) do
    local is_mirror = hard > 0.2 * place
    table.insert(choices, turned(shapes[if is_mirror then 1 else place + 1], turn, is_mirror))
  end
  local stimulus = `shape {table.find(SHAPES, shapes[1])}`
  return { stimulus = stimulus, load = degrees, choices = choices, model = turned(shapes[1], start) }
end

local function draw_shape(squares, x, y, colour)
  local left, right, top, bottom = math.huge, -math.huge, math.huge, -math.huge
  for _, square in squares do
    left, right = math.min(left, square[1]), math.max(right, square[1] + 1)
    top, bottom = math.min(top, square[2]), math.max(bottom, square[2] + 1)
  end
  for _, square in squares do
    local across, down = square[1] - (left + right) / 2, square[2] - (top + bottom) / 2
    rect(x + SQUARE * across, y + SQUARE * down, SQUARE + 1, SQUARE + 1, colour)
  end
end

update, draw, demo = quiz({
  seconds = { 9, 1 },
  conditions = { "90", "180", "0", "90" },
  card = 28,
  ask = ask,
  show = function(question)
    draw_shape(question.model, 0, 0, "cyan")
  end,
  choice = function(squares, x, y)
    draw_shape(squares, x, y, "bone")
  end,
  effect = "ms_per_degree",
})

--[[ words de
Turn it = Dreh es
Find the same shape, turned = Finde die gedrehte Form
]]

--[[ words es
Turn it = Gíralo
Find the same shape, turned = Busca la figura girada
]]

--[[ words fr
Turn it = Tourne-la
Find the same shape, turned = Trouve la forme tournée
]]
