### Spanish, model-translated.

language-name = Español

## Numbers and lists

decimal = { $whole },{ $fraction }
percent = { $percent } %
milliseconds = { $count } ms
list = { $list }, { $next }
labelled = { $label }: { $value }
table = { $game }: { $mode }
table-short = { $game } { $mode }

## The console's menus

guest = Invitado
ok = Vale
back = Volver
next = Seguir
cancel = Cancelar
change = Cambiar
choose = Elegir
open = Abrir
skip = Saltar
start = Empezar
keep = Conservar
delete = Borrar
rename = Renombrar
play = Jugar
rules = Reglas
mode = Modo
mode-code = Modo { $code }
devices = Dispositivos
devices-tagline = Mandos, móviles y diademas
players = Jugadores
players-tagline = Pon tu nombre y se guardan tus puntos
high-scores = Récords
high-scores-tagline = Quién va primero en cada juego
settings = Ajustes
settings-tagline = Sonido, colores, destellos e idioma
browser = Navegador
browser-tagline = Únete con un móvil o una tableta
muted = Silencio
recording = REC
sharing-eeg = EEG FUERA
recording-and-sharing = REC+FUERA
not-being-saved = No se guardan los puntos
press-to-wake = Pulsa un botón
hold-to-switch-off = Mantén para apagar
goodbye = Adiós
goodbye-body =
    Desenchufa cuando se apague
    la luz verde de la Pi
join = En el navegador
join-code = Escribe este código:
join-no-panel = No se sirve ninguna página.
join-this-computer = Solo este equipo. Para móviles, pon listen en la configuración.

## Settings

setting-sound = Sonido
setting-on = Sí
setting-on-hint = Notas y melodías
no-sound-hint = Ningún sonido
setting-brightness = Brillo
setting-brightness-hint = Luces y pantalla
setting-pads = Teclas
setting-standard = Normales
setting-standard-hint = Los colores clásicos
setting-colour-blind = Daltonismo
setting-colour-blind-hint = Colores seguros y formas
setting-flashing = Destellos
setting-normal = Normales
setting-normal-hint = Destellos nítidos
setting-gentle = Suaves
setting-gentle-hint = Graduales, sin parpadeo
setting-language = Idioma
setting-automatic = Automático
setting-automatic-hint = Según cada navegador
setting-language-hint = Aquí y en cada navegador

## Players

who-plays = ¿Quién juega?
left-player = Jugador 1 (izq.)
right-player = Jugador 2 (der.)
player-number = Jugador { $number }
new-player = Nuevo jugador
play-as = Jugar con este nombre
trend = Evolución
trend-empty = Aún no hay partidas. Juega y verás aquí tus puntos.
trend-summary = Último { $last }, récord { $best }
trend-rising = Sube
trend-falling = Baja
trend-steady = Estable
delete-question = ¿Borrar?
delete-question-body =
    { $name }
    y todos sus puntos
player-deleted = Jugador borrado
player-deleted-body = Copias que aún lo contienen: { $count }. Están en Ajustes, en el navegador.
name-prompt = Escribe un nombre
name-empty = Escribe antes un nombre
name-taken = Ese nombre ya existe
name-too-long = No cabe más
key-space = Espacio
key-done = Listo
rub-out = Borrar
pin-enter = Escribe el PIN
pin-wrong = PIN incorrecto
pin-wait = Espera un minuto
pin-digit = Cifra { $place }: { $digit }
pin-advice = Arriba y abajo: la cifra
pin-choose = Elige un PIN
pin-again = Otra vez
pin-differ = No coinciden
pin-offer = ¿Poner PIN?
pin-offer-body =
    La lista de clase
    se bloquea sin él
pin-later = Luego
pin-set = Poner
pin-missing = Falta un PIN
pin-needed = Requiere el PIN
pin-needed-body = Quien lo tenga puede usar la página Clase.
pin-missing-body = Ponlo con los botones de la consola, en Ajustes.
private-screen = Privado
private-screen-body = Alguien usa una página protegida por el PIN.

## Scores

score = Puntos { $score }
best = Récord { $score }
high-score = Máx:{ $score }
wins =
    { $count ->
        [one] { $count } victoria
       *[other] { $count } victorias
    }
no-scores = Aún no hay puntos
no-scores-advice =
    Juega con tu nombre
    para aparecer aquí
new-record = ¡Nuevo récord!
new-own-record = ¡Tu nuevo récord!
your-best = Tu récord es { $score }
best-here = Récord aquí: { $score }
saved = Guardado
saving = Guardando
not-saved = ¡Sin guardar!
not-kept = No cuenta
not-saving = No se puede guardar
not-saving-full = El disco está lleno. Puedes jugar. Libera espacio para volver a guardar.
not-saving-read-only = El disco es de solo lectura. Puedes jugar. Revisa la tarjeta y la carpeta de datos.
not-saving-too-new = Vienen de un Mindcade más nuevo. Puedes jugar. Actualiza para volver a guardar.
not-saving-failed = El disco ha fallado. Puedes jugar. mindcade status dice por qué.
scores-repaired = Puntos reparados
scores-repaired-body = El archivo de puntos estaba dañado y se ha reconstruido. Se conserva el antiguo.
scores-restored = Puntos restaurados
scores-restored-body = El archivo de puntos estaba dañado. Se usa una copia reciente y se conserva el antiguo.
scores-damaged = Puntos dañados
scores-damaged-body = No había copia, así que los puntos empiezan de cero. Se conserva el archivo antiguo.
scores-in-backup = Puntos en una copia
scores-in-backup-body = Una copia diaria tiene tus puntos. Restáurala en el navegador, en Progreso, Ajustes.

## Every game

paused = Pausa
controller-lost = Mando perdido
resume = Continuar
leave = Salir
play-again = Otra vez
press-to-start = Pulsa para empezar
get-set = Atención
you-win = ¡Has ganado!
game-over = Fin del juego
try-again = Otra vez
pad-green = verde
pad-red = rojo
pad-yellow = amarillo
pad-blue = azul

## Games for a group

group-size-hint = Compartido o uno cada uno
group-take-seat = Tomar asiento
group-seated = sentado
group-add-one = ¡Añade uno!
group-own-colours = Vuestro color
group-player-out = { $name } fuera
group-colour-out = Fuera: { $colour }
group-shared-win = ¡Empate!
group-longest = Más larga: { $count }

## Simon and MemoryBlink

watch = Mira
your-turn = Te toca
now-backward = Ahora al revés
too-early = Muy pronto
wrong-pad = Tecla errónea
out-of-time = Sin tiempo
simon-tagline = Mira las luces y repítelas
simon-rules =
    Mira cómo se encienden las teclas y púlsalas en el mismo orden. Cada ronda añade un paso.
    Normal: sin prisa. Se gana con diez rondas; un fallo termina la partida.
    Práctica: un fallo solo repite la ronda.
    Clásico: el juguete de 1978. Se acelera, y tienes 3 segundos para cada pulsación. Antes de empezar, Menú repite tu última serie o la más larga.
    Añadir, de dos a cuatro: por turnos, repite la secuencia y añade un paso. Un fallo te elimina.
    Eliminación, de dos a cuatro: cada uno pulsa solo sus colores. Un color equivocado o tardío queda fuera. Gana el último que quede.
    Compartid los botones, o pulsa B en tu mando o tu móvil para tomar asiento.
