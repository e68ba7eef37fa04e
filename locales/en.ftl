### English, from which the others are translated. docs/contributing/translating.md says how to add one.

language-name = English

## Numbers and lists

decimal = { $whole }.{ $fraction }
percent = { $percent }%
milliseconds = { $count } ms
list = { $list }, { $next }
labelled = { $label }: { $value }
table = { $game }: { $mode }
# For the OLED. It may use $code, the mode as commands spell it, or $mode, its name in words.
table-short = { $game } { $code }
sentences = { $list } { $next }
in-file = { $what } in { $file }

## The console's menus

guest = Guest
ok = OK
back = Back
next = Next
cancel = Cancel
change = Change
choose = Choose
open = Open
skip = Skip
start = Start
keep = Keep
delete = Delete
rename = Rename
play = Play
play-as-name = Play as { $name }
other-player = Other player
other-game = Other game
options = Options
rules = Rules
mode = Mode
mode-code = Mode { $code }
devices = Devices
devices-tagline = Gamepads, phones and headsets
players = Players
players-tagline = Add your name, and your scores are kept
high-scores = High scores
high-scores-tagline = Who leads in each game
settings = Settings
settings-tagline = Sound, colours, flashing and language
browser = Browser
browser-tagline = Join from a phone or a tablet
muted = Muted
recording = REC
sharing-eeg = EEG OUT
recording-and-sharing = REC+OUT
not-being-saved = Scores are not saved
press-to-wake = Press any button
hold-to-switch-off = Hold to switch off
goodbye = Goodbye
# The OLED keeps the line breaks of this and the other messages that have two lines.
goodbye-body =
    Unplug when the Pi's
    green light stops
join = Play in a browser
join-code = Enter this code:
join-no-panel = No panel is being served.
join-this-computer = This computer only. To let phones in, set listen in the config.

## Settings

setting-sound = Sound
setting-on = On
setting-on-hint = Notes and jingles
setting-music = Music
setting-music-hint = On the TV and in browsers
setting-effects = Effects
setting-effects-hint = Notes, clicks and letters
no-sound-hint = No sound at all
setting-brightness = Brightness
setting-brightness-hint = Lights and screen
setting-pads = Pads
setting-standard = Standard
setting-standard-hint = The classic colours
setting-colour-blind = Colour-blind
setting-colour-blind-hint = Safe colours, and shapes
setting-flashing = Flashing
setting-normal = Normal
setting-normal-hint = Crisp flashes
setting-gentle = Gentle
setting-gentle-hint = Soft edges, no flicker
setting-language = Language
setting-automatic = Automatic
setting-automatic-hint = Each browser has its own
setting-language-hint = Here, and in every browser

## Players

who-plays = Who plays?
left-player = Player 1 (left)
right-player = Player 2 (right)
player-number = Player { $number }
new-player = New player
play-as = Play as this player
look-title = My animal
look-tagline = Choose an animal, and win hats with medals
look-animal = Animal
look-colour = Colour
look-hat = Hat
look-cat = Cat
look-bear = Bear
look-rabbit = Rabbit
look-owl = Owl
look-frog = Frog
look-robot = Robot
look-fox = Fox
look-alien = Alien
look-orange = Orange
look-cyan = Sky blue
look-pink = Pink
look-green = Green
look-yellow = Yellow
look-violet = Violet
look-mint = Mint
look-red = Red
look-indigo = Indigo
look-no-hat = None
look-cap = Cap
look-bow = Bow
look-cone = Party hat
look-top = Top hat
look-wizard = Wizard
look-crown = Crown
look-next-hat = Medals to the next hat: { $count }
look-all-hats = You have every hat
trend = Trend
trend-empty = No games yet. Play one, and the scores are charted here.
trend-summary = Last { $last }, best { $best }
trend-rising = Rising
trend-falling = Falling
trend-steady = Steady
delete-question = Delete?
delete-question-body =
    { $name }
    and all their scores
player-deleted = Player deleted
player-deleted-body = Backups that still hold them: { $count }. The browser's Settings page lists them.
name-prompt = Type a name
name-empty = Type a name first
name-taken = That name is taken
name-too-long = No room for more
key-space = Space
key-done = Done
rub-out = Rub out
pin-enter = Enter the PIN
pin-wrong = Wrong PIN
pin-wait = Wait a minute
pin-digit = Digit { $place }: { $digit }
pin-advice = Up and down turn the digit
pin-choose = Choose a PIN
pin-again = The same again
pin-differ = They differ
pin-offer = Set a PIN?
pin-offer-body =
    The class list
    is locked without one
pin-later = Later
pin-set = Set
pin-missing = Needs a PIN
pin-needed = Needs the PIN
pin-needed-body = Ask whoever has it to use the Class page.
pin-missing-body = Set one with the console's own buttons, under Settings.
private-screen = Private
private-screen-body = Somebody else is using a page that the PIN guards.

## Scores

score = Score { $score }
best = Best { $score }
high-score = HS:{ $score }
wins = { $count } won
no-scores = No scores yet
no-scores-advice =
    Play under your name
    to get on the board
new-record = New record!
new-own-record = New record for you!
your-best = Your best is { $score }
old-record = The best was { $score }
news-record = { $name } beat your record
news-record-in = { $name } beat your record in { $game }
medals = Medals
medals-none = Each game has three. Its last screen tells you the next goal.
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
medal-earned = { $medal } medal!
medal-all = All three medals
medal-new-hat = A new hat for you!
medal-and-hat = { $medal } and a hat!
medal-for-score = { $medal } at { $count }
medal-for-wins =
    { $count ->
        [one] { $medal } for a win
       *[other] { $medal } at { $count } wins
    }
medal-for-plays = { $medal } at { $count } sessions
best-here = Best here: { $score }
scripted = Played by a script
saved = Saved
saving = Saving
not-saved = Not saved!
not-kept = Not kept
not-saving = Not saving scores
not-saving-full = The disk is full. You can still play. Free some space to save again.
not-saving-read-only = The disk is read-only. You can still play. Check the card and the data folder.
not-saving-too-new = They come from a newer Mindcade. You can still play. Update to save again.
not-saving-failed = The disk failed. You can still play. Run mindcade status to learn why.
scores-repaired = Scores repaired
scores-repaired-body = The score file was damaged, and has been rebuilt. The old file is kept.
scores-restored = Scores restored
scores-restored-body = The score file was damaged. A recent copy is now in use; the old file is kept.
scores-damaged = Scores damaged
scores-damaged-body = There was no copy to restore, so scores start afresh. The old file is kept.
scores-in-backup = Scores in a backup
scores-in-backup-body = A daily backup has your scores. Restore it in the browser, under Progress, Settings.
offer-question = Restore from USB?
offer-body =
    { $name }
    Backup: { $day }
offer-yes = Yes
offer-restoring = Restoring
offer-restoring-body = Leave the stick plugged in. This can take a few minutes.
offer-restored = Scores are back
offer-restored-body = The players and their results have been restored from the stick.
offer-failed = Not restored
offer-failed-body = Nothing has changed. Plug the stick in again, or use Settings in a browser.

## Every game

paused = Paused
controller-lost = Controller lost
link-lost = Paused: no link
player-away = Paused: player away
resume = Resume
leave = Leave
play-again = Play again
press-to-start = Press to start
get-set = Get set
you-win = You win!
game-over = Game over
try-again = Try again
pad-green = green
pad-red = red
pad-yellow = yellow
pad-blue = blue

## Games for a group

group-size-hint = Share, or one pad each
group-take-seat = Take a seat
group-seated = seated
group-add-one = Add one!
group-own-colours = Your colours
group-player-out = { $name } is out
group-colour-out = Out: { $colour }
group-shared-win = A shared win!
nobody-played = Nobody played
group-longest = Longest: { $count }

## Simon and MemoryBlink

watch = Watch
your-turn = Your turn
now-backward = Now backward
too-early = Too early
wrong-pad = Wrong pad
out-of-time = Out of time
simon-tagline = Watch the lights, then play them back
simon-rules =
    Watch the pads light up, then press them in the same order. Each round adds one step.
    Standard: take your time. Ten rounds win; one mistake ends the game.
    Retry: a mistake only plays the round again.
    Classic: the 1978 toy. It speeds up, and you have 3 seconds for each press. On its start screen, Menu replays your last or longest sequence.
    Add, for two to four: in turn, repeat the sequence and add a step of your own. A mistake puts you out.
    Knockout, for two to four: each presses only their own colours. A colour that is wrong or late is out. The last player in wins.
    Share the buttons, or press B on your own gamepad or phone to take a seat.
simon-standard = Standard
simon-standard-hint = Ten rounds, no hurry
simon-retry = Retry
simon-retry-hint = Mistakes are forgiven
simon-classic = Classic
simon-classic-hint = 1978: faster and faster
simon-add = Add
simon-add-hint = 2 to 4: take turns
simon-knockout = Knockout
simon-knockout-hint = 2 to 4: your own colours
simon-target = Target
simon-target-hint = Rounds needed to win
simon-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
simon-round = Round
simon-round-number = Round { $number }
simon-playing = Playing
simon-replay = Replay
simon-replay-last = Replay last
simon-replay-longest = Replay longest
simon-all-rounds = All rounds
simon-mistakes = Mistakes: { $count }
memory-blink-tagline = Forty levels against the clock
memory-blink-rules =
    Watch the pads, then repeat them before time runs out. Level 5 has five steps, and every tenth level the pace rises. Finish level 40 to win.
    Four toggles make sixteen modes, each with its own high scores.
    Append adds a step to the same sequence; Refresh makes a new one.
    Backward asks for the last step first.
    Quiet takes away the notes, and Same takes away the colours.
memory-blink-standard = Standard
memory-blink-score = Score:{ $score }
memory-blink-all-levels = All levels
toggle-sequence = Sequence
toggle-append = Append
toggle-append-hint = Each level adds a step
toggle-refresh = Refresh
toggle-refresh-hint = All new at each level
toggle-order = Order
toggle-forward = Forward
toggle-forward-hint = Enter it as shown
toggle-backward = Backward
toggle-backward-hint = Enter the last step first
toggle-tones = Tones
toggle-sound = Sound
toggle-sound-hint = Each pad has a note
toggle-quiet = Quiet
toggle-colours = Colours
toggle-diff = Four
toggle-diff-hint = Each pad has a colour
toggle-same = Same
toggle-same-hint = One colour for all pads
memory-blink-mode-form = G and four of 0 or 1, such as G1111

## N-back

nback-tagline = Have you seen that colour before?
nback-rules =
    The centre light shows red, green or blue, again and again. Press when the colour is the one from N colours ago. At level 2, red, blue, red is a match.
    Duel: player 1 has A and player 2 has B. Player 1 presses to begin, then once for each level; player 2 agrees. Then both press when ready.
    The first to press on a match wins a point. Pressing at any other colour loses one. Lead by four to win.
    Solo: press A on each match. Score 80% to go up a level; three rounds under 50% take you down.
    Dual: a place lights up as a letter is spoken. Press A if the place is the one from N steps ago, and B if the letter is.
    Strict: dual by the rules of a study from 2008. Score 90% to go up; under 75% takes you down.
    Handicap: a duel in which each has their own level, and the slower has a head start.
