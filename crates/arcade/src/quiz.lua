-- The frame of a quick game: a field for each player, questions at their own level, scores and a demonstration.
-- It uses only the functions that any cartridge has. docs/making-games/quick-games.md describes it.
local refuse, note_call = ...

local KEYS =
  string.split("ask seconds show choice card words conditions one_button music effect measure", " ")
local PADS = { "green", "red", "yellow", "blue" }
local WAYS = { green = { 0, -1 }, red = { 1, 0 }, yellow = { -1, 0 }, blue = { 0, 1 } }
local PAD_OF_WAY = { up = "green", right = "red", left = "yellow", down = "blue" }
local NOTES = { "C6", "E6", "G6", "A6" }
-- A field reaches this far from its middle. Each number of players has a zoom, and a middle for each field.
local HALF_WIDTH, HALF_HEIGHT = 60, 42
local SQUARE_CARD, WORD_CARD_WIDTH, WORD_CARD_HEIGHT = 22, 52, 14
local LAYOUTS = {
  { zoom = 2, { 160, 91 } },
  { zoom = 1.25, { 80, 91 }, { 240, 91 } },
  { zoom = 1, { 80, 47 }, { 240, 47 }, { 160, 135 } },
  { zoom = 1, { 80, 47 }, { 240, 47 }, { 80, 135 }, { 240, 135 } },
}

-- Times are in seconds.
local COUNTDOWN = 1.5
local USUAL_LENGTH, SHORT_LENGTH = 35, 20
local AFTER_RIGHT, AFTER_WRONG, BLANK = 0.35, 0.7, 0.15
-- A question outlasts its limit by this much, so that an answer from a slow display still finds it.
local GRACE = 0.3
-- Nobody sees anything and answers sooner than this, so such a press is a guess.
local QUICKEST = 0.12

-- One level up for a right answer and four down for a wrong one settles at four right in five.
local TOP_LEVEL, UP, DOWN = 60, 1, 4
local SETTLED_SHARE = DOWN / (UP + DOWN)
-- A newcomer warms up by these steps, and each miss ends one. Anybody on a long streak climbs by the second.
local WARM_UP_STEPS = { 6, 3 }
local LONG_STREAK = 12
local WINNING_SHARE = 0.7

local function is_one_button(question)
  return question.answer == "any" or question.answer == "none"
end

local function is_warming_up(player)
  return player.warm_ups < #WARM_UP_STEPS
end

-- The least-squares slope of the right answers' reaction times on their loads.
local function slope(trials)
  local count, loads, times, squares, products = 0, 0, 0, 0, 0
  for _, facts in trials do
    if facts.correct and facts.load and facts.reaction_ms then
      count += 1
      loads += facts.load
      times += facts.reaction_ms
      squares += facts.load * facts.load
      products += facts.load * facts.reaction_ms
    end
  end
  local spread = count * squares - loads * loads
  return if spread > 1e-9 then (count * products - loads * times) / spread else nil
end

-- ## Questions

local function deal_choices(question)
  local choices = question.choices
  if type(choices) ~= "table" or #choices ~= #PADS then
    refuse("count", choices)
  end
  local right = if question.answer == nil then 1 else table.find(choices, question.answer)
  if not right then
    refuse("answer", question.answer, choices)
  elseif table.find(choices, choices[right], right + 1) then
    refuse("twice", choices[right], choices)
  end
  for place, name in shuffled(PADS) do
    question.shown[name] = choices[place]
    question.answer = if place == right then name else question.answer
  end
end

local function make_question(game, at_level, condition)
  local hard = (at_level - 1) / (TOP_LEVEL - 1)
  local given = game.ask(hard, condition)
  if type(given) ~= "table" then
    refuse("question", given)
  end
  -- A game may keep a list of questions, and give the same one again or to two players.
  local question = table.clone(given)
  question.shown = {}
  if question.choices then
    deal_choices(question)
  end
  question.answer = PAD_OF_WAY[question.answer] or question.answer
  if not WAYS[question.answer] and not is_one_button(question) then
    refuse("question", given)
  end
  local slowest, fastest = game.seconds[1], game.seconds[2]
  question.limit = slowest * math.pow(fastest / slowest, hard)
  question.study = question.study or 0
  question.level = at_level
  question.condition = condition
  return question
