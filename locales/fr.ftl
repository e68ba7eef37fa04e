### French, model-translated.

language-name = Français

## Numbers and lists

decimal = { $whole },{ $fraction }
percent = { $percent } %
milliseconds = { $count } ms
list = { $list }, { $next }
labelled = { $label } : { $value }
table = { $game } : { $mode }
table-short = { $game } { $mode }
sentences = { $list } { $next }
in-file = { $what } dans { $file }

## The console's menus

guest = Invité
ok = OK
back = Retour
next = Suite
cancel = Annuler
change = Changer
choose = Choisir
open = Ouvrir
skip = Passer
start = Commencer
keep = Garder
delete = Supprimer
rename = Renommer
play = Jouer
play-as-name = Jouer : { $name }
other-player = Autre joueur
other-game = Autre jeu
options = Options
rules = Règles
mode = Mode
mode-code = Mode { $code }
devices = Appareils
devices-tagline = Manettes, téléphones et casques
players = Joueurs
players-tagline = Ajoute ton nom pour garder tes scores
high-scores = Records
high-scores-tagline = Qui mène dans chaque jeu
settings = Réglages
settings-tagline = Son, couleurs, clignotement et langue
browser = Navigateur
browser-tagline = Jouer sur un téléphone ou une tablette
muted = Coupé
recording = REC
sharing-eeg = EEG ÉMIS
recording-and-sharing = REC+ÉMIS
not-being-saved = Scores non enregistrés
press-to-wake = Appuie sur un bouton
hold-to-switch-off = Maintiens pour éteindre
goodbye = Au revoir
goodbye-body =
    Débranche quand le voyant
    vert du Pi s'arrête
join = Dans un navigateur
join-code = Saisis ce code :
join-no-panel = Aucune page n'est servie.
join-this-computer = Cet ordinateur seul. Pour les téléphones, règle listen dans la config.

## Settings

setting-sound = Son
setting-on = Activé
setting-on-hint = Notes et mélodies
setting-music = Musique
setting-music-hint = À la télé, au navigateur
setting-effects = Effets
setting-effects-hint = Notes, clics et lettres
no-sound-hint = Aucun son
setting-brightness = Luminosité
setting-brightness-hint = Voyants et écran
setting-pads = Touches
setting-standard = Standard
setting-standard-hint = Les couleurs classiques
setting-colour-blind = Daltonien
setting-colour-blind-hint = Couleurs sûres et formes
setting-flashing = Flashs
setting-normal = Normaux
setting-normal-hint = Des flashs nets
setting-gentle = Doux
setting-gentle-hint = En fondu, sans scintiller
setting-language = Langue
setting-automatic = Automatique
setting-automatic-hint = Selon chaque navigateur
setting-language-hint = Ici et dans les navigateurs

## Players

who-plays = Qui joue ?
left-player = Joueur 1 (gauche)
right-player = Joueur 2 (droite)
player-number = Joueur { $number }
new-player = Nouveau joueur
play-as = Jouer sous ce nom
look-title = Mon animal
look-tagline = Choisis un animal, gagne des chapeaux
look-animal = Animal
look-colour = Couleur
look-hat = Chapeau
look-cat = Chat
look-bear = Ours
look-rabbit = Lapin
look-owl = Hibou
look-frog = Grenouille
look-robot = Robot
look-fox = Renard
look-alien = Martien
look-orange = Orange
look-cyan = Bleu ciel
look-pink = Rose
look-green = Vert
look-yellow = Jaune
look-violet = Violet
look-mint = Menthe
look-red = Rouge
look-indigo = Indigo
look-no-hat = Aucun
look-cap = Casquette
look-bow = Ruban
look-cone = De fête
look-top = Gibus
look-wizard = De mage
look-crown = Couronne
look-next-hat = Médailles à gagner : { $count }
look-all-hats = Tu les as tous
trend = Tendance
trend-empty = Pas encore de partie. Joue, et tes scores s'afficheront ici.
trend-summary = Dernier { $last }, record { $best }
trend-rising = En hausse
trend-falling = En baisse
trend-steady = Stable
delete-question = Supprimer ?
delete-question-body =
    { $name }
    et tous ses scores
player-deleted = Joueur supprimé
player-deleted-body = Sauvegardes qui le contiennent : { $count }. La page Réglages les liste.
name-prompt = Écris un nom
name-empty = Écris d'abord un nom
name-taken = Ce nom est déjà pris
name-too-long = Plus de place
key-space = Espace
key-done = Fini
rub-out = Effacer
pin-enter = Saisis le code PIN
pin-wrong = Code PIN incorrect
pin-wait = Attends une minute
pin-digit = Chiffre { $place } : { $digit }
pin-advice = Haut et bas : le chiffre
pin-choose = Choisir un PIN
pin-again = Encore une fois
pin-differ = Ils diffèrent
pin-offer = Créer un PIN ?
pin-offer-body =
    La liste de classe
    est bloquée sans lui
pin-later = Plus tard
pin-set = Créer
pin-missing = PIN requis
pin-needed = PIN requis
pin-needed-body = Qui le connaît peut passer par la page Classe.
pin-missing-body = Créez-le avec les boutons de la console, dans Réglages.
private-screen = Privé
private-screen-body = Quelqu'un utilise une page protégée par le PIN.

## Scores

score = Score { $score }
best = Record { $score }
high-score = Max:{ $score }
wins =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
no-scores = Pas encore de score
no-scores-advice =
    Joue sous ton nom
    pour être classé
new-record = Nouveau record !
new-own-record = Ton nouveau record !
your-best = Ton record est de { $score }
old-record = C'était { $score }
news-record = { $name } a ton record
news-record-in = { $name } a battu ton record : { $game }
medals = Médailles
medals-none = Chaque jeu en a trois. À la fin, tu vois le prochain objectif.
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
medal-earned = { $medal } !
medal-all = Les trois médailles
medal-new-hat = Nouveau chapeau !
medal-and-hat = { $medal } et chapeau !
medal-for-score = { $medal } à { $count }
medal-for-wins =
    { $count ->
        [one] { $medal } pour une victoire
       *[other] { $medal } à { $count } victoires
    }
medal-for-plays = { $medal } à { $count } séances
best-here = Record ici : { $score }
scripted = Joué par un script
saved = Gardé
saving = En cours
not-saved = Non gardé !
not-kept = Non compté
not-saving = Scores non gardés
not-saving-full = Le disque est plein. Tu peux jouer. Libère de la place pour enregistrer.
not-saving-read-only = Le disque est en lecture seule. Tu peux jouer. Vérifie la carte et le dossier de données.
not-saving-too-new = Ils viennent d'un Mindcade plus récent. Tu peux jouer. Mets à jour pour enregistrer.
not-saving-failed = Le disque a échoué. Tu peux jouer. mindcade status en donne la cause.
scores-repaired = Scores réparés
scores-repaired-body = Le fichier des scores était abîmé et a été reconstruit. L'ancien est conservé.
scores-restored = Scores restaurés
scores-restored-body = Le fichier des scores était abîmé. Une copie récente le remplace ; l'ancien est conservé.
scores-damaged = Scores abîmés
scores-damaged-body = Sans copie à restaurer, les scores repartent de zéro. L'ancien fichier est conservé.
scores-in-backup = Scores sauvegardés
scores-in-backup-body = Une sauvegarde quotidienne a tes scores. Restaure-la dans le navigateur : Progrès, Réglages.
offer-question = Restaurer la clé ?
offer-body =
    { $name }
    Copie : { $day }
offer-yes = Oui
offer-restoring = Restauration
offer-restoring-body = Laisse la clé branchée. Cela peut prendre quelques minutes.
offer-restored = Scores retrouvés
offer-restored-body = Les joueurs et leurs résultats ont été restaurés.
offer-failed = Non restauré
offer-failed-body = Rien n'a changé. Rebranche la clé, ou passe par Réglages dans un navigateur.

## Every game

paused = Pause
controller-lost = Manette perdue
link-lost = Pause : réseau
player-away = Pause : un absent
resume = Reprendre
leave = Quitter
play-again = Rejouer
press-to-start = Appuie pour jouer
get-set = Attention
you-win = Gagné !
game-over = Partie finie
try-again = Réessaie
pad-green = vert
pad-red = rouge
pad-yellow = jaune
pad-blue = bleu

## Games for a group

group-size-hint = À partager, ou un chacun
group-take-seat = Prendre place
group-seated = en place
group-add-one = Ajoutes-en un !
group-own-colours = Vos couleurs
group-player-out = { $name } sort
group-colour-out = Sorti : { $colour }
group-shared-win = Ex æquo !
nobody-played = Personne n'a joué
group-longest = Plus longue : { $count }

## Simon and MemoryBlink

watch = Regarde
your-turn = À toi
now-backward = À l'envers
too-early = Trop tôt
wrong-pad = Mauvaise touche
out-of-time = Temps écoulé
simon-tagline = Regarde les lumières, puis rejoue-les
simon-rules =
    Regarde les touches s'allumer, puis appuie dessus dans le même ordre. Chaque manche ajoute une étape.
    Standard : prends ton temps. Dix manches pour gagner ; une erreur finit la partie.
    Réessai : une erreur fait seulement rejouer la manche.
    Classique : le jouet de 1978. Il accélère, et tu as 3 secondes par appui. Avant de commencer, Menu rejoue ta dernière suite ou la plus longue.
    Ajout, de deux à quatre : à tour de rôle, répète la suite et ajoute une étape. Une erreur t'élimine.
    Élimination, de deux à quatre : chacun n'appuie que sur ses couleurs. Une couleur fausse ou en retard sort. Le dernier en jeu gagne.
    Partagez les boutons, ou appuyez sur B sur votre manette ou votre téléphone pour prendre place.
simon-standard = Standard
simon-standard-hint = Dix manches, sans chrono
simon-retry = Réessai
simon-retry-hint = Les erreurs sont permises
simon-classic = Classique
simon-classic-hint = 1978 : toujours plus vite
simon-add = Ajout
simon-add-hint = 2 à 4 : chacun son tour
simon-knockout = Élimination
simon-knockout-hint = 2 à 4 : chacun ses couleurs
simon-target = Objectif
simon-target-hint = Manches pour gagner
simon-rounds =
    { $count ->
        [one] { $count } manche
       *[other] { $count } manches
    }
simon-round = Manche
simon-round-number = Manche { $number }
simon-playing = En jeu
simon-replay = Revoir
simon-replay-last = Revoir la dernière
simon-replay-longest = Revoir la plus longue
simon-all-rounds = Toutes les manches
simon-mistakes = Erreurs : { $count }
memory-blink-tagline = Quarante niveaux contre la montre
memory-blink-rules =
    Regarde les touches, puis répète-les avant la fin du temps. Le niveau 5 a cinq étapes, et le rythme monte tous les dix niveaux. Finis le niveau 40 pour gagner.
    Quatre options font seize modes, chacun avec ses records.
    Allongée ajoute une étape à la même suite ; Nouvelle en crée une autre.
    À l'envers commence par la dernière étape.
    Silence retire les notes, et Unie retire les couleurs.
memory-blink-standard = Standard
memory-blink-score = Score:{ $score }
memory-blink-all-levels = Tous les niveaux
toggle-sequence = Suite
toggle-append = Allongée
toggle-append-hint = Une étape de plus par niveau
toggle-refresh = Nouvelle
toggle-refresh-hint = Tout change à chaque niveau
toggle-order = Ordre
toggle-forward = À l'endroit
toggle-forward-hint = Dans l'ordre montré
toggle-backward = À l'envers
toggle-backward-hint = La dernière étape d'abord
toggle-tones = Notes
toggle-sound = Son
toggle-sound-hint = Une note par touche
toggle-quiet = Silence
toggle-colours = Couleur
toggle-diff = Variée
toggle-diff-hint = Une couleur par touche
toggle-same = Unie
toggle-same-hint = Une couleur pour toutes
memory-blink-mode-form = G et quatre chiffres 0 ou 1, comme G1111

## N-back

nback-tagline = As-tu déjà vu cette couleur ?
nback-rules =
    La lumière centrale montre rouge, vert ou bleu, encore et encore. Appuie quand c'est la même couleur que N couleurs plus tôt. Au niveau 2, rouge, bleu, rouge est une paire.
    Duel : le joueur 1 a A et le joueur 2 a B. Le joueur 1 appuie pour commencer, puis une fois par niveau ; le joueur 2 accepte. Puis chacun appuie quand il est prêt.
    Le premier à appuyer sur une paire gagne un point. Appuyer sur une autre couleur en fait perdre un. Quatre points d'avance gagnent.
    Solo : appuie sur A à chaque paire. À 80 % tu montes d'un niveau ; trois manches sous 50 % te font descendre.
    Double : une case s'allume et une lettre est dite. Appuie sur A si la case est celle d'il y a N étapes, et sur B si c'est la lettre.
    Strict : le double selon l'étude de 2008. À 90 % tu montes ; sous 75 % tu descends.
    Handicap : un duel où chacun a son niveau, et où le plus lent a de l'avance.
nback-duel = Duel
nback-duel-hint = Tir à la corde à deux
nback-solo = Solo
nback-solo-hint = Le niveau s'adapte à toi
nback-dual = Double
nback-dual-hint = Cases et lettres à la fois
nback-jaeggi = Strict
nback-jaeggi-hint = Double, comme l'étude
nback-handicap = Handicap
nback-handicap-hint = Un duel pour petits et grands
nback-own-level = Le tien
nback-own-level-hint = Reprends où tu en étais
nback-level-hint = Commence à ce niveau
nback-pace = Rythme
nback-pace-hint = Une couleur toutes les { $seconds } s
nback-normal = Normal
nback-fast = Rapide
nback-slow = Lent
level-back = { $level }-back
duel-title = Duel N-back
duel-begin = Joueur 1 commence
duel-choose-level = Choisir le niveau
duel-level = Niveau
duel-higher = Plus haut
duel-agree = D'accord
duel-ready-question = { $level }-back : prêts ?
duel-ready = Prêt
duel-press-a = Touche A
duel-press-b = Touche B
duel-even = Égalité
duel-lead = { $name } mène de { $count }
duel-winner = { $name } gagne !
duel-detail = Niveau { $level }, paires { $left } : { $right }
solo-title = Solo { $level }-back
solo-task =
    { $level ->
        [1] Appuie sur A si la couleur
            est la même que juste avant
       *[other] Appuie sur A si la couleur
            est la même que { $level } avant
    }