nback-duel = Duel
nback-duel-hint = Tug of war for two
nback-solo = Solo
nback-solo-hint = The level adapts to you
nback-dual = Dual
nback-dual-hint = Places and letters at once
nback-jaeggi = Strict
nback-jaeggi-hint = Dual, as in the 2008 study
nback-handicap = Handicap
nback-handicap-hint = A duel that a child can win
nback-own-level = Your own
nback-own-level-hint = Go on where you were
nback-level-hint = Begin at this level
nback-pace = Pace
nback-pace-hint = A colour every { $seconds } s
nback-normal = Normal
nback-fast = Fast
nback-slow = Slow
level-back = { $level }-back
duel-title = N-back duel
duel-begin = Player 1 begins
duel-choose-level = Choose the level
duel-level = Level
duel-higher = Higher
duel-agree = Agree
duel-ready-question = { $level }-back: ready?
duel-ready = Ready
duel-press-a = Press A
duel-press-b = Press B
duel-even = Even
duel-lead = { $name } leads by { $count }
duel-winner = { $name } wins!
duel-detail = Level { $level }, hits { $left } : { $right }
solo-title = Solo { $level }-back
solo-task =
    { $level ->
        [1] Press A if a colour is
            the one just before
       *[other] Press A if a colour is
            the one { $level } back
    }
solo-task-in-colour =
    { $level ->
        [1] Press when a colour is the same as the one just before.
       *[other] Press when a colour is the same as the one { $level } back.
    }
solo-match = It's a match
solo-left = { $count } left
solo-yes = Yes!
solo-no = No
solo-warm-up = Warm-up
solo-up = Up to level { $level }
solo-stay = Stay at level { $level }
solo-down = Back to level { $level }
dual-title = Dual { $level }-back
dual-task = Same as { $level } back? A for the place, B for the letter.
dual-task-in-colour = When the place or the letter is the same as { $level } back, press its button.
dual-place = Place
dual-letter = Letter
dual-places = Places
dual-letters = Letters
dual-spoken = Spoken
dual-spoken-hint = A buzzer gives each a note
dual-shown = Shown too
dual-shown-hint = If you cannot listen
dual-score = Score
percent-right = { $percent }% right
place-top-left = top left
place-top = top
place-top-right = top right
place-left = left
place-right = right
place-bottom-left = bottom left
place-bottom = bottom
place-bottom-right = bottom right
handicap-head-start = Head start
handicap-level-hint = This player's own level
handicap-for = For { $name }
handicap-suggested = Suggested for { $name }
handicap-none-hint = Neither has one
handicap-no-past = Play a duel for a suggestion

## Span

span-tagline = How long a path can you remember?
span-rules =
    The Corsi block test. Watch the blocks light up, then choose them in the same order: tap them, or point with the pads and press A.
    After a practice you have two tries at each length, from two up. It ends when both tries fail.
    Your span is the longest that you got right. The total is your span times your right tries.
    Backward asks for the last block first.
span-task = Watch the blocks, then choose them in order.
span-task-backward = Watch the blocks, then choose them from last to first.
span-block = Block { $number }
span-result = Your span
span-total = Total score { $total }
span-title = Span

## Calm

calm-tagline = Raise the sun with a headset
calm-rules =
    Put on an EEG headset and sit still. While you do well the sun rises, the lights glow and the sound climbs.
    It follows the state that you calibrated, or one band of your EEG against your first twenty seconds. The goal moves with you, so it can always be reached. Blinks and a tight jaw earn nothing.
    At the end you see what changed against your first twenty seconds. There is no high score. This is a game: it measures and treats nothing.
calm-follow = Follow
calm-relaxed = Relaxed
calm-alpha = Alpha
calm-theta = Theta
calm-beta = Beta
calm-trained-hint = As you calibrated it
calm-band-hint = Needs no calibration
calm-minutes = Minutes
calm-minutes-hint = How long you sit
calm-eyes = Eyes
calm-open = Open
calm-open-hint = Watch the sun
calm-closed = Closed
calm-closed-hint = Follow the sound
calm-task = Sit still, and let the sun come up.
calm-task-closed = Shut your eyes, and let the sound rise. A bell ends it.
calm-needs-headset = Put on a headset
calm-no-bands = This headset has no bands
calm-baseline = Finding your baseline
calm-still = Keep still
calm-day = The sun is up
calm-night = The sun is low
calm-missing = No signal
calm-simulated = { $target }, simulated
calm-rose = It went up
calm-fell = It went down
calm-unchanged = No clear change
calm-too-little = Too little signal
calm-at-first = Baseline
calm-afterwards = Afterwards
calm-change = Change
calm-clean = Clean signal { $percent }%
calm-title = Calm

## Party and Today

playlist-next = Next: { $part }
playlist-goal-reached = Goal reached!
party-tagline = A mix of games, each at your own level
party-rules =
    Quick: two to four play seven quick games at once, each at their own level. Each game is worth your share of right answers, and the finale counts double. With too few gamepads or phones, you have races on A and B, and short turns.
    Short and Long: each takes a turn at a memory game, with a goal just above their usual, and a turn at n-back, at their own level. A turn is worth up to 100 points.
    Then everybody plays Simon's knockout, for up to 50 more. It also settles a tie.
    Pass one controller round, or press B on your own gamepad or phone to take a seat.
party-short = Short
party-short-hint = Three games
party-long = Long
party-long-hint = Five games
party-quick = Quick
party-quick-hint = Everybody plays at once
party-seats = Take a seat each, or share
party-race = A: { $name }, B: { $other }
party-leader = { $name } leads
party-finale = Finale: double!
party-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
party-turn = { $name } plays { $game }
party-turn-with-goal = { $name }, { $game } to { $goal }
today-tagline = About ten minutes, at your own levels
today-rules =
    About ten minutes of n-back, other memory games and quick games, in a new mixture each time. At the end you see each score beside your usual.
    Each game is kept as you finish it, so you can stop when you like.
    The calendar marks every day on which you played anything. A streak goes on over one missed day.
today-daily = Ten minutes
today-usual = usually { $score }
today-done = Done for today
today-first = A first mark
today-above = Above your usual
today-as-usual = Much as usual
today-below = Below your usual
calendar = Calendar
calendar-weekdays = M T W T F S S
calendar-streak = Streak: { $count }
calendar-level = { $mode } level: { $level }
calendar-no-level = No n-back lately
calendar-no-date = The date is not known. Open the console in a browser once.
calendar-guest = Play under your name to have one.
calendar-reading = One moment
calendar-about = Any game marks a day, and Today gives it a star. A streak goes on over one missed day.
calendar-day =
    { $count ->
        [one] { $date }: { $count } game
       *[other] { $date }: { $count } games
    }
calendar-daily-level = Daily n-back level
calendar-daily-level-about = The mean of each day's rounds.
party-title = Party
today-title = Today

## BrainStation

brainstation-tagline = Tiny cartridge games, and your own
brainstation-rules =
    A console within the console, whose games are cartridges written in the Brain language.
    Human Jump: up and down dodge the monsters.
    Star Guard: up and down aim, and A fires. Three invaders past you end it.
    Quick Sums: green if the sum is right, red if it is wrong, before the fuse burns down.
    Write your own in the browser's Workbench.
cartridge-game = Game
cartridge-game-over = Game Over
cartridge-broken = Broken: { $problem }
cartridge-fault = Cartridge fault
cartridge-back = Back to the menu
cartridge-human-jump = Up and down dodge
cartridge-quick-sums = Green if right, red if wrong
cartridge-star-guard = Up and down aim, A fires

## Arcade

arcade-tagline = Snake, Pong, and your own in Lua
arcade-rules =
    Small games written in Lua. The line under each says how it is played.
    In a game for several, each gamepad or phone takes a seat with B, and A starts.
    Change any of them, or write your own, in the browser's Workbench.
arcade-choices = { $list }, { $next }
arcade-players = for { $count }
arcade-players-hint = A pad or a phone each
arcade-mode-hint = Each has its own scores
arcade-headset = Played with a headset
quick-title = Quick games
quick-tagline = Twelve little games, at your own level
quick-rules =
    Twelve games of about half a minute. Watch the hand before you start, and answer with the pads before the bar runs out.
    Each right answer makes the next question a little harder, and a wrong one makes it easier, so you get about four in five.
    Alone, a hard question is worth more, and a wrong answer costs points. Seven in ten wins.
    With a gamepad or phone each, up to four play at once, and the best share of right answers wins.
quick-usual = Usual
quick-usual-hint = About half a minute
quick-short = Short
quick-short-hint = Twenty seconds
quick-race = Race
quick-race-hint = For two, on A and B
challenge-title = Challenge
challenge-tagline = A new game each day, the same for everybody
challenge-rules =
    Each day has one of the quick games. Everybody begins at its first level, with the same questions.
    Try as often as you like. Your best score of the day counts.
    A console that does not know the date keeps one challenge, until you open it in a browser.
measure-accuracy = Right answers
measure-accuracy-about = The share of a cartridge's trials that were answered rightly.
measure-answer-about = The median of the right answers. Wireless buttons are slower, so they have a line of their own.
measure-figure = The cartridge's own measure
measure-figure-about = The first figure that the cartridge gives with measure(). The export has them all, by name.
# A cartridge's own words. Put your language's code between the quotes.
in-each-language =
    { "en" ->
       *[en] { $en }
        [de] { $de }
        [es] { $es }
        [fr] { $fr }
    }

## MindZone

mindzone-tagline = A shooter that your attention powers
mindzone-rules =
    Up and down move, left and right turn, and A fires. Hold B to step sideways.
    In attention your shots are five times as strong, and you slowly heal. It comes from a headset, or you earn it: tap B when the colour on your gun is the same as the one before. A wrong tap drains it.
    Arena: there is no way out. Score all you can.
    Dungeon: ten floors. On each, find the key and then the stairs. Blue doors, hidden chests and the last enemy's shield yield only to attention; a crystal lends you some. Do not stay in one place.
    A run is kept at every staircase. With two players, one shoots and the other is the mind.
attention = Attention
neutral = Neutral
mindzone-headset = Headset
mindzone-headset-hint = Or plain shots without one
mindzone-practice = Practice
mindzone-practice-hint = On and off every 5 seconds
mindzone-simulated = Simulated
mindzone-earned = Earned
mindzone-earned-hint = Match the gun's colours
mindzone-map = Map
mindzone-arena = Arena
mindzone-arena-hint = One room, and no way out
mindzone-dungeon = Dungeon
mindzone-dungeon-hint = Ten floors to explore
earned-match = Match
earned-one-hint = The colour just before
earned-two-hint = Harder, and earns more
team-alone-hint = You do it all
team-hint = One shoots, one is the mind
team-first = Who shoots?
team-second = Who is the mind?
dungeon-mode = Dungeon, { $difficulty }, { $source }
dungeon-headset-hint = Or earned, without one
dungeon-difficulty = Difficulty
dungeon-easy = Easy
dungeon-easy-hint = An arrow shows the way
dungeon-normal = Normal
dungeon-normal-hint = Find your own way
dungeon-hard = Hard
dungeon-hard-hint = Crowded, with few potions
dungeon-run = Begin at
dungeon-resume-hint = Take up your run
dungeon-new-hint = Start a new run
dungeon-floor = Floor { $floor }
dungeon-floor-of = Floor { $floor }/{ $floors }
dungeon-power = Power { $count }
dungeon-armour = Armour { $count }
dungeon-go-down = Go down
dungeon-rest = Rest
dungeon-rest-advice = You can leave here, and take up this run later.
dungeon-has-key = You have the key
dungeon-needs-key = This door needs the key
dungeon-needs-attention = This door needs attention
dungeon-escaped = You escaped!
dungeon-detail = Floor { $floor }, { $minutes } min
mindzone-no-headset = No headset
mindzone-health = Health { $health }
mindzone-kills = Kills { $count }
mindzone-damage = Damage { $damage }
mindzone-detail = { $seconds } s, aim { $percent }%
mindzone-lost = Headset lost
mindzone-waiting = The game is waiting
mindzone-waiting-because =
    { $cause }.
    The game is waiting.
