---@meta
-- Mindcade's functions for Lua cartridges. An editor reads this file for its completion, and the workbench's help,
-- the errors' examples and the manual's reference are all made from it.

---@alias Button "up"|"down"|"left"|"right"|"a"|"b"|"green"|"red"|"yellow"|"blue"|"p1"|"p2"
---@alias Pad "green"|"red"|"yellow"|"blue"|"up"|"down"|"left"|"right"
---@alias Colour "black"|"white"|"night"|"grey"|"stone"|"brown"|"red"|"orange"|"yellow"|"lime"|"green"|"mint"|"cyan"|"blue"|"indigo"|"violet"|"pink"|"bone"|"player1"|"player2"|"player3"|"player4"|integer
---@alias Voice "chip"|"pluck"|"bell"|"organ"|"marimba"|"brass"|"buzz"|"laser"|"thud"|"howl"|"hum"

-- ## Drawing

---Fills the whole screen with one colour. Each frame begins dark blue, so you need this only for another.
---Example: clear("black")
---@param colour Colour
function clear(colour) end

---Draws a filled rectangle. Its top left corner is at x and y.
---Example: rect(10, 20, 40, 8, "yellow")
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour? Colour
function rect(x, y, width, height, colour) end

---Draws only the edge of a rectangle.
---Example: outline(0, 0, 320, 180, "grey")
---@param x number
---@param y number
---@param width number
---@param height number
---@param colour? Colour
function outline(x, y, width, height, colour) end

---Draws a filled circle. Its middle is at x and y.
---Example: circle(160, 90, 12, "red")
---@param x number
---@param y number
---@param radius number
---@param colour? Colour
function circle(x, y, radius, colour) end

---Draws a straight line between two points.
---Example: line(0, 0, 319, 179, "cyan")
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param colour? Colour
function line(x1, y1, x2, y2, colour) end

---Draws a filled triangle.
---Example: triangle(160, 40, 140, 80, 180, 80, "green")
---@param x1 number
---@param y1 number
---@param x2 number
---@param y2 number
---@param x3 number
---@param y3 number
---@param colour? Colour
function triangle(x1, y1, x2, y2, x3, y3, colour) end

---Writes one line, with its top left corner at x and y. The size is from 1 to 4, and is usually 1.
---Example: text("Hello", 4, 4, "white", 2)
---@param words string|number|table
---@param x number
---@param y number
---@param colour? Colour
---@param size? integer
function text(words, x, y, colour, size) end

---Writes one line, with its middle at x and y.
---Example: centred("Get ready", 160, 90, "yellow", 3)
---@param words string|number|table
---@param x number
---@param y number
---@param colour? Colour
---@param size? integer
function centred(words, x, y, colour, size) end

---Makes words that can be translated, for text or centred. Each {} is filled with the next value.
---Example: text(phrase("Caught {}", 3), 4, 4)
---@param words string
---@param ... string|number
---@return table
function phrase(words, ...) end

---Draws one of the cartridge's sprites, with its top left corner at x and y. The scale is from 1 to 8.
---Example: sprite("ship", 100, 80, 2, true)
---@param name string
---@param x number
---@param y number
---@param scale? integer
---@param mirrored? boolean
function sprite(name, x, y, scale, mirrored) end

---Draws a player's animal, 16 pixels wide at scale 1, with its middle at x and y.
---Example: animal(160, 90, 2)
---@param x number
---@param y number
---@param scale? integer
---@param seat? integer
function animal(x, y, scale, seat) end

---Draws a pad in its colour and with its shape, with its middle at x and y. A tap on it presses that pad.
---Example: pad("green", 160, 50, 24, held("green"))
---@param name Pad
---@param x number
---@param y number
---@param radius number
---@param lit? boolean
function pad(name, x, y, radius, lit) end