solo-task-in-colour =
    { $level ->
        [1] Appuie quand la couleur est la même que juste avant.
       *[other] Appuie quand la couleur est la même que { $level } plus tôt.
    }
solo-match = C'est une paire
solo-left = encore { $count }
solo-yes = Oui !
solo-no = Non
solo-warm-up = Reprise
solo-up = Passe au niveau { $level }
solo-stay = Reste au niveau { $level }
solo-down = Retour au niveau { $level }
dual-title = Double { $level }-back
dual-task = Comme { $level } en arrière ? A pour la case, B pour la lettre.
dual-task-in-colour = Quand la case ou la lettre est comme { $level } en arrière, appuie sur son bouton.
dual-place = Case
dual-letter = Lettre
dual-places = Cases
dual-letters = Lettres
dual-spoken = Dites
dual-spoken-hint = Un buzzer joue des notes
dual-shown = Écrites aussi
dual-shown-hint = Si tu ne peux pas écouter
dual-score = Score
percent-right = { $percent }% juste
place-top-left = en haut à gauche
place-top = en haut
place-top-right = en haut à droite
place-left = à gauche
place-right = à droite
place-bottom-left = en bas à gauche
place-bottom = en bas
place-bottom-right = en bas à droite
handicap-head-start = Avance
handicap-level-hint = Le niveau de ce joueur
handicap-for = Pour { $name }
handicap-suggested = Conseillé pour { $name }
handicap-none-hint = Pour personne
handicap-no-past = Un conseil après un duel

## Span

span-tagline = Quel chemin peux-tu retenir ?
span-rules =
    Le test des blocs de Corsi. Regarde les blocs s'allumer, puis choisis-les dans le même ordre : touche-les, ou pointe avec les flèches et appuie sur A.
    Après un essai, tu as deux tentatives par longueur, à partir de deux. C'est fini quand les deux échouent.
    Ton empan est la plus longue suite réussie. Le total est l'empan multiplié par les réussites.
    À l'envers, commence par le dernier bloc.
span-task = Regarde les blocs, puis choisis-les dans l'ordre.
span-task-backward = Regarde les blocs, puis choisis-les du dernier au premier.
span-block = Bloc { $number }
span-result = Ton empan
span-total = Score total { $total }
span-title = Empan

## Calm

calm-tagline = Fais lever le soleil avec un casque
calm-rules =
    Mets un casque EEG et reste immobile. Tant que tu réussis, le soleil se lève, les lumières brillent et le son monte.
    Le jeu suit l'état que tu as calibré, ou une bande de ton EEG comparée à tes vingt premières secondes. Le but s'adapte et reste à ta portée. Cligner des yeux ou serrer les dents ne rapporte rien.
    À la fin, tu vois ce qui a changé depuis tes vingt premières secondes. Il n'y a pas de record. C'est un jeu : il ne mesure et ne soigne rien.
calm-follow = Suivre
calm-relaxed = Détente
calm-alpha = Alpha
calm-theta = Thêta
calm-beta = Bêta
calm-trained-hint = Selon ton calibrage
calm-band-hint = Sans calibrage
calm-minutes = Minutes
calm-minutes-hint = La durée de la séance
calm-eyes = Yeux
calm-open = Ouverts
calm-open-hint = Regarde le soleil
calm-closed = Fermés
calm-closed-hint = Suis le son
calm-task = Reste immobile et laisse le soleil se lever.
calm-task-closed = Ferme les yeux, fais monter le son. Une cloche sonne la fin.
calm-needs-headset = Mets un casque
calm-no-bands = Casque sans bandes
calm-baseline = Mesure de ta référence
calm-still = Ne bouge pas
calm-day = Le soleil est levé
calm-night = Le soleil est bas
calm-missing = Pas de signal
calm-simulated = { $target }, simulé
calm-rose = En hausse
calm-fell = En baisse
calm-unchanged = Pas d'écart net
calm-too-little = Signal trop rare
calm-at-first = Référence
calm-afterwards = Ensuite
calm-change = Écart
calm-clean = Signal net : { $percent } %
calm-title = Calme

## Party and Today

playlist-next = À suivre : { $part }
playlist-goal-reached = Objectif atteint !
party-tagline = Plusieurs jeux, chacun à son niveau
party-rules =
    Rapide : de deux à quatre jouent sept jeux éclair à la fois, chacun à son niveau. Chaque jeu vaut ta part de bonnes réponses, et la finale compte double. S'il manque des manettes ou des téléphones, il y a des courses sur A et B, et des tours brefs.
    Courte et Longue : chacun joue à un jeu de mémoire, avec un objectif juste au-dessus de son habitude, puis au N-back à son niveau. Un tour vaut jusqu'à 100 points.
    Puis tous jouent à l'élimination de Simon, pour 50 de plus au mieux. Elle départage aussi.
    Faites passer une manette, ou appuie sur B sur ta manette ou ton téléphone pour prendre place.
party-short = Courte
party-short-hint = Trois jeux
party-long = Longue
party-long-hint = Cinq jeux
party-quick = Rapide
party-quick-hint = Tous jouent à la fois
party-seats = Prenez place, ou partagez
party-race = A : { $name }, B : { $other }
party-leader = { $name } mène
party-finale = Finale : double !
party-points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
party-turn = { $name } joue : { $game }
party-turn-with-goal = { $name }, { $game }, but { $goal }
today-tagline = Environ dix minutes, à tes niveaux
today-rules =
    Environ dix minutes de N-back, d'autres jeux de mémoire et de jeux éclair, dans un nouveau mélange à chaque fois. À la fin, chaque score est comparé à ton habitude.
    Chaque jeu est gardé dès qu'il est fini : tu peux t'arrêter quand tu veux.
    Le calendrier marque chaque jour où tu as joué. Une série survit à un jour sans jeu.
today-daily = Dix minutes
today-usual = d'habitude { $score }
today-done = Fini pour ce jour
today-first = Un début
today-above = Mieux que d'habitude
today-as-usual = Comme d'habitude
today-below = Moins que d'habitude
calendar = Calendrier
calendar-weekdays = L M M J V S D
calendar-streak = Série : { $count }
calendar-level = { $mode }, niveau : { $level }
calendar-no-level = Pas de N-back récent
calendar-no-date = La date est inconnue. Ouvre la console une fois dans un navigateur.
calendar-guest = Joue sous ton nom pour en avoir un.
calendar-reading = Un instant
calendar-about = Tout jeu marque un jour, et « Aujourd'hui » lui donne une étoile. Une série survit à un jour sans jeu.
calendar-day =
    { $count ->
        [one] { $date } : { $count } partie
       *[other] { $date } : { $count } parties
    }
calendar-daily-level = Niveau de N-back par jour
calendar-daily-level-about = La moyenne des manches de chaque jour.
party-title = Fête
today-title = Aujourd'hui

## BrainStation

brainstation-tagline = De petits jeux sur cartouche, et les tiens
brainstation-rules =
    Une console dans la console, dont les jeux sont des cartouches écrites en langage Brain.
    Human Jump : haut et bas esquivent les monstres.
    Star Guard : haut et bas visent, A tire. Trois envahisseurs passés, et c'est fini.
    Quick Sums : vert si le calcul est juste, rouge s'il est faux, avant que la mèche ne brûle.
    Écris les tiens dans l'Atelier du navigateur.
cartridge-game = Jeu
cartridge-game-over = Partie finie
cartridge-broken = En panne : { $problem }
cartridge-fault = Erreur de cartouche
cartridge-back = Retour au menu
cartridge-human-jump = Haut et bas esquivent
cartridge-quick-sums = Vert : juste, rouge : faux
cartridge-star-guard = Haut et bas visent, A tire

## Arcade

arcade-tagline = Snake, Pong et tes jeux en Lua
arcade-rules =
    De petits jeux écrits en Lua. La ligne sous chacun dit comment y jouer.
    À plusieurs, chaque manette ou téléphone prend place avec B, et A lance le jeu.
    Modifie-les ou écris les tiens dans l'Atelier du navigateur.
arcade-choices = { $list }, { $next }
arcade-players = à { $count }
arcade-players-hint = Une manette chacun
arcade-mode-hint = Chacun a ses records
arcade-headset = Se joue avec un casque
quick-title = Jeux éclair
quick-tagline = Douze petits jeux, à ton niveau
quick-rules =
    Douze jeux d'une demi-minute. Regarde la main avant de commencer, et réponds avec les touches avant la fin de la barre.
    Chaque bonne réponse rend la question suivante un peu plus dure, et une erreur la rend plus facile : tu en réussis environ quatre sur cinq.
    En solo, une question dure vaut plus, et une erreur coûte des points. Sept sur dix, c'est gagné.
    Avec une manette ou un téléphone chacun, jusqu'à quatre jouent à la fois, et la meilleure part de bonnes réponses gagne.
quick-usual = Normal
quick-usual-hint = Une demi-minute environ
quick-short = Court
quick-short-hint = Vingt secondes
quick-race = Course
quick-race-hint = À deux, sur A et B
challenge-title = Défi du jour
challenge-tagline = Un nouveau jeu chaque jour, le même pour tous
challenge-rules =
    Chaque jour a l'un des jeux éclair. Tout le monde commence au premier niveau, avec les mêmes questions.
    Essaie autant de fois que tu veux. Ton meilleur score du jour compte.
    Une console qui ignore la date garde le même défi, jusqu'à ce que tu l'ouvres dans un navigateur.
measure-accuracy = Bonnes réponses
measure-accuracy-about = La part des essais d'une cartouche dont la réponse était juste.
measure-answer-about = La médiane des bonnes réponses. Les boutons sans fil sont plus lents et ont donc leur propre courbe.
measure-figure = Mesure propre à la cartouche
measure-figure-about = Le premier chiffre que la cartouche donne par measure(). L'export les a tous, avec leur nom.
# A cartridge's own words. Put your language's code between the quotes.
in-each-language =
    { "fr" ->
       *[en] { $en }
        [de] { $de }
        [es] { $es }
        [fr] { $fr }
    }

## MindZone

mindzone-tagline = Un jeu de tir que ton attention recharge
mindzone-rules =
    Haut et bas avancent et reculent, gauche et droite tournent, A tire. Maintiens B pour aller de côté.
    Avec l'attention, tes tirs sont cinq fois plus forts et tu guéris lentement. Elle vient d'un casque, ou tu la gagnes : appuie sur B quand la couleur de ton arme est la même que la précédente. Une erreur la vide.
    Arène : il n'y a pas d'issue. Marque tout ce que tu peux.
    Donjon : dix étages. À chacun, trouve la clé puis l'escalier. Les portes bleues, les coffres cachés et le bouclier du dernier ennemi ne cèdent qu'à l'attention ; un cristal t'en prête. Ne reste pas sur place.
    La partie est gardée à chaque escalier. À deux, l'un tire et l'autre est l'esprit.
attention = Attention
neutral = Neutre
mindzone-headset = Casque
mindzone-headset-hint = Sans casque : tirs simples
mindzone-practice = Essai
mindzone-practice-hint = Change toutes les 5 secondes
mindzone-simulated = Simulé
mindzone-earned = Gagnée
mindzone-earned-hint = Suis les couleurs de l'arme
mindzone-map = Carte
mindzone-arena = Arène
mindzone-arena-hint = Une salle, sans issue
mindzone-dungeon = Donjon
mindzone-dungeon-hint = Dix étages à explorer
earned-match = Paire
earned-one-hint = La couleur d'avant
earned-two-hint = Plus dur, rapporte plus
team-alone-hint = Tu fais tout
team-hint = L'un tire, l'autre pense
team-first = Qui tire ?
team-second = Qui est l'esprit ?
dungeon-mode = Donjon, { $difficulty }, { $source }
dungeon-headset-hint = Ou gagnée, sans casque
dungeon-difficulty = Difficulté
dungeon-easy = Facile
dungeon-easy-hint = Une flèche te guide
dungeon-normal = Normale
dungeon-normal-hint = Trouve ton chemin
dungeon-hard = Difficile
dungeon-hard-hint = Bondé, peu de potions
dungeon-run = Départ
dungeon-resume-hint = Reprends ta partie
dungeon-new-hint = Commence une partie
dungeon-floor = Étage { $floor }
dungeon-floor-of = Étage { $floor }/{ $floors }
dungeon-power = Force { $count }
dungeon-armour = Armure { $count }
dungeon-go-down = Descendre
dungeon-rest = Pause
dungeon-rest-advice = Tu peux t'arrêter ici, et reprendre plus tard.
dungeon-has-key = Tu as la clé
dungeon-needs-key = Il faut la clé
dungeon-needs-attention = Il faut de l'attention
dungeon-escaped = Te voilà libre !
dungeon-detail = Étage { $floor }, { $minutes } min
mindzone-no-headset = Sans casque
mindzone-health = Vie { $health }
mindzone-kills = Vaincus { $count }
mindzone-damage = Dégâts { $damage }
mindzone-detail = { $seconds } s, visée { $percent }%
mindzone-lost = Casque perdu
mindzone-waiting = Le jeu attend
mindzone-waiting-because =
    { $cause }.
    Le jeu attend.
mindzone-go-on = Continuer sans lui

## Devices

device-add = Ajouter un appareil
device-on = actif
device-off = absent
device-connected = Connecté
device-away = Absent
device-with-battery = { $state }, batterie { $percent } %
device-gone = Cet appareil n'est plus là.
device-fit = Ajuster et calibrer
device-record = Enregistrer l'EEG
device-stop-recording = Arrêter d'enregistrer
device-assign = Attribuer les boutons
device-pair-again = Réassocier
device-forget = Oublier
forget-question = Oublier ?
forget-question-body =
    { $name }
    ne marchera plus
pair-again-question = Réassocier ?
pair-again-question-body =
    { $name }
    sera d'abord oublié
searching = Recherche
searching-body = Maintiens le bouton d'association jusqu'à ce que le voyant clignote.
search-choose = Choisis-en un
search-pairing = Association
search-done = Terminé
search-failed = Non associé
search-over = Recherche finie
search-over-body = Rien n'a été associé.
search-again = Rechercher
welcome = Bienvenue
welcome-body = Pour ajouter une manette, maintiens son bouton d'association jusqu'au clignotement.
welcome-pairing = Association de { $name }
phone-question = Le laisser jouer ?
phone-question-body =
    { $name }
    veut servir de manette