mindzone-go-on = Go on without it

## Devices

device-add = Add a device
device-on = on
device-off = away
device-connected = Connected
device-away = Away
device-with-battery = { $state }, battery { $percent }%
device-gone = That device has gone.
device-fit = Fit and calibrate
device-record = Record the EEG
device-stop-recording = Stop recording
device-assign = Assign buttons
device-pair-again = Pair again
device-forget = Forget
forget-question = Forget?
forget-question-body =
    { $name }
    will stop working
pair-again-question = Pair again?
pair-again-question-body =
    { $name }
    is forgotten first
searching = Searching
searching-body = Hold the device's pairing button until its light flashes.
search-choose = Choose one
search-pairing = Pairing
search-done = Done
search-failed = Not paired
search-over = Search over
search-over-body = Nothing was paired.
search-again = Search again
welcome = Welcome
welcome-body = To add a gamepad, hold its pairing button until its light flashes.
welcome-pairing = Pairing { $name }
phone-question = Let it play?
phone-question-body =
    { $name }
    wants to be a controller
phone-no = No
phone-accept = Accept
assign-press = On this gamepad, press
assign-stop = Stop, or just wait
assign-up = D-pad up
assign-right = D-pad right
assign-down = D-pad down
assign-left = D-pad left
assign-bottom-button = bottom button
assign-right-button = right button
assign-left-button = left button
assign-top-button = top button
device-ready = { $name } is ready.
headset-paired = { $name } is paired. Put it on, and choose it under Devices to check its fit.
device-turned-away = { $name } was turned away.
device-forgotten = { $name } is forgotten.
gamepad-knows-buttons = { $name } knows its buttons.
gamepad-busy = A game is in play, or another gamepad is being taught. Finish that first.
gamepad-away = That gamepad is not connected. Switch it on, and try again.
assign-start = Start
devices-too-many-commands = Too many commands are waiting. Try again in a moment.
devices-not-in-use = That kind of device is not in use. Check the config.
devices-interrupted = That was interrupted at the console. Try again.
devices-root-only = the running service has the radio, and obeys only root; use sudo

script-message = Message
script-added-players = added as new players: { $names }; if that is a slip, use `mindcade players remove`
script-muted = the console's sound is off; switch it on in Settings to hear tones
script-no-screen = no screen is showing the console; connect one, or open the console in a browser
script-not-allowed = the running console takes scripts only from root and from its own account; use sudo
script-game-under-way = a game is under way; try again once it is over or has been left
script-calibrating = a headset is being calibrated; try again afterwards
script-private-page = a private page is open on the console; try again once it is closed
script-class-paused = the class is paused; try again once it has been resumed
script-name-held = a device holds this player's name, so no script may press for them; release the name on the Class page
script-unknown-player = there is no player called { $name }; add them with `mindcade players add`
script-bad-pitch = that pitch cannot be played; give one from { $min } to { $max } Hz
script-bad-length = that length is out of range; give one from 1 ms to { $seconds } s
script-bad-message = that message cannot be shown; give 1 to { $max } characters, with no control codes
script-too-many = too many scripts are using the console at once; run fewer, and try again
script-stopped = the console has stopped; start it, and try again

## Wired parts

lcd-see-screen = See the screen
lcd-start = A: start
lcd-duel-level = A: +1  B: agree
lcd-duel-both = Press A and B
shortfall = Cannot play that
shortfall-picture = This game needs an OLED, a TV or a browser.
shortfall-centre = This game needs a coloured centre light, an OLED, a TV or a browser.
shortfall-one-colour = Plain LEDs cannot all be one colour. Choose different colours.
wiring-learn = Learn the wiring
wiring-question = Learn the wiring?
wiring-question-body =
    You will press
    each button in turn
wiring-press = Press { $button }
wiring-button-body = If you have no such button, just wait.
wiring-player = player { $number }
wiring-menu = menu
wiring-light = Light { $number } of { $count }
wiring-light-body = Press the button whose light is on. If none is, wait.
wiring-light-body-or-menu = Press the button whose light is on. If none is, wait. Menu skips.
wiring-save-body = That saves it. Buttons: { $buttons }. Lights: { $lights }.
wiring-no-button-body = No { $colour } button was found. Save anyway, or wait.
wiring-no-light-body = No { $colour } light was found. Save anyway, or wait.
wiring-saved = Saved
wiring-saved-body = The console now uses this wiring.
wiring-not-saved = Not saved
wiring-unconfirmed = Nobody confirmed it, so the wiring is as it was.
wiring-no-buttons = No press came. Each button must join a pin to ground.
wiring-failed = Something failed. The log says what.
wiring-lent = The doctor has the parts. Try again when it has finished.

## Headsets

connecting = Connecting
connecting-body = Switch the headset on.
calibrate = Calibrate (2 minutes)
calibrating = Calibrating
calibrating-body = The console waits until the headset is calibrated.
calibrating-stop = Stop
calibrated = Calibrated
calibrated-body = Right { $percent }% of the time, on blocks that it did not learn from.
calibrated-without = Right { $percent }%, on { $used } of { $all } electrodes. With all it would do better.
calibrate-again = Calibrate
recalibrate-question = Replace?
recalibrate-question-body =
    { $name }
    is calibrated already
recalibrate = Replace
recentre = Rest 15 s
recentred = Ready
recentred-body = Your calibration now suits how the headset sits today.
not-calibrated = Not calibrated
still-calibrated = Still calibrated
near-chance = Near chance
near-chance-body = Right { $percent }% of the time. A guess is right 50%.
keep-it = Keep it
calibration-block = Block { $block } of { $blocks }
count-down = Count down
count-down-advice = Again and again, silently
relax = Relax
relax-advice = Eyes open, jaw loose
fit-accuracy = Calibrated, { $percent }%
fit-battery = Battery { $percent }%
fit-loss = Packet loss { $percent }%
fit-electrodes = Uses { $used } of { $all }
contact-good = good
contact-fair = fair
electrode-problem = The { $electrode } is { $problem }
electrode-problem-short = { $electrode } is { $problem }
mind-attention = attention
mind-neutral = neutral
electrode-left-ear = left ear
electrode-right-ear = right ear
electrode-left-forehead = left forehead
electrode-right-forehead = right forehead
contact-flat = flat
contact-loose = loose
contact-noisy = noisy
loss-bad-fit = Check how it fits
loss-noise = Relax your jaw
loss-silence = It has gone quiet
loss-disconnected = It is out of touch
loss-unknown = There is no signal
loss-uncalibrated = Calibrate it in Devices
calibration-too-little = Under { $seconds } clean seconds of { $state }. Keep still, and give it at least 30.
calibration-tense = Muscles were much tenser during attention. Keep jaw and forehead loose, and try again.
calibration-lagging = The signal comes about { $seconds } seconds late. Move nearer, or use another link, and try again.
recentre-fit-changed = The fit of the { $electrode } electrode has changed too much. Adjust it, or calibrate again.
recentre-too-little = Too little of the rest was clean. Keep still for { $seconds } seconds, and try again.
lsl-none = No EEG stream answers. Start it, on this network.
lsl-other-names = No stream is called { $name }, only { $streams }. Change lsl under [headset].
lsl-several = Several streams answer. Choose one under Devices: { $streams }.
lsl-chosen-away = The chosen stream does not answer. Start it, or choose another under Devices.
lsl-wrong-rate = The stream states { $stated } Hz, but has about { $real }. Send raw EEG, at its true rate.
lsl-stopped = The stream has stopped. Start it again.
osc-waiting = In Mind Monitor, stream OSC to { $address }, port { $port }.
calibration-failed = Training failed. Try again.
calibration-dropped-out = The headset dropped out. Try again once it is back.
calibration-patchy = Most of the signal never came. Move closer, and try again.
calibration-too-small = The signal is too small to be EEG. Send it in microvolts.
headset-none = There is no headset. Add one under Devices.
headset-gone = That headset has gone. Choose another.
headset-off = The headset is sending nothing. Switch it on first.
headset-silent = It is sending nothing. Check that it is on, charged and near.
headset-in-use = It does not answer. Switch it on, and close any app that is using it.
headset-battery = It does not answer. Switch it on, and check its battery.
headset-hung-up = It has hung up. Check that it is on and near.
headset-refused = It refused the console. Choose Pair again.
recording-needs-player = Only a named player's raw EEG can be recorded. Choose a player.
calibration-in-game = A game is under way. Leave it, then calibrate.
calibration-exists = This player is calibrated already. Calibrate again, and agree to replace it.
calibration-other-wearer = Somebody else has the headset now. Check who is chosen, and try again.
eeg-file-ended = The recording has ended.
electrode-forehead = forehead
electrode-with-label = { $name } ({ $label })
calibration-electrode-fault = The { $electrode } electrode was { $problem }.
calibration-bad-electrodes = { $faults } Make it touch bare skin, keep still, and try again.
calibration-of-neutral = neutral
calibration-of-attention = attention
calibration-not-saved = It works for now, but was not saved: { $detail }. Check the disk.
calibration-none-to-keep = There is no calibration to keep. Calibrate again.
lsl-cannot-search = Cannot search: { $detail }. Check the network.
lsl-unusable = Cannot use the stream: { $cause }.
lsl-format = its values are of a kind that cannot be read; send float32
lsl-protocol = it does not speak LSL 1.10; update its liblsl
montage-channels = it needs from 2 to 32 channels of EEG, and has { $count }
montage-rate = its sample rate is about { $rate } a second, and raw EEG needs 125 to 1000; record or export it at such a rate
montage-lacks = it has no column for { $channel }; use the same headset throughout
montage-other-rate = its sample rate is about { $rate } a second, where { $needed } is needed; use the same headset throughout
osc-cannot-listen = Cannot listen on port { $port }: { $detail }. Choose another as osc under [headset].
serial-forbidden = Cannot open { $device }. Add this user to the dialout group.
serial-missing = Cannot open { $device }. Plug it in, or change serial under [headset].
serial-cannot-write = Cannot write to the dongle. Let this user write to its device.
eeg-file-unusable = Cannot replay { $file }: { $cause }.

## The classroom

name-in-use = in use
ask-teacher = Ask the teacher
ask-teacher-body = Only the teacher can do that, or let you see it.
class-paused-body = Look at the teacher. Your game will wait.
crowded = Full for now
crowded-body = Too many are playing { $game }. Try again when somebody has finished.
distribution-key = How many players reached each score
join-first = 1. Join the Wi-Fi
join-second = 2. Open the console
join-stay-short = If Android finds no internet, stay connected.
join-stay = If Android says that this Wi-Fi has no internet, choose Connect anyway, or Stay connected.
hotspot = Hotspot
hotspot-on = On
hotspot-off = Off
hotspot-on-body =
    Make its own Wi-Fi?
    It takes 7 to 10 devices.
hotspot-off-body =
    Close its own Wi-Fi?
    Its devices will drop.

## The Play page