---Draws a pad's shape, but only for those who cannot see its colour: on the OLED, and with colour-blind pads.
---Example: mark("red", 160, 60, 6)
---@param name Pad
---@param x number
---@param y number
---@param radius number
function mark(name, x, y, radius) end

---Draws a sign that needs no words: "tick", "cross", the button "a" or "b", or a "hand" whose fingertip is at x and y.
---Example: sign("hand", 160, 90)
---@param name "hand"|"tick"|"cross"|"a"|"b"
---@param x number
---@param y number
function sign(name, x, y) end

---Gives a darker or lighter colour. The level is from 0, which is black, through 9, the colour itself, to 15.
---Example: rect(0, 150, 320, 30, shade("green", 4))
---@param colour Colour
---@param level integer
---@return integer
function shade(colour, level) end

---Scrolls all that is drawn after it, so that x and y are at the screen's top left. A zoom enlarges it too, except for maps and signs. Each frame begins at 0, 0.
---Example: camera(40, 0, 2)
---@param x number
---@param y number
---@param zoom? number
function camera(x, y, zoom) end

-- ## Maps

---Draws one of the cartridge's maps, with its top left corner at x and y, or else at 0, 0.
---Example: map("cave")
---@param name string
---@param x? number
---@param y? number
function map(name, x, y) end

---Gives the letter at a place in a map, or nil outside it. Columns and rows count from 0.
---Example: if tile("cave", 3, 1) == "#" then score(1) end
---@param name string
---@param column number
---@param row number
---@return string?
function tile(name, column, row) end

---Changes the letter at a place in a map, until the game ends.
---Example: set_tile("cave", 3, 1, ".")
---@param name string
---@param column number
---@param row number
---@param letter string
function set_tile(name, column, row, letter) end

---Gives how many columns and rows a map has.
---Example: local columns, rows = map_size("cave")
---@param name string
---@return integer, integer
function map_size(name) end

-- ## Buttons

---Is true in one update for each press of a button. Seats count from 1. With no seat, it means seat 1.
---Example: if pressed("a") then score(1) end
---@param button Button
---@param seat? integer
---@return boolean
function pressed(button, seat) end

---Is true for as long as a button is down. Even the shortest tap is held for one update.
---Example: if held("left", 1) then score(1) end
---@param button Button
---@param seat? integer
---@return boolean
function held(button, seat) end

---Gives how far the stick leans to the right and downwards, each from -1 to 1. The four pads lean it fully.
---Example: local across, down = stick()
---@param seat? integer
---@return number, number
function stick(seat) end

---Lets a rectangle of this frame be tapped or clicked, under a number of your choice from 1 to 64. With a button's name, a tap presses that button.
---Example: spot(1, 10, 10, 60, 40)
---@param number integer|Button
---@param x number
---@param y number
---@param width number
---@param height number
function spot(number, x, y, width, height) end

---Gives the number of the spot that has just been tapped, or nil.
---Example: if tapped() == 1 then score(1) end
---@param seat? integer
---@return integer?
function tapped(seat) end

---Starts the clock for reaction. Call it in the update in which the thing to react to appears. With no seat, it is for everybody.
---Example: cue()
---@param seat? integer
function cue(seat) end

---Is true in the first update after a pause, when a fair game asks its question anew.
---Example: if resumed() then cue() end
---@return boolean
function resumed() end

---In an update with a press, gives the milliseconds from when that player's own display showed the cue to their press. At other times it gives nil.
---Example: local milliseconds = reaction()
---@param seat? integer
---@return number?
function reaction(seat) end

-- ## The headset

---Is true while the headset's wearer is paying attention. With no headset it is false.
---Example: if attention() then score(1) end
---@return boolean
function attention() end

---Gives the strength of the wearer's attention, from 0 to 1, or nil while no headset has a signal.
---Example: local lift = attention_level() or 0
---@return number?
function attention_level() end

-- ## Lights and sound