simon-standard = Normal
simon-standard-hint = Diez rondas, sin prisa
simon-retry = Práctica
simon-retry-hint = Se perdonan los fallos
simon-classic = Clásico
simon-classic-hint = 1978: cada vez más rápido
simon-add = Añadir
simon-add-hint = De 2 a 4: por turnos
simon-knockout = Eliminación
simon-knockout-hint = De 2 a 4: tus colores
simon-target = Meta
simon-target-hint = Rondas para ganar
simon-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
simon-round = Ronda
simon-round-number = Ronda { $number }
simon-playing = Jugando
simon-replay = Repetir
simon-replay-last = Repetir la última
simon-replay-longest = Repetir la más larga
simon-all-rounds = Todas las rondas
simon-mistakes = Fallos: { $count }
memory-blink-tagline = Cuarenta niveles contra el reloj
memory-blink-rules =
    Mira las teclas y repítelas antes de que acabe el tiempo. El nivel 5 tiene cinco pasos, y cada diez niveles sube el ritmo. Supera el nivel 40 para ganar.
    Cuatro opciones dan dieciséis modos, cada uno con sus récords.
    Alargar añade un paso a la misma serie; Renovar crea otra.
    Al revés empieza por el último paso.
    Silencio quita las notas, y Un color quita los colores.
memory-blink-mode = { $code } ({ $words })
memory-blink-standard = Normal
memory-blink-score = Puntos:{ $score }
memory-blink-all-levels = Todos los niveles
toggle-sequence = Serie
toggle-append = Alargar
toggle-append-hint = Un paso más por nivel
toggle-refresh = Renovar
toggle-refresh-hint = Todo nuevo en cada nivel
toggle-order = Orden
toggle-forward = Directo
toggle-forward-hint = Tal como se muestra
toggle-backward = Al revés
toggle-backward-hint = El último paso primero
toggle-tones = Notas
toggle-sound = Sonido
toggle-sound-hint = Una nota por tecla
toggle-quiet = Silencio
toggle-colours = Colores
toggle-diff = Varios
toggle-diff-hint = Un color por tecla
toggle-same = Un color
toggle-same-hint = Un color para todas

## N-back

nback-tagline = ¿Has visto ya ese color?
nback-rules =
    La luz central muestra rojo, verde o azul, una y otra vez. Pulsa cuando sea el mismo color que N colores atrás. En el nivel 2, rojo, azul, rojo es un acierto.
    Duelo: el jugador 1 tiene A y el jugador 2 tiene B. El jugador 1 pulsa para empezar y luego una vez por nivel; el jugador 2 acepta. Después pulsan los dos cuando estén listos.
    El primero en pulsar en un acierto gana un punto. Pulsar en otro color resta uno. Se gana con cuatro de ventaja.
    Solo: pulsa A en cada acierto. Con un 80 % subes de nivel; tres rondas por debajo del 50 % te bajan.
    Doble: se enciende una casilla y se dice una letra. Pulsa A si la casilla es la de N pasos atrás, y B si lo es la letra.
    Jaeggi: el doble según el estudio de 2008. Con un 90 % subes; por debajo del 75 % bajas.
    Ventaja: un duelo en el que cada uno tiene su nivel, y el más lento sale con ventaja.
nback-duel = Duelo
nback-duel-hint = Tira y afloja para dos
nback-solo = Solo
nback-solo-hint = El nivel se adapta a ti
nback-dual = Doble
nback-dual-hint = Casillas y letras a la vez
nback-jaeggi = Jaeggi
nback-jaeggi-hint = Doble, como en el estudio
nback-handicap = Ventaja
nback-handicap-hint = Un duelo para todas las edades
nback-own-level = El tuyo
nback-own-level-hint = Sigue donde lo dejaste
nback-level-hint = Empieza en este nivel
nback-pace = Ritmo
nback-pace-hint = Un color cada { $seconds } s
nback-normal = Normal
nback-fast = Rápido
nback-slow = Lento
level-back = { $level }-back
duel-title = Duelo N-back
duel-begin = Empieza el jugador 1
duel-choose-level = Elegir el nivel
duel-level = Nivel
duel-higher = Subir
duel-agree = Aceptar
duel-ready-question = { $level }-back: ¿listos?
duel-ready = Listo
duel-press-a = Pulsa A
duel-press-b = Pulsa B
duel-even = Empate
duel-lead = { $name } gana por { $count }
duel-winner = ¡Gana { $name }!
duel-detail = Nivel { $level }, aciertos { $left } : { $right }
solo-title = Solo { $level }-back
solo-task =
    { $level ->
        [1] Pulsa A si el color es
            igual que el anterior
       *[other] Pulsa A si el color es
            igual que { $level } atrás
    }
solo-task-in-colour =
    { $level ->
        [1] Pulsa cuando el color sea igual que el anterior.
       *[other] Pulsa cuando el color sea igual que { $level } atrás.
    }
solo-match = Coincide
solo-left =
    { $count ->
        [one] queda { $count }
       *[other] quedan { $count }
    }
solo-yes = ¡Sí!
solo-no = No
solo-warm-up = Repaso
solo-up = Subes al nivel { $level }
solo-stay = Sigues en el nivel { $level }
solo-down = Bajas al nivel { $level }
solo-detail = { $percent }% bien, d' { $sensitivity }
dual-title = Doble { $level }-back
dual-task = ¿Igual que { $level } atrás? A para la casilla, B para la letra.
dual-task-in-colour = Si la casilla o la letra es igual que { $level } atrás, pulsa su botón.
dual-place = Casilla
dual-letter = Letra
dual-places = Casillas
dual-letters = Letras
dual-spoken = Habladas
dual-spoken-hint = Un zumbador toca notas
dual-shown = También escritas
dual-shown-hint = Si no puedes escuchar
dual-sensitivity = d' { $sensitivity }
dual-score = Puntos
dual-detail = { $percent }% bien
place-top-left = arriba a la izquierda
place-top = arriba
place-top-right = arriba a la derecha
place-left = izquierda
place-right = derecha
place-bottom-left = abajo a la izquierda
place-bottom = abajo
place-bottom-right = abajo a la derecha
handicap-head-start = Ventaja
handicap-level-hint = El nivel de este jugador
handicap-for = Para { $name }
handicap-suggested = Sugerida para { $name }
handicap-none-hint = Para nadie
handicap-no-past = Sugerencia tras un duelo

## Span

span-tagline = ¿Qué camino puedes recordar?
span-rules =
    La prueba de los bloques de Corsi. Mira cómo se encienden los bloques y elígelos en el mismo orden: tócalos, o señala con las flechas y pulsa A.
    Tras una práctica tienes dos intentos por longitud, desde dos. Termina cuando fallan los dos.
    Tu amplitud es la secuencia correcta más larga. El total es la amplitud por los aciertos.
    Al revés se empieza por el último bloque.
span-task = Mira los bloques y elígelos en orden.
span-task-backward = Mira los bloques y elígelos del último al primero.
span-block = Bloque { $number }
span-result = Tu amplitud
span-total = Total { $total }

## Calm

calm-tagline = Haz salir el sol con una diadema
calm-rules =
    Ponte una diadema EEG y no te muevas. Mientras lo haces bien, sale el sol, las luces brillan y el sonido sube.
    Sigue el estado que calibraste, o una banda de tu EEG comparada con tus primeros veinte segundos. La meta se adapta y siempre se puede alcanzar. Parpadear o apretar los dientes no da nada.
    Tu puntuación es el porcentaje del tiempo premiado. Es un juego: no mide ni trata nada.