page-progress = Progress
page-workbench = Workbench
page-eeg = EEG
page-panel = Panel
page-more = More
page-this-device = This device
page-room-console = The room's console
page-full-screen = Full screen
page-leave-full-screen = Leave full screen
page-close = Close
page-connecting = Connecting…
page-reconnecting = Reconnecting…
page-stalled = Waiting for the console…
page-socket-relayed = This page has loaded, but its live link to the console is blocked. On an iPhone or iPad, iCloud Private Relay does that to an address made of numbers.
page-open-by-name = Open { $address } instead
page-socket-blocked = This page has loaded, but its live link to the console is blocked. Switch off any VPN, proxy or iCloud Private Relay for this network.
page-link-lost = The link to the console is lost, so this page may be out of date. Reconnecting…
page-digits = Digits: { $digits }
page-digits-blank = Digits: blank
page-green = Green, up
page-yellow = Yellow, left
page-red = Red, right
page-blue = Blue, down
page-a = A, player 1
page-b = B, player 2
page-player-1 = Player 1
page-player-2 = Player 2
page-menu = Menu
page-keys-pads = pads
page-keys-mouse = Click the picture to aim with the mouse
page-muted = The console is muted
page-muted-body = Switch its sound on in Settings. This button mutes only this browser.
page-code = Code
page-code-title = Enter the console's code
page-code-body = Choose Browser in the console's menu to see it. On a console with no screen, press blue.
page-code-waiting = Waiting for the code
page-join = Join
page-download-look = Look for { $file } in your downloads.
page-download-keep = Look for { $file } in your downloads. If the browser asks, choose Keep.
page-download = Download

## The Devices dialog and the EEG page

dialog-known = Known devices
dialog-found = Devices found
dialog-ready = ready to pair
dialog-pairing = pairing…
dialog-asking = wants to be a controller
dialog-connected = connected
dialog-gamepad = gamepad
dialog-phone = phone
dialog-module = module
dialog-headset = headset
dialog-searching = Searching. Hold the device's pairing button until its light flashes. On a phone, connect to Mindcade and press a key.
dialog-stop-assigning = Stop assigning
dialog-stop-searching = Stop searching
dialog-assigning = On { $name }, press: { $button } ({ $step } of { $steps })
dialog-none = No devices yet. A gamepad on a cable needs no pairing.
dialog-pair = Pair
dialog-turn-away = Turn away
dialog-use = Use
dialog-from-config = from the config
dialog-on-cable = on a cable
dialog-battery = battery { $percent }%
scope-title = Headset
scope-contact = Contact
scope-record = Record this player's EEG on the console
scope-note = Traces show 4 s and ±60 µV. Recording needs a named player and raw EEG. This is a game, not a medical device.
scope-not-calibrated = not calibrated
scope-loss = packet loss { $percent }%
scope-lost = lost
scope-caption = { $state }, strength { $percent }% · the last minute
scope-none = There is no headset. Add one under Devices on the Play page, or name a stream in the config.
scope-shared = EEG is leaving this console, over LSL, OSC or MQTT.
scope-wearer = Who is wearing it
scope-calibration = Calibration
scope-replace-question = Replace { $name }'s calibration?
scope-replace-note = The new one takes its place for good. If somebody else is wearing the headset, choose their name first.
scope-replace = Replace
scope-unused = not in use
scope-traces = Traces
scope-spectrogram = Spectrogram, the last minute
scope-recordings = Recordings
scope-no-recordings = None yet.
scope-length = { $minutes } min { $seconds } s
scope-no-game = no game
scope-megabytes = { $size } MB
band-theta = theta
band-alpha = alpha
band-low-beta = low beta
band-high-beta = high beta

## The workbench

bench-chooser = Open a cartridge
bench-name = Cartridge name
bench-install = Install
bench-go-there = Go there
bench-undo = Undo
bench-redo = Redo
bench-run = Run
bench-pause = Pause
bench-continue = Continue
bench-step-frame = Step frame
bench-step = Step instruction
bench-sprites = Sprites
bench-sprite = Sprite { $number }, row { $row }, column { $column }
bench-default = { $number } default
bench-tape = Tape
bench-printed = Printed output
bench-source = Source
bench-no-editor = The editor could not be fetched; reload the page.
bench-needs-code = Reload the page, and enter the console's code.
bench-draft = Draft: { $name }, { $date }
bench-open = Open…
bench-new = New cartridge
bench-drop = Drop the changes that are not installed?
bench-drop-yes = Drop them
bench-typed-meanwhile = { $name } was not opened, since you have typed meanwhile.
bench-no-mistakes = No mistakes.
bench-too-large = A cartridge holds at most 256 KiB; shorten it.
bench-installing = Installing…
bench-install-later = Not installed yet. It will be when the link is back.
bench-replace = Replace the installed { $name }?
bench-not-installed = Not installed. Choose another name to keep both.
bench-installed = Installed as { $name }. It is now in BrainStation's menu.
bench-busy = Somebody is in the middle of { $activity } on the console. End it, and run this?
bench-not-run = Not run, since { $activity } is under way.
bench-no-draft = This browser cannot keep a draft; install or download your work.
bench-link-down = The link to the console is down; try again when it is back.
bench-sketch = A sketch holds no sprites; copy its program into a new cartridge.
bench-no-section = Put a line == program == above the program before painting sprites.
bench-state = Frame { $frame }, pointer { $pointer }, { $phase }
bench-stopped = Not running
bench-paused = paused
bench-running = running
bench-over = game over
bench-fault = fault
bench-busy-recording = an EEG recording
bench-busy-game = a game
bench-busy-calibration = a headset's calibration
bench-unknown-request = the console does not know that request; reload the page
bench-new-lua = New Lua game
bench-remix = Remix
bench-remix-about = Pick a game to change. You get a copy of your own, and the game itself stays as it is.
bench-open-file = Open a file
bench-not-a-cartridge = { $name } is not a cartridge. Choose a cartridge's picture, or a .lua or .cart file.
bench-install-file = Install { $name } on the console?
bench-not-now = Not now
bench-installed-lua = Installed as { $name }. It is now in Arcade's menu.
bench-save-picture = Save as a picture
bench-run-in-room = Run in the room
bench-running-in-room = It is now running on the room's console.
bench-rerun = Run on each change
bench-lua-state = Frame { $frame }, { $phase }
bench-variables = Variables
bench-code = Code
bench-map = Map
bench-sounds = Sounds
bench-help = Help
bench-completions = Suggestions
bench-help-line = Put the cursor on a function to see what it does.
bench-primer = The console calls your update() thirty times a second, and your draw() after each. The screen is 320 wide and 180 high, and 0, 0 is its top left corner. You can leave out whatever is marked with ?.
bench-find = Find a function
bench-none-found = No function matches that.
bench-insert = Insert
bench-new-sprite = New sprite
bench-new-map = New map
bench-new-sound = New sound
bench-block-name = Name
bench-bad-name = Choose a name that is still free, with only a to z, digits, _ and -.
bench-copy = Duplicate
bench-delete = Delete
bench-usage = In your code:
bench-broken-block = This one has a mistake. Mend it under Code, from line { $line }.
bench-pencil = Pencil
bench-fill = Fill
bench-scroll = Scroll
bench-eraser = Eraser
bench-empty = empty
bench-shadow = { $colour }, darker
bench-colours = Colours
bench-tiles = Tiles
bench-letter = Another letter
bench-width = Width
bench-height = Height
bench-cell = Column { $column }, row { $row }: { $what }
bench-paint-keys = The arrow keys move, and Space paints.
bench-listen = Listen
bench-voice = Voice
bench-note = Note
bench-pitch = Pitch
bench-rest = rest
bench-length = Milliseconds
bench-add-note = Add a note
bench-remove-note = Remove the note

## Progress

count-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
count-results =
    { $count ->
        [one] { $count } result
       *[other] { $count } results
    }
progress-player = Player
progress-everybody = Everybody
progress-leaderboards = Leaderboards
progress-none = No results yet. Add a player, and play under their name: a guest's games are not kept.
progress-add-player = Add a player
progress-wins = Wins
progress-best = Best
progress-games = Games
progress-game = Game
progress-show-top = Show the top { $count }
progress-show-all = Show all { $count }
progress-no-games = { $name } has not finished a game yet. The charts begin with the first.
progress-partial = Until your name is confirmed on the Class page, you see only what was played on this device.
progress-across = Across
progress-by-date = By date
progress-by-game = By game
progress-sampled = Where a mode has been played very often, its line is an even sample of those games.
progress-undated = Games played while the console did not know the date are left out.
progress-wireless = { $line }, wireless
progress-nothing = Nothing yet. Play { $games }.
progress-nothing-headset = Nothing yet. Play { $games } with a headset.
progress-nothing-duel = Nothing yet. Play a game for two.
progress-timeline = Attention through one game
progress-no-timeline = This game has no timeline.
progress-attentive = Attentive
progress-second = Second
progress-played = { $game }, score { $score }, { $date }
progress-guests = Guests and deleted players
progress-duels = Head to head
progress-against = Against
progress-won = Won
progress-lost = Lost
progress-replay = Replay
progress-replay-hint = Download a script for mindcade sim
progress-latest =
    { $count ->
        [1] Latest game
       *[other] Latest { $count } games
    }
progress-older = Older games
progress-newer = Newer games
progress-when = When
progress-score = Score
progress-date = Date
progress-no-date = date unknown
progress-summary = { $line }: from { $first } to { $last }
progress-export = Export
progress-export-note = Results have a row for each game. Trials have one for each stimulus or second, in the games that keep them.
progress-results-as = Results as { $format }
progress-trials-as = Trials as { $format }
result-give = Move
result-give-title = Who played this game?
result-given = The result is now { $name }'s.
result-delete-question = Delete this result?
result-deleted = The result is deleted.
measure-memory-span = Memory span
measure-memory-span-about = The longest sequence repeated.
measure-level = N-back level
measure-level-about = How many steps back.
measure-d-prime = N-back d′
measure-d-prime-about = How well matches are told from the rest: 0 is guessing, and 3 is nearly perfect.
measure-reaction = Reaction time
measure-reaction-about = The median on matches. Wireless buttons are slower, so they have a line of their own.
measure-place-d-prime = Dual n-back d′: places
measure-letter-d-prime = Dual n-back d′: letters
measure-place-reaction = Reaction time: places
measure-letter-reaction = Reaction time: letters
measure-stream-about = In this stream of dual n-back alone.
measure-total = Corsi total score
measure-total-about = The span times the number of right tries.
measure-above = Time above baseline
measure-above-about = How much of a session's clean signal was above its baseline. By chance alone, that is about half.
measure-change = Change from baseline
measure-change-about = How far a session's usual level was above or below that of its first twenty seconds, on a scale from 0 to 100.
measure-clean = Clean signal
measure-clean-about = How much of a game had a headset's signal that could be used.
measure-share = Share of attention
measure-share-about = How much of a game the headset found attentive.

## The Players page

roster-new-name = New player's name
roster-add = Add
roster-added = Added { $name }.
roster-import = Import a class list…
roster-none = No players yet. Add one above, or import a class list from a spreadsheet.
roster-find = Find a player
roster-tick-all = Tick all
roster-tick = Tick { $name }
roster-name = Name
roster-id = School's id
roster-edit = Edit
roster-edit-one = Edit { $name }
roster-save = Save
roster-hidden =
    { $count ->
        [one] { $count } more is ticked but hidden by the search, and is left alone.
       *[other] { $count } more are ticked but hidden by the search, and are left alone.
    }
roster-move = Move { $players }
roster-moved = Moved { $players }.
roster-duplicates = Players with the same id
roster-duplicates-note = If they are one child, merge them. If not, edit one of the ids.
roster-merge = Merge
roster-merge-question = Which one stays?
roster-merge-note = The one that you choose keeps its name and group, and gets all the results. This cannot be undone.
roster-merged = Merged into { $name }.
roster-delete = Delete { $name }
roster-delete-question = Delete { $name }?
roster-delete-warning =
    { $count ->
        [one] Their { $count } result, replays, EEG models and recordings go too.
       *[other] Their { $count } results, replays, EEG models and recordings go too.
    }