end

local function ask_next(game, player)
  -- Each question has its own seed, so that in a challenge one player's slip changes no later question.
  player.asked += 1
  math.randomseed(player.seed + player.asked)
  if #player.deck == 0 then
    player.deck = shuffled(game.conditions)
  end
  player.question = make_question(game, player.level, table.remove(player.deck))
  player.opens = time() + BLANK + player.question.study
  player.state = "study"
end

-- The pad that a seat has just pressed, if any. Several at once are no answer to anything.
local function pressed_pad(seat, question)
  local found = nil
  for _, name in PADS do
    if pressed(name, seat) then
      found = if found then "several" else name
    end
  end
  if is_one_button(question) and (found or pressed("a", seat)) then
    return "any"
  end
  return found
end

local function adapt(player, is_right)
  local warm_up_step = WARM_UP_STEPS[player.warm_ups + 1]
  player.streak = if is_right then player.streak + 1 else 0
  if is_right then
    player.level += warm_up_step or (if player.streak > LONG_STREAK then WARM_UP_STEPS[2] else UP)
  else
    player.level -= DOWN
    player.warm_ups += 1
  end
  player.level = math.clamp(player.level, 1, TOP_LEVEL)
  if player.level == TOP_LEVEL or not is_warming_up(player) then
    player.warm_ups = #WARM_UP_STEPS
  end
  -- Somebody who has walked away keeps their level.
  if player.has_pressed then
    set_level(player.level, player.seat)
    save(player.warm_ups, player.seat)
  end
end