calm-follow = Seguir
calm-relaxed = Relajado
calm-alpha = Alfa
calm-theta = Theta
calm-beta = Beta
calm-trained-hint = Según tu calibración
calm-band-hint = Sin calibración
calm-minutes = Minutos
calm-minutes-hint = Lo que dura la sesión
calm-eyes = Ojos
calm-open = Abiertos
calm-open-hint = Mira el sol
calm-closed = Cerrados
calm-closed-hint = Sigue el sonido
calm-task = No te muevas y deja que salga el sol.
calm-task-closed = Cierra los ojos y sube el sonido. Acaba con una campana.
calm-needs-headset = Ponte una diadema
calm-no-bands = Diadema sin bandas
calm-baseline = Midiendo tu referencia
calm-still = No te muevas
calm-day = El sol está alto
calm-night = El sol está bajo
calm-done = Terminado
calm-clean = Señal limpia: { $percent }%

## Party and Today

playlist-next = Ahora: { $part }
playlist-goal-reached = ¡Meta lograda!
party-tagline = Varios juegos, cada uno a su nivel
party-rules =
    De dos a cuatro. Cada uno juega a un juego de memoria, con una meta algo mayor que su marca habitual, y al N-back en su nivel. Cada turno vale hasta 100 puntos.
    Luego todos juegan a la eliminación de Simon, por hasta 50 más. También deshace un empate.
    Pasaos un mando, o pulsa B en tu mando o tu móvil para tomar asiento.
party-short = Corta
party-short-hint = Tres juegos
party-long = Larga
party-long-hint = Cinco juegos
party-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
party-turn = { $name } juega a { $game }
party-turn-with-goal = { $name }, { $game } hasta { $goal }
today-tagline = Unos diez minutos, a tus niveles
today-rules =
    Unos diez minutos de N-back, Amplitud, Simon y MemoryBlink, en los modos que más juegas. Al final ves cada resultado junto a tu marca habitual.
    Cada juego se guarda al terminarlo, así que puedes parar cuando quieras.
    El calendario marca cada día en que jugaste. Una racha aguanta un día sin jugar.
today-daily = Diez minutos
today-usual = normal: { $score }
today-done = Listo por hoy
today-first = Un comienzo
today-above = Mejor de lo normal
today-as-usual = Como de costumbre
today-below = Menos de lo normal
calendar = Calendario
calendar-weekdays = L M X J V S D
calendar-streak = Racha: { $count }
calendar-level = { $mode }, nivel: { $level }
calendar-no-level = Sin N-back reciente
calendar-no-date = No se sabe la fecha. Abre la consola una vez en un navegador.
calendar-guest = Juega con tu nombre para tener uno.
calendar-reading = Un momento
calendar-about = Cualquier juego marca un día, y «Hoy» le da una estrella. Una racha aguanta un día sin jugar.
calendar-day =
    { $count ->
        [one] { $date }: { $count } partida
       *[other] { $date }: { $count } partidas
    }
calendar-daily-level = Nivel diario de N-back
calendar-daily-level-about = La media de las rondas de cada día.

## BrainStation

brainstation-tagline = Minijuegos de cartucho, y los tuyos
brainstation-rules =
    Una consola dentro de la consola, cuyos juegos son cartuchos escritos en el lenguaje Brain.
    Human Jump: arriba y abajo esquivan a los monstruos.
    Star Guard: arriba y abajo apuntan, y A dispara. Si pasan tres invasores, se acabó.
    Quick Sums: verde si la suma está bien y rojo si está mal, antes de que arda la mecha.
    Escribe los tuyos en el Taller del navegador.
cartridge-game = Juego
cartridge-game-over = Fin del juego
cartridge-broken = Roto: { $problem }
cartridge-fault = Fallo del cartucho
cartridge-back = Volver al menú

## MindZone

mindzone-tagline = Tu atención carga el arma
mindzone-rules =
    Arriba y abajo mueven, izquierda y derecha giran, y A dispara. Mantén B para ir de lado.
    Con atención tus disparos son cinco veces más fuertes y te curas poco a poco. Viene de una diadema, o la ganas: pulsa B cuando el color de tu arma sea igual que el anterior. Un fallo la vacía.
    Arena: no hay salida. Suma todo lo que puedas.
    Mazmorra: diez pisos. En cada uno, busca la llave y luego la escalera. Las puertas azules, los cofres ocultos y el escudo del último enemigo solo ceden a la atención; un cristal te presta un poco. No te quedes quieto.
    La partida se guarda en cada escalera. Entre dos, uno dispara y el otro es la mente.
attention = Atención
neutral = Neutro
mindzone-headset = Diadema
mindzone-headset-hint = Sin ella, disparos simples
mindzone-practice = Práctica
mindzone-practice-hint = Cambia cada 5 segundos
mindzone-simulated = Simulado
mindzone-earned = Ganada
mindzone-earned-hint = Sigue los colores del arma
mindzone-map = Mapa
mindzone-arena = Arena
mindzone-arena-hint = Una sala sin salida
mindzone-dungeon = Mazmorra
mindzone-dungeon-hint = Diez pisos por explorar
earned-match = Acierto
earned-one-hint = El color anterior
earned-two-hint = Más difícil, da más
team-alone-hint = Tú lo haces todo
team-hint = Uno dispara, otro piensa
team-first = ¿Quién dispara?
team-second = ¿Quién piensa?
dungeon-mode = Mazmorra, { $difficulty }, { $source }
dungeon-headset-hint = O ganada, sin diadema
dungeon-difficulty = Dificultad
dungeon-easy = Fácil
dungeon-easy-hint = Una flecha te guía
dungeon-normal = Normal
dungeon-normal-hint = Busca tu camino
dungeon-hard = Difícil
dungeon-hard-hint = Lleno, con pocas pociones
dungeon-run = Empezar en
dungeon-resume-hint = Sigue tu partida
dungeon-new-hint = Empieza otra partida
dungeon-floor = Piso { $floor }
dungeon-floor-of = Piso { $floor }/{ $floors }
dungeon-power = Fuerza { $count }
dungeon-armour = Armadura { $count }
dungeon-go-down = Bajar
dungeon-rest = Descansar
dungeon-rest-advice = Puedes dejarlo aquí y seguir más tarde.
dungeon-has-key = Tienes la llave
dungeon-needs-key = Hace falta la llave
dungeon-needs-attention = Hace falta atención
dungeon-escaped = ¡Has salido!
dungeon-detail = Piso { $floor }, { $minutes } min
mindzone-no-headset = Sin diadema
mindzone-health = Vida { $health }
mindzone-kills = Derrotados { $count }
mindzone-damage = Daño { $damage }
mindzone-detail = { $seconds } s, puntería { $percent }%
mindzone-lost = Diadema perdida
mindzone-waiting = El juego espera
mindzone-waiting-because =
    { $cause }.
    El juego espera.
mindzone-go-on = Seguir sin ella

## Devices

device-add = Añadir dispositivo
device-on = activo
device-off = ausente
device-connected = Conectado
device-away = Ausente
device-with-battery = { $state }, batería { $percent } %
device-gone = Ese dispositivo ya no está.
device-fit = Ajustar y calibrar
device-record = Grabar el EEG
device-stop-recording = Dejar de grabar
device-assign = Asignar botones
device-pair-again = Volver a vincular
device-forget = Olvidar
forget-question = ¿Olvidar?
forget-question-body =
    { $name }
    dejará de funcionar