roster-deleted = Deleted { $name }. Only a backup that you downloaded could still hold them.
roster-deleted-title =
    { $count ->
        [1] { $name } is deleted
       *[other] { $name } are deleted
    }
roster-still-held = These backups still hold them:
roster-backups-go = Daily backups go after seven more days of use. Any that you downloaded are yours to delete.

## Importing a class list

import-title = Import { $file }
import-reading = Reading { $file }…
import-store = Import
import-no-name =
    { $count ->
        [one] { $count } row with no name, left out
       *[other] { $count } rows with no name, left out
    }
import-look = Look at these
import-rest = The rest
import-mend =
    { $count ->
        [one] mend or untick { $count } name first
       *[other] mend or untick { $count } names first
    }
import-nobody = nobody is ticked; tick somebody, or cancel
import-changed = the preview has changed; look at it again first
import-done = The list is imported. { $counts }
import-new = New
import-doubtful = New, but doubtful
import-moved = Moved
import-renamed = Renamed
import-updated = Updated
import-known = Already here
import-left-out = Left out
import-was = Until now: { $record }
import-sheet = Sheet
import-encoding = Encoding
import-headings = Headings
import-none = None
import-nothing = Nothing
import-line = Line { $line }: { $text }
import-name-from = Name from
import-then = Then
import-and-then = And then
import-group-then = Joined with
import-no-groups = No groups were found.
import-no-ids = No school ids were found.
import-lack-group =
    { $count ->
        [one] The list gives no group for { $count } pupil.
       *[other] The list gives no group for { $count } pupils.
    }
import-lack-id =
    { $count ->
        [one] The list gives no id for { $count } pupil.
       *[other] The list gives no id for { $count } pupils.
    }
import-other-groups =
    { $count ->
        [one] Column { $columns } might hold groups, but is not read.
       *[other] Columns { $columns } might hold groups, but are not read.
    }
import-other-names =
    { $count ->
        [one] Column { $columns } might hold names, but is not read.
       *[other] Columns { $columns } might hold names, but are not read.
    }
import-other-ids =
    { $count ->
        [one] Column { $columns } might hold ids, but is not read.
       *[other] Columns { $columns } might hold ids, but are not read.
    }
import-tick = Import line { $line }
import-name = Name on line { $line }
import-group-on = Group on line { $line }
import-id-on = School's id on line { $line }
encoding-unicode = Unicode
encoding-western = Western European
encoding-central = Central European
encoding-baltic = Baltic
encoding-cyrillic = Cyrillic
encoding-greek = Greek
encoding-turkish = Turkish
encoding-hebrew = Hebrew
encoding-arabic = Arabic
encoding-vietnamese = Vietnamese
encoding-thai = Thai
encoding-japanese = Japanese
encoding-simplified = Simplified Chinese
encoding-traditional = Traditional Chinese
encoding-korean = Korean
encoding-other = Other

## The Settings page

admin-console = Console
admin-pin = PIN
admin-pin-set-note = A PIN guards adding, renaming and deleting players, exports, backups and these settings, here and on the console.
admin-pin-unset-note = Four digits can guard adding, renaming and deleting players, exports, backups and these settings, here and on the console.
admin-pin-effects = With a PIN, results are private and each device keeps its name. On the Class page you can confirm or release names, or show everybody's results.
admin-pin-change = Change the PIN
admin-pin-add = Set a PIN
admin-pin-remove = Remove the PIN
admin-pin-choose = Choose a PIN
admin-pin-twice = Four digits, twice.
admin-pin-new = New PIN
admin-pin-again = The same again
admin-pin-differ = the two differ; type them again
admin-pin-confirm = Set
admin-pin-done = The PIN is set.
admin-unlock = Unlock
admin-lock = Lock
admin-locked = The PIN guards this.
admin-first-pin = Groups and the school's ids need a PIN, so that pupils cannot see or change one another's records.
admin-console-pin = this needs a PIN, and there is none yet; set one in the console's own Settings, in a browser on the console's machine, or with `mindcade pin`
admin-needs-pin = that needs the PIN, so nothing was changed
admin-dropped = the link to the console dropped; try again
admin-refused = the console refused that, with status { $status }; reload the page
admin-loading = Loading…
admin-sending = Sending { $file }: { $percent }%
admin-muted = This browser is muted
admin-muted-by = By the Sound button on the Play page.
admin-unmute = Unmute
update-title = Version
update-running = This is Mindcade { $version }.
update-note = An update is a file whose name ends in .raucb. The console checks its signature, lets any game finish, and restarts. Scores are kept.
update-choose = Install an update…
update-question = Install this update?
update-question-body = Keep this page open until { $file } has been sent. If the new version does not start, this one comes back by itself.
update-install = Install
update-last = The last update
backup-title = Backups
backup-note = One file holds the players, results, cartridges, settings and EEG models. The console keeps one for each of the last seven days that it was used, but on its own card: download one now and then.
backup-txt = Its name ends in .txt so that Chrome lets it through. It is not text: saving it from an editor would spoil it.
backup-download = Download a backup
backup-download-one = Download { $file }
backup-restore = Restore
backup-restore-one = Restore { $file }
backup-restore-file = Restore from a file…
backup-contents = { $players } and { $results }
backup-checking = Checking the backup…
backup-question = Restore this backup?
backup-whole = It is whole, was made on { $date }, and holds { $contents }.
backup-replaces = It replaces everything here but the PIN and the config file. What is here now is backed up first.
backup-restoring = Restoring…
backup-restored = Restored { $contents }.
backup-never-left = No backup has ever left this card.
backup-left-stick = A backup last left this card for the stick { $name }: { $when }.
backup-left-download = A backup last left this card as a download: { $when }.
stick-title = USB stick
stick-note = Choose a stick, and the daily backup goes there too. No other stick is ever written to.
stick-chosen = The daily backup also goes to { $name }, whenever it is plugged in.
stick-problem = Problem
stick-none = No stick is plugged in.
stick-size = { $size } GB
stick-use = Use for backups
stick-question = Keep backups on { $name }?
stick-warning = Whoever has the stick can read every player's name and results. The files that are on it now are left alone.
stick-back-up = Back up now
stick-writing = Writing to the stick…
stick-written = The backup is on the stick, which is safe to pull.
stick-nothing-yet = The stick is chosen. There is nothing to back up yet.
stick-forget = Forget { $name }
stick-search = Find backups
stick-no-backups = There are no backups on this stick.
stick-offer = You can restore the newest backup of each console that has used the stick.
stick-adopts = From then on, the daily backup goes to this stick too.

## Playing on one's own, and joining

own-switch = Own console or controller…
own-question = How do you want to play?
own-alone = On my own
own-alone-about = A console just for this device.
own-controller = As a controller
own-controller-about = For the room's console, which everybody shares.
own-names = Who are you?
own-guest = A guest
own-not-me = I am not { $name }
own-unconfirmed = Until your name is confirmed on the Class page, you see only what you play here.
share = Phones
share-start = Let phones on this network join
share-stop = Keep it to this computer again
share-closed = Only this computer can play just now. Phones, on the Play page, opens it to others.
share-address = Scan this, or open { $address } and enter { $code }.
share-network = First scan this, or join the Wi-Fi { $name } with the password { $password }.
progress-private = Results here are private. Play on your own under your name, and yours will be on this page.
progress-unlock = See everybody, with the PIN
roster-regroup = Move to a group
roster-regroup-note = Leave it empty for none.
import-group-from = Group from
import-id-from = School's id from
import-group = Their group

## The Class page

class = Class
class-group = Group
class-nobody = Import a class list under Players, and its pupils will be here.
class-lesson = Lesson
class-send = Send the game
class-send-warning =
    { $count ->
        [one] { $count } pupil is in the middle of a game, which will end and not be kept.
       *[other] { $count } pupils are in the middle of a game, which will end and not be kept.
    }
class-sent = Sent { $game }. Anybody who joins in the next twenty minutes gets it too.
class-pause = Pause everyone
class-resume = Let everyone go on
class-release = Release { $name }
class-release-note = The device that has this name loses it, and any game under way. Another can then pick it.
class-release-yes = Release
class-release-all = Release every name
class-release-all-note = Every device asks again who is playing, and games under way end. Do this before tablets go to another class.
class-joining = Joining
class-hotspot-limit = Up to 40 can play on their own. A Pi's own hotspot takes only 7 to 10 devices, so for a whole class use the school's Wi-Fi or any router. It needs no internet.
class-show = Show the code on the TV
class-hide = Clear the TV
class-showing = It is on the room's screens, whenever no game is.
class-privacy = Privacy
class-no-pin = With no PIN, every pupil can open this page and see everybody's results.
class-private = With the PIN set, pupils see only their own results, unless you show the leaderboards.
class-leaderboards = Show leaderboards and everybody's charts
board-summary = Joined: { $joined } of { $all }. Playing: { $playing }. Finished: { $finished }. Yet to pick a name: { $unnamed }.
board-other-games = In another game: { $count }.
board-guests = Guests: { $count }.
board-absent = Not joined
board-joined = Joined
board-ready = Ready
board-playing = Playing
board-paused = Paused
board-finished = Finished
board-away = Away
board-other-game = Another game: { $game }
board-outsiders = Names from outside this group
board-unconfirmed = Not confirmed
board-confirm =
    { $count ->
        [one] Confirm { $count } name
       *[other] Confirm { $count } names
    }
board-confirm-note = Has everybody picked their own name? Once you confirm, each device shows its pupil's earlier results.
results = Results
results-none = The charts begin with the first finished game.
results-game = Results of
results-from = From
results-to = To
results-show = On the TV, with no names
results-print = Print
results-period = From { $from } to { $to }. Games with no date are left out.
results-all-dates = All dates
results-not-played =
    { $count ->
        [one] { $count } has not played: { $names }.
       *[other] { $count } have not played: { $names }.
    }
results-undated =
    { $count ->
        [one] { $count } has played, but only while the console did not know the date: { $names }.
       *[other] { $count } have played, but only while the console did not know the date: { $names }.
    }
results-all-played = Everybody has played.
results-distribution = How many pupils have each best score
results-bin =
    { $count ->
        [one] Score { $scores }: { $count } pupil
       *[other] Score { $scores }: { $count } pupils
    }
results-before-after = Before and after
results-means =
    { $count ->
        [one] The { $count } who played more than once went from { $first } to { $latest }.
       *[other] The { $count } who played more than once went from a mean of { $first } to { $latest }.
    }
results-once = Nobody has played more than once yet.
results-first = First
results-latest = Latest
results-change = Change

## Bluetooth

bluetooth-forbidden = Bluetooth is turned off in the config. Set enabled = true under [bluetooth].
bluetooth-no-service = Bluetooth is not running. Check that there is an adapter, and that bluez is installed.
bluetooth-not-allowed = Mindcade may not use Bluetooth. Add its user to the bluetooth group.
bluetooth-no-adapter = There is no Bluetooth adapter. Plug in a USB one, or use a cable.
bluetooth-off = Bluetooth is switched off. Search for a device to switch it on.
bluetooth-blocked = Bluetooth is blocked. Check any wireless switch, or run rfkill unblock bluetooth.
bluetooth-restarting = Bluetooth is restarting. Wait a moment.
bluetooth-failed = Bluetooth failed ({ $detail }). Try again, or restart the console.
pairing-in-play = Searching would make the game lag. Pause it or finish it first.
pairing-no-search = Nothing can pair just now. Start a search first.
pairing-busy = Another device is pairing. Wait for it, then try again.
pairing-gone = It is no longer there. Switch it on, bring it closer and search again.
pairing-no-answer = It did not answer. Bring it closer, and hold its pairing button again.
pairing-refused = It refused to pair. Hold its pairing button until its light flashes, and try again.
pairing-wrong-kind = It is not the kind of device that it seemed to be. Choose another.
bluetooth-no-such-adapter = The adapter { $adapter } is not there. Plug it in, or change adapter under [bluetooth].
pairing-phone = A phone tried to pair. An iPhone needs a BlueZ setting: see docs/playing/controllers.md.
bluetooth-simulated = The simulator has no Bluetooth. Run the console itself.

