### German, model-translated.

language-name = Deutsch

## Numbers and lists

decimal = { $whole },{ $fraction }
percent = { $percent } %
milliseconds = { $count } ms
list = { $list }, { $next }
labelled = { $label }: { $value }
table = { $game }: { $mode }
table-short = { $game } { $mode }
sentences = { $list } { $next }
in-file = { $what } in { $file }

## The console's menus

guest = Gast
ok = OK
back = Zurück
next = Weiter
cancel = Abbrechen
change = Ändern
choose = Wählen
open = Öffnen
skip = Überspringen
start = Los
keep = Behalten
delete = Löschen
rename = Umbenennen
play = Spielen
play-as-name = Los, { $name }
other-player = Wer spielt?
other-game = Anderes Spiel
options = Optionen
rules = Regeln
mode = Modus
mode-code = Modus { $code }
devices = Geräte
devices-tagline = Gamepads, Handys und Headsets
players = Spieler
players-tagline = Trag dich ein, dann bleiben deine Punkte
high-scores = Bestenliste
high-scores-tagline = Wer in welchem Spiel vorn liegt
settings = Einstellungen
settings-tagline = Ton, Farben, Blinken und Sprache
browser = Browser
browser-tagline = Mit Handy oder Tablet mitspielen
muted = Stumm
recording = REC
sharing-eeg = EEG RAUS
recording-and-sharing = REC+RAUS
not-being-saved = Nichts wird gespeichert
press-to-wake = Drück eine Taste
hold-to-switch-off = Halten zum Ausschalten
goodbye = Tschüss
goodbye-body =
    Stecker ziehen, wenn das
    grüne Licht am Pi aus ist
join = Im Browser spielen
join-code = Gib diesen Code ein:
join-no-panel = Es läuft keine Webseite.
join-this-computer = Nur dieser Computer. Für Handys listen in der Konfiguration setzen.

## Settings

setting-sound = Ton
setting-on = An
setting-on-hint = Töne und Melodien
setting-music = Musik
setting-music-hint = Am Fernseher, im Browser
setting-effects = Effekte
setting-effects-hint = Töne, Klicks, Buchstaben
no-sound-hint = Gar kein Ton
setting-brightness = Helligkeit
setting-brightness-hint = Lichter und Anzeige
setting-pads = Felder
setting-standard = Standard
setting-standard-hint = Die klassischen Farben
setting-colour-blind = Farbenblind
setting-colour-blind-hint = Sichere Farben und Formen
setting-flashing = Blinken
setting-normal = Normal
setting-normal-hint = Klares Aufleuchten
setting-gentle = Sanft
setting-gentle-hint = Weich, ohne Flackern
setting-language = Sprache
setting-automatic = Automatisch
setting-automatic-hint = Je nach Browser
setting-language-hint = Hier und in jedem Browser

## Players

who-plays = Wer spielt?
left-player = Spieler 1 (links)
right-player = Spieler 2 (rechts)
player-number = Spieler { $number }
new-player = Neuer Spieler
play-as = Mit diesem Namen spielen
look-title = Mein Tier
look-tagline = Wähl ein Tier, und gewinn Hüte mit Medaillen
look-animal = Tier
look-colour = Farbe
look-hat = Hut
look-cat = Katze
look-bear = Bär
look-rabbit = Hase
look-owl = Eule
look-frog = Frosch
look-robot = Roboter
look-fox = Fuchs
look-alien = Alien
look-orange = Orange
look-cyan = Hellblau
look-pink = Rosa
look-green = Grün
look-yellow = Gelb
look-violet = Lila
look-mint = Mint
look-red = Rot
look-indigo = Indigo
look-no-hat = Keiner
look-cap = Kappe
look-bow = Schleife
look-cone = Partyhut
look-top = Zylinder
look-wizard = Zauberhut
look-crown = Krone
look-next-hat = Medaillen bis dahin: { $count }
look-all-hats = Du hast alle Hüte
trend = Verlauf
trend-empty = Noch keine Spiele. Spiel eins, dann siehst du hier den Verlauf.
trend-summary = Zuletzt { $last }, Rekord { $best }
trend-rising = Steigend
trend-falling = Fallend
trend-steady = Stabil
delete-question = Löschen?
delete-question-body =
    { $name }
    mit allen Punkten
player-deleted = Spieler gelöscht
player-deleted-body = Sicherungen mit seinen Daten: { $count }. Die Einstellungen im Browser nennen sie.
name-prompt = Gib einen Namen ein
name-empty = Erst einen Namen eingeben
name-taken = Der Name ist vergeben
name-too-long = Mehr passt nicht
key-space = Leer
key-done = Fertig
rub-out = Löschen
pin-enter = PIN eingeben
pin-wrong = Falsche PIN
pin-wait = Warte eine Minute
pin-digit = Ziffer { $place }: { $digit }
pin-advice = Ziffer mit Auf und Ab wählen
pin-choose = PIN wählen
pin-again = Noch einmal
pin-differ = Nicht gleich
pin-offer = PIN setzen?
pin-offer-body =
    Die Klassenliste
    ist sonst gesperrt
pin-later = Später
pin-set = Setzen
pin-missing = PIN nötig
pin-needed = PIN nötig
pin-needed-body = Wer sie hat, kann auf der Seite Klasse helfen.
pin-missing-body = Setze sie mit den Tasten der Konsole, unter Einstellungen.
private-screen = Privat
private-screen-body = Jemand nutzt gerade eine Seite, die die PIN schützt.

## Scores

score = Punkte { $score }
best = Rekord { $score }
high-score = Max:{ $score }
wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
no-scores = Noch keine Punkte
no-scores-advice =
    Spiel mit deinem Namen,
    dann stehst du hier
new-record = Neuer Rekord!
new-own-record = Dein neuer Rekord!
your-best = Dein Rekord ist { $score }
old-record = Bisher { $score }
news-record = { $name } hat den Rekord
news-record-in = { $name } hat deinen Rekord geknackt: { $game }
medals = Medaillen
medals-none = Jedes Spiel hat drei. Am Ende steht dein nächstes Ziel.
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
medal-earned = { $medal }medaille!
medal-all = Alle drei Medaillen
medal-new-hat = Ein neuer Hut!
medal-and-hat = { $medal } und ein Hut!
medal-for-score = { $medal } ab { $count }
medal-for-wins =
    { $count ->
        [one] { $medal } für einen Sieg
       *[other] { $medal } ab { $count } Siegen
    }
medal-for-plays = { $medal } ab { $count } Sitzungen
best-here = Rekord hier: { $score }
scripted = Per Skript gespielt
saved = Gesichert
saving = Sichert
not-saved = Ungesichert!
not-kept = Nicht gezählt
not-saving = Speichern geht nicht
not-saving-full = Der Speicher ist voll. Du kannst weiterspielen. Schaff Platz, um wieder zu speichern.
not-saving-read-only = Der Speicher ist schreibgeschützt. Du kannst weiterspielen. Prüfe Karte und Datenordner.
not-saving-too-new = Die Punkte stammen von einem neueren Mindcade. Du kannst spielen. Aktualisiere, um zu speichern.
not-saving-failed = Der Speicher ist ausgefallen. Du kannst weiterspielen. mindcade status nennt den Grund.
scores-repaired = Punkte repariert
scores-repaired-body = Die Punktedatei war beschädigt und wurde neu aufgebaut. Die alte Datei bleibt erhalten.
scores-restored = Punkte gerettet
scores-restored-body = Die Punktedatei war beschädigt. Jetzt gilt eine frische Kopie; die alte Datei bleibt erhalten.
scores-damaged = Punkte beschädigt
scores-damaged-body = Es gab keine Kopie, also beginnen die Punkte von vorn. Die alte Datei bleibt erhalten.
scores-in-backup = Punkte in Sicherung
scores-in-backup-body = Eine tägliche Sicherung hat deine Punkte. Hol sie im Browser unter Fortschritt, Einstellungen zurück.
offer-question = Vom Stick holen?
offer-body =
    { $name }
    Vom { $day }
offer-yes = Ja
offer-restoring = Einen Moment
offer-restoring-body = Lass den Stick stecken. Das kann ein paar Minuten dauern.
offer-restored = Punkte sind zurück
offer-restored-body = Die Spieler und ihre Ergebnisse wurden vom Stick geholt.
offer-failed = Nicht geholt
offer-failed-body = Nichts wurde geändert. Steck den Stick neu ein, oder nutze die Einstellungen im Browser.

## Every game

paused = Pause
controller-lost = Controller getrennt
link-lost = Pause: kein Netz
player-away = Pause: jemand fehlt
resume = Weiterspielen
leave = Verlassen
play-again = Noch einmal
press-to-start = Drück zum Start
get-set = Achtung
you-win = Gewonnen!
game-over = Spiel vorbei
try-again = Noch mal
pad-green = grün
pad-red = rot
pad-yellow = gelb
pad-blue = blau

## Games for a group

group-size-hint = Teilen oder je ein Pad
group-take-seat = Platz nehmen
group-seated = dabei
group-add-one = Eins dazu!
group-own-colours = Eure Farben
group-player-out = { $name } ist raus
group-colour-out = Raus: { $colour }
group-shared-win = Geteilter Sieg!
nobody-played = Niemand hat gespielt
group-longest = Längste: { $count }

## Simon and MemoryBlink

watch = Schau zu
your-turn = Jetzt du
now-backward = Jetzt rückwärts
too-early = Zu früh
wrong-pad = Falsches Feld
out-of-time = Zeit ist um
simon-tagline = Schau auf die Lichter und spiel sie nach
simon-rules =
    Schau, wie die Felder aufleuchten, und drück sie in derselben Reihenfolge. Jede Runde kommt ein Schritt dazu.
    Standard: Lass dir Zeit. Zehn Runden gewinnen; ein Fehler beendet das Spiel.
    Üben: Nach einem Fehler kommt die Runde noch einmal.
    Klassisch: das Spielzeug von 1978. Es wird schneller, und du hast 3 Sekunden für jeden Druck. Vor dem Start spielt Menü deine letzte oder längste Folge ab.
    Anhängen, für zwei bis vier: Wiederholt abwechselnd die Folge und hängt einen eigenen Schritt an. Wer einen Fehler macht, ist raus.
    K.-o., für zwei bis vier: Alle drücken nur ihre eigenen Farben. Eine falsche oder zu späte Farbe ist raus. Wer übrig bleibt, gewinnt.
    Teilt euch die Tasten, oder drück B auf deinem Gamepad oder Handy, um Platz zu nehmen.
simon-standard = Standard
simon-standard-hint = Zehn Runden, ohne Eile
simon-retry = Üben
simon-retry-hint = Fehler sind erlaubt
simon-classic = Klassisch
simon-classic-hint = 1978: immer schneller
simon-add = Anhängen
simon-add-hint = 2 bis 4: abwechselnd
simon-knockout = K.-o.
simon-knockout-hint = 2 bis 4: eigene Farben
simon-target = Ziel
simon-target-hint = Runden bis zum Sieg
simon-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
simon-round = Runde
simon-round-number = Runde { $number }
simon-playing = Im Spiel
simon-replay = Abspielen
simon-replay-last = Letzte Folge
simon-replay-longest = Längste Folge
simon-all-rounds = Alle Runden
simon-mistakes = Fehler: { $count }
memory-blink-tagline = Vierzig Stufen gegen die Uhr
memory-blink-rules =
    Schau auf die Felder und wiederhole sie, bevor die Zeit abläuft. Stufe 5 hat fünf Schritte, und alle zehn Stufen steigt das Tempo. Wer Stufe 40 schafft, gewinnt.
    Vier Schalter ergeben sechzehn Modi, jeder mit eigener Bestenliste.
    Anhängen verlängert dieselbe Folge; Neu macht jedes Mal eine andere.
    Rückwärts beginnt mit dem letzten Schritt.
    Still nimmt die Töne weg, Einfarbig die Farben.
memory-blink-standard = Standard
memory-blink-score = Punkte:{ $score }
memory-blink-all-levels = Alle Stufen
toggle-sequence = Folge
toggle-append = Anhängen
toggle-append-hint = Je Stufe ein Schritt mehr
toggle-refresh = Neu
toggle-refresh-hint = Jede Stufe ganz neu
toggle-order = Richtung
toggle-forward = Vorwärts
toggle-forward-hint = Eingeben wie gezeigt
toggle-backward = Rückwärts
toggle-backward-hint = Den letzten Schritt zuerst
toggle-tones = Töne
toggle-sound = Mit Ton
toggle-sound-hint = Jedes Feld hat einen Ton
toggle-quiet = Still
toggle-colours = Farben
toggle-diff = Bunt
toggle-diff-hint = Jedes Feld hat eine Farbe
toggle-same = Einfarbig
toggle-same-hint = Eine Farbe für alle Felder
memory-blink-mode-form = G und vier Ziffern 0 oder 1, etwa G1111

## N-back

nback-tagline = Kam diese Farbe schon einmal?
nback-rules =
    Das Licht in der Mitte zeigt immer wieder Rot, Grün oder Blau. Drück, wenn es dieselbe Farbe ist wie N Farben zuvor. Auf Stufe 2 ist Rot, Blau, Rot ein Treffer.
    Duell: Spieler 1 hat A, Spieler 2 hat B. Spieler 1 drückt zum Beginnen und dann einmal je Stufe; Spieler 2 stimmt zu. Dann drücken beide, wenn sie bereit sind.
    Wer bei einem Treffer zuerst drückt, gewinnt einen Punkt. Wer sonst drückt, verliert einen. Vier Punkte Vorsprung gewinnen.
    Solo: Drück A bei jedem Treffer. Mit 80 % steigst du auf; nach drei Runden unter 50 % steigst du ab.
    Dual: Ein Feld leuchtet, und ein Buchstabe wird gesprochen. Drück A, wenn das Feld dasselbe ist wie N Schritte zuvor, und B, wenn es der Buchstabe ist.
    Streng: Dual nach den Regeln der Studie von 2008. Mit 90 % steigst du auf, unter 75 % ab.
    Vorgabe: ein Duell, in dem beide ihre eigene Stufe haben und die langsamere Seite einen Vorsprung.
nback-duel = Duell
nback-duel-hint = Tauziehen zu zweit
nback-solo = Solo
nback-solo-hint = Die Stufe passt sich dir an
nback-dual = Dual
nback-dual-hint = Felder und Buchstaben
nback-jaeggi = Streng
nback-jaeggi-hint = Dual wie in der Studie
nback-handicap = Vorgabe
nback-handicap-hint = Ein Duell für Groß und Klein
nback-own-level = Deine
nback-own-level-hint = Weiter, wo du warst
nback-level-hint = Auf dieser Stufe beginnen
nback-pace = Tempo
nback-pace-hint = Alle { $seconds } s eine Farbe
nback-normal = Normal
nback-fast = Schnell
nback-slow = Langsam
level-back = { $level }-back
duel-title = N-back-Duell
duel-begin = Spieler 1 beginnt
duel-choose-level = Stufe wählen
duel-level = Stufe
duel-higher = Höher
duel-agree = Zustimmen
duel-ready-question = { $level }-back: bereit?
duel-ready = Bereit
duel-press-a = Drück A
duel-press-b = Drück B
duel-even = Gleichstand
duel-lead = { $name } führt mit { $count }
duel-winner = { $name } gewinnt!
duel-detail = Stufe { $level }, Treffer { $left } : { $right }
solo-title = Solo { $level }-back
solo-task =
    { $level ->
        [1] Drück A, wenn die Farbe
            dieselbe ist wie eben
       *[other] Drück A, wenn die Farbe
            dieselbe ist wie { $level } zuvor
    }