pair-again-question = ¿Volver a vincular?
pair-again-question-body =
    { $name }
    se olvida primero
searching = Buscando
searching-body = Mantén el botón de vincular hasta que su luz parpadee.
search-choose = Elige uno
search-pairing = Vinculando
search-done = Listo
search-failed = Sin vincular
search-over = Fin de la búsqueda
search-over-body = No se ha vinculado nada.
search-again = Buscar más
welcome = Bienvenido
welcome-body = Para añadir un mando, mantén su botón de vincular hasta que parpadee.
welcome-pairing = Vinculando { $name }
phone-question = ¿Dejarle jugar?
phone-question-body =
    { $name }
    quiere ser un mando
phone-no = No
phone-accept = Aceptar
assign-press = En este mando, pulsa
assign-stop = Parar, o esperar

## Headsets

connecting = Conectando
connecting-body = Enciende la diadema.
calibrate = Calibrar (2 minutos)
calibrating = Calibrando
calibrating-body = La consola espera a que acabe la calibración.
calibrating-stop = Parar
calibrated = Calibrada
calibrated-body = Acierta el { $percent } % en bloques de los que no ha aprendido.
calibrated-without = Acierta un { $percent }%, con { $used } de { $all } electrodos. Con todos iría mejor.
calibrate-again = Calibrar
recalibrate-question = ¿Sustituir?
recalibrate-question-body =
    { $name }
    ya tiene calibración
recalibrate = Sustituir
recentre = Reposo 15 s
recentred = Listo
recentred-body = Tu calibración ya se ajusta a cómo lo llevas hoy.
not-calibrated = Sin calibrar
near-chance = Casi al azar
near-chance-body = Acierta el { $percent } %. El azar acierta el 50 %.
keep-it = Usarla
calibration-block = Bloque { $block } de { $blocks }
count-down = Ve restando
count-down-advice = Una y otra vez, en silencio
relax = Relájate
relax-advice = Ojos abiertos, boca floja
fit-accuracy = Calibrada, { $percent } %
fit-battery = Batería { $percent } %
fit-loss = Pérdidas { $percent } %
fit-electrodes = Usa { $used } de { $all }
contact-good = bien
contact-fair = regular
electrode-problem = Sensor { $electrode }: { $problem }
electrode-problem-short = { $electrode }: { $problem }
mind-attention = atención
mind-neutral = neutro

## The classroom

name-in-use = en uso
ask-teacher = Pregunta al profe
ask-teacher-body = Solo el profe puede hacerlo o mostrártelo.
class-paused-body = Mira al profe. Tu partida te espera.
crowded = Lleno por ahora
crowded-body = Hay demasiados en { $game }. Prueba cuando alguien acabe.
distribution-key = Cuántos lograron cada puntuación
join-first = 1. Únete al wifi
join-second = 2. Abre la consola
hotspot = Punto de acceso
hotspot-on = Activar
hotspot-off = Apagar
hotspot-on-body =
    ¿Crear su propio wifi?
    Admite de 7 a 10.
hotspot-off-body =
    ¿Cerrar su wifi?
    Todos se desconectan.

## The Play page

page-progress = Progreso
page-workbench = Taller
page-eeg = EEG
page-panel = Placa
page-more = Más
page-this-device = Este dispositivo
page-room-console = La consola de la sala
page-full-screen = Pantalla completa
page-leave-full-screen = Salir de pantalla completa
page-close = Cerrar
page-connecting = Conectando…
page-reconnecting = Reconectando…
page-link-lost = Se perdió la conexión con la consola; esta página puede estar desactualizada. Reconectando…
page-digits = Dígitos: { $digits }
page-digits-blank = Dígitos: en blanco
page-green = Verde, arriba
page-yellow = Amarillo, izquierda
page-red = Rojo, derecha
page-blue = Azul, abajo
page-a = A, jugador 1
page-b = B, jugador 2
page-player-1 = Jugador 1
page-player-2 = Jugador 2
page-menu = Menú
page-keys-pads = botones de color
page-keys-mouse = Haz clic en la imagen para apuntar con el ratón
page-muted = La consola está silenciada
page-muted-body = Activa su sonido en Ajustes. Este botón solo silencia este navegador.
page-code = Código
page-code-title = Escribe el código de la consola
page-code-body = Elige Navegador en el menú de la consola para verlo. En una consola sin pantalla, pulsa azul.
page-code-waiting = Esperando el código
page-join = Entrar
page-download-look = Busca { $file } en tus descargas.
page-download-keep = Busca { $file } en tus descargas. Si el navegador pregunta, elige Conservar.
page-download = Descargar

## The Devices dialog and the EEG page

dialog-known = Dispositivos conocidos
dialog-found = Dispositivos encontrados
dialog-ready = listo para vincular
dialog-pairing = vinculando…
dialog-asking = quiere ser un mando
dialog-connected = conectado
dialog-gamepad = mando
dialog-phone = teléfono
dialog-module = módulo
dialog-headset = diadema
dialog-searching = Buscando. Mantén el botón de vincular hasta que su luz parpadee. En un teléfono, conéctate a Mindcade y pulsa una tecla.
dialog-stop-assigning = Dejar de asignar
dialog-stop-searching = Dejar de buscar
dialog-assigning = En { $name }, pulsa: { $button } ({ $step } de { $steps })
dialog-none = Aún no hay dispositivos. Un mando con cable no necesita vincularse.
dialog-pair = Vincular
dialog-turn-away = Rechazar
dialog-use = Usar
dialog-from-config = de la configuración
dialog-on-cable = con cable
dialog-battery = batería { $percent } %
scope-title = Diadema
scope-contact = Contacto
scope-record = Grabar el EEG de este jugador en la consola
scope-note = Los trazos muestran 4 s y ±60 µV. Para grabar hacen falta un jugador con nombre y EEG en bruto. Esto es un juego, no un producto sanitario.
scope-not-calibrated = sin calibrar
scope-loss = pérdidas { $percent } %
scope-lost = sin señal
scope-caption = { $state }, fuerza { $percent } % · el último minuto
scope-none = No hay diadema. Añade una en Dispositivos o indica un flujo en la configuración.
scope-shared = El EEG está saliendo de esta consola, por LSL u OSC.
scope-wearer = Quién la lleva
scope-calibration = Calibración
scope-replace-question = ¿Sustituir la calibración de { $name }?
scope-replace-note = La nueva la sustituye para siempre. Si otra persona lleva la diadema, elige antes su nombre.
scope-replace = Sustituir
scope-unused = sin usar
scope-traces = Trazos
scope-spectrogram = Espectrograma, el último minuto
scope-recordings = Grabaciones
scope-no-recordings = Todavía ninguna.
scope-length = { $minutes } min { $seconds } s
scope-no-game = ningún juego
scope-megabytes = { $size } MB

## The workbench