## Errors in names, the PIN and stored data

store-no-player = there is no player called { $name }; `mindcade players list` shows who there is
store-name-taken = there is already a player called { $name }; choose another name
store-player-gone = that player is gone; reload the page
store-result-gone = that result is gone; reload the page
store-id-taken = that id belongs to { $name }; merge the two players, or correct that one's id first
store-same-player = a player cannot be merged into themselves; choose two players
store-import-changed = the players have changed since the list was checked, and nothing was imported; check it again
store-disk-full = the disk is full; free some space
store-read-only = the data folder is read-only or belongs to someone else; check the disk, use sudo, or give --data-dir
store-locked = another program has the database locked; close it and try again
name-error-empty = a name cannot be empty; give at least one visible character
name-error-too-long = a name holds at most { $most } characters; shorten it
name-error-control = a name cannot contain the control character { $character }; remove it
name-error-guest = the name Guest is kept for play without saving; choose another
pin-error-digits = a PIN is four digits; type exactly four
pin-error-wrong = that is not the PIN; if it is forgotten, run `mindcade pin clear` on the console
pin-error-too-many = there have been too many wrong PINs; wait a minute
store-too-new = the database has format { $format }, which is newer than this release reads, and was left untouched; update Mindcade
store-damaged = the database is damaged; restart Mindcade, which sets it aside and restores its last good copy
store-moved = the database has been moved or deleted meanwhile, and nothing was changed; try again
store-stopped = Mindcade is stopping, and nothing was changed; try again once it is back
store-failed = { $cause }; check the disk and the data folder
store-file-in-the-way = a file is in the way of the data folder
store-cannot-open = the database cannot be opened
file-missing = there is no such file; check the path
file-not-ordinary = this is not an ordinary file; give the path of one
file-too-large = the file is over the limit of { $most } KiB; check that it is the right one
file-not-text = this is not a text file; save it as plain text, in UTF-8
file-unreadable = { $detail }; check the path and its permissions

## Errors in backups

backup-not-ours = this is not a Mindcade backup; give a file made by backup
backup-cut-short = this is not a Mindcade backup, or is cut short; give a whole file made by backup
backup-damaged = the backup is damaged ({ $detail }); copy it again, or use another
backup-newer = the backup is from a newer release; update Mindcade
backup-gone = that backup is gone; reload the page
restore-gone = that restore is done, or has waited too long; choose the backup again
restore-game-in-room = a game is under way on the room's console; leave it, and try again
restore-players-in-game = these are in a game: { $names }; wait for them or release their names, and try again
backup-during-restore = a restore has not finished; back up once it has
backup-cannot-read = cannot read { $file }: { $detail }; check its permissions
backup-too-many-files = a backup holds under { $most } files and { $size } MiB of their names; move some out of the data folder
backup-over-files = it has over { $most } files
backup-stray-file = { $file } does not belong in it
backup-lost-file = { $file } is missing from it
backup-bad-database = its database fails its checks
backup-bad-checksum = a file in it fails its checksum
restore-mount-point = { $folder } is on a disk of its own; unmount it, and try again
restore-not-empty = a player has been added meanwhile, so nothing was restored; restore from Settings in a browser
stick-wrong-format = the stick is formatted as { $format }; copy its files elsewhere, and format it as exFAT or FAT32
stick-no-format = the stick is not formatted; format it as exFAT or FAT32
stick-absent = it is not plugged in; plug it in, or choose another stick
stick-not-the-same = the stick that is plugged in lacks this console's folder; if it is the right one, choose it again
stick-gone = the stick has been pulled out; plug it in, and try again
stick-full = the stick is full; free some space on it, or choose another
stick-read-only = the stick is write-protected; slide its switch, or choose another
stick-in-use = something else has the stick mounted; unmount it, and try again
stick-hung = the stick does not answer; pull it out, and plug it in again
stick-cannot-mount = the stick cannot be opened; repair it on a computer, or choose another
stick-failed = the stick has failed ({ $detail }); plug it in again, repair it on a computer, or choose another
stick-switched-off = USB sticks are switched off here; run `sudo systemctl enable --now mindcade-stick.socket`
stick-root-only = only root and the service may use a stick; use sudo

## Errors in a class list

class-list-rows = it has over { $most } rows; split it, or check that it is the right file
class-list-no-column = no column looks like names; put Name above the right one, or choose it by its number
class-list-no-names = there are no names in it; put one player on each row
class-list-xls = this is an .xls workbook, or one with a password; in the spreadsheet, save it as .xlsx or CSV
class-list-not-text = this is neither a workbook nor plain text; in the spreadsheet, save it as CSV or .xlsx
class-list-broken = this is not a whole .xlsx or .ods workbook ({ $detail }); in the spreadsheet, save it as CSV
class-list-too-large = this workbook is too large; copy the names to a new one, or save it as CSV
class-list-no-reader = workbooks cannot be read just now ({ $detail }); try again, or save it as CSV
row-title = it is a title
row-remark = it is a remark
row-label = it is a label
row-nobody = it names nobody
row-continued = it continues the row above
row-teacher = it is a teacher or an organiser
row-lacking = it lacks what the pupils' rows have
row-namesake = line { $line } has the same name; if they are two people, tell them apart
row-lost-letters = letters seem to be lost
row-unlike = it is unlike a name
row-half = it is half a name
row-player = a player has this name already; if this is somebody else, add an initial
row-above = this name is above too; if they are two people, add an initial
row-id-repeated = another row has the same id; correct one, or import without the ids
row-id-stored-twice = the players { $name } and { $other } have the same id; merge them, or correct one's id
row-id-of-other = this id belongs to { $name }; if that is the same pupil, rename them first, and otherwise import without the ids
row-name-kept = another player has this name, so this one stays { $name }
row-other-id = the player of this name has the id { $id }; if this is somebody else, add an initial, and otherwise correct the id
class-list-wide = line { $line } has { $most } columns or more; put one player on each row
class-list-columns = its columns are 1 to { $width }; choose among those
class-list-empty-line = line { $line } is empty; choose the line of the headings, or 0 for none
class-list-encoding = no encoding is called { $name }; try utf-8, windows-1250, windows-1252 or shift_jis
class-list-sheet = it has no sheet called { $name }; choose among { $sheets }

## Refused requests

recording-gone = that recording is gone; reload the page
replay-gone = that replay is gone; choose a later game
code-wrong = That is not the code. Look at the console's Browser page.
code-too-many = Too many wrong codes. Wait a minute, then try again.
game-under-way = a game is under way; leave it, and try again
needs-pin = that needs the PIN; give it, or ask whoever looks after the console
needs-first-pin = a class list is kept behind a PIN; choose one first
needs-console-pin = a class list is kept behind a PIN; set one with `mindcade pin set`, or in the console's own Settings
needs-code = that needs the code; look at the console's Browser page
sharing-elsewhere = who may join is set on the console's own machine; change it there, or in the config
request-interrupted = the link dropped part-way; try again
request-too-large = the file is over the limit of { $most } MiB; check that it is the right one
consoles-full = All { $most } consoles are in use. Wait for one to be free, or ask the teacher to release a name.
results-none-to-show = there are no results to show; choose another game, group or date
request-failed = something went wrong ({ $detail })
request-no-route = there is no such route; check the address
request-unknown = the console does not know that request ({ $detail }); reload the page
request-no-setting = there is no such setting; reload the page
request-no-edf = cannot make EDF of { $name }: { $cause }
request-too-many-streams = Too many browsers are connected; close one and try again.
game-unknown = there is no game { $name }; use { $known }
option-unknown = { $key }= does not apply here; use { $known }
option-bad-value = { $key } cannot be { $value }; use { $allowed }

## Bulletins of the SD image

wifi-none = No Wi-Fi
wifi-no-adapter = This Pi has no working Wi-Fi adapter. Games work without it, and so does a cable.
wifi-no-address = The network was joined, but gave no address. Restart the router.
wifi-wrong-password = The password is wrong. Type it again in its file on the card.
wifi-cannot-join = Cannot join. Check the router, and the name, password and country on the card.
wifi-wrong-login = The login was refused. Check identity and password in wpa_supplicant.conf.
wifi-wrong-server = The server's certificate is not the one in wpa_supplicant.conf. No password was sent.
wifi-no-wpa3 = This Wi-Fi chip cannot use WPA3. Allow WPA2 too, on the router and on the card.
power-off = Switching off
power-off-body = This Pi stays powered after the console switches off. Unplug it once the screen is dark.
safe-mode = Safe mode
safe-mode-body = Your own units are left out. To use them again, take safe_mode = on out of mindcade.txt.
own-units-failed = Units left out
own-units-failed-body = Yours stopped { $unit } from starting. Mend { $file }, and reboot.
own-units-failed-remedy = Until then, safe_mode = on in mindcade.txt starts without them.
card-damaged = Card damaged
card-damaged-body = Its scores cannot be read, and are left untouched. You can play, but nothing is saved.
update-undone = Update undone
update-undone-body = Version { $version } did not start, so the one before is back. Scores are kept.
update-restart-later = Restarting after this game
hotspot-failed = No hotspot
hotspot-failed-body = This Pi's radio would not start one. Switch the console off and on, or use a router.
wifi-no-firmware = This Pi's Wi-Fi chip needs firmware that we cannot ship. Games work without it. See the manual.
update-receiving = Receiving an update
update-checking = Checking the update
update-progress = Updating { $percent }
update-restarting = Restarting
update-on-trial = Version { $version } is on trial. The console keeps it if it starts properly, and otherwise goes back to the one before.
update-kept = Version { $version } started properly, and is kept.
update-under-way = another update is under way; wait for it
update-still-on-trial = this version is still on trial; try again in a minute
update-boot-files-on-trial = new boot files are still on trial; try again in a minute
update-waiting = another version is waiting to start; reboot first
update-interrupted = the update was cut off before it was installed; send it again
update-not-a-bundle = that file is not an update; give the one whose name ends in .raucb
update-no-room = the update does not fit in the console's free memory; restart the console, and try again
update-damaged = the update is unsigned, altered or cut short, and was not installed; fetch or copy it again
update-other-device = the update is for another kind of device, and was not installed; give one of Mindcade's
update-other-key = the update was signed with another key, and was not installed; if it is your own build, copy image/keys/certificate.pem to the card
update-key-private = the card holds a private key, which anybody could copy from it; delete that, and put only image/keys/certificate.pem there
update-key-unreadable = certificate.pem on the card cannot be read as a certificate; copy image/keys/certificate.pem there again
update-key-for-wifi = the certificate on the card is the Wi-Fi's, and is not trusted for updates; for your own build, put image/keys/certificate.pem in a folder keys on the card
update-older = version { $version } is older than the one that is running, and was not installed; going back takes SSH
update-not-written = the update could not be written, so the running version stays; journalctl -u rauc has the cause
update-not-offered = this console takes no updates from a browser; install a newer package, or use SSH
boot-files-updating = Updating the boot files
boot-files-not-updated = Boot files not updated
boot-files-no-room = This card has no safe room for them. Scores are kept. Back up, then flash it again.
boot-files-not-written = They could not be written, so the old ones stay. It tries again at the next start.
boot-files-undone = Boot files undone
boot-files-undone-body = The new ones did not start, so the old ones are back. Scores are kept.