solo-task-in-colour =
    { $level ->
        [1] Drück, wenn die Farbe dieselbe ist wie eben.
       *[other] Drück, wenn die Farbe dieselbe ist wie { $level } Farben zuvor.
    }
solo-match = Treffer
solo-left = noch { $count }
solo-yes = Ja!
solo-no = Nein
solo-warm-up = Aufwärmen
solo-up = Hoch auf Stufe { $level }
solo-stay = Weiter Stufe { $level }
solo-down = Zurück auf Stufe { $level }
dual-title = Dual { $level }-back
dual-task = Wie { $level } zurück? A für das Feld, B für den Buchstaben.
dual-task-in-colour = Ist das Feld oder der Buchstabe wie { $level } zurück, drück die Taste dafür.
dual-place = Feld
dual-letter = Buchstabe
dual-places = Felder
dual-letters = Buchstaben
dual-spoken = Gesprochen
dual-spoken-hint = Ein Summer spielt Töne
dual-shown = Auch sichtbar
dual-shown-hint = Wenn du nicht hören kannst
dual-score = Punkte
percent-right = { $percent }% richtig
place-top-left = oben links
place-top = oben
place-top-right = oben rechts
place-left = links
place-right = rechts
place-bottom-left = unten links
place-bottom = unten
place-bottom-right = unten rechts
handicap-head-start = Vorsprung
handicap-level-hint = Die Stufe dieser Seite
handicap-for = Für { $name }
handicap-suggested = Vorschlag für { $name }
handicap-none-hint = Für niemanden
handicap-no-past = Vorschlag nach einem Duell

## Span

span-tagline = Wie lang ist der Weg, den du dir merkst?
span-rules =
    Der Corsi-Block-Test. Sieh zu, wie die Blöcke aufleuchten, und wähle sie in derselben Reihenfolge: Tipp sie an, oder zeig mit den Feldern darauf und drück A.
    Nach einer Übung hast du zwei Versuche je Länge, ab zwei. Schluss ist, wenn beide misslingen.
    Deine Spanne ist die längste richtige Folge. Der Gesamtwert ist die Spanne mal die richtigen Versuche.
    Rückwärts beginnt mit dem letzten Block.
span-task = Sieh zu, dann wähle die Blöcke der Reihe nach.
span-task-backward = Sieh zu, dann wähle die Blöcke vom letzten zum ersten.
span-block = Block { $number }
span-result = Deine Spanne
span-total = Gesamtwert { $total }
span-title = Spanne

## Calm

calm-tagline = Mit dem Headset geht die Sonne auf
calm-rules =
    Setz ein EEG-Headset auf und sitz still. Solange es gut läuft, geht die Sonne auf, die Lichter leuchten und der Ton steigt.
    Das Spiel folgt deinem kalibrierten Zustand oder einem Band deines EEG, verglichen mit den ersten zwanzig Sekunden. Das Ziel passt sich an und bleibt erreichbar. Blinzeln und ein fester Kiefer bringen nichts.
    Am Ende siehst du, was sich seit den ersten zwanzig Sekunden geändert hat. Es gibt keinen Rekord. Das ist ein Spiel: Es misst und behandelt nichts.
calm-follow = Ziel
calm-relaxed = Entspannt
calm-alpha = Alpha
calm-theta = Theta
calm-beta = Beta
calm-trained-hint = Wie kalibriert
calm-band-hint = Ohne Kalibrierung
calm-minutes = Minuten
calm-minutes-hint = So lange sitzt du
calm-eyes = Augen
calm-open = Offen
calm-open-hint = Schau zur Sonne
calm-closed = Zu
calm-closed-hint = Folge dem Ton
calm-task = Sitz still und lass die Sonne aufgehen.
calm-task-closed = Augen zu, lass den Ton steigen. Am Ende läutet es.
calm-needs-headset = Setz ein Headset auf
calm-no-bands = Headset ohne Bänder
calm-baseline = Ausgangswert wird gesucht
calm-still = Still halten
calm-day = Die Sonne steht oben
calm-night = Die Sonne steht tief
calm-missing = Kein Signal
calm-simulated = { $target }, simuliert
calm-rose = Gestiegen
calm-fell = Gesunken
calm-unchanged = Kaum verändert
calm-too-little = Zu wenig Signal
calm-at-first = Ausgangswert
calm-afterwards = Danach
calm-change = Differenz
calm-clean = Signal sauber: { $percent }%
calm-title = Ruhe

## Party and Today

playlist-next = Jetzt: { $part }
playlist-goal-reached = Ziel erreicht!
party-tagline = Ein Spielemix, für alle auf ihrer Stufe
party-rules =
    Schnell: Zwei bis vier spielen sieben Blitzspiele zugleich, alle auf ihrer eigenen Stufe. Jedes Spiel zählt deinen Anteil richtiger Antworten, das Finale doppelt. Mit zu wenigen Gamepads oder Handys gibt es Rennen auf A und B und kurze Runden.
    Kurz und Lang: Alle spielen einmal ein Merkspiel, mit einem Ziel knapp über ihrem üblichen Wert, und einmal N-back auf ihrer Stufe. Jedes Mal gibt es bis zu 100 Punkte.
    Dann spielen alle Simon K.-o. um bis zu 50 weitere. Das entscheidet auch bei Gleichstand.
    Reicht einen Controller herum, oder drück B auf deinem Gamepad oder Handy, um Platz zu nehmen.
party-short = Kurz
party-short-hint = Drei Spiele
party-long = Lang
party-long-hint = Fünf Spiele
party-quick = Schnell
party-quick-hint = Alle spielen zugleich
party-seats = Nehmt Platz, oder teilt
party-race = A: { $name }, B: { $other }
party-leader = { $name } führt
party-finale = Finale: doppelt!
party-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
party-turn = { $name } spielt { $game }
party-turn-with-goal = { $name }, { $game } bis { $goal }
today-tagline = Etwa zehn Minuten auf deinen Stufen
today-rules =
    Etwa zehn Minuten N-back, andere Merkspiele und Blitzspiele, jedes Mal neu gemischt. Am Ende steht jedes Ergebnis neben deinem üblichen.
    Jedes Spiel wird gleich gespeichert, du kannst also jederzeit aufhören.
    Der Kalender zeigt jeden Tag, an dem du etwas gespielt hast. Eine Serie übersteht einen freien Tag.
today-daily = Zehn Minuten
today-usual = sonst { $score }
today-done = Fertig für heute
today-first = Ein Anfang
today-above = Besser als sonst
today-as-usual = Etwa wie sonst
today-below = Weniger als sonst
calendar = Kalender
calendar-weekdays = M D M D F S S
calendar-streak = Serie: { $count }
calendar-level = { $mode }, Stufe: { $level }
calendar-no-level = Zuletzt kein N-back
calendar-no-date = Das Datum ist unbekannt. Öffne die Konsole einmal im Browser.
calendar-guest = Spiel unter deinem Namen, dann hast du einen.
calendar-reading = Einen Moment
calendar-about = Jedes Spiel markiert einen Tag, und „Heute“ gibt ihm einen Stern. Eine Serie übersteht einen freien Tag.
calendar-day =
    { $count ->
        [one] { $date }: { $count } Spiel
       *[other] { $date }: { $count } Spiele
    }
calendar-daily-level = N-back-Stufe je Tag
calendar-daily-level-about = Der Mittelwert der Runden jedes Tages.
party-title = Party
today-title = Heute

## BrainStation

brainstation-tagline = Winzige Modulspiele, auch deine eigenen
brainstation-rules =
    Eine Konsole in der Konsole. Ihre Spiele sind Module in der Sprache Brain.
    Human Jump: Weich den Monstern mit Auf und Ab aus.
    Star Guard: Auf und Ab zielen, A schießt. Kommen drei Angreifer durch, ist Schluss.
    Quick Sums: Grün, wenn die Rechnung stimmt, Rot, wenn nicht, bevor die Lunte abbrennt.
    Schreib eigene in der Werkstatt im Browser.
cartridge-game = Spiel
cartridge-game-over = Spiel vorbei
cartridge-broken = Defekt: { $problem }
cartridge-fault = Fehler im Modul
cartridge-back = Zurück zum Menü
cartridge-human-jump = Auf und Ab weichen aus
cartridge-quick-sums = Grün: richtig, Rot: falsch
cartridge-star-guard = Auf und Ab zielen, A schießt

## Arcade

arcade-tagline = Snake, Pong und deine Lua-Spiele
arcade-rules =
    Kleine Spiele in Lua. Die Zeile unter jedem sagt, wie es geht.
    Zu mehreren nimmt jedes Gamepad oder Handy mit B Platz, und A startet.
    Ändere sie oder schreib eigene, in der Werkbank im Browser.
arcade-choices = { $list }, { $next }
arcade-players = für { $count }
arcade-players-hint = Je ein Pad oder Handy
arcade-mode-hint = Je eine eigene Bestenliste
arcade-headset = Wird mit Headset gespielt
quick-title = Blitzspiele
quick-tagline = Zwölf kleine Spiele, auf deiner Stufe
quick-rules =
    Zwölf Spiele von etwa einer halben Minute. Schau vor dem Start auf die Hand, und antworte mit den Feldern, bevor der Balken abläuft.
    Jede richtige Antwort macht die nächste Frage etwas schwerer, eine falsche macht sie leichter. So schaffst du etwa vier von fünf.
    Allein zählt eine schwere Frage mehr, und eine falsche Antwort kostet Punkte. Sieben von zehn gewinnen.
    Mit je einem Gamepad oder Handy spielen bis zu vier zugleich, und der beste Anteil richtiger Antworten gewinnt.
quick-usual = Normal
quick-usual-hint = Etwa eine halbe Minute
quick-short = Kurz
quick-short-hint = Zwanzig Sekunden
quick-race = Rennen
quick-race-hint = Zu zweit, auf A und B
challenge-title = Tagesaufgabe
challenge-tagline = Jeden Tag ein neues Spiel, für alle gleich
challenge-rules =
    Jeder Tag hat eines der Blitzspiele. Alle beginnen auf der ersten Stufe, mit denselben Fragen.
    Versuch es, sooft du magst. Dein bestes Ergebnis des Tages zählt.
    Kennt die Konsole das Datum nicht, bleibt die Aufgabe gleich, bis du sie in einem Browser öffnest.
measure-accuracy = Richtige Antworten
measure-accuracy-about = Der Anteil richtig beantworteter Durchgänge eines Moduls.
measure-answer-about = Der Median der richtigen Antworten. Funktasten sind langsamer und haben deshalb eine eigene Linie.
measure-figure = Eigenes Maß des Moduls
measure-figure-about = Der erste Wert, den das Modul mit measure() angibt. Der Export enthält alle mit Namen.
# A cartridge's own words. Put your language's code between the quotes.
in-each-language =
    { "de" ->
       *[en] { $en }
        [de] { $de }
        [es] { $es }
        [fr] { $fr }
    }

## MindZone

mindzone-tagline = Ein Shooter, den deine Konzentration auflädt
mindzone-rules =
    Auf und Ab gehen, Links und Rechts drehen, A schießt. Halte B, um seitwärts zu gehen.
    Im Fokus sind deine Schüsse fünfmal so stark, und du heilst langsam. Er kommt vom Headset, oder du verdienst ihn: Tipp auf B, wenn die Farbe auf deiner Waffe dieselbe ist wie zuvor. Ein falscher Tipp leert ihn.
    Arena: Es gibt keinen Ausweg. Hol so viele Punkte wie möglich.
    Verlies: zehn Ebenen. Finde auf jeder den Schlüssel und dann die Treppe. Blaue Türen, versteckte Truhen und der Schild des letzten Gegners weichen nur dem Fokus; ein Kristall leiht dir welchen. Bleib nicht stehen.
    An jeder Treppe wird gespeichert. Zu zweit schießt einer, und der andere ist der Kopf.
attention = Fokus
neutral = Neutral
mindzone-headset = Headset
mindzone-headset-hint = Ohne: einfache Schüsse
mindzone-practice = Übung
mindzone-practice-hint = Alle 5 Sekunden an und aus
mindzone-simulated = Simuliert
mindzone-earned = Verdient
mindzone-earned-hint = Achte auf die Farben
mindzone-map = Karte
mindzone-arena = Arena
mindzone-arena-hint = Ein Raum, kein Ausweg
mindzone-dungeon = Verlies
mindzone-dungeon-hint = Zehn Ebenen zum Erkunden
earned-match = Treffer
earned-one-hint = Die Farbe direkt davor
earned-two-hint = Schwerer, bringt mehr
team-alone-hint = Du machst alles
team-hint = Einer schießt, einer denkt
team-first = Wer schießt?
team-second = Wer ist der Kopf?
dungeon-mode = Verlies, { $difficulty }, { $source }
dungeon-headset-hint = Sonst wird er verdient
dungeon-difficulty = Stufe
dungeon-easy = Leicht
dungeon-easy-hint = Ein Pfeil zeigt den Weg
dungeon-normal = Normal
dungeon-normal-hint = Finde den Weg selbst
dungeon-hard = Schwer
dungeon-hard-hint = Voll, mit wenig Tränken
dungeon-run = Beginn
dungeon-resume-hint = Setz deinen Lauf fort
dungeon-new-hint = Beginne einen neuen Lauf
dungeon-floor = Ebene { $floor }
dungeon-floor-of = Ebene { $floor }/{ $floors }
dungeon-power = Kraft { $count }
dungeon-armour = Rüstung { $count }
dungeon-go-down = Hinab
dungeon-rest = Rasten
dungeon-rest-advice = Du kannst hier aufhören und später weitermachen.
dungeon-has-key = Du hast den Schlüssel
dungeon-needs-key = Diese Tür braucht den Schlüssel
dungeon-needs-attention = Diese Tür braucht Fokus
dungeon-escaped = Entkommen!
dungeon-detail = Ebene { $floor }, { $minutes } min
mindzone-no-headset = Ohne Headset
mindzone-health = Leben { $health }
mindzone-kills = Besiegt { $count }
mindzone-damage = Schaden { $damage }
mindzone-detail = { $seconds } s, { $percent }% Treffer
mindzone-lost = Headset verloren
mindzone-waiting = Das Spiel wartet
mindzone-waiting-because =
    { $cause }.
    Das Spiel wartet.
mindzone-go-on = Ohne weiterspielen

## Devices

device-add = Gerät hinzufügen
device-on = an
device-off = weg
device-connected = Verbunden
device-away = Nicht da
device-with-battery = { $state }, Akku { $percent } %
device-gone = Das Gerät ist weg.
device-fit = Sitz und Kalibrierung
device-record = EEG aufzeichnen
device-stop-recording = Aufzeichnung beenden
device-assign = Tasten zuweisen
device-pair-again = Neu koppeln
device-forget = Vergessen
forget-question = Vergessen?
forget-question-body =
    { $name }
    geht dann nicht mehr
pair-again-question = Neu koppeln?
pair-again-question-body =
    { $name }
    wird zuerst vergessen
searching = Suche läuft
searching-body = Halte die Kopplungstaste des Geräts, bis sein Licht blinkt.
search-choose = Wähle eins
search-pairing = Kopplung läuft
search-done = Fertig
search-failed = Nicht gekoppelt
search-over = Suche beendet
search-over-body = Nichts wurde gekoppelt.
search-again = Neu suchen
welcome = Willkommen
welcome-body = Für ein Gamepad halte seine Kopplungstaste, bis sein Licht blinkt.
welcome-pairing = { $name } wird gekoppelt
phone-question = Mitspielen lassen?
phone-question-body =
    { $name }
    will ein Controller sein