phone-no = Non
phone-accept = Accepter
assign-press = Sur cette manette, presse
assign-stop = Arrêter, ou attendre
assign-up = croix haut
assign-right = croix droite
assign-down = croix bas
assign-left = croix gauche
assign-bottom-button = bouton du bas
assign-right-button = bouton de droite
assign-left-button = bouton de gauche
assign-top-button = bouton du haut
device-ready = { $name } est prêt.
headset-paired = { $name } est associé. Mets-le et choisis-le dans Appareils pour l'ajuster.
device-turned-away = { $name } a été refusé.
device-forgotten = { $name } est oublié.
gamepad-knows-buttons = { $name } connaît ses boutons.
gamepad-busy = Une partie est en cours, ou une autre manette apprend. Termine d'abord.
gamepad-away = Cette manette n'est pas connectée. Allume-la et réessaie.
assign-start = Start
devices-too-many-commands = Trop de commandes attendent. Réessaie dans un instant.
devices-not-in-use = Ce type d'appareil n'est pas utilisé. Vérifie la configuration.
devices-interrupted = Cela a été interrompu sur la console. Réessaie.
devices-root-only = le service en cours a la radio et n'obéit qu'à root ; utilise sudo

script-message = Message
script-added-players = nouveaux joueurs ajoutés : { $names } ; si c'est une erreur, utilise `mindcade players remove`
script-muted = le son de la console est coupé ; active-le dans les Réglages pour entendre les notes
script-no-screen = aucun écran n'affiche la console ; branches-en un, ou ouvre la console dans un navigateur
script-not-allowed = la console en cours n'accepte que les scripts de root et de son propre compte ; utilise sudo
script-game-under-way = une partie est en cours ; réessaie quand elle sera finie ou quittée
script-calibrating = un casque est en cours de calibrage ; réessaie ensuite
script-private-page = une page privée est ouverte sur la console ; réessaie quand elle sera fermée
script-class-paused = la classe est en pause ; réessaie après la reprise
script-name-held = un appareil détient le nom de ce joueur, donc aucun script ne peut jouer pour lui ; libère le nom sur la page Classe
script-unknown-player = aucun joueur ne s'appelle { $name } ; ajoute-le avec `mindcade players add`
script-bad-pitch = cette note ne peut pas être jouée ; donne une fréquence de { $min } à { $max } Hz
script-bad-length = cette durée est hors limites ; donne une durée de 1 ms à { $seconds } s
script-bad-message = ce message ne peut pas être affiché ; donne de 1 à { $max } caractères, sans codes de contrôle
script-too-many = trop de scripts utilisent la console à la fois ; lances-en moins, puis réessaie
script-stopped = la console s'est arrêtée ; démarre-la, puis réessaie

## Wired parts

lcd-see-screen = Regarde l'écran
lcd-start = A : démarrer
lcd-duel-level = A : +1  B : OK
lcd-duel-both = Pressez A et B
shortfall = Impossible ici
shortfall-picture = Ce jeu demande un OLED, une télé ou un navigateur.
shortfall-centre = Ce jeu demande un voyant central en couleur, un OLED, une télé ou un navigateur.
shortfall-one-colour = Des LED simples gardent leur couleur. Choisis des couleurs différentes.
wiring-learn = Trouver les fils
wiring-question = Trouver les fils ?
wiring-question-body =
    Tu vas presser
    chaque bouton
wiring-press = Presse { $button }
wiring-button-body = Si tu n'as pas ce bouton, attends.
wiring-player = joueur { $number }
wiring-menu = menu
wiring-light = Voyant { $number } sur { $count }
wiring-light-body = Presse le bouton allumé. S'il n'y en a pas, attends.
wiring-light-body-or-menu = Presse le bouton allumé. S'il n'y en a pas, attends. Menu passe.
wiring-save-body = Cela enregistre. Boutons : { $buttons }. Voyants : { $lights }.
wiring-no-button-body = Bouton absent : { $colour }. Enregistre quand même, ou attends.
wiring-no-light-body = Voyant absent : { $colour }. Enregistre quand même, ou attends.
wiring-saved = Enregistré
wiring-saved-body = La console utilise maintenant ce câblage.
wiring-not-saved = Pas enregistré
wiring-unconfirmed = Personne n'a confirmé, donc rien ne change.
wiring-no-buttons = Aucun appui reçu. Chaque bouton doit relier une broche à la masse.
wiring-failed = Un échec est survenu. Le journal en dit la cause.
wiring-lent = Le doctor a les pièces. Réessaie quand il aura fini.

## Headsets

connecting = Connexion
connecting-body = Allume le casque.
calibrate = Calibrer (2 minutes)
calibrating = Calibrage
calibrating-body = La console attend que le casque soit calibré.
calibrating-stop = Arrêter
calibrated = Calibré
calibrated-body = Juste à { $percent } %, sur des blocs qui n'ont pas servi à apprendre.
calibrated-without = Juste à { $percent } %, avec { $used } électrodes sur { $all }. Toutes feraient mieux.
calibrate-again = Calibrer
recalibrate-question = Remplacer ?
recalibrate-question-body =
    { $name }
    a déjà un calibrage
recalibrate = Remplacer
recentre = Repos 15 s
recentred = Prêt
recentred-body = Ton calibrage convient à la pose du casque.
not-calibrated = Non calibré
still-calibrated = Toujours calibré
near-chance = Proche du hasard
near-chance-body = Juste à { $percent } %. Le hasard l'est à 50 %.
keep-it = Garder
calibration-block = Bloc { $block } sur { $blocks }
count-down = Soustrais
count-down-advice = Encore et encore, de tête
relax = Détends-toi
relax-advice = Yeux ouverts, mâchoire lâche
fit-accuracy = Calibré, { $percent } %
fit-battery = Batterie { $percent } %
fit-loss = Pertes { $percent } %
fit-electrodes = Utilise { $used } sur { $all }
contact-good = bon
contact-fair = moyen
electrode-problem = Capteur { $electrode } : { $problem }
electrode-problem-short = { $electrode } : { $problem }
mind-attention = attention
mind-neutral = neutre
electrode-left-ear = oreille g.
electrode-right-ear = oreille d.
electrode-left-forehead = front g.
electrode-right-forehead = front d.
contact-flat = muet
contact-loose = décollé
contact-noisy = bruité
loss-bad-fit = Vérifie qu'il tient bien
loss-noise = Desserre la mâchoire
loss-silence = Il n'envoie plus rien
loss-disconnected = Il est injoignable
loss-unknown = Il n'y a pas de signal
loss-uncalibrated = Calibre-le dans Appareils
calibration-too-little = Moins de { $seconds } secondes nettes ({ $state }). Ne bouge pas pendant au moins 30.
calibration-tense = Les muscles étaient bien plus tendus pendant l'effort. Relâche mâchoire et front, et réessaie.
calibration-lagging = Le signal a environ { $seconds } secondes de retard. Rapproche-toi ou change de liaison.
recentre-fit-changed = L'électrode { $electrode } a trop bougé. Ajuste-la ou recalibre.
recentre-too-little = Le repos était trop agité. Reste immobile { $seconds } secondes et réessaie.
lsl-none = Aucun flux EEG ne répond. Lance-le sur ce réseau.
lsl-other-names = Aucun flux ne s'appelle { $name }, seulement { $streams }. Change lsl sous [headset].
lsl-several = Plusieurs flux répondent. Choisis-en un sous Appareils : { $streams }.
lsl-chosen-away = Le flux choisi ne répond pas. Lance-le, ou change sous Appareils.
lsl-wrong-rate = Le flux annonce { $stated } Hz, mais en a environ { $real }. Envoie l'EEG brut, à son vrai débit.
lsl-stopped = Le flux s'est arrêté. Relance-le.
osc-waiting = Dans Mind Monitor, envoie l'OSC à { $address }, port { $port }.
calibration-failed = L'apprentissage a échoué. Réessaie.
calibration-dropped-out = Le casque a décroché. Réessaie à son retour.
calibration-patchy = Le signal a trop manqué. Rapproche-toi et réessaie.
calibration-too-small = Le signal est trop faible pour de l'EEG. Envoie-le en microvolts.
headset-none = Il n'y a pas de casque. Ajoutes-en un dans Appareils.
headset-gone = Ce casque n'est plus là. Choisis-en un autre.
headset-off = Le casque n'envoie rien. Allume-le d'abord.
headset-silent = Il n'envoie rien. Vérifie qu'il est allumé, chargé et proche.
headset-in-use = Il ne répond pas. Allume-le et ferme les applis qui l'utilisent.
headset-battery = Il ne répond pas. Allume-le et vérifie sa pile.
headset-hung-up = Il a raccroché. Vérifie qu'il est allumé et proche.
headset-refused = Il a refusé la console. Choisis Réassocier.
recording-needs-player = Seul l'EEG brut d'un joueur nommé peut être enregistré. Choisis un joueur.
calibration-in-game = Une partie est en cours. Quitte-la, puis calibre.
calibration-exists = Ce joueur est déjà calibré. Recalibre, et accepte le remplacement.
calibration-other-wearer = Quelqu'un d'autre a le casque. Vérifie qui est choisi, et réessaie.
eeg-file-ended = L'enregistrement est terminé.
electrode-forehead = front
electrode-with-label = { $name } ({ $label })
calibration-electrode-fault = Capteur { $electrode } : { $problem }.
calibration-bad-electrodes = { $faults } Pose-le sur la peau nue, ne bouge pas et réessaie.
calibration-of-neutral = neutre
calibration-of-attention = attention
calibration-not-saved = Cela marche, mais n'a pas été enregistré : { $detail }. Vérifie le disque.
calibration-none-to-keep = Il n'y a aucun calibrage à garder. Recommence.
lsl-cannot-search = Recherche impossible : { $detail }. Vérifie le réseau.
lsl-unusable = Flux inutilisable : { $cause }.
lsl-format = ses valeurs sont illisibles ; envoie du float32
lsl-protocol = il ne parle pas LSL 1.10 ; mets à jour sa liblsl
montage-channels = il a { $count } canaux d'EEG ; il en faut de 2 à 32
montage-rate = il a environ { $rate } mesures par seconde, et l'EEG brut en exige 125 à 1000 ; enregistre ou exporte à une telle fréquence
montage-lacks = il n'a pas de colonne pour { $channel } ; garde le même casque
montage-other-rate = il a environ { $rate } mesures par seconde au lieu de { $needed } ; garde le même casque
osc-cannot-listen = Port { $port } inutilisable : { $detail }. Choisis-en un autre comme osc sous [headset].
serial-forbidden = Impossible d'ouvrir { $device }. Ajoute cet utilisateur au groupe dialout.
serial-missing = Impossible d'ouvrir { $device }. Branche-le, ou change serial sous [headset].
serial-cannot-write = Impossible d'écrire sur la clé. Donne ce droit à cet utilisateur.
eeg-file-unusable = Impossible de rejouer { $file } : { $cause }.

## The classroom

name-in-use = pris
ask-teacher = Demande au prof
ask-teacher-body = Seul le prof peut le faire ou te le montrer.
class-paused-body = Regarde le prof. Ta partie t'attend.
crowded = Complet
crowded-body = Trop de monde joue à { $game }. Réessaie quand quelqu'un aura fini.
distribution-key = Nombre de joueurs pour chaque score
join-first = 1. Rejoins le Wi-Fi
join-second = 2. Ouvre la console
join-stay-short = Si Android ne voit pas Internet, reste connecté.
join-stay = Si Android dit que ce Wi-Fi n'a pas d'accès à Internet, choisis de te connecter quand même, ou de rester connecté.
hotspot = Point d'accès
hotspot-on = Activer
hotspot-off = Couper
hotspot-on-body =
    Créer son Wi-Fi ?
    Pour 7 à 10 appareils.
hotspot-off-body =
    Fermer son Wi-Fi ?
    Les appareils le perdent.

## The Play page

page-progress = Progrès
page-workbench = Atelier
page-eeg = EEG
page-panel = Platine
page-more = Plus
page-this-device = Cet appareil
page-room-console = La console de la salle
page-full-screen = Plein écran
page-leave-full-screen = Quitter le plein écran
page-close = Fermer
page-connecting = Connexion…
page-reconnecting = Reconnexion…
page-stalled = En attente de la console…
page-socket-relayed = La page est chargée, mais sa liaison en direct avec la console est bloquée. Sur iPhone et iPad, le Relais privé iCloud bloque ainsi les adresses en chiffres.
page-open-by-name = Ouvrir plutôt { $address }
page-socket-blocked = La page est chargée, mais sa liaison en direct avec la console est bloquée. Désactive tout VPN, proxy ou Relais privé iCloud pour ce réseau.
page-link-lost = La connexion à la console est perdue ; cette page n'est peut-être plus à jour. Reconnexion…
page-digits = Chiffres : { $digits }
page-digits-blank = Chiffres : vide
page-green = Vert, haut
page-yellow = Jaune, gauche
page-red = Rouge, droite
page-blue = Bleu, bas
page-a = A, joueur 1
page-b = B, joueur 2
page-player-1 = Joueur 1
page-player-2 = Joueur 2
page-menu = Menu
page-keys-pads = touches de couleur
page-keys-mouse = Clique sur l'image pour viser à la souris
page-muted = La console est en sourdine
page-muted-body = Active le son dans les Réglages. Ce bouton ne coupe que ce navigateur.
page-code = Code
page-code-title = Saisis le code de la console
page-code-body = Choisis Navigateur dans le menu de la console pour le voir. Sur une console sans écran, appuie sur bleu.
page-code-waiting = En attente du code
page-join = Rejoindre
page-download-look = Cherche { $file } dans tes téléchargements.
page-download-keep = Cherche { $file } dans tes téléchargements. Si le navigateur le demande, choisis Conserver.
page-download = Télécharger

## The Devices dialog and the EEG page