## Mistakes in the SD image's set-up

set-up-mistake = Set-up mistake
set-up-line = { $file }, line { $line }: { $cause }.
set-up-unknown = there is no such setting; check its spelling
set-up-form = write a name, = and a value, all on one line
set-up-zone = give a time zone such as Europe/London
set-up-password = a Wi-Fi password has 8 to 63 letters
set-up-hostname = use only letters, digits and hyphens in the hostname
set-up-language = give a language that is listed in the file, such as de
set-up-hotspot = the hotspot is either on or off
set-up-safe-mode = safe mode is either on or off
set-up-user = use only letters and digits in the user name
set-up-ssh-key = an SSH key is the whole line of a .pub file
set-up-wifi-name = a Wi-Fi name has at most 32 letters
set-up-country = give the country as two letters, such as GB
set-up-one-network = more networks go in wpa_supplicant.conf
set-up-twice = a setting is given twice, and the last is used
set-up-hash = the # is part of the value; if not, type it again in quotes
set-up-login = a login goes in wpa_supplicant.conf. Its password is wiped here
set-up-supplicant-says = wpa_supplicant: { $detail }
set-up-braces = a network opens and closes with a brace, each on its own line
set-up-quote = end the line with the closing quote
set-up-open-with-psk = NONE is for an open network; remove it, or the psk
set-up-forbidden = the console does not allow this setting; remove it
set-up-long-line = a line has at most { $most } letters
set-up-many-networks = give at most { $most } networks
set-up-no-ssid = give this network's name in ssid
set-up-no-secret = give this network a psk, or an identity and a password
set-up-type-again = this password was wiped; type it again
set-up-eap = use PEAP, TTLS or TLS, which check a certificate
set-up-no-server = give the server's certificate (ca_cert) or name (domain_match)
set-up-public-root = a public certificate needs the server's name in domain_match
set-up-no-file = put that certificate or key beside this file on the card
set-up-not-certificate = that file must be a certificate or key, under { $most } KiB
set-up-no-network = { $file } has no network in it. Add one, or delete the file.
set-up-password-kept = { $file }: no network is taken, and a password is still in it. Mend or delete it.
set-up-key-only = { $file }: SSH is by key only. Put yours in mindcade.txt.
set-up-no-passwords = { $file } is wiped, as no password logs in here. Put an SSH key in mindcade.txt.
set-up-rich-text = { $file } is not read, and its passwords are wiped. Replace it with plain text.
set-up-rename = { $file } is not read. Rename it to { $name }.
set-up-overridden = { $file } differs from its copy in: { $settings }. Keep one file.
set-up-no-wifi-name = { $file } has a Wi-Fi password, but no Wi-Fi name.
set-up-unreadable = { $file } cannot be read ({ $detail }). Save it again.
set-up-not-text = { $file } is not read. Save it as plain text, under { $most } KiB.
set-up-was-wiped = { $file }: its Wi-Fi password was wiped. Type it in mindcade.txt.
set-up-not-stored = Set-up was not saved ({ $detail }). Check the card.
set-up-read-only = The card is read-only, so its Wi-Fi password is not wiped. Check the card.
set-up-not-wiped = The Wi-Fi password is not wiped ({ $detail }). Check the card.
imager-mistake = From Imager: { $cause }. Set it in mindcade.txt.
imager-key-only = From Imager: SSH is by key only. Put yours in mindcade.txt.
imager-no-connect = From Imager: Raspberry Pi Connect is not on this console. Use SSH.
imager-name-not-text = the Wi-Fi name is not UTF-8 text
imager-other-network = { $file }: only WPA2 or open Wi-Fi goes here. Use wpa_supplicant.conf.
imager-one-network = { $file }: only the first network is used. More go in wpa_supplicant.conf.
imager-one-user = user-data: the console takes only the first user.
imager-overridden = From Imager: not used, as already set: { $settings }.
imager-hostname = hostname
imager-time-zone = time zone
imager-language = language
imager-hotspot = hotspot
imager-user = user
imager-country = country
imager-wifi = Wi-Fi
imager-wifi-password = Wi-Fi password
imager-unsupported = { $file }: the console does not use { $what }.
imager-some-keys = some of it
imager-more-keys = { $keys } and more
imager-unparsed = { $file }, line { $line }: { $cause }. Mend it, or use mindcade.txt.
imager-commands = { $file }, line { $line }: the console runs no commands. Use mindcade.txt.
imager-bad-toml = this is not valid TOML
imager-bad-yaml = this is not valid YAML
imager-too-deep = this is nested too deeply
imager-key-not-text = a key must be plain text
imager-too-many-values = this has too many values or aliases

## Emotiv headsets

cortex-no-headset = Cortex sees no headset. Switch it on beside the computer that runs the Launcher.
cortex-not-approved = Approve Mindcade in the EMOTIV Launcher.
cortex-log-in = Log in to the EMOTIV Launcher.
cortex-cloud-busy = Emotiv's cloud is busy. Wait a minute.
cortex-licence = The Emotiv licence is not valid. Check it in your Emotiv account.
cortex-offline = Cortex needs the internet for its first sign-in. Connect its computer.
cortex-session-lost = Cortex has lost the session. Close other Emotiv apps.
cortex-no-commands = Cortex will not stream mental commands. Check the licence.
cortex-no-sessions = The Emotiv licence has no sessions left. Check it in your Emotiv account.
cortex-bad-credentials = Cortex refuses the client id or secret. Check the credentials file.
cortex-profile-held = Another app holds the profile. Close it.
cortex-other-account = Log in to the Launcher with the account that owns the credentials.
cortex-refused = Cortex refused { $method } with error { $code }. Restart or update the Launcher.
cortex-dropped-out = The headset has dropped out. Check that it is on and near the Launcher.
cortex-restarted = Cortex has started afresh. Wait a moment.
cortex-cannot-connect = Cortex cannot connect the headset. Switch it off and on.
cortex-training-stalled = Cortex never finished the training. Restart the EMOTIV Launcher.
cortex-poor-signal = Cortex found the signal too poor. Wet the electrodes, keep still, and try again.
cortex-silent = Cortex does not answer. Restart the EMOTIV Launcher.
cortex-hung-up = Cortex has hung up. Check that the EMOTIV Launcher is running.
cortex-bad-host = Set host under [cortex] to a name or an address.
cortex-absent = No Cortex at { $host }:{ $port }. Start the EMOTIV Launcher on the computer beside the headset.
cortex-untrusted = Cortex is not trusted ({ $detail }). Check ca_file or fingerprint, and the clock.
cortex-no-certificate = { $file } holds no certificate. Save Emotiv's rootCA.pem there.
cortex-unchecked = Cortex cannot be checked. Set ca_file or fingerprint under [cortex].
cortex-credentials-unreadable = Cannot read { $file }: { $cause }.
cortex-credentials-form = { $file } needs two lines: client_id = "…" and client_secret = "…".

## MQTT and Home Assistant

mqtt-refused = the connection was refused; check that the broker is running, and its port under [mqtt]
mqtt-unknown-host = the broker's name was not found; check the network, or give its address under [mqtt]
mqtt-silent = the broker does not answer; check that it is running, and the network
mqtt-hung-up = the broker hung up; if this goes on, see its log, and check that no other console has the same name under [mqtt]
mqtt-other-protocol = what answers there is not the expected kind of MQTT; check the port, and tls under [mqtt]
mqtt-failed = cannot connect ({ $detail }); check the network, and [mqtt] in the config
mqtt-needs-login = the broker wants a login; set user and password_file under [mqtt]
mqtt-bad-login = the broker refuses the user or the password; check user under [mqtt], and the password's file
mqtt-turned-away = the broker turned the console away ({ $detail }); see its log, and check that it takes MQTT 3.1.1
mqtt-may-not-subscribe = the broker forbids the console to listen; let its user read { $topic }/# and Home Assistant's status topic
mqtt-untrusted = the broker's certificate is not trusted ({ $detail }); check the broker's name, ca_file or fingerprint under [mqtt], and the clock
mqtt-no-certificate = { $file } holds no certificate; save the certificate of the broker's authority there, as PEM
mqtt-no-authorities = this machine knows no certificate authority; install ca-certificates, or set ca_file under [mqtt]
mqtt-file-unreadable = cannot read { $file }: { $cause }
mqtt-password-form = { $file } must hold one line; put the password there, and nothing else
mqtt-results-waiting = { $problem } (results waiting: { $waiting })
mqtt-results-dropped = { $problem } (only the last { $waiting } results will be sent)
mqtt-unknown-command = there is no such command; use start, press, say, tone, or light/ with a pad's colour or centre
mqtt-not-text = that command is not text; send it in UTF-8
mqtt-bad-light = a light takes JSON; give state as ON or OFF, and any brightness, and r, g and b in color, from 0 to 255
mqtt-bad-tone = that is not a tone; give whole hertz, and perhaps milliseconds, as in 440 200
mqtt-too-large = a message was too large; keep each under { $max } bytes
mqtt-too-fast = commands are coming too fast; send at most { $max } a second
mqtt-too-late = a command was held up on its way; send it again if it is still wanted
mqtt-entity-game = Game
mqtt-entity-start = Game started
mqtt-entity-result = Result
mqtt-entity-score = Last score
mqtt-entity-refusal = Last refusal
mqtt-entity-screen = Screen
mqtt-entity-pad = Pad, { $colour }
mqtt-entity-centre = Centre light
mqtt-entity-press = Press { $button }
mqtt-entity-start-game = Start { $game }

## Parts that are not working

part-no-bus = the header's { $bus } is not there; run sudo mindcade-enable-header and reboot, or see mindcade doctor
part-forbidden = no permission to use { $device }; install the package, whose service is in the right groups, or use sudo
part-busy = another program or driver is using { $device }; stop it, or change the config
part-no-display = no display answers; check SDA on { $sda } and SCL on { $scl }, or set enabled = false under [oled]
part-no-digits = no TM1637 answers; check CLK on { $clk } and DIO on { $dio }, or set enabled = false under [digits]
part-no-lcd = no LCD answers; check SDA on { $sda } and SCL on { $scl }, and the level shifter's two supplies, or remove [lcd]
part-lcd-bus-too-fast = the header's I2C runs at { $khz } kHz, and an LCD's backpack allows 100; give the LCD two pins of its own under [lcd]
part-led-shorted = { $pin } does not follow what it is set to; check that its LED has a resistor, and is not shorted
part-leds-gpio = the LEDs' GPIO
part-chain-too-long = a frame for this many LEDs is { $bytes } bytes, more than spidev takes; add spidev.bufsiz=65536 to cmdline.txt
part-no-player = aplay is not installed; install alsa-utils for sound
part-failed = { $device } failed: { $cause }; see mindcade doctor
part-buzzer-pin = the buzzer's pin
part-digits-gpio = the digits' GPIO
part-spi-bus = the SPI bus
part-tv = the TV
part-sound = sound
part-cannot-play = aplay cannot play on { $card }
part-header-pin = header pin { $pin } (GPIO{ $gpio })
part-button-on-pin = { $button } on { $pin }
part-buttons-stuck = stuck down: { $buttons }; check for a short, or a switch turned by a quarter
part-config-kept = the old settings are kept: { $detail }
part-cannot-switch-off = cannot switch off ({ $detail }); install polkitd and the Mindcade package
part-devices-unreadable = { $file } is unreadable ({ $cause }); mend it and restart, or pair again
part-devices-not-saved = cannot save { $file }: { $detail }; check the disk
part-needs-restart = { $detail }; restart Mindcade
part-recording-stopped = stopped: { $cause }; free some space, and start it again
part-disk-nearly-full = the disk is nearly full
part-sharing-stopped = stopped: { $detail }; check [sharing] in the config, and that LSL's ports are free
part-backup-not-made = today's was not made: { $cause }
part-stick-not-copied = the latest backup has not reached { $name }: { $cause }
part-scores-not-saved = not being saved: { $cause }