phone-no = Nein
phone-accept = Erlauben
assign-press = Drück auf diesem Gamepad
assign-stop = Beenden oder warten
assign-up = Kreuz oben
assign-right = Kreuz rechts
assign-down = Kreuz unten
assign-left = Kreuz links
assign-bottom-button = untere Taste
assign-right-button = rechte Taste
assign-left-button = linke Taste
assign-top-button = obere Taste
device-ready = { $name } ist bereit.
headset-paired = { $name } ist gekoppelt. Setz es auf und prüfe unter Geräte den Sitz.
device-turned-away = { $name } wurde abgewiesen.
device-forgotten = { $name } ist vergessen.
gamepad-knows-buttons = { $name } kennt seine Tasten.
gamepad-busy = Es läuft ein Spiel, oder ein anderes Gamepad lernt gerade. Beende das zuerst.
gamepad-away = Das Gamepad ist nicht verbunden. Schalte es ein und versuch es erneut.
assign-start = Start
devices-too-many-commands = Zu viele Befehle warten. Versuch es gleich noch einmal.
devices-not-in-use = Diese Geräteart ist nicht in Betrieb. Prüf die Konfiguration.
devices-interrupted = Das wurde an der Konsole abgebrochen. Versuch es erneut.
devices-root-only = der laufende Dienst hat den Funk und gehorcht nur root; nutzen Sie sudo

script-message = Nachricht
script-added-players = als neue Spieler angelegt: { $names }; war das ein Versehen, nutzen Sie `mindcade players remove`
script-muted = der Ton der Konsole ist aus; schalten Sie ihn in den Einstellungen ein, um Töne zu hören
script-no-screen = kein Bildschirm zeigt die Konsole; schließen Sie einen an oder öffnen Sie die Konsole im Browser
script-not-allowed = die laufende Konsole nimmt Skripte nur von root und vom eigenen Konto an; nutzen Sie sudo
script-game-under-way = ein Spiel läuft; versuchen Sie es erneut, wenn es vorbei ist oder verlassen wurde
script-calibrating = ein Headset wird kalibriert; versuchen Sie es danach erneut
script-private-page = auf der Konsole ist eine private Seite offen; versuchen Sie es erneut, wenn sie geschlossen ist
script-class-paused = die Klasse ist pausiert; versuchen Sie es nach der Pause erneut
script-name-held = ein Gerät hält den Namen dieses Spielers, daher darf kein Skript für ihn drücken; geben Sie den Namen auf der Seite Klasse frei
script-unknown-player = es gibt keinen Spieler namens { $name }; legen Sie ihn mit `mindcade players add` an
script-bad-pitch = diese Tonhöhe ist nicht spielbar; geben Sie { $min } bis { $max } Hz an
script-bad-length = diese Dauer ist nicht erlaubt; geben Sie 1 ms bis { $seconds } s an
script-bad-message = diese Nachricht lässt sich nicht anzeigen; geben Sie 1 bis { $max } Zeichen ohne Steuerzeichen an
script-too-many = zu viele Skripte nutzen die Konsole zugleich; starten Sie weniger und versuchen Sie es erneut
script-stopped = die Konsole wurde beendet; starten Sie sie und versuchen Sie es erneut

## Wired parts

lcd-see-screen = Siehe Bildschirm
lcd-start = A: Start
lcd-duel-level = A: +1  B: OK
lcd-duel-both = Drückt A und B
shortfall = Geht hier nicht
shortfall-picture = Dieses Spiel braucht ein OLED, einen Fernseher oder einen Browser.
shortfall-centre = Dieses Spiel braucht ein farbiges Mittellicht, ein OLED, einen Fernseher oder einen Browser.
shortfall-one-colour = Einfache LEDs können nicht alle gleich leuchten. Wähl verschiedene Farben.
wiring-learn = Kabel erkennen
wiring-question = Kabel erkennen?
wiring-question-body =
    Du drückst jede
    Taste der Reihe nach
wiring-press = Drück { $button }
wiring-button-body = Gibt es die Taste nicht, warte einfach.
wiring-player = Spieler { $number }
wiring-menu = Menü
wiring-light = Licht { $number } von { $count }
wiring-light-body = Drück die Taste, die leuchtet. Leuchtet keine, warte.
wiring-light-body-or-menu = Drück die Taste, die leuchtet. Leuchtet keine, warte. Menü überspringt.
wiring-save-body = Das speichert. Tasten: { $buttons }. Lichter: { $lights }.
wiring-no-button-body = Taste fehlt: { $colour }. Speichere trotzdem, oder warte.
wiring-no-light-body = Licht fehlt: { $colour }. Speichere trotzdem, oder warte.
wiring-saved = Gespeichert
wiring-saved-body = Die Konsole nutzt jetzt diese Verkabelung.
wiring-not-saved = Nicht gespeichert
wiring-unconfirmed = Niemand hat bestätigt, also bleibt alles, wie es war.
wiring-no-buttons = Kein Druck kam an. Jede Taste muss einen Pin mit Masse verbinden.
wiring-failed = Etwas ging schief. Den Grund nennt das Log.
wiring-lent = Der Doctor hat gerade die Teile. Versuch es danach noch mal.

## Headsets

connecting = Verbinde
connecting-body = Schalte das Headset ein.
calibrate = Kalibrieren (2 Minuten)
calibrating = Kalibrierung
calibrating-body = Die Konsole wartet, bis das Headset kalibriert ist.
calibrating-stop = Stopp
calibrated = Kalibriert
calibrated-body = Zu { $percent } % richtig, bei Abschnitten, aus denen es nicht gelernt hat.
calibrated-without = { $percent }% richtig, mit { $used } von { $all } Elektroden. Alle wären besser.
calibrate-again = Neu
recalibrate-question = Ersetzen?
recalibrate-question-body =
    { $name }
    ist schon kalibriert
recalibrate = Ersetzen
recentre = 15 s Ruhe
recentred = Bereit
recentred-body = Deine Kalibrierung passt jetzt zum heutigen Sitz.
not-calibrated = Nicht kalibriert
still-calibrated = Noch kalibriert
near-chance = Fast Zufall
near-chance-body = Zu { $percent } % richtig. Raten ist zu 50 % richtig.
keep-it = Behalten
calibration-block = Abschnitt { $block } von { $blocks }
count-down = Rückwärts rechnen
count-down-advice = Immer weiter, im Kopf
relax = Entspannen
relax-advice = Augen auf, Kiefer locker
fit-accuracy = Kalibriert, { $percent } %
fit-battery = Akku { $percent } %
fit-loss = Paketverlust { $percent } %
fit-electrodes = Nutzt { $used } von { $all }
contact-good = gut
contact-fair = mäßig
electrode-problem = Sensor { $electrode }: { $problem }
electrode-problem-short = { $electrode }: { $problem }
mind-attention = Fokus
mind-neutral = neutral
electrode-left-ear = linkes Ohr
electrode-right-ear = rechtes Ohr
electrode-left-forehead = Stirn links
electrode-right-forehead = Stirn rechts
contact-flat = stumm
contact-loose = locker
contact-noisy = gestört
loss-bad-fit = Prüfe den Sitz
loss-noise = Lass den Kiefer locker
loss-silence = Es sendet nichts mehr
loss-disconnected = Es ist nicht erreichbar
loss-unknown = Es gibt kein Signal
loss-uncalibrated = Unter Geräte kalibrieren
calibration-too-little = Weniger als { $seconds } saubere Sekunden ({ $state }). Halt still, mindestens 30 Sekunden.
calibration-tense = Beim Rechnen waren die Muskeln viel angespannter. Lass Kiefer und Stirn locker und versuch es erneut.
calibration-lagging = Das Signal kommt etwa { $seconds } Sekunden zu spät. Geh näher heran oder nimm eine andere Verbindung.
recentre-fit-changed = Die Elektrode { $electrode } sitzt zu anders. Richte sie oder kalibriere neu.
recentre-too-little = Die Ruhe war zu unruhig. Halte { $seconds } Sekunden still und versuch es noch mal.
lsl-none = Kein EEG-Stream antwortet. Starte ihn in diesem Netz.
lsl-other-names = Kein Stream heißt { $name }, nur { $streams }. Ändere lsl unter [headset].
lsl-several = Mehrere Streams antworten. Wähl einen unter Geräte: { $streams }.
lsl-chosen-away = Der gewählte Stream fehlt. Starte ihn, oder wähl einen unter Geräte.
lsl-wrong-rate = Der Stream nennt { $stated } Hz, hat aber etwa { $real }. Sende Roh-EEG mit wahrer Rate.
lsl-stopped = Der Stream ist zu Ende. Starte ihn neu.
osc-waiting = Sende in Mind Monitor OSC an { $address }, Port { $port }.
calibration-failed = Das Training ist fehlgeschlagen. Versuch es erneut.
calibration-dropped-out = Das Headset war weg. Versuch es erneut, wenn es zurück ist.
calibration-patchy = Das Signal fehlte meist. Geh näher heran und versuch es erneut.
calibration-too-small = Das Signal ist zu klein für EEG. Sende es in Mikrovolt.
headset-none = Es gibt kein Headset. Füge unter Geräte eins hinzu.
headset-gone = Das Headset ist weg. Wähle ein anderes.
headset-off = Das Headset sendet nichts. Schalte es zuerst ein.
headset-silent = Es sendet nichts. Prüfe, ob es an, geladen und in der Nähe ist.
headset-in-use = Es antwortet nicht. Schalte es ein und schließe Apps, die es nutzen.
headset-battery = Es antwortet nicht. Schalte es ein und prüfe die Batterie.
headset-hung-up = Es hat die Verbindung beendet. Prüfe, ob es an und in der Nähe ist.
headset-refused = Es hat die Konsole abgewiesen. Wähle Neu koppeln.
recording-needs-player = Nur das Roh-EEG eines Spielers mit Namen lässt sich aufzeichnen. Wähle einen Spieler.
calibration-in-game = Es läuft ein Spiel. Beende es und kalibriere dann.
calibration-exists = Dieser Spieler ist schon kalibriert. Kalibriere neu und stimme dem Ersetzen zu.
calibration-other-wearer = Jemand anderes hat jetzt das Headset. Prüfe, wer gewählt ist, und versuche es erneut.
eeg-file-ended = Die Aufzeichnung ist zu Ende.
electrode-forehead = Stirn
electrode-with-label = { $name } ({ $label })
calibration-electrode-fault = Sensor { $electrode }: { $problem }.
calibration-bad-electrodes = { $faults } Er muss nackte Haut berühren. Halt still und versuch es erneut.
calibration-of-neutral = neutral
calibration-of-attention = Aufmerksamkeit
calibration-not-saved = Es gilt vorerst, wurde aber nicht gespeichert: { $detail }. Prüf den Datenträger.
calibration-none-to-keep = Es gibt keine Kalibrierung zum Behalten. Kalibriere erneut.
lsl-cannot-search = Suche nicht möglich: { $detail }. Prüf das Netzwerk.
lsl-unusable = Der Stream ist nicht nutzbar: { $cause }.
lsl-format = seine Werte sind nicht lesbar; sende float32
lsl-protocol = er spricht kein LSL 1.10; aktualisiere seine liblsl
montage-channels = es gibt { $count } EEG-Kanäle; nötig sind 2 bis 32
montage-rate = die Abtastrate ist etwa { $rate } pro Sekunde, Roh-EEG braucht 125 bis 1000; nimm mit so einer Rate auf, oder exportiere damit
montage-lacks = die Spalte für { $channel } fehlt; nutze durchgehend dasselbe Headset
montage-other-rate = die Abtastrate ist etwa { $rate } pro Sekunde statt { $needed }; nutze durchgehend dasselbe Headset
osc-cannot-listen = Port { $port } ist nicht nutzbar: { $detail }. Wähl einen anderen als osc unter [headset].
serial-forbidden = { $device } lässt sich nicht öffnen. Nimm diesen Benutzer in die Gruppe dialout auf.
serial-missing = { $device } lässt sich nicht öffnen. Steck es ein oder ändere serial unter [headset].
serial-cannot-write = Der Dongle ist nicht beschreibbar. Gib diesem Benutzer Schreibrecht darauf.
eeg-file-unusable = { $file } ist nicht abspielbar: { $cause }.

## The classroom

name-in-use = belegt
ask-teacher = Frag die Lehrkraft
ask-teacher-body = Nur die Lehrkraft kann das tun oder dir zeigen.
class-paused-body = Schau zur Lehrkraft. Dein Spiel wartet.
crowded = Gerade voll
crowded-body = Zu viele spielen { $game }. Versuch es, wenn jemand fertig ist.
distribution-key = Wie viele welche Punktzahl erreicht haben
join-first = 1. Ins WLAN
join-second = 2. Konsole öffnen
join-stay-short = Findet Android kein Internet, bleib verbunden.
join-stay = Meldet Android, dieses WLAN habe kein Internet, wähle „Trotzdem verbinden“ oder „Verbunden bleiben“.
hotspot = Hotspot
hotspot-on = An
hotspot-off = Aus
hotspot-on-body =
    Eigenes WLAN öffnen?
    Für 7 bis 10 Geräte.
hotspot-off-body =
    Eigenes WLAN schließen?
    Die Geräte gehen offline.

## The Play page

page-progress = Fortschritt
page-workbench = Werkbank
page-eeg = EEG
page-panel = Platine
page-more = Mehr
page-this-device = Dieses Gerät
page-room-console = Die Konsole im Raum
page-full-screen = Vollbild
page-leave-full-screen = Vollbild beenden
page-close = Schließen
page-connecting = Verbinde…
page-reconnecting = Verbinde neu…
page-stalled = Warte auf die Konsole…
page-socket-relayed = Die Seite ist geladen, aber ihre Live-Verbindung zur Konsole wird blockiert. Auf iPhone und iPad tut das iCloud Privat-Relay bei Adressen aus Zahlen.
page-open-by-name = Stattdessen { $address } öffnen
page-socket-blocked = Die Seite ist geladen, aber ihre Live-Verbindung zur Konsole wird blockiert. Schalte VPN, Proxy oder iCloud Privat-Relay für dieses Netz aus.
page-link-lost = Die Verbindung zur Konsole ist weg, diese Seite ist vielleicht veraltet. Verbinde neu…
page-digits = Ziffern: { $digits }
page-digits-blank = Ziffern: leer
page-green = Grün, oben
page-yellow = Gelb, links
page-red = Rot, rechts
page-blue = Blau, unten
page-a = A, Spieler 1
page-b = B, Spieler 2
page-player-1 = Spieler 1
page-player-2 = Spieler 2
page-menu = Menü
page-keys-pads = Farbfelder
page-keys-mouse = Klick ins Bild, um mit der Maus zu zielen
page-muted = Die Konsole ist stumm
page-muted-body = Schalte ihren Ton in den Einstellungen ein. Diese Taste schaltet nur diesen Browser stumm.
page-code = Code
page-code-title = Gib den Code der Konsole ein
page-code-body = Wähle im Menü der Konsole „Browser“, um ihn zu sehen. Auf einer Konsole ohne Bildschirm drückst du Blau.
page-code-waiting = Warte auf den Code
page-join = Beitreten
page-download-look = { $file } findest du in deinen Downloads.
page-download-keep = { $file } findest du in deinen Downloads. Wenn der Browser fragt, wähle „Behalten“.
page-download = Herunterladen

## The Devices dialog and the EEG page