bench-chooser = Abrir un cartucho
bench-name = Nombre del cartucho
bench-install = Instalar
bench-go-there = Ir allí
bench-undo = Deshacer
bench-redo = Rehacer
bench-run = Ejecutar
bench-pause = Pausar
bench-continue = Continuar
bench-step-frame = Avanzar un fotograma
bench-step = Avanzar una instrucción
bench-sprites = Sprites
bench-sprite = Sprite { $number }, fila { $row }, columna { $column }
bench-default = { $number } de serie
bench-tape = Cinta
bench-printed = Salida
bench-source = Código fuente
bench-no-editor = No se pudo cargar el editor; recarga la página.
bench-needs-code = Recarga la página y escribe el código de la consola.
bench-draft = Borrador: { $name }, { $date }
bench-open = Abrir…
bench-new = Cartucho nuevo
bench-drop = ¿Descartar los cambios sin instalar?
bench-drop-yes = Descartar
bench-typed-meanwhile = No se abrió { $name }, porque has escrito mientras tanto.
bench-no-mistakes = Sin errores.
bench-too-large = Un cartucho admite como mucho 256 KiB; acórtalo.
bench-installing = Instalando…
bench-install-later = Aún no está instalado. Lo estará cuando vuelva la conexión.
bench-replace = ¿Sustituir { $name }, ya instalado?
bench-not-installed = No se ha instalado. Elige otro nombre para conservar ambos.
bench-installed = Instalado como { $name }. Ya está en el menú de BrainStation.
bench-busy = En curso en la consola: { $activity }. ¿Terminarlo y ejecutar esto?
bench-not-run = No se ha ejecutado. En curso: { $activity }.
bench-no-draft = Este navegador no puede guardar un borrador; instala o descarga tu trabajo.
bench-link-down = No hay conexión con la consola; inténtalo cuando vuelva.
bench-sketch = Un sketch no contiene sprites; copia su programa en un cartucho nuevo.
bench-no-section = Pon una línea == program == encima del programa antes de pintar sprites.
bench-state = Fotograma { $frame }, puntero { $pointer }, { $phase }
bench-stopped = Detenido
bench-paused = en pausa
bench-running = en marcha
bench-over = fin de la partida
bench-fault = fallo

## Progress

count-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
count-results =
    { $count ->
        [one] { $count } resultado
       *[other] { $count } resultados
    }
progress-player = Jugador
progress-everybody = Todos
progress-leaderboards = Clasificaciones
progress-none = Aún no hay resultados. Añade un jugador y juega con su nombre: las partidas de invitado no se guardan.
progress-add-player = Añadir un jugador
progress-wins = Victorias
progress-best = Récord
progress-games = Partidas
progress-game = Partida
progress-show-top = Ver los { $count } mejores
progress-show-all = Ver los { $count }
progress-no-games = { $name } aún no ha terminado ninguna partida. Los gráficos empiezan con la primera.
progress-partial = Hasta que se confirme tu nombre en la página Clase, solo ves lo que se ha jugado en este dispositivo.
progress-across = Eje horizontal
progress-by-date = Por fecha
progress-by-game = Por partida
progress-sampled = Si un modo se ha jugado muchas veces, su línea es una muestra uniforme de esas partidas.
progress-undated = Se omiten las partidas jugadas cuando la consola no sabía la fecha.
progress-wireless = { $line }, inalámbrico
progress-nothing = Aún no hay nada. Juega a { $games }.
progress-nothing-headset = Aún no hay nada. Juega a { $games } con una diadema.
progress-nothing-duel = Aún no hay nada. Juega una partida para dos.
progress-timeline = La atención durante una partida
progress-no-timeline = Esta partida no tiene cronología.
progress-attentive = Atento
progress-second = Segundo
progress-played = { $game }, puntos { $score }, { $date }
progress-guests = Invitados y jugadores borrados
progress-duels = Cara a cara
progress-against = Contra
progress-won = Ganadas
progress-lost = Perdidas
progress-replay = Repetición
progress-replay-hint = Descargar un guion para mindcade sim
progress-latest =
    { $count ->
        [1] Última partida
       *[other] Últimas { $count } partidas
    }
progress-older = Partidas anteriores
progress-newer = Partidas posteriores
progress-when = Cuándo
progress-score = Puntos
progress-date = Fecha
progress-no-date = fecha desconocida
progress-summary = { $line }: de { $first } a { $last }
progress-export = Exportar
progress-export-note = Los resultados tienen una fila por partida. Los ensayos tienen una por estímulo o segundo, en los juegos que los guardan.
progress-results-as = Resultados en { $format }
progress-trials-as = Ensayos en { $format }
result-give = Pasar
result-give-title = ¿Quién jugó esta partida?
result-given = El resultado es ahora de { $name }.
result-delete-question = ¿Borrar este resultado?
result-deleted = Se ha borrado el resultado.

## The Players page

roster-new-name = Nombre del nuevo jugador
roster-add = Añadir
roster-added = Se ha añadido a { $name }.
roster-import = Importar una lista de clase…
roster-none = Aún no hay jugadores. Añade uno arriba o importa una lista de clase desde una hoja de cálculo.
roster-find = Buscar un jugador
roster-tick-all = Marcar todos
roster-tick = Marcar a { $name }
roster-name = Nombre
roster-id = Id escolar
roster-edit = Editar
roster-edit-one = Editar a { $name }
roster-save = Guardar
roster-hidden =
    { $count ->
        [one] Hay { $count } más marcado que la búsqueda oculta; no cambia.
       *[other] Hay { $count } más marcados que la búsqueda oculta; no cambian.
    }
roster-move = Pasar { $players }
roster-moved = Cambio de grupo hecho: { $players }.
roster-duplicates = Jugadores con el mismo id
roster-duplicates-note = Si son el mismo alumno, únelos. Si no, edita uno de los id.
roster-merge = Unir
roster-merge-question = ¿Cuál se queda?
roster-merge-note = El que elijas conserva su nombre y su grupo y recibe todos los resultados. No se puede deshacer.
roster-merged = Unidos como { $name }.
roster-delete = Borrar a { $name }
roster-delete-question = ¿Borrar a { $name }?
roster-delete-warning =
    { $count ->
        [one] También se borran { $count } resultado, las repeticiones, los modelos de EEG y las grabaciones.
       *[other] También se borran { $count } resultados, las repeticiones, los modelos de EEG y las grabaciones.
    }
roster-deleted = Se ha borrado a { $name }. Solo una copia que hayas descargado podría conservar sus datos.
roster-deleted-title =
    { $count ->
        [1] Se ha borrado a { $name }
       *[other] Se han borrado { $name }
    }
roster-still-held = Estas copias aún conservan sus datos:
roster-backups-go = Las copias diarias desaparecen tras siete días más de uso. Las que hayas descargado debes borrarlas tú.

## Importing a class list

import-title = Importar { $file }
import-reading = Leyendo { $file }…
import-store = Importar
import-no-name =
    { $count ->
        [one] { $count } fila sin nombre, omitida
       *[other] { $count } filas sin nombre, omitidas
    }
import-look = Revisa estos
import-rest = El resto
import-mend =
    { $count ->
        [one] corrige o desmarca antes { $count } nombre
       *[other] corrige o desmarca antes { $count } nombres
    }