## Errors in cartridges

cartridge-place = line { $line }, column { $column }
cartridge-mistake = { $place }: { $problem }
cartridge-removed = this cartridge has been removed
cartridge-too-large = a cartridge holds at most { $most } KiB; shorten it
cartridge-no-program = there is no program; put a line == program == above it
cartridge-empty-sketch = this is an Arduino sketch with no plain string in setCode(); copy its Brain program into a file of its own
cartridge-twice = { $key } is given twice; remove one
cartridge-setting-form = write a setting as key: value, or start a comment with #
cartridge-frame = give the frame in milliseconds, from 20 to 10000
cartridge-unknown-setting = there is no such setting; use title, about, frame, score, tone, lights or cell N
cartridge-section = a section is == sprite 0 == to == sprite 7 ==, or == program ==
cartridge-sprite-row = a sprite's row is five of # and . and nothing else; settings go above the sprites
cartridge-sprite-rows = this sprite has { $rows } rows; give it 8
cartridge-words = this holds at most { $most } characters; shorten it
cartridge-cell = name a cell from 0 to 99, as in: cell 12
cartridge-is-sketch = line 1: this is an Arduino sketch, so only the string in setCode is read, not its sprites
cartridge-stray-operator = this { $operator } looks like part of a comment, but will be executed; reword it
cartridge-no-operators = line { $line }: the program has no operators; check that the file was saved whole
cartridge-unknown = there is no cartridge or file called { $name }; `mindcade cartridge list` shows the cartridges
cartridge-bad-name = a name is 1 to { $most } characters, with no / or leading dot; choose another
cartridge-no-folder = there is no data folder; give --data-dir
cartridge-too-many = there are { $most } cartridges already; remove one first
cartridge-cannot-write = cannot write { $file }: { $cause }
lua-place = line { $line }
lua-block-open = this block has no end; put ]] on a line of its own after it
lua-header-players = give the players as a number from 1 to 4, or as a range such as 1-4
lua-header-modes = give up to { $most } different modes, each one short word, as in: slow, fast
lua-header-wants = a cartridge can want only headset, sticks and pads
lua-header-medals = write three rising scores, for bronze, silver and gold, as in: medals: 10, 20, 40
lua-quiz = quiz needs { $name }; open a quick game to see a whole one
lua-quiz-key = quiz has no { $value }; check its spelling against { $keys }
lua-quiz-count = a question needs exactly four choices, and this one has { $value }
lua-quiz-answer = the answer { $value } is not one of { $choices }; write it exactly as it is there
lua-quiz-twice = the right answer { $value } comes twice in { $choices }; change one of them
lua-quiz-question = ask gave { $value }; make it return one question, which has choices, or a pad's name as its answer
lua-header-screen = write screen: none for a game of lights alone, or remove this line
lua-sprite-size = a sprite is from 1 to { $most } wide and high; change its rows
lua-sprite-width = this row must be { $width } wide, like the first; fill it with dots
lua-sprite-letter = { $letter } is not a colour; use a dot, or one of r o y l g m c b i v p n s t a w k
lua-map-form = a map has lines such as # = wall, then one blank line, then its rows of plain letters
lua-map-size = a map holds at most { $columns } columns and { $rows } rows; make it two maps
lua-note = { $note } is not a note; write a pitch and its milliseconds, as in: C4 80, E4 80
music-tempo = a tempo is a number from { $least } to { $most }, as in: tempo 120
music-part = begin each part with its voice and a volume up to 100, as in: part bell 80
music-step = { $step } is not a step; write a note such as C4, a dot to hold it, or a dash for a rest
music-size = music has at most { $parts } parts, of { $steps } steps each
lua-sound-length = a sound holds at most { $most } notes; make it two sounds
lua-voice = the voices are { $voices }; choose one
lua-language = the languages are { $codes }; choose one
lua-words-form = write the English, then = between spaces, then its translation
lua-no-asset = there is no { $kind } called { $name }; check its spelling, or make one at the left margin
lua-syntax = Lua cannot read this, or the line before it: { $detail }
lua-missing-end = this { $word } is never closed; add an end for it, or for something inside it
lua-no-value = { $name } has no value yet; check its spelling, or give it one further up
lua-did-you-mean = { $name } has no value yet; did you mean { $other }?
lua-header-key = the header has no { $name }; did you mean { $other }?
lua-never-called = nothing calls { $name }; did you mean { $other }?
lua-own-score = this score hides the console's, so the result will be 0; name it points, and call score(points)
lua-brackets = a function is used here without its brackets; write it like time(), or score(score() + 1)
lua-plus = + adds numbers; to join words, use ..
lua-equals = to ask whether two things are equal, write == in place of =
lua-extra-end = this end has nothing to close; remove it, or one further up
lua-comment = a comment begins with -- in Lua
lua-quotes = these quotes are curly; type straight ones, like "this"
lua-incomplete = this does nothing; give it a value as in x = 1 or x += 1, or call it with ()
lua-sum = this sum needs numbers; give each name in it one first ({ $detail })
lua-join = .. joins only words and numbers; put tostring() round anything else ({ $detail })
lua-compare = < and > need two numbers; give each side one first ({ $detail })
lua-index = something here is not a table; check that it has been made, and that lists count from 1 ({ $detail })
lua-call = this is not a function; check its spelling, and that no variable has taken its name ({ $detail })
lua-recursion = a function keeps calling itself; give it a way to stop
lua-too-much-work = too much work in one frame; look for a loop that never ends, or do less in each update
lua-memory = too much memory; look for a table or a text that only ever grows
lua-too-much-drawing = too much drawing in one frame; draw fewer than { $most } things, and fewer huge ones
lua-argument = { $function } cannot use { $value } as its { $parameter }; call it like this: { $example }
lua-choice = { $function } does not know { $value } as a { $parameter }; try one of { $choices }
lua-range = the { $parameter } in { $function } is { $value }; make it from { $least } to { $most }
lua-too-many = { $function } keeps at most { $most } for each player; finish the game sooner, or keep fewer
lua-save-size = a save holds at most { $most } letters, and no table inside itself; save less
lua-save-kind = save only numbers, words, true, false, and tables that are either a list or have names
lua-no-callbacks = there is no function update() or function draw(), so nothing will move; check their spelling, and put no local before them
lua-no-source = this picture holds no cartridge; ask for it again as a file, since chat and photo apps strip the game out
brain-never-closed = this { $opener } is never closed; add a { $closer }
brain-too-deep = blocks nest at most { $most } deep; close some first
brain-second-else = the ? at { $place } already has its :; remove one
brain-stray-else = this : is not directly inside a ?; remove it, even from a comment
brain-closes-nothing = this { $operator } closes nothing; remove it, even from a comment
brain-mismatch = this { $operator } does not match the { $opener } at { $place }; close that with { $closer }
brain-off-tape = cell { $cell } is off the tape; keep to cells 0 to 99
brain-zero-divisor = division by zero; the cell on the left must not be 0
brain-runaway = the frame is over its budget of { $most } steps; look for an endless loop

## Errors in an EEG file

eeg-file-unreadable = { $cause }; give a recording as CSV, EDF or BDF
eeg-file-open-quote = a quote on line { $line } is never closed; delete that quote
eeg-file-bad-zip = it is a zip file that is damaged or has a password
eeg-file-zip = it is a zip file; unpack it
eeg-file-no-eeg = it has no columns of raw EEG; give a CSV with a time and electrodes such as TP9 or RAW_TP9, an EDF or BDF file, or OpenBCI's or BrainFlow's text
eeg-file-no-time = it has no column for the time; save it again with the time and the electrodes
eeg-file-unknown-board = it is BrainFlow's text from a board with { $columns } columns, which is unknown here; add a line of headings
eeg-file-bad-number = line { $line } has { $cell } where a number should be; mend or delete that line
eeg-file-bad-time = line { $line } has { $cell } where a time should be; mend or delete that line
eeg-file-empty = it holds no samples; record for at least 30 seconds
eeg-file-too-long = by line { $line } it spans more than { $hours } hours; split it, or mend the time on that line
eeg-file-bad-edf = it is an EDF or BDF file whose { $part } is damaged; export it again
edf-header = header
edf-signal-count = count of signals
edf-signal-list = list of signals
edf-record-length = length of a record
edf-record-size = size of a record
eeg-file-long-edf = it is an EDF or BDF file of more than 12 hours; split it
eeg-file-band-powers = it is a Mind Monitor file of band powers, with no columns of raw EEG; record again with RAW ticked
eeg-file-slow-muse = its sample rate is about { $rate } a second, and raw EEG needs 125 to 1000; in Mind Monitor, set the recording interval to Constant
eeg-file-workbook = it is a spreadsheet's workbook; save it as CSV
eeg-file-empty-zip = it is a zip file with no recording in it; in Mind Monitor, record as CSV
eeg-file-several = it is a zip file of several recordings; unpack it, and give one
eeg-file-gzip = it is a gzip file; unpack it
eeg-file-xdf = it is an XDF file from LabRecorder; export its EEG stream as EDF
eeg-file-brain-vision = it is a BrainVision header; export the recording as EDF
eeg-file-matlab = it is a MATLAB or EEGLAB file; export it as EDF
eeg-file-fif = it is a FIF file from MNE; export it as EDF
eeg-file-excel = it is an Excel workbook; save it as CSV
eeg-file-database = it is a database; give a recording
eeg-file-pdf = it is a PDF document; give a recording
eeg-file-picture = it is a picture; give a recording
eeg-file-model = it is a model; give a recording
eeg-file-long-line = a line is longer than 64 KiB
eeg-file-blank-lines = over a million blank lines begin at line { $line }; delete them
eeg-file-no-electrodes = none of its signals is named as an electrode, since it has only { $signals }; if some are raw EEG, name them with --channels
eeg-file-no-such-channel = it has no column for { $channel }, only { $signals }; use the same headset throughout, or choose among those with --channels
eeg-file-mixed-rates = { $first } and { $other } have different sample rates; choose signals of one rate with --channels
eeg-file-too-small = its signal is too small to be EEG, at under half a microvolt; it may be in volts or millivolts, so export it in microvolts
eeg-file-other-board = its columns are not those of the board { $board }; name another with --board, or none
eeg-file-openbci-card = it is a Cyton's SD card file, in hexadecimal; convert it with OpenBCI's GUI
eeg-file-assumed-board = { $file } does not name its board, and is taken to be from: { $board }. To name another, give --board.
eeg-file-assumed-board-among = { $file } does not name its board, and is taken to be from: { $board }. To name another, such as { $others }, give --board.
eeg-file-left-out-others = Left out of { $file }, as not electrodes: { $signals }.
eeg-file-left-out-electrodes = Left out of { $file }, though electrodes: { $signals }. Up to 32 of one rate are read, and --channels chooses them.
eeg-no-such-board = give one of { $boards }
eeg-list-and-more = { $list } and { $count } more