dialog-known = Bekannte Geräte
dialog-found = Gefundene Geräte
dialog-ready = bereit zum Koppeln
dialog-pairing = wird gekoppelt…
dialog-asking = möchte ein Controller sein
dialog-connected = verbunden
dialog-gamepad = Gamepad
dialog-phone = Handy
dialog-module = Modul
dialog-headset = Headset
dialog-searching = Die Suche läuft. Halte die Kopplungstaste des Geräts, bis sein Licht blinkt. Verbinde ein Handy mit Mindcade und drück eine Taste.
dialog-stop-assigning = Zuweisen beenden
dialog-stop-searching = Suche beenden
dialog-assigning = Drück auf { $name }: { $button } ({ $step } von { $steps })
dialog-none = Noch keine Geräte. Ein Gamepad am Kabel muss nicht gekoppelt werden.
dialog-pair = Koppeln
dialog-turn-away = Abweisen
dialog-use = Verwenden
dialog-from-config = aus der Konfiguration
dialog-on-cable = am Kabel
dialog-battery = Akku { $percent } %
scope-title = Headset
scope-contact = Kontakt
scope-record = Das EEG dieser Person auf der Konsole aufzeichnen
scope-note = Die Kurven zeigen 4 s und ±60 µV. Aufzeichnen geht nur mit Namen und rohem EEG. Dies ist ein Spiel, kein Medizinprodukt.
scope-not-calibrated = nicht kalibriert
scope-loss = Paketverlust { $percent } %
scope-lost = kein Signal
scope-caption = { $state }, Stärke { $percent } % · die letzte Minute
scope-none = Es gibt kein Headset. Füge unter Geräte eines hinzu oder nenne einen Stream in der Konfiguration.
scope-shared = EEG verlässt diese Konsole, über LSL, OSC oder MQTT.
scope-wearer = Wer es trägt
scope-calibration = Kalibrierung
scope-replace-question = Die Kalibrierung von { $name } ersetzen?
scope-replace-note = Die neue ersetzt sie endgültig. Trägt jemand anderes das Headset, wähle zuerst diesen Namen.
scope-replace = Ersetzen
scope-unused = nicht genutzt
scope-traces = Kurven
scope-spectrogram = Spektrogramm, die letzte Minute
scope-recordings = Aufnahmen
scope-no-recordings = Noch keine.
scope-length = { $minutes } min { $seconds } s
scope-no-game = kein Spiel
scope-megabytes = { $size } MB
band-theta = Theta
band-alpha = Alpha
band-low-beta = unteres Beta
band-high-beta = oberes Beta

## The workbench

bench-chooser = Ein Modul öffnen
bench-name = Name des Moduls
bench-install = Installieren
bench-go-there = Dorthin
bench-undo = Rückgängig
bench-redo = Wiederholen
bench-run = Starten
bench-pause = Pause
bench-continue = Weiter
bench-step-frame = Ein Bild weiter
bench-step = Ein Befehl weiter
bench-sprites = Sprites
bench-sprite = Sprite { $number }, Zeile { $row }, Spalte { $column }
bench-default = { $number } Standard
bench-tape = Band
bench-printed = Ausgabe
bench-source = Quelltext
bench-no-editor = Der Editor ließ sich nicht laden. Lade die Seite neu.
bench-needs-code = Lade die Seite neu und gib den Code der Konsole ein.
bench-draft = Entwurf: { $name }, { $date }
bench-open = Öffnen…
bench-new = Neues Modul
bench-drop = Änderungen verwerfen, die nicht installiert sind?
bench-drop-yes = Verwerfen
bench-typed-meanwhile = { $name } wurde nicht geöffnet, weil du inzwischen getippt hast.
bench-no-mistakes = Keine Fehler.
bench-too-large = Ein Modul fasst höchstens 256 KiB. Kürze es.
bench-installing = Wird installiert…
bench-install-later = Noch nicht installiert. Das geschieht, sobald die Verbindung wieder steht.
bench-replace = Das installierte { $name } ersetzen?
bench-not-installed = Nicht installiert. Wähle einen anderen Namen, um beide zu behalten.
bench-installed = Als { $name } installiert. Es steht jetzt im Menü von BrainStation.
bench-busy = Auf der Konsole läuft gerade: { $activity }. Beenden und dies starten?
bench-not-run = Nicht gestartet, denn gerade läuft: { $activity }.
bench-no-draft = Dieser Browser kann keinen Entwurf behalten. Installiere deine Arbeit oder lade sie herunter.
bench-link-down = Die Verbindung zur Konsole ist unterbrochen. Versuch es, wenn sie wieder steht.
bench-sketch = Ein Sketch enthält keine Sprites. Kopiere sein Programm in ein neues Modul.
bench-no-section = Setz eine Zeile == program == über das Programm, bevor du Sprites malst.
bench-state = Bild { $frame }, Zeiger { $pointer }, { $phase }
bench-stopped = Läuft nicht
bench-paused = angehalten
bench-running = läuft
bench-over = Spielende
bench-fault = Fehler
bench-busy-recording = eine EEG-Aufnahme
bench-busy-game = ein Spiel
bench-busy-calibration = die Kalibrierung eines Headsets
bench-unknown-request = die Konsole kennt diese Anfrage nicht; lade die Seite neu
bench-new-lua = Neues Lua-Spiel
bench-remix = Remixen
bench-remix-about = Wähle ein Spiel, das du verändern willst. Du bekommst eine eigene Kopie, und das Spiel selbst bleibt, wie es ist.
bench-open-file = Datei öffnen
bench-not-a-cartridge = { $name } ist kein Modul. Wähle das Bild eines Moduls oder eine Datei mit .lua oder .cart.
bench-install-file = { $name } auf der Konsole installieren?
bench-not-now = Jetzt nicht
bench-installed-lua = Als { $name } installiert. Es steht jetzt im Menü von Arcade.
bench-save-picture = Als Bild speichern
bench-run-in-room = Im Raum starten
bench-running-in-room = Es läuft jetzt auf der Konsole im Raum.
bench-rerun = Bei jeder Änderung starten
bench-lua-state = Bild { $frame }, { $phase }
bench-variables = Variablen
bench-code = Code
bench-map = Karte
bench-sounds = Klänge
bench-help = Hilfe
bench-completions = Vorschläge
bench-help-line = Setz den Cursor auf eine Funktion, um zu sehen, was sie tut.
bench-primer = Die Konsole ruft dein update() dreißigmal pro Sekunde auf, und danach jedes Mal dein draw(). Der Bildschirm ist 320 breit und 180 hoch, und 0, 0 ist oben links. Was mit ? markiert ist, kannst du weglassen.
bench-find = Funktion suchen
bench-none-found = Dazu passt keine Funktion.
bench-insert = Einfügen
bench-new-sprite = Neues Sprite
bench-new-map = Neue Karte
bench-new-sound = Neuer Klang
bench-block-name = Name
bench-bad-name = Wähle einen Namen, der noch frei ist, nur aus a bis z, Ziffern, _ und -.
bench-copy = Verdoppeln
bench-delete = Löschen
bench-usage = In deinem Code:
bench-broken-block = Hier steckt ein Fehler. Behebe ihn unter Code, ab Zeile { $line }.
bench-pencil = Stift
bench-fill = Füllen
bench-scroll = Schieben
bench-eraser = Radierer
bench-empty = leer
bench-shadow = { $colour }, dunkler
bench-colours = Farben
bench-tiles = Kacheln
bench-letter = Anderes Zeichen
bench-width = Breite
bench-height = Höhe
bench-cell = Spalte { $column }, Zeile { $row }: { $what }
bench-paint-keys = Die Pfeiltasten bewegen, und die Leertaste malt.
bench-listen = Anhören
bench-voice = Stimme
bench-note = Note
bench-pitch = Tonhöhe
bench-rest = Pause
bench-length = Millisekunden
bench-add-note = Note hinzufügen
bench-remove-note = Note entfernen

## Progress

count-players = { $count } Spieler
count-results =
    { $count ->
        [one] { $count } Ergebnis
       *[other] { $count } Ergebnisse
    }
progress-player = Spieler
progress-everybody = Alle
progress-leaderboards = Bestenlisten
progress-none = Noch keine Ergebnisse. Lege einen Spieler an und spiele unter seinem Namen: Spiele von Gästen werden nicht gespeichert.
progress-add-player = Spieler anlegen
progress-wins = Siege
progress-best = Rekord
progress-games = Spiele
progress-game = Spiel
progress-show-top = Die besten { $count } zeigen
progress-show-all = Alle { $count } zeigen
progress-no-games = { $name } hat noch kein Spiel beendet. Die Diagramme beginnen mit dem ersten.
progress-partial = Bis dein Name auf der Seite Klasse bestätigt ist, siehst du nur, was auf diesem Gerät gespielt wurde.
progress-across = Waagerechte Achse
progress-by-date = Nach Datum
progress-by-game = Nach Spiel
progress-sampled = Wurde ein Modus sehr oft gespielt, zeigt seine Linie eine gleichmäßige Stichprobe dieser Spiele.
progress-undated = Spiele, bei denen die Konsole das Datum nicht kannte, fehlen.
progress-wireless = { $line }, kabellos
progress-nothing = Noch nichts. Spiele { $games }.
progress-nothing-headset = Noch nichts. Spiele { $games } mit einem Headset.
progress-nothing-duel = Noch nichts. Spielt ein Spiel zu zweit.
progress-timeline = Fokus im Verlauf eines Spiels
progress-no-timeline = Dieses Spiel hat keinen Verlauf.
progress-attentive = Im Fokus
progress-second = Sekunde
progress-played = { $game }, Punkte { $score }, { $date }
progress-guests = Gäste und gelöschte Spieler
progress-duels = Direkter Vergleich
progress-against = Gegen
progress-won = Gewonnen
progress-lost = Verloren
progress-replay = Aufzeichnung
progress-replay-hint = Ein Skript für mindcade sim herunterladen
progress-latest =
    { $count ->
        [1] Letztes Spiel
       *[other] Die letzten { $count } Spiele
    }
progress-older = Ältere Spiele
progress-newer = Neuere Spiele
progress-when = Wann
progress-score = Punkte
progress-date = Datum
progress-no-date = Datum unbekannt
progress-summary = { $line }: von { $first } bis { $last }
progress-export = Export
progress-export-note = Ergebnisse haben eine Zeile je Spiel. Durchgänge haben eine je Reiz oder Sekunde, bei den Spielen, die sie speichern.
progress-results-as = Ergebnisse als { $format }
progress-trials-as = Durchgänge als { $format }
result-give = Übertragen
result-give-title = Wer hat dieses Spiel gespielt?
result-given = Das Ergebnis gehört jetzt { $name }.
result-delete-question = Dieses Ergebnis löschen?
result-deleted = Das Ergebnis ist gelöscht.
measure-memory-span = Gedächtnisspanne
measure-memory-span-about = Die längste wiederholte Folge.
measure-level = N-back-Stufe
measure-level-about = Wie viele Schritte zurück.
measure-d-prime = N-back-d′
measure-d-prime-about = Wie gut Treffer vom Rest unterschieden werden: 0 ist Raten, 3 ist fast perfekt.
measure-reaction = Reaktionszeit
measure-reaction-about = Der Median bei Treffern. Funktasten sind langsamer und haben deshalb eine eigene Linie.
measure-place-d-prime = Dual-N-back-d′: Felder
measure-letter-d-prime = Dual-N-back-d′: Buchstaben
measure-place-reaction = Reaktionszeit: Felder
measure-letter-reaction = Reaktionszeit: Buchstaben
measure-stream-about = Nur in dieser Reihe des Dual-N-back.
measure-total = Corsi-Gesamtwert
measure-total-about = Die Spanne mal die Zahl der richtigen Versuche.
measure-above = Zeit über dem Ausgangswert
measure-above-about = Wie viel des sauberen Signals einer Sitzung über dem Ausgangswert lag. Durch Zufall allein ist das etwa die Hälfte.
measure-change = Änderung zum Ausgangswert
measure-change-about = Wie weit der übliche Wert einer Sitzung über oder unter dem ihrer ersten zwanzig Sekunden lag, auf einer Skala von 0 bis 100.
measure-clean = Sauberes Signal
measure-clean-about = Wie viel eines Spiels ein brauchbares Signal vom Headset hatte.
measure-share = Anteil im Fokus
measure-share-about = Welchen Teil eines Spiels das Headset als aufmerksam erkannt hat.

## The Players page

roster-new-name = Name des neuen Spielers
roster-add = Hinzufügen
roster-added = { $name } wurde hinzugefügt.
roster-import = Klassenliste importieren…
roster-none = Noch keine Spieler. Füge oben einen hinzu oder importiere eine Klassenliste aus einer Tabelle.
roster-find = Spieler suchen
roster-tick-all = Alle ankreuzen
roster-tick = { $name } ankreuzen
roster-name = Name
roster-id = Schul-ID
roster-edit = Bearbeiten
roster-edit-one = { $name } bearbeiten
roster-save = Speichern
roster-hidden =
    { $count ->
        [one] { $count } weiterer ist angekreuzt, aber von der Suche verborgen, und bleibt unverändert.
       *[other] { $count } weitere sind angekreuzt, aber von der Suche verborgen, und bleiben unverändert.
    }
roster-move = { $players } verschieben
roster-moved = Verschoben: { $players }.
roster-duplicates = Spieler mit derselben ID
roster-duplicates-note = Ist es dasselbe Kind, führe sie zusammen. Sonst bearbeite eine der IDs.
roster-merge = Zusammenführen
roster-merge-question = Wer bleibt?
roster-merge-note = Der gewählte Spieler behält Namen und Gruppe und bekommt alle Ergebnisse. Das lässt sich nicht rückgängig machen.
roster-merged = Zusammengeführt als { $name }.
roster-delete = { $name } löschen
roster-delete-question = { $name } löschen?
roster-delete-warning =
    { $count ->
        [one] Auch { $count } Ergebnis, die Spielaufzeichnungen, EEG-Modelle und EEG-Aufnahmen werden gelöscht.
       *[other] Auch { $count } Ergebnisse, die Spielaufzeichnungen, EEG-Modelle und EEG-Aufnahmen werden gelöscht.
    }
roster-deleted = Gelöscht: { $name }. Nur eine heruntergeladene Sicherung könnte die Daten noch enthalten.
roster-deleted-title =
    { $count ->
        [1] { $name } ist gelöscht
       *[other] { $name } sind gelöscht
    }
roster-still-held = Diese Sicherungen enthalten die Daten noch:
roster-backups-go = Tägliche Sicherungen verschwinden nach sieben weiteren Nutzungstagen. Heruntergeladene musst du selbst löschen.

## Importing a class list

import-title = { $file } importieren
import-reading = { $file } wird gelesen…
import-store = Importieren
import-no-name =
    { $count ->
        [one] { $count } Zeile ohne Namen, ausgelassen
       *[other] { $count } Zeilen ohne Namen, ausgelassen
    }
import-look = Bitte prüfen
import-rest = Die übrigen
import-mend = korrigiere zuerst { $count } Namen oder entferne den Haken
import-nobody = niemand ist angekreuzt; kreuze jemanden an oder brich ab
import-changed = die Vorschau hat sich geändert; sieh sie zuerst noch einmal durch
import-done = Die Liste ist importiert. { $counts }
import-new = Neu
import-doubtful = Neu, aber unsicher
import-moved = Verschoben
import-renamed = Umbenannt
import-updated = Ergänzt
import-known = Schon vorhanden
import-left-out = Ausgelassen
import-was = Bisher: { $record }
import-sheet = Blatt
import-encoding = Zeichensatz
import-headings = Überschriften
import-none = Keine
import-nothing = Nichts
import-line = Zeile { $line }: { $text }
import-name-from = Name aus
import-then = Dann
import-and-then = Und dann
import-group-then = Verbunden mit
import-no-groups = Es wurden keine Gruppen gefunden.
import-no-ids = Es wurden keine Schul-IDs gefunden.
import-lack-group =
    { $count ->
        [one] Die Liste nennt für { $count } Person keine Gruppe.
       *[other] Die Liste nennt für { $count } Personen keine Gruppe.
    }