dialog-known = Appareils connus
dialog-found = Appareils trouvés
dialog-ready = prêt à être associé
dialog-pairing = association…
dialog-asking = veut servir de manette
dialog-connected = connecté
dialog-gamepad = manette
dialog-phone = téléphone
dialog-module = module
dialog-headset = casque
dialog-searching = Recherche en cours. Maintiens le bouton d'association jusqu'à ce que le voyant clignote. Sur un téléphone, connecte-toi à Mindcade et appuie sur une touche.
dialog-stop-assigning = Arrêter l'attribution
dialog-stop-searching = Arrêter la recherche
dialog-assigning = Sur { $name }, appuie sur : { $button } ({ $step } sur { $steps })
dialog-none = Aucun appareil pour l'instant. Une manette filaire n'a pas besoin d'être associée.
dialog-pair = Associer
dialog-turn-away = Refuser
dialog-use = Utiliser
dialog-from-config = d'après la configuration
dialog-on-cable = filaire
dialog-battery = batterie { $percent } %
scope-title = Casque
scope-contact = Contact
scope-record = Enregistrer l'EEG de ce joueur sur la console
scope-note = Les tracés montrent 4 s et ±60 µV. Pour enregistrer, il faut un joueur nommé et l'EEG brut. C'est un jeu, pas un dispositif médical.
scope-not-calibrated = non calibré
scope-loss = pertes { $percent } %
scope-lost = signal perdu
scope-caption = { $state }, force { $percent } % · la dernière minute
scope-none = Il n'y a pas de casque. Ajoutes-en un sous Appareils, ou indique un flux dans la configuration.
scope-shared = L'EEG sort de cette console, par LSL, OSC ou MQTT.
scope-wearer = Qui le porte
scope-calibration = Calibrage
scope-replace-question = Remplacer le calibrage de { $name } ?
scope-replace-note = Le nouveau le remplace pour de bon. Si quelqu'un d'autre porte le casque, choisis d'abord son nom.
scope-replace = Remplacer
scope-unused = non utilisée
scope-traces = Tracés
scope-spectrogram = Spectrogramme, la dernière minute
scope-recordings = Enregistrements
scope-no-recordings = Aucun pour l'instant.
scope-length = { $minutes } min { $seconds } s
scope-no-game = aucun jeu
scope-megabytes = { $size } Mo
band-theta = thêta
band-alpha = alpha
band-low-beta = bêta bas
band-high-beta = bêta haut

## The workbench

bench-chooser = Ouvrir une cartouche
bench-name = Nom de la cartouche
bench-install = Installer
bench-go-there = Y aller
bench-undo = Annuler
bench-redo = Rétablir
bench-run = Lancer
bench-pause = Pause
bench-continue = Continuer
bench-step-frame = Image suivante
bench-step = Instruction suivante
bench-sprites = Sprites
bench-sprite = Sprite { $number }, ligne { $row }, colonne { $column }
bench-default = { $number } par défaut
bench-tape = Ruban
bench-printed = Sortie
bench-source = Code source
bench-no-editor = L'éditeur n'a pas pu être chargé ; recharge la page.
bench-needs-code = Recharge la page et saisis le code de la console.
bench-draft = Brouillon : { $name }, { $date }
bench-open = Ouvrir…
bench-new = Nouvelle cartouche
bench-drop = Abandonner les modifications non installées ?
bench-drop-yes = Abandonner
bench-typed-meanwhile = { $name } n'a pas été ouvert, car tu as écrit entre-temps.
bench-no-mistakes = Aucune erreur.
bench-too-large = Une cartouche contient au plus 256 Kio ; raccourcis-la.
bench-installing = Installation…
bench-install-later = Pas encore installée. Elle le sera au retour de la connexion.
bench-replace = Remplacer { $name }, déjà installée ?
bench-not-installed = Non installée. Choisis un autre nom pour garder les deux.
bench-installed = Installée sous le nom { $name }. Elle est dans le menu de BrainStation.
bench-busy = En cours sur la console : { $activity }. L'interrompre et lancer ceci ?
bench-not-run = Pas lancée. En cours : { $activity }.
bench-no-draft = Ce navigateur ne peut pas garder de brouillon ; installe ou télécharge ton travail.
bench-link-down = La connexion à la console est coupée ; réessaie à son retour.
bench-sketch = Un sketch ne contient pas de sprites ; copie son programme dans une nouvelle cartouche.
bench-no-section = Mets une ligne == program == au-dessus du programme avant de dessiner des sprites.
bench-state = Image { $frame }, pointeur { $pointer }, { $phase }
bench-stopped = À l'arrêt
bench-paused = en pause
bench-running = en marche
bench-over = partie terminée
bench-fault = erreur
bench-busy-recording = un enregistrement EEG
bench-busy-game = une partie
bench-busy-calibration = le calibrage d'un casque
bench-unknown-request = la console ne connaît pas cette demande ; recharge la page
bench-new-lua = Nouveau jeu en Lua
bench-remix = Remixer
bench-remix-about = Choisis un jeu à modifier. Tu en auras ta propre copie, et le jeu lui-même ne change pas.
bench-open-file = Ouvrir un fichier
bench-not-a-cartridge = { $name } n'est pas une cartouche. Choisis l'image d'une cartouche, ou un fichier .lua ou .cart.
bench-install-file = Installer { $name } sur la console ?
bench-not-now = Pas maintenant
bench-installed-lua = Installée sous le nom { $name }. Elle est dans le menu d'Arcade.
bench-save-picture = Enregistrer en image
bench-run-in-room = Lancer dans la salle
bench-running-in-room = Elle tourne maintenant sur la console de la salle.
bench-rerun = Relancer à chaque modification
bench-lua-state = Image { $frame }, { $phase }
bench-variables = Variables
bench-code = Code
bench-map = Carte
bench-sounds = Sons
bench-help = Aide
bench-completions = Suggestions
bench-help-line = Place le curseur sur une fonction pour voir ce qu'elle fait.
bench-primer = La console appelle ton update() trente fois par seconde, puis ton draw() à chaque fois. L'écran fait 320 de large et 180 de haut, et 0, 0 est en haut à gauche. Tu peux omettre ce qui est marqué d'un ?.
bench-find = Chercher une fonction
bench-none-found = Aucune fonction ne correspond.
bench-insert = Insérer
bench-new-sprite = Nouveau sprite
bench-new-map = Nouvelle carte
bench-new-sound = Nouveau son
bench-block-name = Nom
bench-bad-name = Choisis un nom encore libre, avec seulement a à z, des chiffres, _ et -.
bench-copy = Dupliquer
bench-delete = Supprimer
bench-usage = Dans ton code :
bench-broken-block = Il y a une erreur ici. Corrige-la dans Code, à partir de la ligne { $line }.
bench-pencil = Crayon
bench-fill = Remplir
bench-scroll = Défiler
bench-eraser = Gomme
bench-empty = vide
bench-shadow = { $colour }, plus sombre
bench-colours = Couleurs
bench-tiles = Tuiles
bench-letter = Autre lettre
bench-width = Largeur
bench-height = Hauteur
bench-cell = Colonne { $column }, ligne { $row } : { $what }
bench-paint-keys = Les flèches déplacent, et Espace dessine.
bench-listen = Écouter
bench-voice = Voix
bench-note = Note
bench-pitch = Hauteur
bench-rest = silence
bench-length = Millisecondes
bench-add-note = Ajouter une note
bench-remove-note = Retirer la note

## Progress

count-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
count-results =
    { $count ->
        [one] { $count } résultat
       *[other] { $count } résultats
    }
progress-player = Joueur
progress-everybody = Tout le monde
progress-leaderboards = Classements
progress-none = Aucun résultat pour l'instant. Ajoute un joueur et joue sous son nom : les parties d'un invité ne sont pas gardées.
progress-add-player = Ajouter un joueur
progress-wins = Victoires
progress-best = Record
progress-games = Parties
progress-game = Partie
progress-show-top = Voir les { $count } premiers
progress-show-all = Voir les { $count }
progress-no-games = { $name } n'a pas encore fini de partie. Les graphiques commencent à la première.
progress-partial = Tant que ton nom n'est pas confirmé sur la page Classe, tu ne vois que ce qui a été joué sur cet appareil.
progress-across = Axe horizontal
progress-by-date = Par date
progress-by-game = Par partie
progress-sampled = Quand un mode a été très souvent joué, sa courbe est un échantillon régulier de ces parties.
progress-undated = Les parties jouées quand la console ignorait la date sont omises.
progress-wireless = { $line }, sans fil
progress-nothing = Rien pour l'instant. Joue à { $games }.
progress-nothing-headset = Rien pour l'instant. Joue à { $games } avec un casque.
progress-nothing-duel = Rien pour l'instant. Fais une partie à deux.
progress-timeline = L'attention au fil d'une partie
progress-no-timeline = Cette partie n'a pas de chronologie.
progress-attentive = Attentif
progress-second = Seconde
progress-played = { $game }, score { $score }, { $date }
progress-guests = Invités et joueurs supprimés
progress-duels = Face à face
progress-against = Contre
progress-won = Gagnées
progress-lost = Perdues
progress-replay = Rejeu
progress-replay-hint = Télécharger un script pour mindcade sim
progress-latest =
    { $count ->
        [1] Dernière partie
       *[other] Les { $count } dernières parties
    }
progress-older = Parties plus anciennes
progress-newer = Parties plus récentes
progress-when = Quand
progress-score = Score
progress-date = Date
progress-no-date = date inconnue
progress-summary = { $line } : de { $first } à { $last }
progress-export = Exporter
progress-export-note = Les résultats ont une ligne par partie. Les essais en ont une par stimulus ou par seconde, dans les jeux qui les gardent.
progress-results-as = Résultats en { $format }
progress-trials-as = Essais en { $format }
result-give = Attribuer
result-give-title = Qui a joué cette partie ?
result-given = Le résultat est maintenant à { $name }.
result-delete-question = Supprimer ce résultat ?
result-deleted = Le résultat est supprimé.
measure-memory-span = Empan de mémoire
measure-memory-span-about = La plus longue suite répétée.
measure-level = Niveau de N-back
measure-level-about = Combien d'étapes en arrière.
measure-d-prime = d′ de N-back
measure-d-prime-about = La capacité à distinguer les répétitions du reste : 0, c'est le hasard, et 3 est presque parfait.
measure-reaction = Temps de réaction
measure-reaction-about = La médiane sur les répétitions. Les boutons sans fil sont plus lents et ont donc leur propre courbe.
measure-place-d-prime = d′ du N-back double : cases
measure-letter-d-prime = d′ du N-back double : lettres
measure-place-reaction = Temps de réaction : cases
measure-letter-reaction = Temps de réaction : lettres
measure-stream-about = Dans cette seule série du N-back double.
measure-total = Score total de Corsi
measure-total-about = L'empan multiplié par le nombre de réussites.
measure-above = Temps au-dessus de la référence
measure-above-about = La part du signal net d'une séance au-dessus de sa référence. Par simple hasard, c'est environ la moitié.
measure-change = Écart à la référence
measure-change-about = De combien le niveau habituel d'une séance était au-dessus ou en dessous de celui de ses vingt premières secondes, sur une échelle de 0 à 100.
measure-clean = Signal net
measure-clean-about = La part d'une partie où le signal du casque était utilisable.
measure-share = Part d'attention
measure-share-about = La part d'une partie que le casque a jugée attentive.

## The Players page

roster-new-name = Nom du nouveau joueur
roster-add = Ajouter
roster-added = Ajout de { $name } effectué.
roster-import = Importer une liste de classe…
roster-none = Aucun joueur pour l'instant. Ajoutes-en un ci-dessus, ou importe une liste de classe depuis un tableur.
roster-find = Chercher un joueur
roster-tick-all = Tout cocher
roster-tick = Cocher { $name }
roster-name = Nom
roster-id = Identifiant
roster-edit = Modifier
roster-edit-one = Modifier { $name }
roster-save = Enregistrer
roster-hidden =
    { $count ->
        [one] { $count } autre est coché mais masqué par la recherche, et ne change pas.
       *[other] { $count } autres sont cochés mais masqués par la recherche, et ne changent pas.
    }
roster-move = Déplacer { $players }
roster-moved = Déplacement de { $players } effectué.
roster-duplicates = Joueurs au même identifiant
roster-duplicates-note = Si c'est le même enfant, fusionne-les. Sinon, modifie l'un des identifiants.
roster-merge = Fusionner
roster-merge-question = Lequel reste ?
roster-merge-note = Celui que tu choisis garde son nom et son groupe, et reçoit tous les résultats. C'est définitif.
roster-merged = Fusionnés sous le nom { $name }.
roster-delete = Supprimer { $name }
roster-delete-question = Supprimer { $name } ?
roster-delete-warning =
    { $count ->
        [one] Cela supprime aussi { $count } résultat, les rejeux, les modèles EEG et les enregistrements.
       *[other] Cela supprime aussi { $count } résultats, les rejeux, les modèles EEG et les enregistrements.
    }
roster-deleted = Suppression faite : { $name }. Seule une sauvegarde téléchargée pourrait encore contenir ces données.
roster-deleted-title =
    { $count ->
        [1] Suppression faite : { $name }
       *[other] { $name } supprimés
    }
roster-still-held = Ces sauvegardes contiennent encore ces données :
roster-backups-go = Les sauvegardes quotidiennes disparaissent après sept autres jours d'usage. À toi de supprimer celles que tu as téléchargées.

## Importing a class list

import-title = Importer { $file }
import-reading = Lecture de { $file }…
import-store = Importer
import-no-name =
    { $count ->
        [one] { $count } ligne sans nom, ignorée
       *[other] { $count } lignes sans nom, ignorées
    }
import-look = À vérifier
import-rest = Les autres
import-mend =
    { $count ->
        [one] corrige ou décoche d'abord { $count } nom
       *[other] corrige ou décoche d'abord { $count } noms
    }
import-nobody = personne n'est coché ; coche quelqu'un, ou annule
import-changed = l'aperçu a changé ; relis-le d'abord
import-done = La liste est importée. { $counts }
import-new = Nouveau
import-doubtful = Nouveau, à vérifier
import-moved = Change de groupe
import-renamed = Renommé
import-updated = Mis à jour
import-known = Déjà là
import-left-out = Ignoré
import-was = Jusqu'ici : { $record }
import-sheet = Feuille
import-encoding = Encodage
import-headings = En-têtes
import-none = Aucun
import-nothing = Rien
import-line = Ligne { $line } : { $text }
import-name-from = Nom tiré de
import-then = Puis
import-and-then = Et ensuite
import-group-then = Suivi de
import-no-groups = Aucun groupe n'a été trouvé.
import-no-ids = Aucun identifiant n'a été trouvé.
import-lack-group =
    { $count ->
        [one] La liste ne donne pas de groupe pour { $count } élève.
       *[other] La liste ne donne pas de groupe pour { $count } élèves.
    }
