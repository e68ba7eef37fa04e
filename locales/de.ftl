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
best-here = Rekord hier: { $score }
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

## Every game

paused = Pause
controller-lost = Controller getrennt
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
memory-blink-mode = { $code } ({ $words })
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

## N-back

nback-tagline = Kam diese Farbe schon einmal?
nback-rules =
    Das Licht in der Mitte zeigt immer wieder Rot, Grün oder Blau. Drück, wenn es dieselbe Farbe ist wie N Farben zuvor. Auf Stufe 2 ist Rot, Blau, Rot ein Treffer.
    Duell: Spieler 1 hat A, Spieler 2 hat B. Spieler 1 drückt zum Beginnen und dann einmal je Stufe; Spieler 2 stimmt zu. Dann drücken beide, wenn sie bereit sind.
    Wer bei einem Treffer zuerst drückt, gewinnt einen Punkt. Wer sonst drückt, verliert einen. Vier Punkte Vorsprung gewinnen.
    Solo: Drück A bei jedem Treffer. Mit 80 % steigst du auf; nach drei Runden unter 50 % steigst du ab.
    Dual: Ein Feld leuchtet, und ein Buchstabe wird gesprochen. Drück A, wenn das Feld dasselbe ist wie N Schritte zuvor, und B, wenn es der Buchstabe ist.
    Jaeggi: Dual nach den Regeln der Studie von 2008. Mit 90 % steigst du auf, unter 75 % ab.
    Vorgabe: ein Duell, in dem beide ihre eigene Stufe haben und die langsamere Seite einen Vorsprung.
nback-duel = Duell
nback-duel-hint = Tauziehen zu zweit
nback-solo = Solo
nback-solo-hint = Die Stufe passt sich dir an
nback-dual = Dual
nback-dual-hint = Felder und Buchstaben
nback-jaeggi = Jaeggi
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
solo-detail = { $percent }% richtig, d' { $sensitivity }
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
dual-sensitivity = d' { $sensitivity }
dual-score = Punkte
dual-detail = { $percent }% richtig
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

## Calm

calm-tagline = Mit dem Headset geht die Sonne auf
calm-rules =
    Setz ein EEG-Headset auf und sitz still. Solange es gut läuft, geht die Sonne auf, die Lichter leuchten und der Ton steigt.
    Das Spiel folgt deinem kalibrierten Zustand oder einem Band deines EEG, verglichen mit den ersten zwanzig Sekunden. Das Ziel passt sich an und bleibt erreichbar. Blinzeln und ein fester Kiefer bringen nichts.
    Deine Punkte sind der belohnte Anteil der Zeit in Prozent. Es ist ein Spiel: Es misst und behandelt nichts.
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
calm-done = Geschafft
calm-clean = Signal sauber: { $percent }%

## Party and Today

playlist-next = Jetzt: { $part }
playlist-goal-reached = Ziel erreicht!
party-tagline = Ein Spielemix, für alle auf ihrer Stufe
party-rules =
    Für zwei bis vier. Alle spielen einmal ein Merkspiel, mit einem Ziel knapp über ihrem üblichen Wert, und einmal N-back auf ihrer Stufe. Jedes Mal gibt es bis zu 100 Punkte.
    Dann spielen alle Simon K.-o. um bis zu 50 weitere. Das entscheidet auch bei Gleichstand.
    Reicht einen Controller herum, oder drück B auf deinem Gamepad oder Handy, um Platz zu nehmen.
party-short = Kurz
party-short-hint = Drei Spiele
party-long = Lang
party-long-hint = Fünf Spiele
party-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }
party-turn = { $name } spielt { $game }
party-turn-with-goal = { $name }, { $game } bis { $goal }
today-tagline = Etwa zehn Minuten auf deinen Stufen
today-rules =
    Etwa zehn Minuten N-back, Spanne, Simon und MemoryBlink, in den Modi, die du am meisten spielst. Am Ende steht jedes Ergebnis neben deinem üblichen.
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
scope-shared = EEG verlässt diese Konsole, über LSL oder OSC.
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

## Reports from drivers, the store and the SD image