---Sets a light until you change it: a pad, "centre", or a score light from 1 to 6. Give its red, green and blue from 0 to 255, or a colour, or true for its own colour, or false for off.
---Example: light("green", true)
---@param name Pad|"centre"|integer
---@param red number|Colour|boolean
---@param green? number
---@param blue? number
function light(name, red, green, blue) end

---Shows a number or a short word on the four digits, in place of the score. With nil they show the score again.
---Example: digits(42)
---@param value? number|string
function digits(value) end

---Plays one note. The pitch is in hertz, or is a note's name such as "C4" or "F#5".
---Example: tone(440, 100, "bell")
---@param pitch number|string
---@param milliseconds number
---@param voice? Voice
function tone(pitch, milliseconds, voice) end

---Plays one of the cartridge's sounds, or one that is built in: coin, jump, hit, right, wrong, win or lose.
---Example: play("coin")
---@param name string
function play(name) end

---Plays some of the cartridge's music, or the console's: home, party, results, calm or dungeon. Give true to hear its extra parts too. With no name, the music stops.
---Example: music("dungeon", attention())
---@param name? string
---@param open? boolean
function music(name, open) end

-- ## Players

---Gives how many are playing.
---Example: for seat = 1, players() do score(0, seat) end
---@return integer
function players() end

---Gives a player's name, to put in text. It turns into their real name only on the screen, so you cannot look at its letters.
---Example: text("Go, " .. player_name() .. "!", 4, 4)
---@param seat? integer
---@return string
function player_name(seat) end

---Gives a player's level in this cartridge. It begins at 1, and is kept from one game to the next.
---Example: local speed = 1 + level() / 2
---@param seat? integer
---@return integer
function level(seat) end

---Changes a player's level, to a number from 1 to 999.
---Example: set_level(level() + 1)
---@param number integer
---@param seat? integer
function set_level(number, seat) end

---Keeps a number, a text, a boolean or a table of those for a player, in place of what was kept before.
---Example: save({ coins = 12 })
---@param value any
---@param seat? integer
function save(value, seat) end

---Gives what was last saved for a player, or nil.
---Example: local kept = saved() or { coins = 0 }
---@param seat? integer
---@return any
function saved(seat) end

-- ## The game

---Sets a player's score, and gives it back. With no points, it only gives the score.
---Example: score(score() + 10)
---@param points? number
---@param seat? integer
---@return integer
function score(points, seat) end

---Ends the game, and stores its result. Give true if one player has won, or the winner's seat. Among several, with neither, the best score wins.
---Example: finish(true)
---@param winner? boolean|integer
function finish(winner) end

---Stores a figure of your own with a player's result, such as how many apples they ate.
---Example: measure("apples", 7)
---@param name string
---@param value number
---@param seat? integer
function measure(name, value, seat) end

---Stores one question and its answer with a player's result. The table may have stimulus, answer, response, condition, correct, reaction_ms, load and question_level.
---Example: trial({ stimulus = "red", response = "red", correct = true, reaction_ms = 412 })
---@param facts table
---@param seat? integer
function trial(facts, seat) end

---Gives the mode that was chosen, from those in the cartridge's modes line, or nil if it has none.
---Example: local speed = if mode() == "fast" then 4 else 2
---@return string?
function mode() end

---Gives the seconds since the game began. It stands still in a pause.
---Example: if time() > 60 then finish() end
---@return number
function time() end

---Gives a copy of a list, in a random order.
---Example: local order = shuffled({ "green", "red", "yellow", "blue" })
---@param list table
---@return table
function shuffled(list) end

---Makes a whole quick game from its questions, and gives its update, draw and demo. The manual's page on quick games has the table's keys.
---Example: update, draw, demo = quiz({ ask = function() return { choices = { 4, 3, 5, 6 } } end })
---@param game table
---@return function, function, function
function quiz(game) end

---Writes values to the output of the workbench, of cartridge run and of sim. Players never see them.
---Example: print("score is", score())
---@param ... any
function print(...) end