import-lack-id =
    { $count ->
        [one] La liste ne donne pas d'identifiant pour { $count } élève.
       *[other] La liste ne donne pas d'identifiant pour { $count } élèves.
    }
import-other-groups =
    { $count ->
        [one] La colonne { $columns } contient peut-être des groupes, mais n'est pas lue.
       *[other] Les colonnes { $columns } contiennent peut-être des groupes, mais ne sont pas lues.
    }
import-other-names =
    { $count ->
        [one] La colonne { $columns } contient peut-être des noms, mais n'est pas lue.
       *[other] Les colonnes { $columns } contiennent peut-être des noms, mais ne sont pas lues.
    }
import-other-ids =
    { $count ->
        [one] La colonne { $columns } contient peut-être des identifiants, mais n'est pas lue.
       *[other] Les colonnes { $columns } contiennent peut-être des identifiants, mais ne sont pas lues.
    }
import-tick = Importer la ligne { $line }
import-name = Nom à la ligne { $line }
import-group-on = Groupe à la ligne { $line }
import-id-on = Identifiant à la ligne { $line }
encoding-unicode = Unicode
encoding-western = Europe de l'Ouest
encoding-central = Europe centrale
encoding-baltic = Balte
encoding-cyrillic = Cyrillique
encoding-greek = Grec
encoding-turkish = Turc
encoding-hebrew = Hébreu
encoding-arabic = Arabe
encoding-vietnamese = Vietnamien
encoding-thai = Thaï
encoding-japanese = Japonais
encoding-simplified = Chinois simplifié
encoding-traditional = Chinois traditionnel
encoding-korean = Coréen
encoding-other = Autre

## The Settings page

admin-console = Console
admin-pin = Code PIN
admin-pin-set-note = Un code PIN protège l'ajout, le renommage et la suppression de joueurs, les exports, les sauvegardes et ces réglages, ici et sur la console.
admin-pin-unset-note = Quatre chiffres peuvent protéger l'ajout, le renommage et la suppression de joueurs, les exports, les sauvegardes et ces réglages, ici et sur la console.
admin-pin-effects = Avec un code PIN, les résultats sont privés et chaque appareil garde son nom. La page Classe permet de confirmer ou de libérer les noms, ou de montrer les résultats de tous.
admin-pin-change = Changer le code PIN
admin-pin-add = Définir un code PIN
admin-pin-remove = Retirer le code PIN
admin-pin-choose = Choisis un code PIN
admin-pin-twice = Quatre chiffres, deux fois.
admin-pin-new = Nouveau code PIN
admin-pin-again = Le même encore
admin-pin-differ = les deux sont différents ; saisis-les de nouveau
admin-pin-confirm = Définir
admin-pin-done = Le code PIN est défini.
admin-unlock = Déverrouiller
admin-lock = Verrouiller
admin-locked = Ceci est protégé par le code PIN.
admin-first-pin = Les groupes et les identifiants demandent un code PIN, pour que les élèves ne puissent ni voir ni changer les données des autres.
admin-console-pin = il faut un code PIN, et il n'y en a pas encore ; définis-le dans les Réglages de la console elle-même, dans un navigateur sur sa machine ou avec `mindcade pin`
admin-needs-pin = il faut le code PIN, donc rien n'a changé
admin-dropped = la connexion à la console a été coupée ; réessaie
admin-refused = la console a refusé, avec le statut { $status } ; recharge la page
admin-loading = Chargement…
admin-sending = Envoi de { $file } : { $percent } %
admin-muted = Ce navigateur est en sourdine
admin-muted-by = Par le bouton Son de la page Jouer.
admin-unmute = Rétablir le son
update-title = Version
update-running = Ceci est Mindcade { $version }.
update-note = Une mise à jour est un fichier dont le nom finit par .raucb. La console vérifie sa signature, laisse finir la partie et redémarre. Les scores sont gardés.
update-choose = Installer une mise à jour…
update-question = Installer cette mise à jour ?
update-question-body = Garde cette page ouverte jusqu'à la fin de l'envoi de { $file }. Si la nouvelle version ne démarre pas, celle-ci revient toute seule.
update-install = Installer
update-last = La dernière mise à jour
backup-title = Sauvegardes
backup-note = Un seul fichier contient les joueurs, les résultats, les cartouches, les réglages et les modèles EEG. La console en garde un pour chacun de ses sept derniers jours d'usage, mais sur sa propre carte : télécharges-en un de temps en temps.
backup-txt = Son nom finit par .txt pour que Chrome le laisse passer. Ce n'est pas du texte : l'enregistrer depuis un éditeur l'abîmerait.
backup-download = Télécharger une sauvegarde
backup-download-one = Télécharger { $file }
backup-restore = Restaurer
backup-restore-one = Restaurer { $file }
backup-restore-file = Restaurer depuis un fichier…
backup-contents = { $players } et { $results }
backup-checking = Vérification de la sauvegarde…
backup-question = Restaurer cette sauvegarde ?
backup-whole = Elle est complète, date du { $date } et contient { $contents }.
backup-replaces = Elle remplace tout ici, sauf le code PIN et le fichier de configuration. L'état actuel est d'abord sauvegardé.
backup-restoring = Restauration…
backup-restored = Restauration faite : { $contents }.
backup-never-left = Aucune sauvegarde n'a encore quitté cette carte.
backup-left-stick = La dernière sauvegarde a quitté cette carte pour la clé { $name } : { $when }.
backup-left-download = La dernière sauvegarde a quitté cette carte par téléchargement : { $when }.
stick-title = Clé USB
stick-note = Choisis une clé, et la sauvegarde quotidienne y ira aussi. Rien n'est jamais écrit sur une autre clé.
stick-chosen = La sauvegarde quotidienne va aussi sur { $name }, dès qu'elle est branchée.
stick-problem = Problème
stick-none = Aucune clé n'est branchée.
stick-size = { $size } Go
stick-use = Utiliser pour sauvegarder
stick-question = Garder les sauvegardes sur { $name } ?
stick-warning = Quiconque a la clé peut lire les noms et les résultats de tous. Les fichiers qui s'y trouvent déjà restent intacts.
stick-back-up = Sauvegarder maintenant
stick-writing = Écriture sur la clé…
stick-written = La sauvegarde est sur la clé. Tu peux la retirer.
stick-nothing-yet = La clé est choisie. Il n'y a encore rien à sauvegarder.
stick-forget = Oublier { $name }
stick-search = Chercher des sauvegardes
stick-no-backups = Il n'y a pas de sauvegarde sur cette clé.
stick-offer = Tu peux restaurer la dernière sauvegarde de chaque console qui a utilisé la clé.
stick-adopts = Ensuite, la sauvegarde quotidienne ira aussi sur cette clé.

## Playing on one's own, and joining

own-switch = Console à soi ou manette…
own-question = Comment veux-tu jouer ?
own-alone = De mon côté
own-alone-about = Une console rien que pour cet appareil.
own-controller = Comme manette
own-controller-about = Pour la console de la salle, que tout le monde partage.
own-names = Qui es-tu ?
own-guest = Un invité
own-not-me = Je ne suis pas { $name }
own-unconfirmed = Tant que ton nom n'est pas confirmé sur la page Classe, tu ne vois que ce que tu joues ici.
share = Téléphones
share-start = Laisser les téléphones de ce réseau rejoindre
share-stop = La réserver de nouveau à cet ordinateur
share-closed = Seul cet ordinateur peut jouer pour l'instant. Téléphones, sur la page Jouer, ouvre la console aux autres.
share-address = Scanne ceci, ou ouvre { $address } et saisis { $code }.
share-network = Scanne d'abord ceci, ou rejoins le Wi-Fi { $name } avec le mot de passe { $password }.
progress-private = Ici, les résultats sont privés. Joue de ton côté sous ton nom, et les tiens seront sur cette page.
progress-unlock = Tout voir, avec le code PIN
roster-regroup = Mettre dans un groupe
roster-regroup-note = Laisse vide pour aucun groupe.
import-group-from = Groupe tiré de
import-id-from = Identifiant tiré de
import-group = Leur groupe

## The Class page

class = Classe
class-group = Groupe
class-nobody = Importe une liste de classe dans Joueurs, et ses élèves seront ici.
class-lesson = Séance
class-send = Envoyer le jeu
class-send-warning =
    { $count ->
        [one] { $count } élève est en pleine partie ; elle s'arrêtera sans être gardée.
       *[other] { $count } élèves sont en pleine partie ; elle s'arrêtera sans être gardée.
    }
class-sent = { $game } est envoyé. Ceux qui arrivent dans les vingt minutes le recevront aussi.
class-pause = Mettre tout le monde en pause
class-resume = Laisser tout le monde reprendre
class-release = Libérer { $name }
class-release-note = L'appareil qui a ce nom le perd, ainsi que sa partie en cours. Un autre peut alors le choisir.
class-release-yes = Libérer
class-release-all = Libérer tous les noms
class-release-all-note = Chaque appareil redemande qui joue, et les parties en cours s'arrêtent. Fais-le avant de passer les tablettes à une autre classe.
class-joining = Rejoindre
class-hotspot-limit = Jusqu'à 40 élèves peuvent jouer de leur côté. Le point d'accès d'un Pi n'accepte que 7 à 10 appareils : pour toute une classe, prends le Wi-Fi de l'école ou n'importe quel routeur. Internet est inutile.
class-show = Afficher le code sur la télé
class-hide = Effacer la télé
class-showing = C'est sur les écrans de la salle, dès qu'aucun jeu n'y est.
class-privacy = Confidentialité
class-no-pin = Sans code PIN, chaque élève peut ouvrir cette page et voir les résultats de tous.
class-private = Avec le code PIN, les élèves ne voient que leurs résultats, sauf si tu montres les classements.
class-leaderboards = Montrer les classements et les graphiques de tous
board-summary = Présents : { $joined } sur { $all }. En jeu : { $playing }. Ont fini : { $finished }. Encore sans nom : { $unnamed }.
board-other-games = Dans un autre jeu : { $count }.
board-guests = Invités : { $count }.
board-absent = Pas là
board-joined = Présent
board-ready = Prêt
board-playing = En jeu
board-paused = En pause
board-finished = Fini
board-away = Parti
board-other-game = Autre jeu : { $game }
board-outsiders = Noms hors de ce groupe
board-unconfirmed = Non confirmé
board-confirm =
    { $count ->
        [one] Confirmer { $count } nom
       *[other] Confirmer { $count } noms
    }
board-confirm-note = Chacun a-t-il choisi son propre nom ? Une fois confirmé, chaque appareil montre les anciens résultats de son élève.
results = Résultats
results-none = Les graphiques commencent à la première partie finie.
results-game = Résultats de
results-from = Du
results-to = Au
results-show = Sur la télé, sans les noms
results-print = Imprimer
results-period = Du { $from } au { $to }. Les parties sans date sont omises.
results-all-dates = Toutes les dates
results-not-played =
    { $count ->
        [one] { $count } n'a pas joué : { $names }.
       *[other] { $count } n'ont pas joué : { $names }.
    }
results-undated =
    { $count ->
        [one] { $count } a joué, mais seulement quand la console ignorait la date : { $names }.
       *[other] { $count } ont joué, mais seulement quand la console ignorait la date : { $names }.
    }
results-all-played = Tout le monde a joué.
results-distribution = Nombre d'élèves pour chaque meilleur score
results-bin =
    { $count ->
        [one] Score { $scores } : { $count } élève
       *[other] Score { $scores } : { $count } élèves
    }
results-before-after = Avant et après
results-means = Ont joué plus d'une fois : { $count }. En moyenne, de { $first } à { $latest }.
results-once = Personne n'a encore joué plus d'une fois.
results-first = Début
results-latest = Fin
results-change = Écart

## Bluetooth

bluetooth-forbidden = Le Bluetooth est désactivé dans la config. Mets enabled = true sous [bluetooth].
bluetooth-no-service = Le Bluetooth ne tourne pas. Vérifie qu'il y a un adaptateur et que bluez est installé.
bluetooth-not-allowed = Mindcade n'a pas accès au Bluetooth. Ajoute son utilisateur au groupe bluetooth.
bluetooth-no-adapter = Il n'y a pas d'adaptateur Bluetooth. Branches-en un en USB, ou prends un câble.
bluetooth-off = Le Bluetooth est éteint. Cherche un appareil pour l'allumer.
bluetooth-blocked = Le Bluetooth est bloqué. Vérifie l'interrupteur sans fil, ou lance rfkill unblock bluetooth.
bluetooth-restarting = Le Bluetooth redémarre. Attends un instant.
bluetooth-failed = Échec du Bluetooth ({ $detail }). Réessaie, ou redémarre la console.
pairing-in-play = Chercher ralentirait le jeu. Mets-le en pause ou finis-le d'abord.
pairing-no-search = Rien ne peut s'associer pour l'instant. Lance d'abord une recherche.
pairing-busy = Un autre appareil s'associe. Attends, puis réessaie.
pairing-gone = Il n'est plus là. Allume-le, rapproche-le et cherche à nouveau.
pairing-no-answer = Il n'a pas répondu. Rapproche-le et maintiens à nouveau son bouton d'association.
pairing-refused = Il a refusé. Maintiens son bouton d'association jusqu'au clignotement, et réessaie.
pairing-wrong-kind = Ce n'est pas le type d'appareil attendu. Choisis-en un autre.
bluetooth-no-such-adapter = L'adaptateur { $adapter } est absent. Branche-le, ou change adapter sous [bluetooth].
pairing-phone = Un téléphone a voulu s'associer. Un iPhone exige un réglage de BlueZ : voir docs/playing/controllers.md.
bluetooth-simulated = Le simulateur n'a pas de Bluetooth. Lance la console elle-même.

## Errors in names, the PIN and stored data