import-lack-id =
    { $count ->
        [one] Die Liste nennt für { $count } Person keine ID.
       *[other] Die Liste nennt für { $count } Personen keine ID.
    }
import-other-groups =
    { $count ->
        [one] Spalte { $columns } könnte Gruppen enthalten, wird aber nicht gelesen.
       *[other] Die Spalten { $columns } könnten Gruppen enthalten, werden aber nicht gelesen.
    }
import-other-names =
    { $count ->
        [one] Spalte { $columns } könnte Namen enthalten, wird aber nicht gelesen.
       *[other] Die Spalten { $columns } könnten Namen enthalten, werden aber nicht gelesen.
    }
import-other-ids =
    { $count ->
        [one] Spalte { $columns } könnte IDs enthalten, wird aber nicht gelesen.
       *[other] Die Spalten { $columns } könnten IDs enthalten, werden aber nicht gelesen.
    }
import-tick = Zeile { $line } importieren
import-name = Name in Zeile { $line }
import-group-on = Gruppe in Zeile { $line }
import-id-on = Schul-ID in Zeile { $line }
encoding-unicode = Unicode
encoding-western = Westeuropäisch
encoding-central = Mitteleuropäisch
encoding-baltic = Baltisch
encoding-cyrillic = Kyrillisch
encoding-greek = Griechisch
encoding-turkish = Türkisch
encoding-hebrew = Hebräisch
encoding-arabic = Arabisch
encoding-vietnamese = Vietnamesisch
encoding-thai = Thai
encoding-japanese = Japanisch
encoding-simplified = Chinesisch, vereinfacht
encoding-traditional = Chinesisch, traditionell
encoding-korean = Koreanisch
encoding-other = Anderer

## The Settings page

admin-console = Konsole
admin-pin = PIN
admin-pin-set-note = Eine PIN schützt das Anlegen, Umbenennen und Löschen von Spielern, Exporte, Sicherungen und diese Einstellungen, hier und auf der Konsole.
admin-pin-unset-note = Vier Ziffern können das Anlegen, Umbenennen und Löschen von Spielern, Exporte, Sicherungen und diese Einstellungen schützen, hier und auf der Konsole.
admin-pin-effects = Mit einer PIN sind Ergebnisse privat, und jedes Gerät behält seinen Namen. Auf der Seite Klasse lassen sich Namen bestätigen oder freigeben und alle Ergebnisse zeigen.
admin-pin-change = PIN ändern
admin-pin-add = PIN festlegen
admin-pin-remove = PIN entfernen
admin-pin-choose = Wähle eine PIN
admin-pin-twice = Vier Ziffern, zweimal.
admin-pin-new = Neue PIN
admin-pin-again = Noch einmal
admin-pin-differ = die beiden sind verschieden; gib sie noch einmal ein
admin-pin-confirm = Festlegen
admin-pin-done = Die PIN ist festgelegt.
admin-unlock = Entsperren
admin-lock = Sperren
admin-locked = Das ist durch die PIN geschützt.
admin-first-pin = Gruppen und Schul-IDs brauchen eine PIN, damit die Kinder die Daten der anderen weder sehen noch ändern können.
admin-console-pin = dafür ist eine PIN nötig, und es gibt noch keine; lege sie in den Einstellungen der Konsole selbst fest, in einem Browser auf ihrem Rechner oder mit `mindcade pin`
admin-needs-pin = dafür ist die PIN nötig, deshalb wurde nichts geändert
admin-dropped = die Verbindung zur Konsole ist abgebrochen; versuch es noch einmal
admin-refused = die Konsole hat das mit Status { $status } abgelehnt; lade die Seite neu
admin-loading = Wird geladen…
admin-sending = { $file } wird gesendet: { $percent } %
admin-muted = Dieser Browser ist stumm
admin-muted-by = Durch die Taste „Ton“ auf der Seite „Spielen“.
admin-unmute = Ton an
update-title = Version
update-running = Dies ist Mindcade { $version }.
update-note = Ein Update ist eine Datei, deren Name auf .raucb endet. Die Konsole prüft ihre Signatur, wartet das laufende Spiel ab und startet neu. Die Punkte bleiben.
update-choose = Update installieren…
update-question = Dieses Update installieren?
update-question-body = Lass diese Seite offen, bis { $file } gesendet ist. Startet die neue Version nicht, kommt diese von selbst zurück.
update-install = Installieren
update-last = Das letzte Update
backup-title = Sicherungen
backup-note = Eine Datei enthält Spieler, Ergebnisse, Module, Einstellungen und EEG-Modelle. Die Konsole behält eine für jeden der letzten sieben Nutzungstage, aber auf ihrer eigenen Karte: Lade ab und zu eine herunter.
backup-txt = Ihr Name endet auf .txt, damit Chrome sie durchlässt. Sie ist kein Text: Speichern in einem Editor würde sie zerstören.
backup-download = Sicherung herunterladen
backup-download-one = { $file } herunterladen
backup-restore = Wiederherstellen
backup-restore-one = { $file } wiederherstellen
backup-restore-file = Aus einer Datei wiederherstellen…
backup-contents = { $players } und { $results }
backup-checking = Sicherung wird geprüft…
backup-question = Diese Sicherung wiederherstellen?
backup-whole = Sie ist vollständig, stammt vom { $date } und enthält { $contents }.
backup-replaces = Sie ersetzt hier alles außer der PIN und der Konfigurationsdatei. Der jetzige Stand wird vorher gesichert.
backup-restoring = Wird wiederhergestellt…
backup-restored = Wiederhergestellt: { $contents }.
backup-never-left = Noch nie hat eine Sicherung diese Karte verlassen.
backup-left-stick = Zuletzt verließ eine Sicherung diese Karte auf den Stick { $name }: { $when }.
backup-left-download = Zuletzt verließ eine Sicherung diese Karte als Download: { $when }.
stick-title = USB-Stick
stick-note = Wähle einen Stick, dann kommt die tägliche Sicherung auch dorthin. Auf andere Sticks wird nie geschrieben.
stick-chosen = Die tägliche Sicherung kommt auch auf { $name }, sobald der Stick steckt.
stick-problem = Problem
stick-none = Es steckt kein Stick.
stick-size = { $size } GB
stick-use = Für Sicherungen nutzen
stick-question = Sicherungen auf { $name } ablegen?
stick-warning = Wer den Stick hat, kann die Namen und Ergebnisse aller Spieler lesen. Die Dateien, die schon darauf sind, bleiben unberührt.
stick-back-up = Jetzt sichern
stick-writing = Der Stick wird beschrieben…
stick-written = Die Sicherung ist auf dem Stick. Du kannst ihn abziehen.
stick-nothing-yet = Der Stick ist gewählt. Es gibt noch nichts zu sichern.
stick-forget = { $name } vergessen
stick-search = Sicherungen suchen
stick-no-backups = Auf diesem Stick sind keine Sicherungen.
stick-offer = Du kannst die neueste Sicherung jeder Konsole wiederherstellen, die den Stick genutzt hat.
stick-adopts = Danach kommt die tägliche Sicherung auch auf diesen Stick.

## Playing on one's own, and joining

own-switch = Eigene Konsole oder Controller…
own-question = Wie möchtest du spielen?
own-alone = Für mich allein
own-alone-about = Eine Konsole nur für dieses Gerät.
own-controller = Als Controller
own-controller-about = Für die Konsole im Raum, die sich alle teilen.
own-names = Wer bist du?
own-guest = Ein Gast
own-not-me = Ich bin nicht { $name }
own-unconfirmed = Bis dein Name auf der Seite Klasse bestätigt ist, siehst du nur, was du hier spielst.
share = Handys
share-start = Handys in diesem Netz beitreten lassen
share-stop = Wieder nur für diesen Computer
share-closed = Gerade kann nur dieser Computer spielen. „Handys“ auf der Seite „Spielen“ öffnet die Konsole für andere.
share-address = Scanne dies oder öffne { $address } und gib { $code } ein.
share-network = Scanne zuerst dies oder verbinde dich mit dem WLAN { $name }, Passwort { $password }.
progress-private = Die Ergebnisse hier sind privat. Spiele für dich unter deinem Namen, dann stehen deine auf dieser Seite.
progress-unlock = Mit der PIN alle sehen
roster-regroup = In eine Gruppe verschieben
roster-regroup-note = Für keine Gruppe leer lassen.
import-group-from = Gruppe aus
import-id-from = Schul-ID aus
import-group = Ihre Gruppe

## The Class page

class = Klasse
class-group = Gruppe
class-nobody = Importiere unter „Spieler“ eine Klassenliste, dann stehen die Kinder hier.
class-lesson = Stunde
class-send = Spiel senden
class-send-warning =
    { $count ->
        [one] { $count } Kind ist mitten in einem Spiel. Es endet und wird nicht gespeichert.
       *[other] { $count } Kinder sind mitten in einem Spiel. Es endet und wird nicht gespeichert.
    }
class-sent = { $game } ist gesendet. Wer in den nächsten zwanzig Minuten beitritt, bekommt es auch.
class-pause = Alle anhalten
class-resume = Alle weiterspielen lassen
class-release = { $name } freigeben
class-release-note = Das Gerät mit diesem Namen verliert ihn und sein laufendes Spiel. Ein anderes kann ihn dann wählen.
class-release-yes = Freigeben
class-release-all = Alle Namen freigeben
class-release-all-note = Jedes Gerät fragt neu, wer spielt, und laufende Spiele enden. Tu das, bevor Tablets an eine andere Klasse gehen.
class-joining = Beitreten
class-hotspot-limit = Bis zu 40 können für sich spielen. Der Hotspot eines Pi schafft nur 7 bis 10 Geräte. Nimm für eine ganze Klasse das Schul-WLAN oder irgendeinen Router. Internet ist nicht nötig.
class-show = Code auf dem Fernseher zeigen
class-hide = Fernseher leeren
class-showing = Es ist auf den Bildschirmen im Raum, solange dort kein Spiel läuft.
class-privacy = Privatsphäre
class-no-pin = Ohne PIN kann jedes Kind diese Seite öffnen und alle Ergebnisse sehen.
class-private = Mit PIN sehen die Kinder nur ihre eigenen Ergebnisse, außer du zeigst die Bestenlisten.
class-leaderboards = Bestenlisten und alle Diagramme zeigen
board-summary = Beigetreten: { $joined } von { $all }. Spielen: { $playing }. Fertig: { $finished }. Noch ohne Namen: { $unnamed }.
board-other-games = In einem anderen Spiel: { $count }.
board-guests = Gäste: { $count }.
board-absent = Nicht da
board-joined = Beigetreten
board-ready = Bereit
board-playing = Spielt
board-paused = Pause
board-finished = Fertig
board-away = Weg
board-other-game = Anderes Spiel: { $game }
board-outsiders = Namen von außerhalb dieser Gruppe
board-unconfirmed = Nicht bestätigt
board-confirm =
    { $count ->
        [one] { $count } Namen bestätigen
       *[other] { $count } Namen bestätigen
    }
board-confirm-note = Haben alle ihren eigenen Namen gewählt? Nach dem Bestätigen zeigt jedes Gerät die früheren Ergebnisse seines Kindes.
results = Ergebnisse
results-none = Die Diagramme beginnen mit dem ersten beendeten Spiel.
results-game = Ergebnisse von
results-from = Von
results-to = Bis
results-show = Ohne Namen auf den Fernseher
results-print = Drucken
results-period = Von { $from } bis { $to }. Spiele ohne Datum fehlen.
results-all-dates = Alle Tage
results-not-played =
    { $count ->
        [one] { $count } hat nicht gespielt: { $names }.
       *[other] { $count } haben nicht gespielt: { $names }.
    }
results-undated =
    { $count ->
        [one] { $count } hat gespielt, aber nur, als die Konsole das Datum nicht kannte: { $names }.
       *[other] { $count } haben gespielt, aber nur, als die Konsole das Datum nicht kannte: { $names }.
    }
results-all-played = Alle haben gespielt.
results-distribution = Wie viele welchen Bestwert haben
results-bin =
    { $count ->
        [one] Punkte { $scores }: { $count } Kind
       *[other] Punkte { $scores }: { $count } Kinder
    }
results-before-after = Vorher und nachher
results-means = Mehr als einmal gespielt: { $count }. Im Mittel von { $first } auf { $latest }.
results-once = Noch niemand hat mehr als einmal gespielt.
results-first = Zuerst
results-latest = Zuletzt
results-change = Wandel

## Bluetooth

bluetooth-forbidden = Bluetooth ist in der Konfiguration aus. Setze enabled = true unter [bluetooth].
bluetooth-no-service = Bluetooth läuft nicht. Prüfe, ob ein Adapter da und bluez installiert ist.
bluetooth-not-allowed = Mindcade darf Bluetooth nicht nutzen. Nimm seinen Benutzer in die Gruppe bluetooth auf.
bluetooth-no-adapter = Es gibt keinen Bluetooth-Adapter. Steck einen per USB an oder nimm ein Kabel.
bluetooth-off = Bluetooth ist aus. Such ein Gerät, um es einzuschalten.
bluetooth-blocked = Bluetooth ist gesperrt. Prüfe den Funkschalter oder führe rfkill unblock bluetooth aus.
bluetooth-restarting = Bluetooth startet neu. Warte kurz.
bluetooth-failed = Bluetooth-Fehler ({ $detail }). Versuch es erneut oder starte die Konsole neu.
pairing-in-play = Die Suche würde das Spiel stören. Pausiere oder beende es zuerst.
pairing-no-search = Gerade lässt sich nichts koppeln. Starte zuerst eine Suche.
pairing-busy = Ein anderes Gerät wird gekoppelt. Warte und versuch es dann erneut.
pairing-gone = Es ist nicht mehr da. Schalte es ein, bring es näher und such erneut.
pairing-no-answer = Es hat nicht geantwortet. Bring es näher und halte die Kopplungstaste erneut.
pairing-refused = Es hat die Kopplung abgelehnt. Halte die Kopplungstaste, bis es blinkt, und versuch es erneut.
pairing-wrong-kind = Es ist nicht das Gerät, das es zu sein schien. Wähle ein anderes.
bluetooth-no-such-adapter = Der Adapter { $adapter } fehlt. Steck ihn ein oder ändere adapter unter [bluetooth].
pairing-phone = Ein Handy wollte koppeln. Ein iPhone braucht eine BlueZ-Einstellung: siehe docs/playing/controllers.md.
bluetooth-simulated = Der Simulator hat kein Bluetooth. Starte die Konsole selbst.

## Errors in names, the PIN and stored data