local function add_to_score(player, is_right, is_by_share)
  if is_by_share then
    -- A warm-up is too easy to say who is playing better, so each of its questions counts as usual play would.
    player.credit += if is_warming_up(player) then SETTLED_SHARE elseif is_right then 1 else 0
    score(if player.has_pressed then math.round(100 * player.credit / #player.trials) else 0, player.seat)
  else
    local points = 2 + player.level // 4
    score(math.max(0, score() + (if is_right then points else -points)))
  end
end

local function judge(player, response, reaction_ms, is_by_share)
  local question = player.question
  local is_in_time = reaction_ms ~= nil
    and reaction_ms >= 1000 * QUICKEST
    and reaction_ms <= 1000 * question.limit
  local is_right = response == question.answer and (is_in_time or response == "none")
  local facts = {
    stimulus = question.stimulus or (if type(question.text) == "string" then question.text else nil),
    condition = question.condition,
    load = question.load,
    answer = question.answer,
    response = response,
    correct = is_right,
    reaction_ms = reaction_ms,
    question_level = question.level,
  }
  trial(facts, player.seat)
  table.insert(player.trials, facts)
  player.has_pressed = player.has_pressed or response ~= "none"
  player.right += if is_right then 1 else 0
  add_to_score(player, is_right, is_by_share)
  adapt(player, is_right)

  question.reaction_ms = reaction_ms
  player.is_right = is_right
  player.state = "verdict"
  player.next_at = time() + (if is_right then AFTER_RIGHT else AFTER_WRONG)
  if is_right then
    tone(NOTES[player.seat], 70, "bell")
  else
    tone("G2", 120, "thud")
  end
end

local function advance(game, player, is_by_share)
  local question = player.question
  local response = question and pressed_pad(player.seat, question)
  if resumed() or player.state == "verdict" and time() >= player.next_at or not question then
    ask_next(game, player)
  elseif player.state == "study" and response == "any" then
    judge(player, "early", nil, is_by_share)
  elseif player.state == "study" and time() >= player.opens then
    player.state = "open"
    player.opens = time()
    cue(player.seat)
  elseif player.state == "open" and response then
    judge(player, response, reaction(player.seat), is_by_share)
  elseif player.state == "open" and time() > player.opens + question.limit + GRACE then
    judge(player, "none", nil, is_by_share)
  end
end

local function end_game(game, everybody)
  for _, player in everybody do
    local effect = game.effect and (game.measure or slope)(player.trials)
    if effect then
      measure(game.effect, effect, player.seat)
    end
  end
  local first = everybody[1]
  if #everybody > 1 then
    finish()
  else
    finish(first.has_pressed and first.right / #first.trials >= WINNING_SHARE)
  end
end

-- ## Drawing

local function card_size(game)
  if game.words then
    return WORD_CARD_WIDTH, WORD_CARD_HEIGHT
  end
  local side = game.card or SQUARE_CARD
  return side, side
end

local function places_for(game)
  local width, height = card_size(game)
  local places = {}
  for name, way in WAYS do
    places[name] = { x = way[1] * (HALF_WIDTH - width / 2), y = way[2] * (HALF_HEIGHT - height / 2) }
  end
  return places
end

local function look_at(seat, count)
  local layout = LAYOUTS[count]
  camera(-layout[seat][1] / layout.zoom, -layout[seat][2] / layout.zoom, layout.zoom)
end

local function draw_card(name, place, is_lit, width, height)
  local left, top = place.x - width / 2, place.y - height / 2
  rect(left, top, width, height, shade(name, 1))
  outline(left, top, width, height, if is_lit then "white" else name)
  spot(name, left, top, width, height)
end

local function draw_buttons(game, places, seat, lit)
  if game.one_button and mode() == "race" then
    sign(if seat == 1 then "a" else "b", places.blue.x, places.blue.y)
  elseif game.one_button then
    spot("green", -HALF_WIDTH, -HALF_HEIGHT, 2 * HALF_WIDTH, 2 * HALF_HEIGHT)
    pad("green", places.blue.x, places.blue.y, 10, lit == "any")
  else
    for _, name in PADS do
      if game.card then
        draw_card(name, places[name], name == lit, card_size(game))
      else
        pad(name, places[name].x, places[name].y, 10, name == lit)
      end
    end
  end
end

-- `since` is the time since the question could be answered, which is negative while it is being studied.
local function draw_question(game, places, question, since)
  for _, name in PADS do
    local value, place = question.shown[name], places[name]
    if value and game.choice then
      game.choice(value, place.x, place.y, since)
    elseif value then
      centred(value, place.x, place.y, "white", if game.words then 1 else 3)
    end
  end
  if question.text then
    centred(question.text, 0, -17, "white")
  end
  if game.show then
    game.show(question, since, places)
  end
end

local function draw_time_bar(question, since)
  rect(-HALF_WIDTH, HALF_HEIGHT - 8, math.max(1, 34 * (1 - since / question.limit)), 4, "white")
end

local function draw_verdict(is_right)
  sign(if is_right then "tick" else "cross", HALF_WIDTH - 18, HALF_HEIGHT - 11)
end

-- A share stands still during the warm-up, so the rising level takes its place.
local function draw_score(player, is_by_share, colour)
  if is_by_share and is_warming_up(player) then
    local x, y = HALF_WIDTH - 24, 10 - HALF_HEIGHT
    triangle(x, y - 3, x - 4, y + 3, x + 4, y + 3, colour)
    centred(player.level, x + 13, y, colour)
  else
    centred(score(nil, player.seat), HALF_WIDTH - 16, 10 - HALF_HEIGHT, colour, 3)
  end
end

local function draw_field(game, places, player, is_by_share)
  local question, colour = player.question, "player" .. player.seat
  local since = question and time() - player.opens
  rect(-HALF_WIDTH - 3, -HALF_HEIGHT - 1, 2 * HALF_WIDTH + 6, 2 * HALF_HEIGHT + 2, shade(colour, 2))
  draw_buttons(game, places, player.seat, player.state == "verdict" and question.answer)
  animal(10 - HALF_WIDTH, 12 - HALF_HEIGHT, 1, player.seat)
  draw_score(player, is_by_share, shade(colour, 13))
  if not question then
    centred(math.ceil(3 * (1 - time() / COUNTDOWN)), 0, 0, "white", 4)
  elseif player.state == "study" and since >= -question.study then
    draw_question(game, places, question, math.min(since, -0.001))
  elseif player.state == "open" then
    draw_question(game, places, question, since)
    draw_time_bar(question, since)
  elseif player.state == "verdict" then
    draw_question(game, places, question, since)
    draw_verdict(player.is_right)
  end
end

local function set_lights(everybody, share_left)
  local alone = #everybody == 1 and everybody[1]
  local lit = alone and alone.state == "verdict" and alone.question.answer
  for _, name in PADS do
    light(name, name == lit or lit == "any" or held(name))
  end
  for place = 1, 6 do
    light(place, place <= math.ceil(6 * share_left))
  end
end

-- The demonstration's six seconds hold one or two questions, and a hand that answers them.
local function make_demo(game, places)
  local THINKING, SHOWING = 1.3, 0.8
  local questions = nil
  return function(step)
    questions = questions
      or { make_question(game, 4, game.conditions[1]), make_question(game, 4, game.conditions[2]) }
    local slot = if questions[1].study > 1 and not game.one_button then 6 else 3
    local question = questions[1 + step / 10 // slot]
    local study = slot - THINKING - SHOWING
    local since = step / 10 % slot - (if question.study > 0 then study else 0)
    local pressing = if question.study > 0 then THINKING else THINKING + study
    local target = if question.answer == "any" then places.blue else places[question.answer]
    local reach = if target then math.clamp((since - pressing + 0.7) / 0.6, 0, 1) else 0
    look_at(1, 1)
    draw_buttons(game, places, 1, since >= pressing and question.answer)
    draw_question(game, places, question, if since < 0 then since * question.study / study else since)
    if since >= pressing then
      draw_verdict(true)
    end
    local rest_x, rest_y = 26 - HALF_WIDTH, HALF_HEIGHT - 18
    target = target or places.blue
    sign("hand", rest_x + (target.x + 4 - rest_x) * reach, rest_y + (target.y + 5 - rest_y) * reach)
  end
end

function quiz(game)
  note_call()
  if type(game) ~= "table" or type(game.ask) ~= "function" then
    refuse("lacks", "ask = function(hard) … end")
  end
  for key in game do
    if not table.find(KEYS, key) then
      refuse("key", key, table.concat(KEYS, ", "))
    end
  end
  game.seconds = game.seconds or { 6, 0.6 }
  if type(game.seconds) ~= "table" or #game.seconds ~= 2 then
    refuse("lacks", "seconds = { 6, 0.6 }")
  end
  game.conditions = game.conditions or {}
  game.card = game.card or (if game.show and not game.choice then nil else SQUARE_CARD)
  local places = places_for(game)
  local length = COUNTDOWN + (if mode() == "short" or mode() == "race" then SHORT_LENGTH else USUAL_LENGTH)
  local is_by_share = players() > 1 or mode() == "short"
  local everybody = {}
  for seat = 1, players() do
    local warm_ups = saved(seat)
    everybody[seat] = {
      seat = seat,
      seed = math.random(1e9),
      level = math.min(level(seat), TOP_LEVEL),
      warm_ups = if type(warm_ups) == "number" then warm_ups else 0,
      asked = 0,
      right = 0,
      credit = 0,
      streak = 0,
      deck = {},
      trials = {},
    }
  end
  music(if game.music == false then nil else "party")

  local function update()
    if time() >= length then
      end_game(game, everybody)
    elseif time() >= COUNTDOWN then
      for _, player in everybody do
        advance(game, player, is_by_share)
      end
    elseif math.round(30 * time()) % 15 == 0 then
      tone("G5", 60, "pluck")
    end
    set_lights(everybody, 1 - time() / length)
  end

  local function draw()
    rect(0, 0, 320 * (1 - time() / length), 2, "grey")
    for seat, player in everybody do
      look_at(seat, #everybody)
      draw_field(game, places, player, is_by_share)
    end
  end

  return update, draw, make_demo(game, places)
end