store-no-player = aucun joueur ne s'appelle { $name } ; recharge la page
store-name-taken = un joueur s'appelle déjà { $name } ; choisis un autre nom
store-player-gone = ce joueur n'existe plus ; recharge la page
store-result-gone = ce résultat n'existe plus ; recharge la page
store-id-taken = cet identifiant est celui de { $name } ; fusionne les deux joueurs, ou corrige d'abord le sien
store-same-player = un joueur ne peut pas être fusionné avec lui-même ; choisis deux joueurs
store-import-changed = les joueurs ont changé depuis la vérification de la liste, et rien n'a été importé ; vérifie-la de nouveau
store-disk-full = le disque est plein ; libère de la place
store-read-only = le dossier de données est en lecture seule ou appartient à quelqu'un d'autre ; vérifie le disque
store-locked = un autre programme verrouille la base ; ferme-le et réessaie
name-error-empty = un nom ne peut pas être vide ; mets au moins un caractère visible
name-error-too-long = un nom a au plus { $most } caractères ; raccourcis-le
name-error-control = un nom ne peut pas contenir le caractère de contrôle { $character } ; retire-le
name-error-guest = le nom Guest est réservé au jeu sans enregistrement ; choisis-en un autre
pin-error-digits = un code PIN a quatre chiffres ; saisis-en exactement quatre
pin-error-wrong = ce n'est pas le code PIN ; s'il est oublié, lance `mindcade pin clear` sur la console
pin-error-too-many = il y a eu trop de codes PIN erronés ; attends une minute
store-too-new = la base a le format { $format }, trop récent pour cette version, et n'a pas été touchée ; mets Mindcade à jour
store-damaged = la base est abîmée ; redémarre Mindcade, qui la mettra de côté et reprendra sa dernière bonne copie
store-moved = la base a été déplacée ou supprimée entre-temps, et rien n'a changé ; réessaie
store-stopped = Mindcade s'arrête, et rien n'a changé ; réessaie à son retour
store-failed = { $cause } ; vérifie le disque et le dossier de données
store-file-in-the-way = un fichier occupe la place du dossier de données
store-cannot-open = la base ne peut pas être ouverte
file-missing = ce fichier n'existe pas ; vérifie le chemin
file-not-ordinary = ce n'est pas un fichier ordinaire ; donne le chemin d'un fichier
file-too-large = le fichier dépasse { $most } Kio ; vérifie que c'est le bon
file-not-text = ce n'est pas un fichier texte ; enregistre-le en texte brut, en UTF-8
file-unreadable = { $detail } ; vérifie le chemin et ses droits

## Errors in backups

backup-not-ours = ce n'est pas une sauvegarde Mindcade ; choisis un fichier de sauvegarde
backup-cut-short = ce n'est pas une sauvegarde Mindcade, ou elle est tronquée ; choisis un fichier complet
backup-damaged = la sauvegarde est abîmée ({ $detail }) ; recopie-la ou prends-en une autre
backup-newer = la sauvegarde vient d'une version plus récente ; mets Mindcade à jour
backup-gone = cette sauvegarde n'existe plus ; recharge la page
restore-gone = cette restauration est faite, ou a trop attendu ; choisis de nouveau la sauvegarde
restore-game-in-room = une partie est en cours sur la console de la salle ; quitte-la, puis réessaie
restore-players-in-game = encore en partie : { $names } ; attends-les ou libère leurs noms, puis réessaie
backup-during-restore = une restauration est en cours ; sauvegarde ensuite
backup-cannot-read = impossible de lire { $file } : { $detail } ; vérifie ses droits
backup-too-many-files = une sauvegarde contient moins de { $most } fichiers et { $size } Mio de noms ; sors-en du dossier de données
backup-over-files = elle a plus de { $most } fichiers
backup-stray-file = { $file } n'y a pas sa place
backup-lost-file = { $file } y manque
backup-bad-database = sa base échoue aux contrôles
backup-bad-checksum = un de ses fichiers a une somme de contrôle fausse
restore-mount-point = { $folder } est sur un disque à part ; démonte-le et réessaie
restore-not-empty = un joueur a été ajouté entre-temps, et rien n'a été restauré ; passe par Réglages dans un navigateur
stick-wrong-format = la clé est formatée en { $format } ; copie ses fichiers ailleurs, puis formate-la en exFAT ou en FAT32
stick-no-format = la clé n'est pas formatée ; formate-la en exFAT ou en FAT32
stick-absent = elle n'est pas branchée ; branche-la, ou choisis une autre clé
stick-not-the-same = la clé branchée n'a pas le dossier de cette console ; si c'est la bonne, choisis-la de nouveau
stick-gone = la clé a été retirée ; rebranche-la, puis réessaie
stick-full = la clé est pleine ; libère de la place, ou choisis-en une autre
stick-read-only = la clé est protégée en écriture ; déplace son loquet, ou choisis-en une autre
stick-in-use = un autre programme a monté la clé ; démonte-la, puis réessaie
stick-hung = la clé ne répond pas ; retire-la, puis rebranche-la
stick-cannot-mount = la clé ne s'ouvre pas ; répare-la sur un ordinateur, ou choisis-en une autre
stick-failed = la clé a échoué ({ $detail }) ; rebranche-la, répare-la sur un ordinateur, ou choisis-en une autre
stick-switched-off = les clés USB sont désactivées ici ; lance `sudo systemctl enable --now mindcade-stick.socket`
stick-root-only = seuls root et le service peuvent utiliser une clé ; utilise sudo

## Errors in a class list

class-list-rows = il a plus de { $most } lignes ; scinde-le, ou vérifie que c'est le bon fichier
class-list-no-column = aucune colonne ne ressemble à des noms ; choisis la bonne
class-list-no-names = il ne contient aucun nom ; mets un joueur par ligne
class-list-xls = c'est un classeur .xls, ou protégé par mot de passe ; enregistre-le en .xlsx ou CSV
class-list-not-text = ce n'est ni un classeur ni du texte brut ; enregistre-le en CSV ou .xlsx
class-list-broken = ce n'est pas un classeur .xlsx ou .ods complet ({ $detail }) ; enregistre-le en CSV
class-list-too-large = ce classeur est trop gros ; copie les noms dans un nouveau, ou enregistre-le en CSV
class-list-no-reader = impossible de lire un classeur pour l'instant ({ $detail }) ; réessaie, ou enregistre-le en CSV
row-title = c'est un titre
row-remark = c'est une remarque
row-label = c'est un libellé
row-nobody = elle ne nomme personne
row-continued = elle prolonge la ligne du dessus
row-teacher = c'est un enseignant ou un organisateur
row-lacking = il lui manque ce qu'ont les lignes des élèves
row-namesake = la ligne { $line } a le même nom ; si ce sont deux personnes, distingue-les
row-lost-letters = des lettres semblent perdues
row-unlike = cela ne ressemble pas à un nom
row-half = ce n'est qu'une moitié de nom
row-player = un joueur a déjà ce nom ; si c'est quelqu'un d'autre, ajoute une initiale
row-above = ce nom figure aussi plus haut ; si ce sont deux personnes, ajoute une initiale
row-id-repeated = une autre ligne a le même identifiant ; corrige l'une des deux, ou importe sans les identifiants
row-id-stored-twice = les joueurs { $name } et { $other } ont le même identifiant ; fusionne-les, ou corrige celui de l'un d'eux
row-id-of-other = cet identifiant est celui de { $name } ; si c'est le même élève, renomme-le d'abord, sinon importe sans les identifiants
row-name-kept = un autre joueur a ce nom, donc celui-ci reste { $name }
row-other-id = le joueur de ce nom a l'identifiant { $id } ; si c'est quelqu'un d'autre, ajoute une initiale, sinon corrige l'identifiant
class-list-wide = la ligne { $line } a { $most } colonnes ou plus ; mets un joueur par ligne
class-list-columns = ses colonnes vont de 1 à { $width } ; choisis parmi elles
class-list-empty-line = la ligne { $line } est vide ; choisis celle des titres, ou 0 s'il n'y en a pas
class-list-encoding = aucun encodage ne s'appelle { $name } ; essaie utf-8, windows-1250, windows-1252 ou shift_jis
class-list-sheet = aucune feuille ne s'appelle { $name } ; choisis parmi { $sheets }

## Refused requests

recording-gone = cet enregistrement n'existe plus ; recharge la page
replay-gone = ce rejeu n'existe plus ; choisis une partie plus récente
code-wrong = Ce n'est pas le code. Regarde la page Navigateur de la console.
code-too-many = Trop de codes erronés. Attends une minute, puis réessaie.
game-under-way = une partie est en cours ; quitte-la et réessaie
needs-pin = il faut le code PIN ; saisis-le, ou demande à qui s'occupe de la console
needs-first-pin = une liste de classe est protégée par un code PIN ; choisis-en un d'abord
needs-console-pin = une liste de classe est protégée par un code PIN ; définis-en un avec `mindcade pin set`, ou dans les Réglages de la console
needs-code = il faut le code ; il est sur la page Navigateur de la console
sharing-elsewhere = qui peut rejoindre se règle sur la machine de la console ; change-le là-bas, ou dans la configuration
request-interrupted = la liaison a été coupée ; réessaie
request-too-large = le fichier dépasse { $most } Mio ; vérifie que c'est le bon
consoles-full = Les { $most } consoles sont prises. Attends qu'une se libère, ou demande au prof de libérer un nom.
results-none-to-show = il n'y a aucun résultat à montrer ; choisis un autre jeu, un autre groupe ou une autre date
request-failed = quelque chose a mal tourné ({ $detail })
request-no-route = cette adresse n'existe pas ; vérifie-la
request-unknown = la console ne connaît pas cette demande ({ $detail }) ; recharge la page
request-no-setting = ce réglage n'existe pas ; recharge la page
request-no-edf = impossible de faire un EDF de { $name } : { $cause }
request-too-many-streams = Trop de navigateurs sont connectés ; fermes-en un et réessaie.
game-unknown = il n'y a pas de jeu { $name } ; utilise { $known }
option-unknown = { $key }= ne s'applique pas ici ; utilise { $known }
option-bad-value = { $key } ne peut pas valoir { $value } ; utilise { $allowed }

## Bulletins of the SD image

wifi-none = Pas de Wi-Fi
wifi-no-adapter = Ce Pi n'a pas de Wi-Fi en état de marche. Les jeux s'en passent, et un câble fonctionne.
wifi-no-address = Le réseau est rejoint, mais n'a pas donné d'adresse. Redémarre le routeur.
wifi-wrong-password = Le mot de passe est faux. Retape-le dans son fichier sur la carte.
wifi-cannot-join = Connexion impossible. Vérifie le routeur, et le nom, le mot de passe et le pays sur la carte.
wifi-wrong-login = Identifiants refusés. Vérifie identity et password dans wpa_supplicant.conf.
wifi-wrong-server = Le certificat du serveur n'est pas celui de wpa_supplicant.conf. Mot de passe non envoyé.
wifi-no-wpa3 = Cette puce Wi-Fi ne gère pas WPA3. Autorise aussi WPA2, sur le routeur et la carte.
power-off = Extinction
power-off-body = Ce Pi reste alimenté après l'extinction. Débranche-le quand l'écran est noir.
safe-mode = Mode sans échec
safe-mode-body = Tes unités sont ignorées. Pour les retrouver, retire safe_mode = on de mindcade.txt.
own-units-failed = Unités ignorées
own-units-failed-body = Avec les tiennes, { $unit } ne démarrait pas. Corrige { $file }, puis redémarre.
own-units-failed-remedy = D'ici là, safe_mode = on dans mindcade.txt démarre sans elles.
card-damaged = Carte abîmée
card-damaged-body = Ses scores sont illisibles et restent intacts. Tu peux jouer, mais rien n'est enregistré.
update-undone = Mise à jour annulée
update-undone-body = La version { $version } n'a pas démarré ; la précédente est de retour. Les scores sont gardés.
update-restart-later = Redémarre après la partie
hotspot-failed = Pas de point d'accès
hotspot-failed-body = La radio de ce Pi n'en a pas créé. Éteins et rallume, ou prends un routeur.
wifi-no-firmware = La puce Wi-Fi exige un micrologiciel non fourni. Les jeux marchent sans. Vois le manuel.
update-receiving = Mise à jour reçue
update-checking = Vérification en cours
update-progress = Mise à jour : { $percent }
update-restarting = Redémarrage
update-on-trial = La version { $version } est à l'essai. Si elle démarre bien, elle reste ; sinon, la précédente revient.
update-kept = La version { $version } a bien démarré et elle est gardée.
update-under-way = une autre mise à jour est en cours ; attends sa fin
update-still-on-trial = cette version est encore à l'essai ; réessaie dans une minute
update-boot-files-on-trial = les nouveaux fichiers de démarrage sont encore à l'essai ; réessaie dans une minute
update-waiting = une autre version attend de démarrer ; redémarre d'abord
update-interrupted = la mise à jour a été coupée avant d'être installée ; renvoie-la
update-not-a-bundle = ce fichier n'est pas une mise à jour ; prends celui dont le nom finit par .raucb
update-no-room = la mise à jour ne tient pas dans la mémoire libre ; redémarre la console et réessaie
update-damaged = la mise à jour est non signée, modifiée ou incomplète, et n'a pas été installée ; récupère-la ou copie-la de nouveau
update-other-device = la mise à jour est pour un autre type d'appareil et n'a pas été installée ; prends-en une de Mindcade
update-other-key = la mise à jour est signée avec une autre clé et n'a pas été installée ; si tu l'as compilée toi-même, copie image/keys/certificate.pem sur la carte
update-key-private = la carte contient une clé privée que n'importe qui pourrait copier ; supprime-la et n'y mets que image/keys/certificate.pem
update-key-unreadable = certificate.pem sur la carte est illisible comme certificat ; copies-y de nouveau image/keys/certificate.pem
update-key-for-wifi = le certificat de la carte est celui du Wi-Fi et ne vaut pas pour les mises à jour ; pour ta propre version, mets image/keys/certificate.pem dans un dossier keys de la carte
update-older = la version { $version } est plus ancienne que l'actuelle et n'a pas été installée ; revenir en arrière demande SSH
update-not-written = la mise à jour n'a pas pu être écrite, donc la version actuelle reste ; journalctl -u rauc en donne la cause
update-not-offered = cette console n'accepte pas de mise à jour depuis un navigateur ; installe un paquet plus récent ou utilise SSH
boot-files-updating = Mise à jour du démarrage
boot-files-not-updated = Démarrage inchangé
boot-files-no-room = La carte n'a pas de place sûre. Les scores sont gardés. Sauvegarde, puis réécris-la.
boot-files-not-written = L'écriture a échoué, les anciens fichiers restent. Nouvel essai au prochain démarrage.
boot-files-undone = Démarrage rétabli
boot-files-undone-body = Les nouveaux fichiers ont échoué, les anciens sont de retour. Les scores sont gardés.