store-no-player = es gibt keinen Spieler namens { $name }; laden Sie die Seite neu
store-name-taken = es gibt schon einen Spieler namens { $name }; wählen Sie einen anderen Namen
store-player-gone = diesen Spieler gibt es nicht mehr; laden Sie die Seite neu
store-result-gone = dieses Ergebnis gibt es nicht mehr; laden Sie die Seite neu
store-id-taken = diese Kennung gehört { $name }; führen Sie die beiden Spieler zusammen oder berichtigen Sie zuerst jene Kennung
store-same-player = ein Spieler lässt sich nicht mit sich selbst zusammenführen; wählen Sie zwei Spieler
store-import-changed = die Spieler haben sich seit der Prüfung der Liste geändert, und nichts wurde importiert; prüfen Sie sie erneut
store-disk-full = der Speicher ist voll; schaffen Sie Platz
store-read-only = der Datenordner ist schreibgeschützt oder gehört jemand anderem; prüfen Sie den Speicher
store-locked = ein anderes Programm sperrt die Datenbank; schließen Sie es und versuchen Sie es erneut
name-error-empty = ein Name darf nicht leer sein; geben Sie mindestens ein sichtbares Zeichen ein
name-error-too-long = ein Name hat höchstens { $most } Zeichen; kürzen Sie ihn
name-error-control = ein Name darf das Steuerzeichen { $character } nicht enthalten; entfernen Sie es
name-error-guest = der Name Guest ist für Spiele ohne Speichern reserviert; wählen Sie einen anderen
pin-error-digits = eine PIN hat vier Ziffern; geben Sie genau vier ein
pin-error-wrong = das ist nicht die PIN; ist sie vergessen, führen Sie `mindcade pin clear` auf der Konsole aus
pin-error-too-many = es gab zu viele falsche PINs; warten Sie eine Minute
store-too-new = die Datenbank hat das Format { $format }, das für diese Version zu neu ist, und blieb unverändert; aktualisieren Sie Mindcade
store-damaged = die Datenbank ist beschädigt; starten Sie Mindcade neu, dann wird sie beiseitegelegt und die letzte gute Kopie zurückgeholt
store-moved = die Datenbank wurde inzwischen verschoben oder gelöscht, und nichts wurde geändert; versuchen Sie es erneut
store-stopped = Mindcade wird beendet, und nichts wurde geändert; versuchen Sie es erneut, sobald es wieder läuft
store-failed = { $cause }; prüfen Sie den Datenträger und den Datenordner
store-file-in-the-way = eine Datei steht dem Datenordner im Weg
store-cannot-open = die Datenbank lässt sich nicht öffnen
file-missing = diese Datei gibt es nicht; prüfen Sie den Pfad
file-not-ordinary = das ist keine gewöhnliche Datei; geben Sie den Pfad einer solchen an
file-too-large = die Datei ist größer als { $most } KiB; prüfen Sie, ob es die richtige ist
file-not-text = das ist keine Textdatei; speichern Sie sie als reinen Text in UTF-8
file-unreadable = { $detail }; prüfen Sie den Pfad und seine Rechte

## Errors in backups

backup-not-ours = das ist keine Mindcade-Sicherung; wählen Sie eine Sicherungsdatei
backup-cut-short = das ist keine Mindcade-Sicherung, oder sie ist unvollständig; wählen Sie eine ganze Sicherungsdatei
backup-damaged = die Sicherung ist beschädigt ({ $detail }); kopieren Sie sie erneut oder nehmen Sie eine andere
backup-newer = die Sicherung stammt von einer neueren Version; aktualisieren Sie Mindcade
backup-gone = diese Sicherung gibt es nicht mehr; laden Sie die Seite neu
restore-gone = diese Wiederherstellung ist erledigt oder hat zu lange gewartet; wählen Sie die Sicherung erneut
restore-game-in-room = auf der Konsole im Raum läuft ein Spiel; beenden Sie es und versuchen Sie es erneut
restore-players-in-game = noch im Spiel: { $names }; warten Sie oder geben Sie die Namen frei, und versuchen Sie es erneut
backup-during-restore = eine Wiederherstellung läuft noch; sichern Sie danach
backup-cannot-read = { $file } ist nicht lesbar: { $detail }; prüfen Sie die Rechte
backup-too-many-files = eine Sicherung fasst weniger als { $most } Dateien und { $size } MiB an Dateinamen; verschieben Sie einige aus dem Datenordner
backup-over-files = sie hat mehr als { $most } Dateien
backup-stray-file = { $file } gehört nicht hinein
backup-lost-file = { $file } fehlt darin
backup-bad-database = ihre Datenbank besteht die Prüfung nicht
backup-bad-checksum = eine Datei darin hat eine falsche Prüfsumme
restore-mount-point = { $folder } liegt auf einem eigenen Datenträger; hängen Sie ihn aus und versuchen Sie es erneut
restore-not-empty = inzwischen wurde ein Spieler angelegt, daher wurde nichts wiederhergestellt; nutzen Sie die Einstellungen im Browser
stick-wrong-format = der Stick ist mit { $format } formatiert; kopieren Sie seine Dateien woandershin und formatieren Sie ihn mit exFAT oder FAT32
stick-no-format = der Stick ist nicht formatiert; formatieren Sie ihn mit exFAT oder FAT32
stick-absent = er steckt nicht; stecken Sie ihn ein oder wählen Sie einen anderen Stick
stick-not-the-same = dem eingesteckten Stick fehlt der Ordner dieser Konsole; wenn es der richtige ist, wählen Sie ihn erneut
stick-gone = der Stick wurde abgezogen; stecken Sie ihn ein und versuchen Sie es erneut
stick-full = der Stick ist voll; schaffen Sie darauf Platz oder wählen Sie einen anderen
stick-read-only = der Stick ist schreibgeschützt; schieben Sie seinen Schalter um oder wählen Sie einen anderen
stick-in-use = etwas anderes hat den Stick eingehängt; hängen Sie ihn aus und versuchen Sie es erneut
stick-hung = der Stick antwortet nicht; ziehen Sie ihn ab und stecken Sie ihn wieder ein
stick-cannot-mount = der Stick lässt sich nicht öffnen; reparieren Sie ihn an einem Computer oder wählen Sie einen anderen
stick-failed = der Stick hat versagt ({ $detail }); stecken Sie ihn neu ein, reparieren Sie ihn an einem Computer oder wählen Sie einen anderen
stick-switched-off = USB-Sticks sind hier abgeschaltet; führen Sie `sudo systemctl enable --now mindcade-stick.socket` aus
stick-root-only = nur root und der Dienst dürfen einen Stick nutzen; verwenden Sie sudo

## Errors in a class list

class-list-rows = sie hat über { $most } Zeilen; teilen Sie sie oder prüfen Sie, ob es die richtige Datei ist
class-list-no-column = keine Spalte sieht nach Namen aus; wählen Sie die richtige
class-list-no-names = sie enthält keine Namen; schreiben Sie einen Spieler in jede Zeile
class-list-xls = das ist eine .xls-Mappe oder eine mit Passwort; speichern Sie sie als .xlsx oder CSV
class-list-not-text = das ist weder eine Mappe noch reiner Text; speichern Sie sie als CSV oder .xlsx
class-list-broken = das ist keine vollständige .xlsx- oder .ods-Mappe ({ $detail }); speichern Sie sie als CSV
class-list-too-large = diese Mappe ist zu groß; kopieren Sie die Namen in eine neue oder speichern Sie sie als CSV
class-list-no-reader = Mappen lassen sich gerade nicht lesen ({ $detail }); versuchen Sie es erneut oder speichern Sie sie als CSV
row-title = das ist eine Überschrift
row-remark = das ist eine Anmerkung
row-label = das ist eine Beschriftung
row-nobody = hier steht kein Name
row-continued = sie setzt die Zeile darüber fort
row-teacher = das ist eine Lehrkraft oder ein Organisator
row-lacking = hier fehlt, was die Zeilen der Schüler haben
row-namesake = Zeile { $line } hat denselben Namen; sind es zwei Personen, unterscheiden Sie sie
row-lost-letters = hier scheinen Buchstaben zu fehlen
row-unlike = das sieht nicht nach einem Namen aus
row-half = das ist nur ein halber Name
row-player = ein Spieler heißt schon so; ist es jemand anderes, ergänzen Sie eine Initiale
row-above = dieser Name steht auch weiter oben; sind es zwei Personen, ergänzen Sie eine Initiale
row-id-repeated = eine andere Zeile hat dieselbe Kennung; berichtigen Sie eine oder importieren Sie ohne die Kennungen
row-id-stored-twice = die Spieler { $name } und { $other } haben dieselbe Kennung; führen Sie sie zusammen oder berichtigen Sie eine Kennung
row-id-of-other = diese Kennung gehört { $name }; ist es dasselbe Kind, benennen Sie es zuerst um, sonst importieren Sie ohne die Kennungen
row-name-kept = ein anderer Spieler heißt schon so, daher bleibt es bei { $name }
row-other-id = der Spieler mit diesem Namen hat die Kennung { $id }; ist es jemand anderes, ergänzen Sie eine Initiale, sonst berichtigen Sie die Kennung
class-list-wide = Zeile { $line } hat { $most } Spalten oder mehr; schreiben Sie eine Person pro Zeile
class-list-columns = es gibt die Spalten 1 bis { $width }; wählen Sie daraus
class-list-empty-line = Zeile { $line } ist leer; wählen Sie die Zeile mit den Überschriften, oder 0 für keine
class-list-encoding = keine Kodierung heißt { $name }; versuchen Sie utf-8, windows-1250, windows-1252 oder shift_jis
class-list-sheet = es gibt kein Blatt namens { $name }; wählen Sie aus { $sheets }

## Refused requests

recording-gone = diese Aufnahme gibt es nicht mehr; lade die Seite neu
replay-gone = diese Wiederholung gibt es nicht mehr; wählen Sie ein späteres Spiel
code-wrong = Das ist nicht der Code. Er steht auf der Konsole unter Browser.
code-too-many = Zu viele falsche Codes. Bitte in einer Minute erneut versuchen.
game-under-way = es läuft ein Spiel; beenden Sie es und versuchen Sie es erneut
needs-pin = dafür ist die PIN nötig; geben Sie sie ein oder fragen Sie, wer die Konsole betreut
needs-first-pin = eine Klassenliste wird mit einer PIN geschützt; wählen Sie zuerst eine
needs-console-pin = eine Klassenliste wird mit einer PIN geschützt; legen Sie eine mit `mindcade pin set` oder in den Einstellungen der Konsole fest
needs-code = dafür ist der Code nötig; er steht auf der Konsole unter Browser
sharing-elsewhere = wer mitspielen darf, wird am Rechner der Konsole festgelegt; ändern Sie es dort oder in der Konfiguration
request-interrupted = die Verbindung brach ab; versuchen Sie es erneut
request-too-large = die Datei ist größer als { $most } MiB; prüfen Sie, ob es die richtige ist
consoles-full = Alle { $most } Konsolen sind belegt. Warte, bis eine frei wird, oder bitte die Lehrkraft, einen Namen freizugeben.
results-none-to-show = es gibt keine Ergebnisse zu zeigen; wähle ein anderes Spiel, eine andere Gruppe oder ein anderes Datum
request-failed = etwas ist schiefgegangen ({ $detail })
request-no-route = diese Adresse gibt es nicht; prüfen Sie sie
request-unknown = die Konsole kennt diese Anfrage nicht ({ $detail }); laden Sie die Seite neu
request-no-setting = diese Einstellung gibt es nicht; laden Sie die Seite neu
request-no-edf = aus { $name } lässt sich kein EDF machen: { $cause }
request-too-many-streams = Zu viele Browser sind verbunden; schließen Sie einen und versuchen Sie es erneut.
game-unknown = es gibt kein Spiel { $name }; nutzen Sie { $known }
option-unknown = { $key }= gilt hier nicht; nutzen Sie { $known }
option-bad-value = { $key } kann nicht { $value } sein; nutzen Sie { $allowed }

## Bulletins of the SD image

wifi-none = Kein WLAN
wifi-no-adapter = Dieser Pi hat keinen funktionierenden WLAN-Adapter. Spiele gehen auch ohne, ein Kabel ebenso.
wifi-no-address = Das Netz ist verbunden, gab aber keine Adresse. Starte den Router neu.
wifi-wrong-password = Das Passwort ist falsch. Schreib es erneut in seine Datei auf der Karte.
wifi-cannot-join = Keine Verbindung. Prüfe den Router sowie Name, Passwort und Land auf der Karte.
wifi-wrong-login = Die Anmeldung wurde abgelehnt. Prüfe identity und password in wpa_supplicant.conf.
wifi-wrong-server = Das Zertifikat des Servers passt nicht zu wpa_supplicant.conf. Kein Passwort gesendet.
wifi-no-wpa3 = Dieser WLAN-Chip kann kein WPA3. Erlaube auch WPA2, im Router und auf der Karte.
power-off = Ausschalten
power-off-body = Dieser Pi bleibt nach dem Ausschalten unter Strom. Zieh den Stecker, wenn das Bild dunkel ist.
safe-mode = Sicherer Modus
safe-mode-body = Deine eigenen Units bleiben aus. Um sie wieder zu nutzen, lösche safe_mode = on aus mindcade.txt.
own-units-failed = Units ausgelassen
own-units-failed-body = Mit deinen startete { $unit } nicht. Korrigiere { $file } und starte neu.
own-units-failed-remedy = Bis dahin startet safe_mode = on in mindcade.txt ohne sie.
card-damaged = Karte beschädigt
card-damaged-body = Ihre Punkte sind nicht lesbar und bleiben unberührt. Du kannst spielen, aber nichts wird gespeichert.
update-undone = Update verworfen
update-undone-body = Version { $version } startete nicht, also gilt wieder die vorige. Die Punkte bleiben.
update-restart-later = Neustart nach diesem Spiel
hotspot-failed = Kein Hotspot
hotspot-failed-body = Der Funk dieses Pi hat keinen gestartet. Schalte aus und ein oder nimm einen Router.
wifi-no-firmware = Der WLAN-Chip braucht Firmware, die wir nicht liefern dürfen. Spiele gehen auch so. Siehe Handbuch.
update-receiving = Update kommt an
update-checking = Update wird geprüft
update-progress = Update: { $percent }
update-restarting = Neustart
update-on-trial = Version { $version } läuft auf Probe. Startet sie richtig, bleibt sie; sonst kommt die vorige zurück.
update-kept = Version { $version } ist richtig gestartet und bleibt.
update-under-way = ein anderes Update läuft gerade; warte es ab
update-still-on-trial = diese Version läuft noch auf Probe; versuch es in einer Minute wieder
update-boot-files-on-trial = neue Startdateien laufen noch auf Probe; versuch es in einer Minute wieder
update-waiting = eine andere Version wartet auf ihren Start; starte zuerst neu
update-interrupted = das Update brach ab, bevor es installiert war; sende es noch einmal
update-not-a-bundle = diese Datei ist kein Update; nimm die, deren Name auf .raucb endet
update-no-room = das Update passt nicht in den freien Arbeitsspeicher; starte die Konsole neu und versuch es noch einmal
update-damaged = das Update ist unsigniert, verändert oder unvollständig und wurde nicht installiert; hol oder kopiere es noch einmal
update-other-device = das Update ist für eine andere Art von Gerät und wurde nicht installiert; nimm eines von Mindcade
update-other-key = das Update ist mit einem anderen Schlüssel signiert und wurde nicht installiert; hast du es selbst gebaut, kopiere image/keys/certificate.pem auf die Karte
update-key-private = auf der Karte liegt ein privater Schlüssel, den jeder kopieren könnte; lösche ihn und lege nur image/keys/certificate.pem dorthin
update-key-unreadable = certificate.pem auf der Karte ist nicht als Zertifikat lesbar; kopiere image/keys/certificate.pem noch einmal dorthin
update-key-for-wifi = das Zertifikat auf der Karte gehört zum WLAN und gilt nicht für Updates; lege für eigene Builds image/keys/certificate.pem in einen Ordner keys auf der Karte
update-older = Version { $version } ist älter als die laufende und wurde nicht installiert; zurück geht es nur über SSH
update-not-written = das Update ließ sich nicht schreiben, also bleibt die laufende Version; journalctl -u rauc nennt die Ursache
update-not-offered = diese Konsole nimmt keine Updates aus dem Browser an; installiere ein neueres Paket oder nimm SSH
boot-files-updating = Update der Startdateien
boot-files-not-updated = Alte Startdateien
boot-files-no-room = Die Karte hat keinen sicheren Platz dafür. Punkte bleiben. Sichern, dann neu beschreiben.
boot-files-not-written = Das Schreiben schlug fehl, die alten bleiben. Neuer Versuch beim nächsten Start.
boot-files-undone = Startdateien zurück
boot-files-undone-body = Die neuen starteten nicht, die alten sind zurück. Punkte bleiben.