import-nobody = no hay nadie marcado; marca a alguien o cancela
import-changed = la vista previa ha cambiado; revísala antes
import-done = La lista está importada. { $counts }
import-new = Nuevo
import-doubtful = Nuevo, con dudas
import-moved = Cambia de grupo
import-renamed = Cambia de nombre
import-updated = Actualizado
import-known = Ya está
import-left-out = Se omite
import-was = Hasta ahora: { $record }
import-sheet = Hoja
import-encoding = Codificación
import-headings = Encabezados
import-none = Ninguno
import-nothing = Nada
import-line = Línea { $line }: { $text }
import-name-from = Nombre de
import-then = Luego
import-and-then = Y después
import-tick = Importar la línea { $line }
import-name = Nombre en la línea { $line }
import-group-on = Grupo en la línea { $line }
import-id-on = Id escolar en la línea { $line }
encoding-unicode = Unicode
encoding-western = Europa occidental
encoding-central = Europa central
encoding-baltic = Báltico
encoding-cyrillic = Cirílico
encoding-greek = Griego
encoding-turkish = Turco
encoding-hebrew = Hebreo
encoding-arabic = Árabe
encoding-vietnamese = Vietnamita
encoding-thai = Tailandés
encoding-japanese = Japonés
encoding-simplified = Chino simplificado
encoding-traditional = Chino tradicional
encoding-korean = Coreano
encoding-other = Otra

## The Settings page

admin-console = Consola
admin-pin = PIN
admin-pin-set-note = Un PIN protege añadir, renombrar y borrar jugadores, las exportaciones, las copias y estos ajustes, aquí y en la consola.
admin-pin-unset-note = Cuatro dígitos pueden proteger añadir, renombrar y borrar jugadores, las exportaciones, las copias y estos ajustes, aquí y en la consola.
admin-pin-effects = Con un PIN, los resultados son privados y cada dispositivo conserva su nombre. En la página Clase se pueden confirmar o liberar nombres, o mostrar los resultados de todos.
admin-pin-change = Cambiar el PIN
admin-pin-add = Poner un PIN
admin-pin-remove = Quitar el PIN
admin-pin-choose = Elige un PIN
admin-pin-twice = Cuatro dígitos, dos veces.
admin-pin-new = PIN nuevo
admin-pin-again = Otra vez el mismo
admin-pin-differ = no coinciden; escríbelos de nuevo
admin-pin-confirm = Guardar
admin-pin-done = El PIN está puesto.
admin-unlock = Desbloquear
admin-lock = Bloquear
admin-locked = Esto está protegido por el PIN.
admin-first-pin = Los grupos y los id escolares necesitan un PIN, para que los alumnos no vean ni cambien los datos de los demás.
admin-console-pin = esto necesita un PIN y aún no hay ninguno; ponlo en los Ajustes de la propia consola, en un navegador de su mismo equipo o con `mindcade pin`
admin-needs-pin = eso necesita el PIN, así que no ha cambiado nada
admin-dropped = se cortó la conexión con la consola; inténtalo de nuevo
admin-refused = la consola lo rechazó, con el estado { $status }; recarga la página
admin-loading = Cargando…
admin-sending = Enviando { $file }: { $percent } %
admin-muted = Este navegador está silenciado
admin-muted-by = Con el botón Sonido de la página Jugar.
admin-unmute = Activar el sonido
backup-title = Copias de seguridad
backup-note = Un solo archivo contiene jugadores, resultados, cartuchos, ajustes y modelos de EEG. La consola guarda uno por cada uno de sus últimos siete días de uso, pero en su propia tarjeta: descarga uno de vez en cuando.
backup-txt = Su nombre termina en .txt para que Chrome lo deje pasar. No es texto: guardarlo desde un editor lo estropearía.
backup-download = Descargar una copia
backup-download-one = Descargar { $file }
backup-restore = Restaurar
backup-restore-one = Restaurar { $file }
backup-restore-file = Restaurar desde un archivo…
backup-contents = { $players } y { $results }
backup-checking = Comprobando la copia…
backup-question = ¿Restaurar esta copia?
backup-whole = Está completa, se hizo el { $date } y contiene { $contents }.
backup-replaces = Sustituye todo salvo el PIN y el archivo de configuración. Antes se guarda una copia de lo que hay ahora.
backup-restoring = Restaurando…
backup-restored = Restaurado: { $contents }.

## Playing on one's own, and joining

own-switch = Consola propia o mando…
own-question = ¿Cómo quieres jugar?
own-alone = Por mi cuenta
own-alone-about = Una consola solo para este dispositivo.
own-controller = Como mando
own-controller-about = Para la consola de la sala, que todos comparten.
own-names = ¿Quién eres?
own-guest = Un invitado
own-not-me = No soy { $name }
own-unconfirmed = Hasta que se confirme tu nombre en la página Clase, solo ves lo que juegas aquí.
share = Teléfonos
share-start = Dejar entrar a los teléfonos de esta red
share-stop = Volver a dejarla solo en este ordenador
share-closed = Ahora solo puede jugar este ordenador. Teléfonos, en la página Jugar, la abre a los demás.
share-address = Escanea esto, o abre { $address } y escribe { $code }.
share-network = Primero escanea esto, o únete al wifi { $name } con la contraseña { $password }.
progress-private = Aquí los resultados son privados. Juega por tu cuenta con tu nombre y verás los tuyos en esta página.
progress-unlock = Ver a todos, con el PIN
roster-regroup = Pasar a un grupo
roster-regroup-note = Déjalo vacío para ninguno.
import-group-from = Grupo de
import-id-from = Identificador de
import-group = Su grupo

## The Class page

class = Clase
class-group = Grupo
class-nobody = Importa una lista de clase en Jugadores y sus alumnos estarán aquí.
class-lesson = Sesión
class-send = Enviar el juego
class-send-warning =
    { $count ->
        [one] { $count } alumno está en mitad de una partida, que terminará sin guardarse.
       *[other] { $count } alumnos están en mitad de una partida, que terminará sin guardarse.
    }
class-sent = Enviado: { $game }. Quien entre en los próximos veinte minutos también lo recibirá.
class-pause = Pausar a todos
class-resume = Dejar seguir a todos
class-release = Liberar a { $name }
class-release-note = El dispositivo que tiene este nombre lo pierde, junto con su partida en curso. Otro podrá elegirlo.
class-release-yes = Liberar
class-release-all = Liberar todos los nombres
class-release-all-note = Cada dispositivo vuelve a preguntar quién juega y las partidas en curso terminan. Hazlo antes de pasar las tabletas a otra clase.
class-joining = Cómo entrar
class-hotspot-limit = Hasta 40 pueden jugar por su cuenta. El punto de acceso de una Pi solo admite de 7 a 10 dispositivos; para toda una clase, usa el wifi del centro o cualquier rúter. No hace falta internet.
class-show = Mostrar el código en la tele
class-hide = Quitar de la tele
class-showing = Está en las pantallas de la sala, siempre que no haya un juego.
class-privacy = Privacidad
class-no-pin = Sin PIN, cualquier alumno puede abrir esta página y ver los resultados de todos.
class-private = Con el PIN puesto, los alumnos solo ven sus resultados, salvo que muestres las clasificaciones.
class-leaderboards = Mostrar las clasificaciones y los gráficos de todos
board-summary = Dentro: { $joined } de { $all }. Jugando: { $playing }. Han terminado: { $finished }. Aún sin nombre: { $unnamed }.
board-other-games = En otro juego: { $count }.
board-guests = Invitados: { $count }.
board-absent = No ha entrado
board-joined = Dentro
board-ready = A punto
board-playing = Jugando
board-paused = En pausa
board-finished = Terminado
board-away = Ausente
board-other-game = Otro juego: { $game }
board-outsiders = Nombres de fuera de este grupo
board-unconfirmed = Sin confirmar
board-confirm =
    { $count ->
        [one] Confirmar { $count } nombre
       *[other] Confirmar { $count } nombres
    }