report-jump = Auf und Ab weichen aus
report-sums = Grün: richtig, Rot: falsch
report-guard = Auf und Ab zielen, A schießt
report-up = Kreuz oben
report-right = Kreuz rechts
report-down = Kreuz unten
report-left = Kreuz links
report-bottom-button = untere Taste
report-right-button = rechte Taste
report-left-button = linke Taste
report-top-button = obere Taste
report-left-ear = linkes Ohr
report-right-ear = rechtes Ohr
report-left-forehead = Stirn links
report-right-forehead = Stirn rechts
report-flat = stumm
report-loose = locker
report-noisy = gestört
report-check-fit = Prüfe den Sitz
report-relax-jaw = Lass den Kiefer locker
report-quiet = Es sendet nichts mehr
report-out-of-touch = Es ist nicht erreichbar
report-no-signal = Es gibt kein Signal
report-uncalibrated = Unter Geräte kalibrieren
report-bad-electrode = Sensor { $cause }: { $cause_too }. Er muss nackte Haut berühren. Halt still und versuch es erneut.
report-too-little = Weniger als { $seconds } saubere Sekunden ({ $state }). Halt still, mindestens 30 Sekunden.
report-tense = Beim Rechnen waren die Muskeln viel angespannter. Lass Kiefer und Stirn locker und versuch es erneut.
report-lagging = Das Signal kommt etwa { $seconds } Sekunden zu spät. Geh näher heran oder nimm eine andere Verbindung.
report-fit-changed = Die Elektrode { $cause } sitzt zu anders. Richte sie oder kalibriere neu.
report-rest-spoilt = Die Ruhe war zu unruhig. Halte { $seconds } Sekunden still und versuch es noch mal.
report-no-lsl = Kein EEG-Stream antwortet. Starte ihn in diesem Netz.
report-lsl-stopped = Der Stream ist zu Ende. Starte ihn neu.
report-no-osc = Sende in Mind Monitor OSC an { $address }, Port { $port }.
report-no-recording = diese Aufnahme gibt es nicht mehr; lade die Seite neu
report-training-failed = Das Training ist fehlgeschlagen. Versuch es erneut.
report-dropped-out = Das Headset war weg. Versuch es erneut, wenn es zurück ist.
report-no-headset = Es gibt kein Headset. Füge unter Geräte eins hinzu.
report-headset-gone = Das Headset ist weg. Wähle ein anderes.
report-headset-off = Das Headset sendet nichts. Schalte es zuerst ein.
report-headset-silent = Es sendet nichts. Prüfe, ob es an, geladen und in der Nähe ist.
report-headset-in-use = Es antwortet nicht. Schalte es ein und schließe Apps, die es nutzen.
report-headset-battery = Es antwortet nicht. Schalte es ein und prüfe die Batterie.
report-hung-up = Es hat die Verbindung beendet. Prüfe, ob es an und in der Nähe ist.
report-refused-console = Es hat die Konsole abgewiesen. Wähle Neu koppeln.
report-cannot-record = Nur das Roh-EEG eines Spielers mit Namen lässt sich aufzeichnen. Wähle einen Spieler.
report-calibrate-in-game = Es läuft ein Spiel. Beende es und kalibriere dann.
report-has-model = Dieser Spieler ist schon kalibriert. Kalibriere neu und stimme dem Ersetzen zu.
report-other-wearer = Jemand anderes hat jetzt das Headset. Prüfe, wer gewählt ist, und versuche es erneut.
report-recording-ended = Die Aufzeichnung ist zu Ende.
report-ready = { $name } ist bereit.
report-headset-paired = { $name } ist gekoppelt. Setz es auf und prüfe unter Geräte den Sitz.
report-turned-away = { $name } wurde abgewiesen.
report-forgotten = { $name } ist vergessen.
report-knows-buttons = { $name } kennt seine Tasten.
report-gamepad-busy = Es läuft ein Spiel, oder ein anderes Gamepad lernt gerade. Beende das zuerst.
report-gamepad-away = Das Gamepad ist nicht verbunden. Schalte es ein und versuch es erneut.
report-bluetooth-forbidden = Bluetooth ist in der Konfiguration aus. Setze enabled = true unter [bluetooth].
report-bluetooth-no-service = Bluetooth läuft nicht. Prüfe, ob ein Adapter da und bluez installiert ist.
report-bluetooth-not-allowed = Mindcade darf Bluetooth nicht nutzen. Nimm seinen Benutzer in die Gruppe bluetooth auf.
report-bluetooth-no-adapter = Es gibt keinen Bluetooth-Adapter. Steck einen per USB an oder nimm ein Kabel.
report-bluetooth-off = Bluetooth ist aus. Such ein Gerät, um es einzuschalten.
report-bluetooth-blocked = Bluetooth ist gesperrt. Prüfe den Funkschalter oder führe rfkill unblock bluetooth aus.
report-bluetooth-restarting = Bluetooth startet neu. Warte kurz.
report-bluetooth-failed = Bluetooth-Fehler ({ $detail }). Versuch es erneut oder starte die Konsole neu.
report-in-play = Die Suche würde das Spiel stören. Pausiere oder beende es zuerst.
report-no-window = Gerade lässt sich nichts koppeln. Starte zuerst eine Suche.
report-another-pairing = Ein anderes Gerät wird gekoppelt. Warte und versuch es dann erneut.
report-no-longer-there = Es ist nicht mehr da. Schalte es ein, bring es näher und such erneut.
report-no-answer = Es hat nicht geantwortet. Bring es näher und halte die Kopplungstaste erneut.
report-refused-pairing = Es hat die Kopplung abgelehnt. Halte die Kopplungstaste, bis es blinkt, und versuch es erneut.
report-wrong-kind = Es ist nicht das Gerät, das es zu sein schien. Wähle ein anderes.
report-no-wifi = Kein WLAN
report-wifi-adapter = Dieser Pi hat keinen funktionierenden WLAN-Adapter. Spiele gehen auch ohne, ein Kabel ebenso.
report-wifi-address = Das Netz ist verbunden, gab aber keine Adresse. Starte den Router neu.
report-wifi-password = Das Passwort ist falsch. Schreib es erneut in mindcade.txt auf der Karte.
report-wifi-cannot-join = Keine Verbindung. Prüfe den Router sowie Name, Passwort und Land in mindcade.txt.
report-switching-off = Ausschalten
report-stays-powered = Dieser Pi bleibt nach dem Ausschalten unter Strom. Zieh den Stecker, wenn das Bild dunkel ist.
report-card-damaged = Karte beschädigt
report-card-damaged-body = Ihre Punkte sind nicht lesbar und bleiben unberührt. Du kannst spielen, aber nichts wird gespeichert.
report-update-undone = Update verworfen
report-update-undone-body = Version { $version } startete nicht, also gilt wieder die vorige. Die Punkte bleiben.
report-restarting = Neustart nach diesem Spiel
report-set-up = Einrichtungsfehler
report-set-up-line = { $file }, Zeile { $line }: { $cause }.
report-set-up-unknown = diese Einstellung gibt es nicht; prüfe die Schreibweise
report-set-up-form = schreib Name, = und Wert in eine Zeile
report-set-up-zone = gib eine Zeitzone wie Europe/Berlin an
report-set-up-password = ein WLAN-Passwort hat 8 bis 63 Zeichen
report-set-up-hostname = der Hostname darf nur Buchstaben, Ziffern und Bindestriche haben
report-no-player = es gibt keinen Spieler namens { $name }; laden Sie die Seite neu
report-name-taken = es gibt schon einen Spieler namens { $name }; wählen Sie einen anderen Namen
report-player-gone = diesen Spieler gibt es nicht mehr; laden Sie die Seite neu
report-result-gone = dieses Ergebnis gibt es nicht mehr; laden Sie die Seite neu
report-id-taken = diese Kennung gehört { $name }; führen Sie die beiden Spieler zusammen oder berichtigen Sie zuerst jene Kennung
report-same-player = ein Spieler lässt sich nicht mit sich selbst zusammenführen; wählen Sie zwei Spieler
report-import-changed = die Spieler haben sich seit der Prüfung der Liste geändert, und nichts wurde importiert; prüfen Sie sie erneut
report-name-empty = ein Name darf nicht leer sein; geben Sie mindestens ein sichtbares Zeichen ein
report-name-too-long = ein Name hat höchstens { $most } Zeichen; kürzen Sie ihn
report-name-control = ein Name darf das Steuerzeichen { $character } nicht enthalten; entfernen Sie es
report-name-guest = der Name Guest ist für Spiele ohne Speichern reserviert; wählen Sie einen anderen
report-pin-digits = eine PIN hat vier Ziffern; geben Sie genau vier ein
report-pin-wrong = das ist nicht die PIN; ist sie vergessen, führen Sie `mindcade pin clear` auf der Konsole aus
report-pin-too-many = es gab zu viele falsche PINs; warten Sie eine Minute
report-code-wrong = Das ist nicht der Code. Er steht auf der Konsole unter Browser.
report-code-too-many = Zu viele falsche Codes. Bitte in einer Minute erneut versuchen.
report-disk-full = der Speicher ist voll; schaffen Sie Platz
report-read-only = der Datenordner ist schreibgeschützt oder gehört jemand anderem; prüfen Sie den Speicher
report-locked = ein anderes Programm sperrt die Datenbank; schließen Sie es und versuchen Sie es erneut
report-not-a-backup = das ist keine Mindcade-Sicherung; wählen Sie eine Sicherungsdatei
report-backup-cut-short = das ist keine Mindcade-Sicherung, oder sie ist unvollständig; wählen Sie eine ganze Sicherungsdatei
report-backup-damaged = die Sicherung ist beschädigt ({ $detail }); kopieren Sie sie erneut oder nehmen Sie eine andere
report-backup-newer = die Sicherung stammt von einer neueren Version; aktualisieren Sie Mindcade
report-backup-gone = diese Sicherung gibt es nicht mehr; laden Sie die Seite neu
report-replay-gone = diese Wiederholung gibt es nicht mehr; wählen Sie ein späteres Spiel
report-game-under-way = es läuft ein Spiel; beenden Sie es und versuchen Sie es erneut
report-game-in-room = auf der Konsole im Raum läuft ein Spiel; beenden Sie es und versuchen Sie es erneut
report-players-in-game = noch im Spiel: { $names }; warten Sie oder geben Sie die Namen frei, und versuchen Sie es erneut
report-restore-gone = diese Wiederherstellung ist erledigt oder hat zu lange gewartet; wählen Sie die Sicherung erneut
report-needs-pin = dafür ist die PIN nötig; geben Sie sie ein oder fragen Sie, wer die Konsole betreut
report-needs-first-pin = eine Klassenliste wird mit einer PIN geschützt; wählen Sie zuerst eine
report-needs-console-pin = eine Klassenliste wird mit einer PIN geschützt; legen Sie eine mit `mindcade pin set` oder in den Einstellungen der Konsole fest
report-needs-code = dafür ist der Code nötig; er steht auf der Konsole unter Browser
report-sharing-elsewhere = wer mitspielen darf, wird am Rechner der Konsole festgelegt; ändern Sie es dort oder in der Konfiguration
report-link-dropped = die Verbindung brach ab; versuchen Sie es erneut
report-file-too-large = die Datei ist größer als { $most } MiB; prüfen Sie, ob es die richtige ist
report-list-rows = sie hat über { $most } Zeilen; teilen Sie sie oder prüfen Sie, ob es die richtige Datei ist
report-list-no-column = keine Spalte sieht nach Namen aus; wählen Sie die richtige
report-list-no-names = sie enthält keine Namen; schreiben Sie einen Spieler in jede Zeile
report-list-xls = das ist eine .xls-Mappe oder eine mit Passwort; speichern Sie sie als .xlsx oder CSV
report-list-not-text = das ist weder eine Mappe noch reiner Text; speichern Sie sie als CSV oder .xlsx
report-list-broken = das ist keine vollständige .xlsx- oder .ods-Mappe ({ $detail }); speichern Sie sie als CSV
report-list-too-large = diese Mappe ist zu groß; kopieren Sie die Namen in eine neue oder speichern Sie sie als CSV
report-row-title = das ist eine Überschrift
report-row-remark = das ist eine Anmerkung
report-row-label = das ist eine Beschriftung
report-row-nobody = hier steht kein Name
report-row-teacher = das ist eine Lehrkraft oder ein Organisator
report-row-lacking = hier fehlt, was die Zeilen der Schüler haben
report-row-namesake = Zeile { $line } hat denselben Namen; sind es zwei Personen, unterscheiden Sie sie
report-row-lost-letters = hier scheinen Buchstaben zu fehlen
report-row-unlike = das sieht nicht nach einem Namen aus
report-row-half = das ist nur ein halber Name
report-row-player = ein Spieler heißt schon so; ist es jemand anderes, ergänzen Sie eine Initiale
report-row-above = dieser Name steht auch weiter oben; sind es zwei Personen, ergänzen Sie eine Initiale
report-row-id-repeated = eine andere Zeile hat dieselbe Kennung; berichtigen Sie eine oder importieren Sie ohne die Kennungen
report-row-id-stored-twice = die Spieler { $name } und { $other } haben dieselbe Kennung; führen Sie sie zusammen oder berichtigen Sie eine Kennung
report-row-id-of-other = diese Kennung gehört { $name }; ist es dasselbe Kind, benennen Sie es zuerst um, sonst importieren Sie ohne die Kennungen
report-row-name-kept = ein anderer Spieler heißt schon so, daher bleibt es bei { $name }
report-row-other-id = der Spieler mit diesem Namen hat die Kennung { $id }; ist es jemand anderes, ergänzen Sie eine Initiale, sonst berichtigen Sie die Kennung
report-set-up-language = gib eine Sprache an, die in der Datei steht, etwa de
report-memory-span = Gedächtnisspanne
report-memory-span-about = Die längste wiederholte Folge.
report-level = N-back-Stufe
report-level-about = Wie viele Schritte zurück.
report-d-prime = N-back-d′
report-d-prime-about = Wie gut Treffer vom Rest unterschieden werden: 0 ist Raten, 3 ist fast perfekt.
report-reaction = Reaktionszeit
report-reaction-about = Der Median bei Treffern. Funktasten sind langsamer und haben deshalb eine eigene Linie.
report-place-d-prime = Dual-N-back-d′: Felder
report-letter-d-prime = Dual-N-back-d′: Buchstaben
report-place-reaction = Reaktionszeit: Felder
report-letter-reaction = Reaktionszeit: Buchstaben
report-stream-about = Nur in dieser Reihe des Dual-N-back.
report-total = Corsi-Gesamtwert
report-total-about = Die Spanne mal die Zahl der richtigen Versuche.
report-span = Spanne
report-party = Party
report-today = Heute
report-calm = Ruhe
report-above = Zeit über dem Ausgangswert
report-above-about = Wie viel des sauberen Signals einer Sitzung über dem Ausgangswert lag. Anders als die Punkte passt sich das nicht an.
report-share = Anteil im Fokus
report-share-about = Welchen Teil eines Spiels das Headset als aufmerksam erkannt hat.
report-busy-recording = eine EEG-Aufnahme
report-busy-game = ein Spiel
report-busy-calibration = die Kalibrierung eines Headsets
report-theta = Theta
report-alpha = Alpha
report-low-beta = unteres Beta
report-high-beta = oberes Beta
report-full = Alle { $most } Konsolen sind belegt. Warte, bis eine frei wird, oder bitte die Lehrkraft, einen Namen freizugeben.
report-no-results = es gibt keine Ergebnisse zu zeigen; wähle ein anderes Spiel, eine andere Gruppe oder ein anderes Datum
report-no-hotspot = Kein Hotspot
report-no-hotspot-body = Der Funk dieses Pi hat keinen gestartet. Schalte aus und ein oder nimm einen Router.
report-set-up-hotspot = der Hotspot ist entweder on oder off