## Mistakes in the SD image's set-up

set-up-mistake = Erreur de réglage
set-up-line = { $file }, ligne { $line } : { $cause }.
set-up-unknown = ce réglage n'existe pas ; vérifie l'orthographe
set-up-form = écris un nom, = et une valeur sur une ligne
set-up-zone = donne un fuseau comme Europe/Paris
set-up-password = un mot de passe Wi-Fi a de 8 à 63 caractères
set-up-hostname = le nom d'hôte n'admet que lettres, chiffres et tirets
set-up-language = indique une langue citée dans le fichier, comme fr
set-up-hotspot = le point d'accès vaut on ou off
set-up-safe-mode = safe_mode vaut on ou off
set-up-user = le nom d'utilisateur n'a que des lettres et des chiffres
set-up-ssh-key = une clé SSH est toute la ligne d'un fichier .pub
set-up-wifi-name = un nom de Wi-Fi a 32 lettres au plus
set-up-country = donne le pays en deux lettres, comme FR
set-up-one-network = les autres réseaux vont dans wpa_supplicant.conf
set-up-twice = un réglage est en double, le dernier compte
set-up-hash = le # fait partie de la valeur ; sinon, retape-la entre guillemets
set-up-login = un identifiant va dans wpa_supplicant.conf. Mot de passe effacé ici
set-up-supplicant-says = wpa_supplicant : { $detail }
set-up-braces = un réseau veut ses deux accolades, chacune sur sa ligne
set-up-quote = termine la ligne par le guillemet fermant
set-up-open-with-psk = NONE sert à un réseau ouvert ; retire-le, ou retire le psk
set-up-forbidden = la console refuse ce réglage ; retire-le
set-up-long-line = une ligne a { $most } lettres au plus
set-up-many-networks = donne { $most } réseaux au plus
set-up-no-ssid = donne le nom de ce réseau dans ssid
set-up-no-secret = ce réseau veut psk, ou identity et password
set-up-type-again = ce mot de passe a été effacé ; retape-le
set-up-eap = prends PEAP, TTLS ou TLS, qui vérifient un certificat
set-up-no-server = il faut le certificat (ca_cert) ou le nom (domain_match) du serveur
set-up-public-root = un certificat public veut aussi domain_match
set-up-no-file = mets ce certificat ou cette clé à côté de ce fichier
set-up-not-certificate = il faut un certificat ou une clé de moins de { $most } Kio
set-up-no-network = { $file } n'a aucun réseau. Ajoutes-en un, ou supprime-le.
set-up-password-kept = { $file } : aucun réseau pris, un mot de passe y reste. Corrige-le ou supprime-le.
set-up-key-only = { $file } : SSH exige une clé. Mets la tienne dans mindcade.txt.
set-up-no-passwords = { $file } est effacé : pas de mot de passe ici. Mets une clé SSH dans mindcade.txt.
set-up-rich-text = { $file } n'est pas lu, ses mots de passe sont effacés. Remplace-le par du texte brut.
set-up-rename = { $file } n'est pas lu. Renomme-le { $name }.
set-up-overridden = { $file } diffère de sa copie : { $settings }. N'en garde qu'un.
set-up-no-wifi-name = { $file } a un mot de passe Wi-Fi, mais pas de nom.
set-up-unreadable = { $file } est illisible ({ $detail }). Réenregistre-le.
set-up-not-text = { $file } n'est pas lu. Enregistre-le en texte brut, sous { $most } Kio.
set-up-was-wiped = { $file } : son mot de passe Wi-Fi a été effacé. Écris-le dans mindcade.txt.
set-up-not-stored = Les réglages ne sont pas enregistrés ({ $detail }). Vérifie la carte.
set-up-read-only = La carte est en lecture seule, son mot de passe Wi-Fi y reste. Vérifie-la.
set-up-not-wiped = Le mot de passe Wi-Fi n'est pas effacé ({ $detail }). Vérifie la carte.
imager-mistake = D'Imager : { $cause }. Règle-le dans mindcade.txt.
imager-key-only = D'Imager : SSH exige une clé. Mets la tienne dans mindcade.txt.
imager-no-connect = D'Imager : Raspberry Pi Connect n'est pas sur cette console. Utilise SSH.
imager-name-not-text = le nom du Wi-Fi n'est pas en UTF-8
imager-other-network = { $file } : ici, WPA2 ou Wi-Fi ouvert seulement. Prends wpa_supplicant.conf.
imager-one-network = { $file } : seul le premier réseau sert. Les autres vont dans wpa_supplicant.conf.
imager-one-user = user-data : la console ne prend que le premier utilisateur.
imager-overridden = D'Imager : ignoré, car déjà réglé : { $settings }.
imager-hostname = nom d'hôte
imager-time-zone = fuseau horaire
imager-language = langue
imager-hotspot = point d'accès
imager-user = utilisateur
imager-country = pays
imager-wifi = Wi-Fi
imager-wifi-password = mot de passe Wi-Fi
imager-unsupported = { $file } : la console ignore { $what }.
imager-some-keys = une partie
imager-more-keys = { $keys } et d'autres
imager-unparsed = { $file }, ligne { $line } : { $cause }. Corrige, ou utilise mindcade.txt.
imager-commands = { $file }, ligne { $line } : la console ne lance aucune commande. Utilise mindcade.txt.
imager-bad-toml = ce n'est pas du TOML valide
imager-bad-yaml = ce n'est pas du YAML valide
imager-too-deep = l'imbrication est trop profonde
imager-key-not-text = une clé doit être du texte simple
imager-too-many-values = il y a trop de valeurs ou d'alias

## Emotiv headsets

cortex-no-headset = Cortex ne voit aucun casque. Allume-le près de l'ordinateur du Launcher.
cortex-not-approved = Autorise Mindcade dans l'EMOTIV Launcher.
cortex-log-in = Connecte-toi à l'EMOTIV Launcher.
cortex-cloud-busy = Le cloud d'Emotiv est occupé. Attends une minute.
cortex-licence = La licence Emotiv n'est pas valide. Vérifie ton compte Emotiv.
cortex-offline = Cortex exige Internet à la première connexion. Connecte son ordinateur.
cortex-session-lost = Cortex a perdu la session. Ferme les autres applis Emotiv.
cortex-no-commands = Cortex n'envoie pas les commandes mentales. Vérifie la licence.
cortex-no-sessions = La licence Emotiv n'a plus de sessions. Vérifie ton compte Emotiv.
cortex-bad-credentials = Cortex refuse l'identifiant ou le secret. Vérifie leur fichier.
cortex-profile-held = Une autre appli occupe le profil. Ferme-la.
cortex-other-account = Connecte-toi au Launcher avec le compte qui détient les identifiants.
cortex-refused = Cortex a refusé { $method }, erreur { $code }. Relance le Launcher ou mets-le à jour.
cortex-dropped-out = Le casque a décroché. Vérifie qu'il est allumé et près du Launcher.
cortex-restarted = Cortex a redémarré. Attends un instant.
cortex-cannot-connect = Cortex ne peut pas connecter le casque. Éteins-le et rallume-le.
cortex-training-stalled = Cortex n'a pas fini l'entraînement. Relance l'EMOTIV Launcher.
cortex-poor-signal = Signal trop faible pour Cortex. Mouille les capteurs, ne bouge pas et réessaie.
cortex-silent = Cortex ne répond pas. Relance l'EMOTIV Launcher.
cortex-hung-up = Cortex a raccroché. Vérifie que l'EMOTIV Launcher tourne.
cortex-bad-host = Donne un nom ou une adresse à host sous [cortex].
cortex-absent = Pas de Cortex à { $host }:{ $port }. Lance l'EMOTIV Launcher sur l'ordinateur près du casque.
cortex-untrusted = Cortex n'est pas reconnu ({ $detail }). Vérifie ca_file ou fingerprint, et l'heure.
cortex-no-certificate = { $file } ne contient aucun certificat. Mets-y le rootCA.pem d'Emotiv.
cortex-unchecked = Cortex est invérifiable. Règle ca_file ou fingerprint sous [cortex].
cortex-credentials-unreadable = Impossible de lire { $file } : { $cause }.
cortex-credentials-form = { $file } doit avoir deux lignes : client_id = "…" et client_secret = "…".

## MQTT and Home Assistant

mqtt-refused = la connexion a été refusée ; vérifie que le broker est lancé, et son port sous [mqtt]
mqtt-unknown-host = le nom du broker est introuvable ; vérifie le réseau, ou donne son adresse sous [mqtt]
mqtt-silent = le broker ne répond pas ; vérifie qu'il est lancé, et le réseau
mqtt-hung-up = le broker a raccroché ; si cela continue, lis son journal, et vérifie qu'aucune autre console n'a le même name sous [mqtt]
mqtt-other-protocol = ce qui répond là n'est pas le type de MQTT attendu ; vérifie le port, et tls sous [mqtt]
mqtt-failed = connexion impossible ({ $detail }) ; vérifie le réseau, et [mqtt] dans la configuration
mqtt-needs-login = le broker exige une identification ; règle user et password_file sous [mqtt]
mqtt-bad-login = le broker refuse l'utilisateur ou le mot de passe ; vérifie user sous [mqtt], et le fichier du mot de passe
mqtt-turned-away = le broker a rejeté la console ({ $detail }) ; lis son journal, et vérifie qu'il accepte MQTT 3.1.1
mqtt-may-not-subscribe = le broker interdit à la console d'écouter ; laisse son utilisateur lire { $topic }/# et le sujet d'état de Home Assistant
mqtt-untrusted = le certificat du broker n'est pas reconnu ({ $detail }) ; vérifie le nom du broker, ca_file ou fingerprint sous [mqtt], et l'heure
mqtt-no-certificate = { $file } ne contient aucun certificat ; enregistres-y celui de l'autorité du broker, en PEM
mqtt-no-authorities = cette machine ne connaît aucune autorité de certification ; installe ca-certificates, ou règle ca_file sous [mqtt]
mqtt-file-unreadable = impossible de lire { $file } : { $cause }
mqtt-password-form = { $file } doit contenir une ligne ; mets-y le mot de passe, et rien d'autre
mqtt-results-waiting = { $problem } (résultats en attente : { $waiting })
mqtt-results-dropped = { $problem } (seuls les { $waiting } derniers résultats seront envoyés)
mqtt-unknown-command = cette commande n'existe pas ; utilise start, press, say, tone, ou light/ avec green, red, yellow, blue ou centre
mqtt-not-text = cette commande n'est pas du texte ; envoie-la en UTF-8
mqtt-bad-light = une lumière attend du JSON ; donne state à ON ou OFF, et brightness, et r, g et b dans color, de 0 à 255
mqtt-bad-tone = ce n'est pas un son ; donne des hertz entiers, et au besoin des millisecondes, comme 440 200
mqtt-too-large = un message était trop gros ; reste sous { $max } octets
mqtt-too-fast = les commandes arrivent trop vite ; envoies-en au plus { $max } par seconde
mqtt-too-late = une commande a été retardée en route ; renvoie-la si elle est encore utile
mqtt-entity-game = Jeu
mqtt-entity-start = Jeu lancé
mqtt-entity-result = Résultat
mqtt-entity-score = Dernier score
mqtt-entity-refusal = Dernier refus
mqtt-entity-screen = Écran
mqtt-entity-pad = Bouton { $colour }
mqtt-entity-centre = Lumière centrale
mqtt-entity-press = Appuyer sur { $button }
mqtt-entity-start-game = Lancer { $game }

## Parts that are not working

part-no-bus = le { $bus } du connecteur est absent ; lance sudo mindcade-enable-header et redémarre, ou vois mindcade doctor
part-forbidden = pas le droit d'utiliser { $device } ; installe le paquet, dont le service est dans les bons groupes, ou utilise sudo
part-busy = un autre programme ou pilote utilise { $device } ; arrête-le, ou change la configuration
part-no-display = aucun écran ne répond ; vérifie SDA sur { $sda } et SCL sur { $scl }, ou mets enabled = false sous [oled]
part-no-digits = aucun TM1637 ne répond ; vérifie CLK sur { $clk } et DIO sur { $dio }, ou mets enabled = false sous [digits]
part-no-lcd = aucun LCD ne répond ; vérifie SDA sur { $sda }, SCL sur { $scl } et les deux tensions du convertisseur de niveau, ou retire [lcd]
part-lcd-bus-too-fast = l'I2C du connecteur tourne à { $khz } kHz, et le module du LCD en permet 100 ; donne au LCD deux broches à lui sous [lcd]
part-led-shorted = { $pin } ne suit pas sa commande ; vérifie que sa LED a une résistance et n'est pas en court-circuit
part-leds-gpio = le GPIO des LED
part-chain-too-long = une image pour autant de LED fait { $bytes } octets, trop pour spidev ; ajoute spidev.bufsiz=65536 à cmdline.txt
part-no-player = aplay n'est pas installé ; installe alsa-utils pour le son
part-failed = échec ({ $device }) : { $cause } ; vois mindcade doctor
part-buzzer-pin = la broche du buzzer
part-digits-gpio = le GPIO des chiffres
part-spi-bus = le bus SPI
part-tv = la télé
part-sound = son
part-cannot-play = aplay ne peut pas jouer sur { $card }
part-header-pin = la broche { $pin } (GPIO{ $gpio })
part-button-on-pin = { $button } sur { $pin }
part-buttons-stuck = bloqué : { $buttons } ; cherche un court-circuit, ou un bouton tourné d'un quart de tour
part-config-kept = les anciens réglages sont gardés : { $detail }
part-cannot-switch-off = impossible d'éteindre ({ $detail }) ; installe polkitd et le paquet Mindcade
part-devices-unreadable = { $file } est illisible ({ $cause }) ; répare-le et redémarre, ou associe de nouveau
part-devices-not-saved = impossible d'enregistrer { $file } : { $detail } ; vérifie le disque
part-needs-restart = { $detail } ; redémarre Mindcade
part-recording-stopped = arrêté : { $cause } ; libère de la place et relance-le
part-disk-nearly-full = le disque est presque plein
part-sharing-stopped = arrêté : { $detail } ; vérifie [sharing] dans la configuration, et que les ports de LSL sont libres
part-backup-not-made = celle du jour n'a pas été faite : { $cause }
part-stick-not-copied = la dernière sauvegarde n'est pas sur { $name } : { $cause }
part-scores-not-saved = ne sont pas enregistrés : { $cause }