board-confirm-note = ¿Cada uno ha elegido su propio nombre? Al confirmar, cada dispositivo muestra los resultados anteriores de su alumno.
results = Resultados
results-none = Los gráficos empiezan con la primera partida terminada.
results-game = Resultados de
results-from = Desde
results-to = Hasta
results-show = En la tele, sin nombres
results-print = Imprimir
results-period = Del { $from } al { $to }. Se omiten las partidas sin fecha.
results-all-dates = Todas las fechas
results-not-played =
    { $count ->
        [one] { $count } no ha jugado: { $names }.
       *[other] { $count } no han jugado: { $names }.
    }
results-undated =
    { $count ->
        [one] { $count } ha jugado, pero solo cuando la consola no sabía la fecha: { $names }.
       *[other] { $count } han jugado, pero solo cuando la consola no sabía la fecha: { $names }.
    }
results-all-played = Todos han jugado.
results-distribution = Cuántos alumnos tienen cada mejor puntuación
results-bin =
    { $count ->
        [one] Puntuación { $scores }: { $count } alumno
       *[other] Puntuación { $scores }: { $count } alumnos
    }
results-before-after = Antes y después
results-means = Han jugado más de una vez: { $count }. De media, de { $first } a { $latest }.
results-once = Nadie ha jugado aún más de una vez.
results-first = Primera
results-latest = Última
results-change = Cambio

## Reports from drivers, the store and the SD image