## Mistakes in the SD image's set-up

set-up-mistake = Einrichtungsfehler
set-up-line = { $file }, Zeile { $line }: { $cause }.
set-up-unknown = diese Einstellung gibt es nicht; prüfe die Schreibweise
set-up-form = schreib Name, = und Wert in eine Zeile
set-up-zone = gib eine Zeitzone wie Europe/Berlin an
set-up-password = ein WLAN-Passwort hat 8 bis 63 Zeichen
set-up-hostname = der Hostname darf nur Buchstaben, Ziffern und Bindestriche haben
set-up-language = gib eine Sprache an, die in der Datei steht, etwa de
set-up-hotspot = der Hotspot ist entweder on oder off
set-up-safe-mode = safe_mode ist entweder on oder off
set-up-user = der Benutzername hat nur Buchstaben und Ziffern
set-up-ssh-key = ein SSH-Schlüssel ist die ganze Zeile einer .pub-Datei
set-up-wifi-name = ein WLAN-Name hat höchstens 32 Zeichen
set-up-country = das Land hat zwei Buchstaben, etwa DE
set-up-one-network = weitere WLANs gehören in wpa_supplicant.conf
set-up-twice = eine Einstellung steht doppelt, die letzte gilt
set-up-hash = das # zählt zum Wert; sonst tipp ihn neu, in Anführungszeichen
set-up-login = Logins gehören in wpa_supplicant.conf. Passwort hier gelöscht
set-up-supplicant-says = wpa_supplicant: { $detail }
set-up-braces = ein Netz braucht beide Klammern, jede in eigener Zeile
set-up-quote = beende die Zeile mit dem Anführungszeichen
set-up-open-with-psk = NONE gilt für ein offenes Netz; entferne es oder den psk
set-up-forbidden = die Konsole erlaubt diese Einstellung nicht; entferne sie
set-up-long-line = eine Zeile hat höchstens { $most } Zeichen
set-up-many-networks = gib höchstens { $most } Netze an
set-up-no-ssid = gib den Namen dieses Netzes in ssid an
set-up-no-secret = dieses Netz braucht psk, oder identity und password
set-up-type-again = dieses Passwort wurde gelöscht; schreib es erneut
set-up-eap = nimm PEAP, TTLS oder TLS, die ein Zertifikat prüfen
set-up-no-server = gib Zertifikat (ca_cert) oder Name (domain_match) des Servers an
set-up-public-root = ein öffentliches Zertifikat braucht auch domain_match
set-up-no-file = leg das Zertifikat oder den Schlüssel neben diese Datei
set-up-not-certificate = das muss ein Zertifikat oder Schlüssel unter { $most } KiB sein
set-up-no-network = { $file } enthält kein Netz. Trag eins ein oder lösch die Datei.
set-up-password-kept = { $file }: kein Netz übernommen, ein Passwort steht noch darin. Korrigiere oder lösch sie.
set-up-key-only = { $file }: SSH geht nur mit Schlüssel. Trag deinen in mindcade.txt ein.
set-up-no-passwords = { $file } ist gelöscht, denn Passwörter gelten hier nicht. SSH-Schlüssel: mindcade.txt.
set-up-rich-text = { $file } wird nicht gelesen, Passwörter sind gelöscht. Ersetze sie durch reinen Text.
set-up-rename = { $file } wird nicht gelesen. Nenn sie { $name }.
set-up-overridden = { $file } weicht von der Kopie ab: { $settings }. Behalte nur eine.
set-up-no-wifi-name = { $file } hat ein WLAN-Passwort, aber keinen WLAN-Namen.
set-up-unreadable = { $file } ist nicht lesbar ({ $detail }). Speichere sie erneut.
set-up-not-text = { $file } wird nicht gelesen. Speichere sie als reinen Text unter { $most } KiB.
set-up-was-wiped = { $file }: das WLAN-Passwort wurde gelöscht. Schreib es in mindcade.txt.
set-up-not-stored = Die Einrichtung wurde nicht gespeichert ({ $detail }). Prüf die Karte.
set-up-read-only = Die Karte ist schreibgeschützt, ihr WLAN-Passwort bleibt stehen. Prüf die Karte.
set-up-not-wiped = Das WLAN-Passwort ist nicht gelöscht ({ $detail }). Prüf die Karte.
imager-mistake = Vom Imager: { $cause }. Setz es in mindcade.txt.
imager-key-only = Vom Imager: SSH geht nur mit Schlüssel. Trag deinen in mindcade.txt ein.
imager-no-connect = Vom Imager: Raspberry Pi Connect gibt es hier nicht. Nutze SSH.
imager-name-not-text = der WLAN-Name ist kein UTF-8-Text
imager-other-network = { $file }: hier geht nur WPA2 oder offenes WLAN. Nimm wpa_supplicant.conf.
imager-one-network = { $file }: nur das erste Netz gilt. Weitere gehören in wpa_supplicant.conf.
imager-one-user = user-data: die Konsole nimmt nur den ersten Benutzer.
imager-overridden = Vom Imager: nicht genutzt, da schon gesetzt: { $settings }.
imager-hostname = Hostname
imager-time-zone = Zeitzone
imager-language = Sprache
imager-hotspot = Hotspot
imager-user = Benutzer
imager-country = Land
imager-wifi = WLAN
imager-wifi-password = WLAN-Passwort
imager-unsupported = { $file }: die Konsole ignoriert { $what }.
imager-some-keys = einiges davon
imager-more-keys = { $keys } und mehr
imager-unparsed = { $file }, Zeile { $line }: { $cause }. Korrigiere es oder nutze mindcade.txt.
imager-commands = { $file }, Zeile { $line }: die Konsole führt keine Befehle aus. Nutze mindcade.txt.
imager-bad-toml = das ist kein gültiges TOML
imager-bad-yaml = das ist kein gültiges YAML
imager-too-deep = das ist zu tief verschachtelt
imager-key-not-text = ein Schlüssel muss reiner Text sein
imager-too-many-values = das hat zu viele Werte oder Aliasse

## Emotiv headsets

cortex-no-headset = Cortex sieht kein Headset. Schalt es neben dem Computer mit dem Launcher ein.
cortex-not-approved = Erlaube Mindcade im EMOTIV Launcher.
cortex-log-in = Melde dich im EMOTIV Launcher an.
cortex-cloud-busy = Emotivs Cloud ist ausgelastet. Warte eine Minute.
cortex-licence = Die Emotiv-Lizenz ist ungültig. Prüf sie in deinem Emotiv-Konto.
cortex-offline = Cortex braucht zur ersten Anmeldung Internet. Verbinde seinen Computer.
cortex-session-lost = Cortex hat die Sitzung verloren. Schließ andere Emotiv-Apps.
cortex-no-commands = Cortex sendet keine mentalen Befehle. Prüf die Lizenz.
cortex-no-sessions = Die Emotiv-Lizenz hat keine Sitzungen mehr. Prüf dein Emotiv-Konto.
cortex-bad-credentials = Cortex lehnt Client-ID oder Secret ab. Prüf die Zugangsdatei.
cortex-profile-held = Eine andere App belegt das Profil. Schließ sie.
cortex-other-account = Melde dich im Launcher mit dem Konto an, dem die Zugangsdaten gehören.
cortex-refused = Cortex lehnt { $method } mit Fehler { $code } ab. Starte den Launcher neu oder aktualisiere ihn.
cortex-dropped-out = Das Headset ist weg. Prüf, ob es an und nah am Launcher ist.
cortex-restarted = Cortex wurde neu gestartet. Warte kurz.
cortex-cannot-connect = Cortex kann das Headset nicht verbinden. Schalt es aus und ein.
cortex-training-stalled = Cortex hat das Training nicht beendet. Starte den EMOTIV Launcher neu.
cortex-poor-signal = Das Signal war Cortex zu schlecht. Befeuchte die Sensoren, halt still und versuch es erneut.
cortex-silent = Cortex antwortet nicht. Starte den EMOTIV Launcher neu.
cortex-hung-up = Cortex hat aufgelegt. Prüf, ob der EMOTIV Launcher läuft.
cortex-bad-host = Setz host unter [cortex] auf einen Namen oder eine Adresse.
cortex-absent = Kein Cortex unter { $host }:{ $port }. Starte den EMOTIV Launcher auf dem Computer beim Headset.
cortex-untrusted = Cortex wird nicht vertraut ({ $detail }). Prüf ca_file oder fingerprint und die Uhr.
cortex-no-certificate = { $file } enthält kein Zertifikat. Speichere dort Emotivs rootCA.pem.
cortex-unchecked = Cortex ist nicht prüfbar. Setz ca_file oder fingerprint unter [cortex].
cortex-credentials-unreadable = { $file } ist nicht lesbar: { $cause }.
cortex-credentials-form = { $file } braucht zwei Zeilen: client_id = "…" und client_secret = "…".

## MQTT and Home Assistant

mqtt-refused = die Verbindung wurde abgelehnt; prüfen Sie, ob der Broker läuft, und seinen Port unter [mqtt]
mqtt-unknown-host = der Name des Brokers wurde nicht gefunden; prüfen Sie das Netzwerk oder geben Sie unter [mqtt] seine Adresse an
mqtt-silent = der Broker antwortet nicht; prüfen Sie, ob er läuft, und das Netzwerk
mqtt-hung-up = der Broker hat aufgelegt; bleibt es dabei, lesen Sie sein Protokoll und prüfen Sie, ob eine andere Konsole unter [mqtt] denselben name hat
mqtt-other-protocol = dort antwortet nicht die erwartete Art von MQTT; prüfen Sie den Port und tls unter [mqtt]
mqtt-failed = keine Verbindung ({ $detail }); prüfen Sie das Netzwerk und [mqtt] in der Konfiguration
mqtt-needs-login = der Broker verlangt eine Anmeldung; setzen Sie user und password_file unter [mqtt]
mqtt-bad-login = der Broker lehnt den Benutzer oder das Passwort ab; prüfen Sie user unter [mqtt] und die Passwortdatei
mqtt-turned-away = der Broker hat die Konsole abgewiesen ({ $detail }); lesen Sie sein Protokoll und prüfen Sie, ob er MQTT 3.1.1 annimmt
mqtt-may-not-subscribe = der Broker verbietet der Konsole das Zuhören; lassen Sie ihren Benutzer { $topic }/# und das Status-Topic von Home Assistant lesen
mqtt-untrusted = dem Zertifikat des Brokers wird nicht vertraut ({ $detail }); prüfen Sie den Namen des Brokers, ca_file oder fingerprint unter [mqtt] und die Uhr
mqtt-no-certificate = { $file } enthält kein Zertifikat; speichern Sie dort das Zertifikat der Zertifizierungsstelle des Brokers, als PEM
mqtt-no-authorities = dieser Rechner kennt keine Zertifizierungsstelle; installieren Sie ca-certificates oder setzen Sie ca_file unter [mqtt]
mqtt-file-unreadable = { $file } ist nicht lesbar: { $cause }
mqtt-password-form = { $file } muss eine Zeile enthalten; schreiben Sie das Passwort hinein und sonst nichts
mqtt-results-waiting = { $problem } (wartende Ergebnisse: { $waiting })
mqtt-results-dropped = { $problem } (nur die letzten { $waiting } Ergebnisse werden gesendet)
mqtt-unknown-command = diesen Befehl gibt es nicht; nehmen Sie start, press, say, tone oder light/ mit green, red, yellow, blue oder centre
mqtt-not-text = dieser Befehl ist kein Text; senden Sie ihn in UTF-8
mqtt-bad-light = ein Licht erwartet JSON; geben Sie state als ON oder OFF an, brightness sowie r, g und b in color von 0 bis 255
mqtt-bad-tone = das ist kein Ton; geben Sie ganze Hertz und auf Wunsch Millisekunden an, etwa 440 200
mqtt-too-large = eine Nachricht war zu groß; bleiben Sie unter { $max } Bytes
mqtt-too-fast = die Befehle kommen zu schnell; senden Sie höchstens { $max } pro Sekunde
mqtt-too-late = ein Befehl wurde unterwegs aufgehalten; senden Sie ihn bei Bedarf noch einmal
mqtt-entity-game = Spiel
mqtt-entity-start = Spiel gestartet
mqtt-entity-result = Ergebnis
mqtt-entity-score = Letzte Punktzahl
mqtt-entity-refusal = Letzte Ablehnung
mqtt-entity-screen = Bildschirm
mqtt-entity-pad = Taste, { $colour }
mqtt-entity-centre = Mittleres Licht
mqtt-entity-press = Drücke { $button }
mqtt-entity-start-game = Starte { $game }

## Parts that are not working

part-no-bus = { $bus } der Stiftleiste fehlt; führen Sie sudo mindcade-enable-header aus und starten Sie neu, oder siehe mindcade doctor
part-forbidden = keine Berechtigung für { $device }; installieren Sie das Paket, dessen Dienst in den richtigen Gruppen ist, oder nutzen Sie sudo
part-busy = ein anderes Programm oder ein Treiber belegt { $device }; beenden Sie es oder ändern Sie die Konfiguration
part-no-display = kein Display antwortet; prüfen Sie SDA an { $sda } und SCL an { $scl }, oder setzen Sie enabled = false unter [oled]
part-no-digits = kein TM1637 antwortet; prüfen Sie CLK an { $clk } und DIO an { $dio }, oder setzen Sie enabled = false unter [digits]
part-no-lcd = kein LCD antwortet; prüfen Sie SDA an { $sda }, SCL an { $scl } und beide Spannungen des Pegelwandlers, oder entfernen Sie [lcd]
part-lcd-bus-too-fast = der I2C der Stiftleiste läuft mit { $khz } kHz, die Platine des LCD erlaubt 100; geben Sie dem LCD unter [lcd] zwei eigene Pins
part-led-shorted = { $pin } folgt seiner Ansteuerung nicht; prüfen Sie, ob die LED einen Widerstand hat und nicht kurzgeschlossen ist
part-leds-gpio = der GPIO der LEDs
part-chain-too-long = ein Bild für so viele LEDs hat { $bytes } Bytes, mehr als spidev annimmt; ergänzen Sie spidev.bufsiz=65536 in cmdline.txt
part-no-player = aplay ist nicht installiert; installieren Sie alsa-utils für den Ton
part-failed = Fehler ({ $device }): { $cause }; siehe mindcade doctor
part-buzzer-pin = den Pin des Summers
part-digits-gpio = GPIO der Ziffern
part-spi-bus = SPI-Bus
part-tv = TV
part-sound = Ton
part-cannot-play = aplay kann auf { $card } nicht abspielen
part-header-pin = Pin { $pin } (GPIO{ $gpio })
part-button-on-pin = { $button } an { $pin }
part-buttons-stuck = dauernd gedrückt: { $buttons }; suchen Sie einen Kurzschluss oder einen um ein Viertel verdrehten Taster
part-config-kept = die alten Einstellungen bleiben: { $detail }
part-cannot-switch-off = Ausschalten nicht möglich ({ $detail }); installieren Sie polkitd und das Mindcade-Paket
part-devices-unreadable = { $file } ist unlesbar ({ $cause }); reparieren Sie die Datei und starten Sie neu, oder koppeln Sie erneut
part-devices-not-saved = { $file } lässt sich nicht speichern: { $detail }; prüfen Sie den Datenträger
part-needs-restart = { $detail }; starten Sie Mindcade neu
part-recording-stopped = gestoppt: { $cause }; schaffen Sie Platz und starten Sie sie erneut
part-disk-nearly-full = der Datenträger ist fast voll
part-sharing-stopped = gestoppt: { $detail }; prüfen Sie [sharing] in der Konfiguration und ob die LSL-Ports frei sind
part-backup-not-made = die heutige Sicherung fehlt: { $cause }
part-stick-not-copied = die neueste Sicherung ist nicht auf { $name }: { $cause }
part-scores-not-saved = werden nicht gespeichert: { $cause }