## Errors in cartridges

cartridge-place = ligne { $line }, colonne { $column }
cartridge-mistake = { $place } : { $problem }
cartridge-removed = cette cartouche a été retirée
cartridge-too-large = une cartouche contient au plus { $most } Kio ; raccourcis-la
cartridge-no-program = il n'y a pas de programme ; mets une ligne == program == au-dessus
cartridge-empty-sketch = c'est un croquis Arduino sans chaîne simple dans setCode() ; copie son programme Brain dans un fichier à part
cartridge-twice = { $key } est donné deux fois ; enlèves-en un
cartridge-setting-form = écris un réglage sous la forme clé: valeur, ou commence un commentaire par #
cartridge-frame = donne frame en millisecondes, de 20 à 10000
cartridge-unknown-setting = ce réglage n'existe pas ; utilise title, about, frame, score, tone, lights ou cell N
cartridge-section = une section va de == sprite 0 == à == sprite 7 ==, ou est == program ==
cartridge-sprite-row = une ligne de sprite a cinq # et . et rien d'autre ; les réglages vont au-dessus des sprites
cartridge-sprite-rows = ce sprite a { $rows } lignes ; donne-lui-en 8
cartridge-words = il y a place pour { $most } caractères au plus ; raccourcis
cartridge-cell = nomme une cellule de 0 à 99, par exemple : cell 12
cartridge-is-sketch = ligne 1 : c'est un croquis Arduino, donc seule la chaîne de setCode est lue, pas ses sprites
cartridge-stray-operator = ce { $operator } semble faire partie d'un commentaire, mais sera exécuté ; reformule
cartridge-no-operators = ligne { $line } : le programme n'a aucun opérateur ; vérifie que le fichier est entier
cartridge-unknown = aucune cartouche ni aucun fichier ne s'appelle { $name } ; `mindcade cartridge list` montre les cartouches
cartridge-bad-name = un nom fait de 1 à { $most } caractères, sans / ni point au début ; choisis-en un autre
cartridge-no-folder = il n'y a pas de dossier de données ; donne --data-dir
cartridge-too-many = il y a déjà { $most } cartouches ; retires-en une d'abord
cartridge-cannot-write = impossible d'écrire { $file } : { $cause }
lua-place = ligne { $line }
lua-block-open = ce bloc ne finit pas ; mets ]] après lui, seul sur sa ligne
lua-header-players = donne les joueurs par un nombre de 1 à 4, ou une plage comme 1-4
lua-header-modes = donne jusqu'à { $most } modes différents, d'un mot court chacun, comme : slow, fast
lua-header-wants = après wants, seuls headset, sticks et pads sont possibles
lua-header-medals = écris trois scores croissants, pour le bronze, l'argent et l'or, comme : medals: 10, 20, 40
lua-quiz = quiz a besoin de { $name } ; ouvre un jeu éclair pour en voir un entier
lua-quiz-key = quiz n'a pas de { $value } ; compare l'orthographe avec { $keys }
lua-quiz-count = une question a besoin d'exactement quatre choices, et celle-ci a { $value }
lua-quiz-answer = la réponse { $value } n'est pas dans { $choices } ; écris-la exactement comme là
lua-quiz-twice = la bonne réponse { $value } apparaît deux fois dans { $choices } ; changes-en une
lua-quiz-question = ask a renvoyé { $value } ; fais-lui renvoyer une seule question, avec choices ou avec le nom d'une touche comme answer
lua-header-screen = écris screen: none pour un jeu de lumières seules, ou retire cette ligne
lua-sprite-size = un sprite fait de 1 à { $most } de large et de haut ; change ses lignes
lua-sprite-width = cette ligne doit faire { $width } de large, comme la première ; complète-la de points
lua-sprite-letter = { $letter } n'est pas une couleur ; mets un point ou r o y l g m c b i v p n s t a w k
lua-map-form = une carte a des lignes comme # = wall, une ligne vide, puis ses rangées de lettres simples
lua-map-size = une carte a au plus { $columns } colonnes et { $rows } rangées ; fais-en deux
lua-note = { $note } n'est pas une note ; écris la hauteur et ses millisecondes, comme : C4 80, E4 80
music-tempo = un tempo est un nombre de { $least } à { $most }, comme : tempo 120
music-part = commence chaque partie par sa voix et un volume jusqu'à 100, comme : part bell 80
music-step = { $step } n'est pas un pas ; écris une note comme C4, un point pour la tenir ou un tiret pour un silence
music-size = une musique a au plus { $parts } parties, de { $steps } pas chacune
lua-sound-length = un son a au plus { $most } notes ; fais-en deux
lua-voice = les voix sont { $voices } ; choisis-en une
lua-language = les langues sont { $codes } ; choisis-en une
lua-words-form = écris l'anglais, puis = entre deux espaces, puis sa traduction
lua-no-asset = il n'y a pas de { $kind } nommé { $name } ; vérifie l'orthographe, ou crée-le à la marge gauche
lua-syntax = Lua ne comprend pas cette ligne ou celle d'avant : { $detail }
lua-missing-end = ce { $word } n'est jamais fermé ; ajoute un end pour lui ou pour ce qu'il contient
lua-no-value = { $name } n'a pas encore de valeur ; vérifie l'orthographe, ou donne-lui-en une plus haut
lua-did-you-mean = { $name } n'a pas encore de valeur ; voulais-tu dire { $other } ?
lua-header-key = l'en-tête n'a pas de { $name } ; voulais-tu dire { $other } ?
lua-never-called = rien n'appelle { $name } ; voulais-tu dire { $other } ?
lua-own-score = ce score cache celui de la console, le résultat sera 0 ; nomme-le points et appelle score(points)
lua-brackets = une fonction est ici sans ses parenthèses ; écris-la comme time() ou score(score() + 1)
lua-plus = + additionne des nombres ; pour joindre des mots, mets ..
lua-equals = pour demander si deux choses sont égales, écris == au lieu de =
lua-extra-end = ce end ne ferme rien ; retire-le, ou un autre plus haut
lua-comment = en Lua, un commentaire commence par --
lua-quotes = ces guillemets sont courbes ; tape des droits, comme "ceci"
lua-incomplete = ceci ne fait rien ; donne-lui une valeur comme x = 1 ou x += 1, ou appelle-le avec ()
lua-sum = ce calcul veut des nombres ; donnes-en d'abord un à chaque nom ({ $detail })
lua-join = .. ne joint que des mots et des nombres ; entoure le reste de tostring() ({ $detail })
lua-compare = < et > veulent deux nombres ; donnes-en d'abord un à chaque côté ({ $detail })
lua-index = quelque chose ici n'est pas une table ; vérifie qu'elle existe, et compte les listes à partir de 1 ({ $detail })
lua-call = ce n'est pas une fonction ; vérifie l'orthographe, et qu'aucune variable n'a pris son nom ({ $detail })
lua-recursion = une fonction s'appelle sans fin ; donne-lui un moyen de s'arrêter
lua-too-much-work = trop de travail en une image ; cherche une boucle sans fin, ou fais-en moins à chaque update
lua-memory = trop de mémoire ; cherche une table ou un texte qui ne fait que grandir
lua-too-much-drawing = trop de dessin en une image ; dessine moins de { $most } choses, et moins de très grandes
lua-argument = { $function } ne peut pas prendre { $value } comme { $parameter } ; appelle-la ainsi : { $example }
lua-choice = { $function } ne connaît pas { $value } comme { $parameter } ; essaie { $choices }
lua-range = { $parameter } dans { $function } vaut { $value } ; mets de { $least } à { $most }
lua-too-many = { $function } en garde au plus { $most } par joueur ; finis la partie plus tôt, ou gardes-en moins
lua-save-size = une sauvegarde tient { $most } lettres au plus, et aucune table dans elle-même ; gardes-en moins
lua-save-kind = ne sauvegarde que nombres, mots, true, false, et des tables qui sont des listes ou ont des noms
lua-no-callbacks = il n'y a ni function update() ni function draw(), rien ne bougera ; vérifie l'orthographe, et ne mets pas local devant
lua-no-source = cette image ne contient pas de cartouche ; redemande-la comme fichier, car les applis de photo et de discussion en retirent le jeu
brain-never-closed = ce { $opener } n'est jamais fermé ; ajoute un { $closer }
brain-too-deep = les blocs s'imbriquent sur { $most } niveaux au plus ; fermes-en d'abord
brain-second-else = le ? en { $place } a déjà son : ; enlèves-en un
brain-stray-else = ce : n'est pas directement dans un ? ; enlève-le, même d'un commentaire
brain-closes-nothing = ce { $operator } ne ferme rien ; enlève-le, même d'un commentaire
brain-mismatch = ce { $operator } ne va pas avec le { $opener } en { $place } ; ferme celui-ci par { $closer }
brain-off-tape = la cellule { $cell } est hors du ruban ; reste entre 0 et 99
brain-zero-divisor = division par zéro ; la cellule de gauche ne doit pas valoir 0
brain-runaway = l'image dépasse ses { $most } pas ; cherche une boucle sans fin

## Errors in an EEG file

eeg-file-unreadable = { $cause } ; donne un enregistrement en CSV, EDF ou BDF
eeg-file-open-quote = un guillemet de la ligne { $line } n'est jamais fermé ; supprime-le
eeg-file-bad-zip = ce zip est abîmé ou a un mot de passe
eeg-file-zip = c'est un zip ; décompresse-le
eeg-file-no-eeg = il n'a pas de colonnes d'EEG brut ; donne un CSV avec le temps et des capteurs comme TP9 ou RAW_TP9, un fichier EDF ou BDF, ou le texte d'OpenBCI ou de BrainFlow
eeg-file-no-time = il n'a pas de colonne de temps ; réenregistre-le avec le temps et les capteurs
eeg-file-unknown-board = c'est le texte BrainFlow d'une carte inconnue à { $columns } colonnes ; ajoute une ligne de titres
eeg-file-bad-number = la ligne { $line } a { $cell } au lieu d'un nombre ; corrige-la ou supprime-la
eeg-file-bad-time = la ligne { $line } a { $cell } au lieu d'un temps ; corrige-la ou supprime-la
eeg-file-empty = il ne contient aucune mesure ; enregistre au moins 30 secondes
eeg-file-too-long = à la ligne { $line } il dépasse { $hours } heures ; coupe-le, ou corrige le temps de cette ligne
eeg-file-bad-edf = ce fichier EDF ou BDF est abîmé ({ $part }) ; exporte-le de nouveau
edf-header = en-tête
edf-signal-count = nombre de signaux
edf-signal-list = liste des signaux
edf-record-length = durée d'un bloc
edf-record-size = taille d'un bloc
eeg-file-long-edf = ce fichier EDF ou BDF dépasse 12 heures ; coupe-le
eeg-file-band-powers = ce fichier de Mind Monitor n'a que des bandes, sans EEG brut ; réenregistre avec RAW coché
eeg-file-slow-muse = il a environ { $rate } mesures par seconde, et l'EEG brut en exige 125 à 1000 ; dans Mind Monitor, règle l'intervalle sur Constant
eeg-file-workbook = c'est un classeur ; enregistre-le en CSV
eeg-file-empty-zip = ce zip ne contient aucun enregistrement ; dans Mind Monitor, enregistre en CSV
eeg-file-several = ce zip contient plusieurs enregistrements ; décompresse-le et donnes-en un
eeg-file-gzip = c'est un fichier gzip ; décompresse-le
eeg-file-xdf = c'est un XDF de LabRecorder ; exporte son flux EEG en EDF
eeg-file-brain-vision = c'est un en-tête BrainVision ; exporte l'enregistrement en EDF
eeg-file-matlab = c'est un fichier MATLAB ou EEGLAB ; exporte-le en EDF
eeg-file-fif = c'est un FIF de MNE ; exporte-le en EDF
eeg-file-excel = c'est un classeur Excel ; enregistre-le en CSV
eeg-file-database = c'est une base de données ; donne un enregistrement
eeg-file-pdf = c'est un PDF ; donne un enregistrement
eeg-file-picture = c'est une image ; donne un enregistrement
eeg-file-model = c'est un modèle ; donne un enregistrement
eeg-file-long-line = une ligne dépasse 64 Kio
eeg-file-blank-lines = plus d'un million de lignes vides commencent à la ligne { $line } ; supprime-les
eeg-file-no-electrodes = aucun signal ne porte un nom de capteur, il n'y a que { $signals } ; si certains sont de l'EEG brut, nomme-les avec --channels
eeg-file-no-such-channel = il n'a pas de colonne pour { $channel }, seulement { $signals } ; garde le même casque, ou choisis parmi elles avec --channels
eeg-file-mixed-rates = { $first } et { $other } n'ont pas la même fréquence ; choisis des signaux d'une seule fréquence avec --channels
eeg-file-too-small = son signal, sous un demi-microvolt, est trop faible pour de l'EEG ; il est peut-être en volts ou en millivolts, alors exporte-le en microvolts
eeg-file-other-board = ses colonnes ne sont pas celles de la carte { $board } ; nomme-en une autre avec --board, ou aucune
eeg-file-openbci-card = c'est le fichier hexadécimal de la carte SD d'un Cyton ; convertis-le avec la GUI d'OpenBCI
eeg-file-assumed-board = { $file } ne nomme pas sa carte ; on suppose : { $board }. Nomme-en une autre avec --board.
eeg-file-assumed-board-among = { $file } ne nomme pas sa carte ; on suppose : { $board }. Nomme-en une autre, comme { $others }, avec --board.
eeg-file-left-out-others = Écartés de { $file }, car ce ne sont pas des capteurs : { $signals }.
eeg-file-left-out-electrodes = Écartés de { $file }, bien que capteurs : { $signals }. Jusqu'à 32 d'une même fréquence sont lus, et --channels les choisit.
eeg-no-such-board = donne une de celles-ci : { $boards }
eeg-list-and-more = { $list } et { $count } de plus