report-jump = Arriba y abajo esquivan
report-sums = Verde: bien, rojo: mal
report-guard = Apunta y dispara con A
report-up = cruceta arriba
report-right = cruceta derecha
report-down = cruceta abajo
report-left = cruceta izquierda
report-bottom-button = botón de abajo
report-right-button = botón derecho
report-left-button = botón izquierdo
report-top-button = botón de arriba
report-left-ear = oreja izq.
report-right-ear = oreja der.
report-left-forehead = frente izq.
report-right-forehead = frente der.
report-flat = sin señal
report-loose = suelto
report-noisy = con ruido
report-check-fit = Revisa el ajuste
report-relax-jaw = Relaja la mandíbula
report-quiet = Ya no envía nada
report-out-of-touch = Está fuera de alcance
report-no-signal = No hay señal
report-uncalibrated = Calíbrala en Dispositivos
report-bad-electrode = Sensor { $cause }: { $cause_too }. Ponlo sobre la piel, no te muevas y repite.
report-too-little = Menos de { $seconds } segundos limpios ({ $state }). No te muevas durante al menos 30.
report-tense = Los músculos se tensaron mucho al concentrarte. Relaja mandíbula y frente, y repite.
report-lagging = La señal llega unos { $seconds } segundos tarde. Acércate o usa otra conexión.
report-fit-changed = El electrodo { $cause } ha cambiado demasiado. Ajústalo o calibra de nuevo.
report-rest-spoilt = El reposo tuvo demasiado ruido. No te muevas { $seconds } segundos y repite.
report-no-lsl = No responde ningún flujo EEG. Inícialo en esta red.
report-lsl-stopped = El flujo se ha detenido. Inícialo de nuevo.
report-no-osc = En Mind Monitor, envía OSC a { $address }, puerto { $port }.
report-no-recording = esa grabación ya no existe; recarga la página
report-training-failed = El entrenamiento ha fallado. Inténtalo otra vez.
report-dropped-out = La diadema se ha desconectado. Repite cuando vuelva.
report-no-headset = No hay diadema. Añade una en Dispositivos.
report-headset-gone = Esa diadema ya no está. Elige otra.
report-headset-off = La diadema no envía nada. Enciéndela primero.
report-headset-silent = No envía nada. Comprueba que está encendida, cargada y cerca.
report-headset-in-use = No responde. Enciéndela y cierra las apps que la usen.
report-headset-battery = No responde. Enciéndela y revisa la pila.
report-hung-up = Ha cortado la conexión. Comprueba que está encendida y cerca.
report-refused-console = Ha rechazado la consola. Elige Volver a vincular.
report-cannot-record = Solo se graba el EEG bruto de un jugador con nombre. Elige uno.
report-calibrate-in-game = Hay una partida en curso. Sal de ella y luego calibra.
report-has-model = Este jugador ya está calibrado. Calibra de nuevo y acepta sustituirlo.
report-other-wearer = Ahora otra persona tiene la diadema. Mira quién está elegido y repite.
report-recording-ended = La grabación ha terminado.
report-ready = { $name } está listo.
report-headset-paired = { $name } está vinculada. Póntela y elígela en Dispositivos para ajustarla.
report-turned-away = Se ha rechazado { $name }.
report-forgotten = Se ha olvidado { $name }.
report-knows-buttons = { $name } ya tiene sus botones.
report-gamepad-busy = Hay una partida en curso o se está configurando otro mando. Termina primero.
report-gamepad-away = Ese mando no está conectado. Enciéndelo y repite.
report-bluetooth-forbidden = El Bluetooth está desactivado. Pon enabled = true bajo [bluetooth] en la configuración.
report-bluetooth-no-service = El Bluetooth no funciona. Comprueba que hay un adaptador y que bluez está instalado.
report-bluetooth-not-allowed = Mindcade no puede usar Bluetooth. Añade su usuario al grupo bluetooth.
report-bluetooth-no-adapter = No hay adaptador Bluetooth. Conecta uno por USB o usa un cable.
report-bluetooth-off = El Bluetooth está apagado. Busca un dispositivo para encenderlo.
report-bluetooth-blocked = El Bluetooth está bloqueado. Revisa el interruptor o ejecuta rfkill unblock bluetooth.
report-bluetooth-restarting = El Bluetooth se está reiniciando. Espera un momento.
report-bluetooth-failed = Fallo de Bluetooth ({ $detail }). Repite o reinicia la consola.
report-in-play = Buscar ralentizaría el juego. Páusalo o termínalo primero.
report-no-window = Ahora no se puede vincular nada. Empieza una búsqueda.
report-another-pairing = Se está vinculando otro dispositivo. Espera y repite.
report-no-longer-there = Ya no está. Enciéndelo, acércalo y busca de nuevo.
report-no-answer = No ha respondido. Acércalo y mantén otra vez su botón de vincular.
report-refused-pairing = No ha querido vincularse. Mantén su botón de vincular hasta que parpadee y repite.
report-wrong-kind = No es el tipo de dispositivo que parecía. Elige otro.
report-no-wifi = Sin wifi
report-wifi-adapter = Esta Pi no tiene un adaptador wifi que funcione. Se puede jugar sin él, o usar un cable.
report-wifi-address = Se ha unido a la red, pero no da dirección. Reinicia el router.
report-wifi-password = La contraseña es incorrecta. Escríbela de nuevo en mindcade.txt, en la tarjeta.
report-wifi-cannot-join = No puede unirse. Revisa el router, y el nombre, la contraseña y el país en mindcade.txt.
report-switching-off = Al apagar
report-stays-powered = Esta Pi sigue con corriente al apagarse. Desenchúfala cuando la pantalla esté negra.
report-card-damaged = Tarjeta dañada
report-card-damaged-body = Sus puntos no se pueden leer y no se tocan. Puedes jugar, pero no se guarda nada.
report-update-undone = Versión anterior
report-update-undone-body = La versión { $version } no arrancó y ha vuelto la anterior. Los puntos se conservan.
report-restarting = Reinicio tras esta partida
report-set-up = Error de ajuste
report-set-up-line = { $file }, línea { $line }: { $cause }.
report-set-up-unknown = ese ajuste no existe; revisa cómo se escribe
report-set-up-form = escribe un nombre, = y un valor en una línea
report-set-up-zone = pon una zona horaria como Europe/Madrid
report-set-up-password = una contraseña wifi tiene de 8 a 63 caracteres
report-set-up-hostname = el nombre de equipo solo admite letras, cifras y guiones
report-no-player = no hay ningún jugador llamado { $name }; recargue la página
report-name-taken = ya hay un jugador llamado { $name }; elija otro nombre
report-player-gone = ese jugador ya no existe; recargue la página
report-result-gone = ese resultado ya no existe; recargue la página
report-id-taken = ese identificador es de { $name }; fusione los dos jugadores o corrija antes el del otro
report-same-player = un jugador no se puede fusionar consigo mismo; elija dos jugadores
report-import-changed = los jugadores han cambiado desde que se revisó la lista y no se ha importado nada; revísela de nuevo
report-name-empty = un nombre no puede estar vacío; ponga al menos un carácter visible
report-name-too-long = un nombre tiene como máximo { $most } caracteres; acórtelo
report-name-control = un nombre no puede contener el carácter de control { $character }; quítelo
report-name-guest = el nombre Guest se reserva para jugar sin guardar; elija otro
report-pin-digits = un PIN tiene cuatro cifras; escriba exactamente cuatro
report-pin-wrong = ese no es el PIN; si lo ha olvidado, ejecute `mindcade pin clear` en la consola
report-pin-too-many = ha habido demasiados PIN incorrectos; espere un minuto
report-code-wrong = Ese no es el código. Mire la página Navegador de la consola.
report-code-too-many = Demasiados códigos incorrectos. Espere un minuto y repita.
report-disk-full = el disco está lleno; libere espacio
report-read-only = la carpeta de datos es de solo lectura o es de otro usuario; revise el disco
report-locked = otro programa bloquea la base de datos; ciérrelo y repita
report-not-a-backup = esto no es una copia de Mindcade; elija un archivo de copia
report-backup-cut-short = esto no es una copia de Mindcade, o está incompleta; elija un archivo completo
report-backup-damaged = la copia está dañada ({ $detail }); cópiela de nuevo o use otra
report-backup-newer = la copia es de una versión más nueva; actualice Mindcade
report-backup-gone = esa copia ya no existe; recargue la página
report-replay-gone = esa repetición ya no existe; elija una partida posterior
report-game-under-way = hay una partida en curso; salga de ella y repita
report-game-in-room = hay una partida en curso en la consola de la sala; salga de ella y repita
report-players-in-game = siguen en una partida: { $names }; espere o libere sus nombres y repita
report-restore-gone = esa restauración ya está hecha o ha esperado demasiado; elija otra vez la copia
report-needs-pin = hace falta el PIN; escríbalo o pregunte a quien se encarga de la consola
report-needs-first-pin = una lista de clase se protege con un PIN; elija uno primero
report-needs-console-pin = una lista de clase se protege con un PIN; póngalo con `mindcade pin set` o en los Ajustes de la propia consola
report-needs-code = hace falta el código; está en la página Navegador de la consola
report-sharing-elsewhere = quién puede unirse se decide en el equipo de la consola; cámbielo allí o en la configuración
report-link-dropped = la conexión se ha cortado; repita
report-file-too-large = el archivo supera los { $most } MiB; compruebe que es el correcto
report-list-rows = tiene más de { $most } filas; divídalo o compruebe que es el archivo correcto
report-list-no-column = ninguna columna parece de nombres; elija la correcta
report-list-no-names = no contiene nombres; ponga un jugador en cada fila
report-list-xls = es un libro .xls o tiene contraseña; guárdelo como .xlsx o CSV
report-list-not-text = no es un libro ni texto plano; guárdelo como CSV o .xlsx
report-list-broken = no es un libro .xlsx u .ods completo ({ $detail }); guárdelo como CSV
report-list-too-large = este libro es demasiado grande; copie los nombres a uno nuevo o guárdelo como CSV
report-row-title = es un título
report-row-remark = es un comentario
report-row-label = es un rótulo
report-row-nobody = no nombra a nadie
report-row-teacher = es un docente o un organizador
report-row-lacking = le falta lo que tienen las filas de los alumnos
report-row-namesake = la línea { $line } tiene el mismo nombre; si son dos personas, distíngalas
report-row-lost-letters = parece que faltan letras
report-row-unlike = no parece un nombre
report-row-half = es solo medio nombre
report-row-player = ya hay un jugador con este nombre; si es otra persona, añada una inicial
report-row-above = este nombre también está más arriba; si son dos personas, añada una inicial
report-row-id-repeated = otra fila tiene el mismo identificador; corrija una o importe sin los identificadores
report-row-id-stored-twice = los jugadores { $name } y { $other } tienen el mismo identificador; fusiónelos o corrija el de uno
report-row-id-of-other = este identificador es de { $name }; si es el mismo alumno, cámbiele antes el nombre, y si no, importe sin los identificadores
report-row-name-kept = otro jugador tiene este nombre, así que este sigue siendo { $name }
report-row-other-id = el jugador con este nombre tiene el identificador { $id }; si es otra persona, añada una inicial, y si no, corrija el identificador
report-set-up-language = indica un idioma de los que cita el archivo, como es
report-memory-span = Amplitud de memoria
report-memory-span-about = La secuencia más larga repetida.
report-level = Nivel de N-back
report-level-about = Cuántos pasos hacia atrás.
report-d-prime = d′ de N-back
report-d-prime-about = Cuánto se distinguen las coincidencias del resto: 0 es azar y 3 es casi perfecto.
report-reaction = Tiempo de reacción
report-reaction-about = La mediana en las coincidencias. Los botones inalámbricos son más lentos y tienen su propia línea.
report-place-d-prime = d′ del N-back doble: casillas
report-letter-d-prime = d′ del N-back doble: letras
report-place-reaction = Tiempo de reacción: casillas
report-letter-reaction = Tiempo de reacción: letras
report-stream-about = Solo en esta serie del N-back doble.
report-total = Puntuación total de Corsi
report-total-about = La amplitud por el número de aciertos.
report-span = Amplitud
report-party = Fiesta
report-today = Hoy
report-calm = Calma
report-above = Tiempo sobre la referencia
report-above-about = Qué parte de la señal limpia de una sesión superó su referencia. A diferencia de la puntuación, no se adapta.
report-share = Proporción de atención
report-share-about = Qué parte de una partida la diadema consideró atenta.
report-busy-recording = una grabación de EEG
report-busy-game = una partida
report-busy-calibration = la calibración de una diadema
report-theta = theta
report-alpha = alfa
report-low-beta = beta baja
report-high-beta = beta alta
report-full = Las { $most } consolas están en uso. Espera a que quede una libre o pide al profe que libere un nombre.
report-no-results = no hay resultados que mostrar; elige otro juego, grupo o fecha
report-no-hotspot = Sin punto de acceso
report-no-hotspot-body = La radio de esta Pi no lo ha creado. Apaga y enciende, o usa un rúter.
report-set-up-hotspot = el punto de acceso es on u off