## Errors in cartridges

cartridge-place = Zeile { $line }, Spalte { $column }
cartridge-mistake = { $place }: { $problem }
cartridge-removed = dieses Modul wurde entfernt
cartridge-too-large = ein Modul fasst höchstens { $most } KiB; kürze es
cartridge-no-program = es gibt kein Programm; schreib eine Zeile == program == darüber
cartridge-empty-sketch = das ist ein Arduino-Sketch ohne einfachen String in setCode(); kopiere sein Brain-Programm in eine eigene Datei
cartridge-twice = { $key } steht zweimal da; entferne eines
cartridge-setting-form = schreib eine Einstellung als Name: Wert, oder beginne einen Kommentar mit #
cartridge-frame = gib frame in Millisekunden an, von 20 bis 10000
cartridge-unknown-setting = diese Einstellung gibt es nicht; nutze title, about, frame, score, tone, lights oder cell N
cartridge-section = ein Abschnitt ist == sprite 0 == bis == sprite 7 ==, oder == program ==
cartridge-sprite-row = eine Sprite-Zeile hat fünf # und . und sonst nichts; Einstellungen stehen über den Sprites
cartridge-sprite-rows = dieses Sprite hat { $rows } Zeilen; gib ihm 8
cartridge-words = hier passen höchstens { $most } Zeichen; kürze es
cartridge-cell = nenne eine Zelle von 0 bis 99, etwa: cell 12
cartridge-is-sketch = Zeile 1: das ist ein Arduino-Sketch, daher wird nur der String in setCode gelesen, nicht seine Sprites
cartridge-stray-operator = dieses { $operator } sieht nach Kommentar aus, wird aber ausgeführt; formuliere um
cartridge-no-operators = Zeile { $line }: das Programm hat keine Operatoren; prüf, ob die Datei ganz gespeichert wurde
cartridge-unknown = es gibt kein Modul und keine Datei namens { $name }; `mindcade cartridge list` zeigt die Module
cartridge-bad-name = ein Name hat 1 bis { $most } Zeichen, ohne / und ohne Punkt am Anfang; wähl einen anderen
cartridge-no-folder = es gibt keinen Datenordner; gib --data-dir an
cartridge-too-many = es gibt schon { $most } Module; entferne zuerst eines
cartridge-cannot-write = { $file } lässt sich nicht schreiben: { $cause }
lua-place = Zeile { $line }
lua-block-open = dieser Block hat kein Ende; schreib danach ]] in eine eigene Zeile
lua-header-players = gib die Spieler als Zahl von 1 bis 4 an, oder als Bereich wie 1-4
lua-header-modes = gib bis zu { $most } verschiedene Modi an, je ein kurzes Wort, etwa: slow, fast
lua-header-wants = nach wants können nur headset, sticks und pads stehen
lua-header-medals = schreib drei steigende Punktzahlen für Bronze, Silber und Gold, etwa: medals: 10, 20, 40
lua-quiz = quiz braucht { $name }; öffne ein Blitzspiel, um ein ganzes zu sehen
lua-quiz-key = quiz kennt kein { $value }; vergleich die Schreibweise mit { $keys }
lua-quiz-count = eine Frage braucht genau vier choices, und diese hat { $value }
lua-quiz-answer = die Antwort { $value } steht nicht in { $choices }; schreib sie genau wie dort
lua-quiz-twice = die richtige Antwort { $value } steht zweimal in { $choices }; ändere eine davon
lua-quiz-question = ask hat { $value } geliefert; gib eine einzelne Frage zurück, mit choices oder mit dem Namen einer Taste als answer
lua-header-screen = schreib screen: none für ein Spiel nur mit Lichtern, oder lösch diese Zeile
lua-sprite-size = ein Sprite ist 1 bis { $most } breit und hoch; ändere seine Zeilen
lua-sprite-width = diese Zeile muss wie die erste { $width } breit sein; füll sie mit Punkten
lua-sprite-letter = { $letter } ist keine Farbe; nimm einen Punkt oder r o y l g m c b i v p n s t a w k
lua-map-form = eine Karte hat Zeilen wie # = wall, dann eine Leerzeile, dann ihre Reihen aus einfachen Zeichen
lua-map-size = eine Karte hat höchstens { $columns } Spalten und { $rows } Reihen; mach zwei daraus
lua-note = { $note } ist keine Note; schreib Tonhöhe und Millisekunden, etwa: C4 80, E4 80
music-tempo = ein Tempo ist eine Zahl von { $least } bis { $most }, etwa: tempo 120
music-part = beginne jede Stimme mit Klang und Lautstärke bis 100, etwa: part bell 80
music-step = { $step } ist kein Schritt; schreib eine Note wie C4, einen Punkt zum Halten oder einen Strich als Pause
music-size = Musik hat höchstens { $parts } Stimmen mit je { $steps } Schritten
lua-sound-length = ein Klang hat höchstens { $most } Noten; mach zwei daraus
lua-voice = die Stimmen sind { $voices }; wähl eine
lua-language = die Sprachen sind { $codes }; wähl eine
lua-words-form = schreib das Englische, dann = zwischen Leerzeichen, dann die Übersetzung
lua-no-asset = es gibt kein { $kind } namens { $name }; prüf die Schreibweise, oder leg es am linken Rand an
lua-syntax = Lua kann diese Zeile oder die davor nicht lesen: { $detail }
lua-missing-end = dieses { $word } wird nie geschlossen; ihm oder etwas darin fehlt ein end
lua-no-value = { $name } hat noch keinen Wert; prüf die Schreibweise, oder gib ihm weiter oben einen
lua-did-you-mean = { $name } hat noch keinen Wert; meinst du { $other }?
lua-header-key = im Kopf gibt es kein { $name }; meinst du { $other }?
lua-never-called = nichts ruft { $name } auf; meinst du { $other }?
lua-own-score = dieses score verdeckt das der Konsole, also wird das Ergebnis 0; nenn es points und ruf score(points) auf
lua-brackets = hier steht eine Funktion ohne Klammern; schreib sie wie time() oder score(score() + 1)
lua-plus = + addiert Zahlen; Wörter verbindest du mit ..
lua-equals = um zu fragen, ob zwei Dinge gleich sind, schreib == statt =
lua-extra-end = dieses end schließt nichts; lösch es, oder eins weiter oben
lua-comment = ein Kommentar beginnt in Lua mit --
lua-quotes = diese Anführungszeichen sind typografisch; tipp gerade, wie "hier"
lua-incomplete = das tut nichts; gib ihm einen Wert wie in x = 1 oder x += 1, oder ruf es mit () auf
lua-sum = diese Rechnung braucht Zahlen; gib jedem Namen darin erst eine ({ $detail })
lua-join = .. verbindet nur Wörter und Zahlen; setz tostring() um alles andere ({ $detail })
lua-compare = < und > brauchen zwei Zahlen; gib erst jeder Seite eine ({ $detail })
lua-index = etwas hier ist keine Tabelle; prüf, ob sie angelegt ist, und zähl Listen ab 1 ({ $detail })
lua-call = das ist keine Funktion; prüf die Schreibweise, und ob eine Variable genauso heißt ({ $detail })
lua-recursion = eine Funktion ruft sich immer wieder selbst auf; lass sie irgendwann aufhören
lua-too-much-work = zu viel Arbeit in einem Bild; such eine Schleife ohne Ende, oder tu in jedem update weniger
lua-memory = zu viel Speicher; such eine Tabelle oder einen Text, die immer nur wachsen
lua-too-much-drawing = zu viel in einem Bild gezeichnet; zeichne weniger als { $most } Dinge, und weniger riesige
lua-argument = { $function } kann { $value } nicht als { $parameter } nehmen; ruf es so auf: { $example }
lua-choice = { $function } kennt { $value } nicht als { $parameter }; versuch { $choices }
lua-range = { $parameter } in { $function } ist { $value }; nimm { $least } bis { $most }
lua-too-many = { $function } behält je Spieler höchstens { $most }; beende das Spiel früher, oder behalte weniger
lua-save-size = ein Spielstand fasst höchstens { $most } Zeichen und keine Tabelle in sich selbst; speichere weniger
lua-save-kind = speichere nur Zahlen, Wörter, true, false und Tabellen, die entweder Listen sind oder Namen haben
lua-no-callbacks = es gibt weder function update() noch function draw(), also bewegt sich nichts; prüf die Schreibweise, und schreib kein local davor
lua-no-source = dieses Bild enthält kein Modul; lass es dir als Datei schicken, denn Chat- und Foto-Apps entfernen das Spiel
brain-never-closed = dieses { $opener } wird nie geschlossen; ergänze ein { $closer }
brain-too-deep = Blöcke sind höchstens { $most } tief verschachtelt; schließ zuerst einige
brain-second-else = das ? in { $place } hat schon sein :; entferne eines
brain-stray-else = dieses : steht nicht direkt in einem ?; entferne es, auch aus einem Kommentar
brain-closes-nothing = dieses { $operator } schließt nichts; entferne es, auch aus einem Kommentar
brain-mismatch = dieses { $operator } passt nicht zum { $opener } in { $place }; schließ jenes mit { $closer }
brain-off-tape = Zelle { $cell } liegt nicht auf dem Band; bleib bei 0 bis 99
brain-zero-divisor = Division durch null; die linke Zelle darf nicht 0 sein
brain-runaway = das Bild braucht mehr als { $most } Schritte; such eine Endlosschleife

## Errors in an EEG file

eeg-file-unreadable = { $cause }; gib eine Aufnahme als CSV, EDF oder BDF an
eeg-file-open-quote = ein Anführungszeichen in Zeile { $line } wird nie geschlossen; lösche es
eeg-file-bad-zip = die Zip-Datei ist beschädigt oder hat ein Passwort
eeg-file-zip = es ist eine Zip-Datei; entpacke sie
eeg-file-no-eeg = es gibt keine Spalten mit Roh-EEG; nimm ein CSV mit Zeit und Sensoren wie TP9 oder RAW_TP9, eine EDF- oder BDF-Datei oder Text von OpenBCI oder BrainFlow
eeg-file-no-time = die Spalte für die Zeit fehlt; speichere erneut mit Zeit und Sensoren
eeg-file-unknown-board = es ist BrainFlow-Text eines unbekannten Boards mit { $columns } Spalten; ergänze eine Kopfzeile
eeg-file-bad-number = Zeile { $line } hat { $cell } statt einer Zahl; korrigiere oder lösche sie
eeg-file-bad-time = Zeile { $line } hat { $cell } statt einer Zeit; korrigiere oder lösche sie
eeg-file-empty = es gibt keine Messwerte; nimm mindestens 30 Sekunden auf
eeg-file-too-long = bis Zeile { $line } sind es über { $hours } Stunden; teile die Datei oder korrigiere dort die Zeit
eeg-file-bad-edf = die EDF- oder BDF-Datei ist beschädigt ({ $part }); exportiere sie erneut
edf-header = Kopf
edf-signal-count = Zahl der Signale
edf-signal-list = Liste der Signale
edf-record-length = Dauer eines Datensatzes
edf-record-size = Größe eines Datensatzes
eeg-file-long-edf = die EDF- oder BDF-Datei hat über 12 Stunden; teile sie
eeg-file-band-powers = die Mind-Monitor-Datei hat nur Bandleistungen, kein Roh-EEG; nimm erneut mit RAW auf
eeg-file-slow-muse = die Abtastrate ist etwa { $rate } pro Sekunde, Roh-EEG braucht 125 bis 1000; stell in Mind Monitor das Intervall auf Constant
eeg-file-workbook = es ist eine Tabellenmappe; speichere sie als CSV
eeg-file-empty-zip = die Zip-Datei enthält keine Aufnahme; nimm in Mind Monitor als CSV auf
eeg-file-several = die Zip-Datei enthält mehrere Aufnahmen; entpacke sie und nimm eine
eeg-file-gzip = es ist eine gzip-Datei; entpacke sie
eeg-file-xdf = es ist eine XDF-Datei von LabRecorder; exportiere ihren EEG-Stream als EDF
eeg-file-brain-vision = es ist ein BrainVision-Kopf; exportiere die Aufnahme als EDF
eeg-file-matlab = es ist eine MATLAB- oder EEGLAB-Datei; exportiere sie als EDF
eeg-file-fif = es ist eine FIF-Datei von MNE; exportiere sie als EDF
eeg-file-excel = es ist eine Excel-Mappe; speichere sie als CSV
eeg-file-database = es ist eine Datenbank; nimm eine Aufnahme
eeg-file-pdf = es ist ein PDF; nimm eine Aufnahme
eeg-file-picture = es ist ein Bild; nimm eine Aufnahme
eeg-file-model = es ist ein Modell; nimm eine Aufnahme
eeg-file-long-line = eine Zeile ist länger als 64 KiB
eeg-file-blank-lines = ab Zeile { $line } stehen über eine Million Leerzeilen; lösche sie
eeg-file-no-electrodes = keines der Signale heißt wie ein Sensor, es gibt nur { $signals }; nenne Roh-EEG darunter mit --channels
eeg-file-no-such-channel = die Spalte für { $channel } fehlt, es gibt nur { $signals }; nutze durchgehend dasselbe Headset, oder wähl daraus mit --channels
eeg-file-mixed-rates = { $first } und { $other } haben verschiedene Abtastraten; wähl mit --channels Signale einer Rate
eeg-file-too-small = das Signal ist mit unter einem halben Mikrovolt zu klein für EEG; vielleicht steht es in Volt oder Millivolt, also exportiere es in Mikrovolt
eeg-file-other-board = die Spalten passen nicht zum Board { $board }; nenne mit --board ein anderes oder keines
eeg-file-openbci-card = es ist die hexadezimale Datei der SD-Karte eines Cyton; wandle sie mit der OpenBCI-GUI um
eeg-file-assumed-board = { $file } nennt kein Board; angenommen wird: { $board }. Nenne ein anderes mit --board.
eeg-file-assumed-board-among = { $file } nennt kein Board; angenommen wird: { $board }. Nenne ein anderes, etwa { $others }, mit --board.
eeg-file-left-out-others = Aus { $file } weggelassen, da keine Sensoren: { $signals }.
eeg-file-left-out-electrodes = Aus { $file } weggelassen, obwohl Sensoren: { $signals }. Gelesen werden bis zu 32 einer Rate, und --channels wählt sie.
eeg-no-such-board = nenne eines von { $boards }
eeg-list-and-more = { $list } und { $count } weitere
