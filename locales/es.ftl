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
sentences = { $list } { $next }
in-file = { $what } en { $file }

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
play-as-name = Juega { $name }
other-player = Otro jugador
other-game = Otro juego
options = Opciones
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
setting-music = Música
setting-music-hint = En la tele y el navegador
setting-effects = Efectos
setting-effects-hint = Notas, clics y letras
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
look-title = Mi animal
look-tagline = Elige un animal y gana sombreros con medallas
look-animal = Animal
look-colour = Color
look-hat = Sombrero
look-cat = Gato
look-bear = Oso
look-rabbit = Conejo
look-owl = Búho
look-frog = Rana
look-robot = Robot
look-fox = Zorro
look-alien = Marciano
look-orange = Naranja
look-cyan = Celeste
look-pink = Rosa
look-green = Verde
look-yellow = Amarillo
look-violet = Violeta
look-mint = Menta
look-red = Rojo
look-indigo = Índigo
look-no-hat = Ninguno
look-cap = Gorra
look-bow = Lazo
look-cone = De fiesta
look-top = Chistera
look-wizard = De mago
look-crown = Corona
look-next-hat = Medallas para otro: { $count }
look-all-hats = Los tienes todos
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
old-record = Antes era { $score }
news-record = { $name } batió tu récord
news-record-in = { $name } batió tu récord en { $game }
medals = Medallas
medals-none = Cada juego tiene tres. Al final ves la próxima meta.
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
medal-earned = ¡{ $medal }!
medal-all = Las tres medallas
medal-new-hat = ¡Sombrero nuevo!
medal-and-hat = ¡{ $medal } y sombrero!
medal-for-score = { $medal } con { $count }
medal-for-wins =
    { $count ->
        [one] { $medal } con una victoria
       *[other] { $medal } con { $count } victorias
    }
medal-for-plays = { $medal } con { $count } sesiones
best-here = Récord aquí: { $score }
scripted = Jugado por un script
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
offer-question = ¿Restaurar del USB?
offer-body =
    { $name }
    Copia: { $day }
offer-yes = Sí
offer-restoring = Restaurando
offer-restoring-body = Deja la memoria conectada. Puede tardar unos minutos.
offer-restored = Puntos recuperados
offer-restored-body = Los jugadores y sus resultados se han restaurado.
offer-failed = No se restauró
offer-failed-body = Nada ha cambiado. Conecta la memoria otra vez, o usa Ajustes en un navegador.

## Every game

paused = Pausa
controller-lost = Mando perdido
link-lost = Pausa: sin red
player-away = Pausa: falta uno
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
nobody-played = Nadie ha jugado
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
memory-blink-mode-form = G y cuatro cifras 0 o 1, como G1111

## N-back

nback-tagline = ¿Has visto ya ese color?
nback-rules =
    La luz central muestra rojo, verde o azul, una y otra vez. Pulsa cuando sea el mismo color que N colores atrás. En el nivel 2, rojo, azul, rojo es un acierto.
    Duelo: el jugador 1 tiene A y el jugador 2 tiene B. El jugador 1 pulsa para empezar y luego una vez por nivel; el jugador 2 acepta. Después pulsan los dos cuando estén listos.
    El primero en pulsar en un acierto gana un punto. Pulsar en otro color resta uno. Se gana con cuatro de ventaja.
    Solo: pulsa A en cada acierto. Con un 80 % subes de nivel; tres rondas por debajo del 50 % te bajan.
    Doble: se enciende una casilla y se dice una letra. Pulsa A si la casilla es la de N pasos atrás, y B si lo es la letra.
    Estricto: el doble según el estudio de 2008. Con un 90 % subes; por debajo del 75 % bajas.
    Ventaja: un duelo en el que cada uno tiene su nivel, y el más lento sale con ventaja.
nback-duel = Duelo
nback-duel-hint = Tira y afloja para dos
nback-solo = Solo
nback-solo-hint = El nivel se adapta a ti
nback-dual = Doble
nback-dual-hint = Casillas y letras a la vez
nback-jaeggi = Estricto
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
dual-score = Puntos
percent-right = { $percent }% bien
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
span-title = Amplitud

## Calm

calm-tagline = Haz salir el sol con una diadema
calm-rules =
    Ponte una diadema EEG y no te muevas. Mientras lo haces bien, sale el sol, las luces brillan y el sonido sube.
    Sigue el estado que calibraste, o una banda de tu EEG comparada con tus primeros veinte segundos. La meta se adapta y siempre se puede alcanzar. Parpadear o apretar los dientes no da nada.
    Al final ves qué ha cambiado desde tus primeros veinte segundos. No hay récord. Es un juego: no mide ni trata nada.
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
calm-missing = Sin señal
calm-simulated = { $target }, simulado
calm-rose = Ha subido
calm-fell = Ha bajado
calm-unchanged = Sin cambio claro
calm-too-little = Muy poca señal
calm-at-first = Referencia
calm-afterwards = Después
calm-change = Cambio
calm-clean = Señal limpia: { $percent }%
calm-title = Calma

## Party and Today

playlist-next = Ahora: { $part }
playlist-goal-reached = ¡Meta lograda!
party-tagline = Varios juegos, cada uno a su nivel
party-rules =
    Rápida: de dos a cuatro juegan siete juegos rápidos a la vez, cada uno en su nivel. Cada juego vale tu porcentaje de aciertos, y la final cuenta doble. Si faltan mandos o móviles, hay carreras con A y B, y turnos cortos.
    Corta y Larga: cada uno juega a un juego de memoria, con una meta algo mayor que su marca habitual, y al N-back en su nivel. Cada turno vale hasta 100 puntos.
    Luego todos juegan a la eliminación de Simon, por hasta 50 más. También deshace un empate.
    Pasaos un mando, o pulsa B en tu mando o tu móvil para tomar asiento.
party-short = Corta
party-short-hint = Tres juegos
party-long = Larga
party-long-hint = Cinco juegos
party-quick = Rápida
party-quick-hint = Todos juegan a la vez
party-seats = Tomad asiento o compartid
party-race = A: { $name }, B: { $other }
party-leader = Gana { $name }
party-finale = Final: ¡doble!
party-points =
    { $count ->
        [one] { $count } punto
       *[other] { $count } puntos
    }
party-turn = { $name } juega a { $game }
party-turn-with-goal = { $name }, { $game } hasta { $goal }
today-tagline = Unos diez minutos, a tus niveles
today-rules =
    Unos diez minutos de N-back, otros juegos de memoria y juegos rápidos, en una mezcla nueva cada vez. Al final ves cada resultado junto a tu marca habitual.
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
party-title = Fiesta
today-title = Hoy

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
cartridge-human-jump = Arriba y abajo esquivan
cartridge-quick-sums = Verde: bien, rojo: mal
cartridge-star-guard = Apunta y dispara con A

## Arcade

arcade-tagline = Snake, Pong y tus juegos en Lua
arcade-rules =
    Juegos pequeños escritos en Lua. La línea bajo cada uno dice cómo se juega.
    Entre varios, cada mando o móvil toma asiento con B, y A empieza.
    Cámbialos o escribe los tuyos en el Taller del navegador.
arcade-choices = { $list }, { $next }
arcade-players = para { $count }
arcade-players-hint = Un mando o móvil cada uno
arcade-mode-hint = Cada uno con sus récords
arcade-headset = Se juega con diadema
quick-title = Juegos rápidos
quick-tagline = Doce juegos cortos, a tu nivel
quick-rules =
    Doce juegos de medio minuto. Mira la mano antes de empezar, y responde con las teclas antes de que se acabe la barra.
    Cada acierto hace la siguiente pregunta algo más difícil, y un fallo la hace más fácil, así que aciertas unas cuatro de cinco.
    A solas, una pregunta difícil vale más, y un fallo resta puntos. Con siete de diez ganas.
    Con un mando o un móvil cada uno, juegan hasta cuatro a la vez, y gana el mejor porcentaje de aciertos.
quick-usual = Normal
quick-usual-hint = Cerca de medio minuto
quick-short = Corto
quick-short-hint = Veinte segundos
quick-race = Carrera
quick-race-hint = Para dos, con A y B
challenge-title = Reto del día
challenge-tagline = Un juego nuevo cada día, igual para todos
challenge-rules =
    Cada día tiene uno de los juegos rápidos. Todos empiezan en el primer nivel, con las mismas preguntas.
    Inténtalo cuantas veces quieras. Cuenta tu mejor resultado del día.
    Una consola que no sabe la fecha mantiene el mismo reto, hasta que la abras en un navegador.
measure-accuracy = Respuestas correctas
measure-accuracy-about = La proporción de ensayos de un cartucho con respuesta correcta.
measure-answer-about = La mediana de las respuestas correctas. Los botones inalámbricos son más lentos y tienen su propia línea.
measure-figure = Medida propia del cartucho
measure-figure-about = La primera cifra que el cartucho da con measure(). La exportación las trae todas, con su nombre.
# A cartridge's own words. Put your language's code between the quotes.
in-each-language =
    { "es" ->
       *[en] { $en }
        [de] { $de }
        [es] { $es }
        [fr] { $fr }
    }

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
assign-up = cruceta arriba
assign-right = cruceta derecha
assign-down = cruceta abajo
assign-left = cruceta izquierda
assign-bottom-button = botón de abajo
assign-right-button = botón derecho
assign-left-button = botón izquierdo
assign-top-button = botón de arriba
device-ready = { $name } está listo.
headset-paired = { $name } está vinculada. Póntela y elígela en Dispositivos para ajustarla.
device-turned-away = Se ha rechazado { $name }.
device-forgotten = Se ha olvidado { $name }.
gamepad-knows-buttons = { $name } ya tiene sus botones.
gamepad-busy = Hay una partida en curso o se está configurando otro mando. Termina primero.
gamepad-away = Ese mando no está conectado. Enciéndelo y repite.
assign-start = Start
devices-too-many-commands = Hay demasiadas órdenes en espera. Repite en un momento.
devices-not-in-use = Ese tipo de aparato no está en uso. Revisa la configuración.
devices-interrupted = Se interrumpió en la consola. Repite.
devices-root-only = el servicio en marcha tiene la radio y solo obedece a root; use sudo

script-message = Mensaje
script-added-players = añadidos como jugadores nuevos: { $names }; si es un error, use `mindcade players remove`
script-muted = el sonido de la consola está apagado; actívelo en Ajustes para oír los tonos
script-no-screen = ninguna pantalla muestra la consola; conecte una o abra la consola en un navegador
script-not-allowed = la consola en marcha solo acepta scripts de root y de su propia cuenta; use sudo
script-game-under-way = hay una partida en curso; repita cuando haya terminado o se haya abandonado
script-calibrating = se está calibrando una diadema; repita después
script-private-page = hay una página privada abierta en la consola; repita cuando se cierre
script-class-paused = la clase está en pausa; repita cuando se reanude
script-name-held = un dispositivo tiene el nombre de este jugador, así que ningún script puede pulsar por él; libere el nombre en la página Clase
script-unknown-player = no hay ningún jugador llamado { $name }; añádalo con `mindcade players add`
script-bad-pitch = ese tono no se puede tocar; indique uno de { $min } a { $max } Hz
script-bad-length = esa duración está fuera de los límites; indique una de 1 ms a { $seconds } s
script-bad-message = ese mensaje no se puede mostrar; indique de 1 a { $max } caracteres, sin códigos de control
script-too-many = demasiados scripts usan la consola a la vez; ejecute menos y repita
script-stopped = la consola se ha detenido; iníciela y repita

## Wired parts

lcd-see-screen = Mira la pantalla
lcd-start = A: empezar
lcd-duel-level = A: +1  B: vale
lcd-duel-both = Pulsad A y B
shortfall = Aquí no se puede
shortfall-picture = Este juego necesita un OLED, una tele o un navegador.
shortfall-centre = Este juego necesita una luz central de color, un OLED, una tele o un navegador.
shortfall-one-colour = Los LED simples no pueden ser todos de un color. Elige colores distintos.
wiring-learn = Detectar cables
wiring-question = ¿Detectar cables?
wiring-question-body =
    Pulsarás cada
    botón por turno
wiring-press = Pulsa { $button }
wiring-button-body = Si no tienes ese botón, espera.
wiring-player = jugador { $number }
wiring-menu = menú
wiring-light = Luz { $number } de { $count }
wiring-light-body = Pulsa el botón que tiene luz. Si no hay ninguno, espera.
wiring-light-body-or-menu = Pulsa el botón que tiene luz. Si no hay ninguno, espera. Menú lo salta.
wiring-save-body = Así se guarda. Botones: { $buttons }. Luces: { $lights }.
wiring-no-button-body = Falta un botón: { $colour }. Guarda igualmente, o espera.
wiring-no-light-body = Falta una luz: { $colour }. Guarda igualmente, o espera.
wiring-saved = Guardado
wiring-saved-body = La consola ya usa este cableado.
wiring-not-saved = Sin guardar
wiring-unconfirmed = Nadie lo confirmó, así que todo sigue igual.
wiring-no-buttons = No llegó ninguna pulsación. Cada botón debe unir un pin a masa.
wiring-failed = Algo ha fallado. El registro dice qué.
wiring-lent = El doctor tiene las piezas. Prueba cuando acabe.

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
still-calibrated = Sigue calibrada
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
electrode-left-ear = oreja izq.
electrode-right-ear = oreja der.
electrode-left-forehead = frente izq.
electrode-right-forehead = frente der.
contact-flat = sin señal
contact-loose = suelto
contact-noisy = con ruido
loss-bad-fit = Revisa el ajuste
loss-noise = Relaja la mandíbula
loss-silence = Ya no envía nada
loss-disconnected = Está fuera de alcance
loss-unknown = No hay señal
loss-uncalibrated = Calíbrala en Dispositivos
calibration-too-little = Menos de { $seconds } segundos limpios ({ $state }). No te muevas durante al menos 30.
calibration-tense = Los músculos se tensaron mucho al concentrarte. Relaja mandíbula y frente, y repite.
calibration-lagging = La señal llega unos { $seconds } segundos tarde. Acércate o usa otra conexión.
recentre-fit-changed = El electrodo { $electrode } ha cambiado demasiado. Ajústalo o calibra de nuevo.
recentre-too-little = El reposo tuvo demasiado ruido. No te muevas { $seconds } segundos y repite.
lsl-none = No responde ningún flujo EEG. Inícialo en esta red.
lsl-other-names = Ningún flujo se llama { $name }, solo { $streams }. Cambia lsl en [headset].
lsl-several = Responden varios flujos. Elige uno en Dispositivos: { $streams }.
lsl-chosen-away = El flujo elegido no responde. Inícialo, o elige otro en Dispositivos.
lsl-wrong-rate = El flujo dice { $stated } Hz, pero trae unos { $real }. Envía EEG en bruto, a su ritmo real.
lsl-stopped = El flujo se ha detenido. Inícialo de nuevo.
osc-waiting = En Mind Monitor, envía OSC a { $address }, puerto { $port }.
calibration-failed = El entrenamiento ha fallado. Inténtalo otra vez.
calibration-dropped-out = La diadema se ha desconectado. Repite cuando vuelva.
calibration-patchy = Faltó casi toda la señal. Acércate y repite.
calibration-too-small = La señal es demasiado pequeña para ser EEG. Envíala en microvoltios.
headset-none = No hay diadema. Añade una en Dispositivos.
headset-gone = Esa diadema ya no está. Elige otra.
headset-off = La diadema no envía nada. Enciéndela primero.
headset-silent = No envía nada. Comprueba que está encendida, cargada y cerca.
headset-in-use = No responde. Enciéndela y cierra las apps que la usen.
headset-battery = No responde. Enciéndela y revisa la pila.
headset-hung-up = Ha cortado la conexión. Comprueba que está encendida y cerca.
headset-refused = Ha rechazado la consola. Elige Volver a vincular.
recording-needs-player = Solo se graba el EEG bruto de un jugador con nombre. Elige uno.
calibration-in-game = Hay una partida en curso. Sal de ella y luego calibra.
calibration-exists = Este jugador ya está calibrado. Calibra de nuevo y acepta sustituirlo.
calibration-other-wearer = Ahora otra persona tiene la diadema. Mira quién está elegido y repite.
eeg-file-ended = La grabación ha terminado.
electrode-forehead = frente
electrode-with-label = { $name } ({ $label })
calibration-electrode-fault = Sensor { $electrode }: { $problem }.
calibration-bad-electrodes = { $faults } Ponlo sobre la piel, no te muevas y repite.
calibration-of-neutral = neutro
calibration-of-attention = atención
calibration-not-saved = Funciona, pero no se guardó: { $detail }. Revisa el disco.
calibration-none-to-keep = No hay calibración que guardar. Calibra de nuevo.
lsl-cannot-search = No se puede buscar: { $detail }. Revisa la red.
lsl-unusable = El flujo no sirve: { $cause }.
lsl-format = sus valores no se pueden leer; envía float32
lsl-protocol = no habla LSL 1.10; actualiza su liblsl
montage-channels = tiene { $count } canales de EEG; hacen falta de 2 a 32
montage-rate = tiene unas { $rate } muestras por segundo, y el EEG en bruto necesita de 125 a 1000; graba o exporta con esa frecuencia
montage-lacks = no tiene columna para { $channel }; usa siempre la misma diadema
montage-other-rate = tiene unas { $rate } muestras por segundo en vez de { $needed }; usa siempre la misma diadema
osc-cannot-listen = El puerto { $port } no sirve: { $detail }. Elige otro como osc en [headset].
serial-forbidden = No se puede abrir { $device }. Añade este usuario al grupo dialout.
serial-missing = No se puede abrir { $device }. Conéctalo o cambia serial en [headset].
serial-cannot-write = No se puede escribir en el receptor. Da permiso a este usuario.
eeg-file-unusable = No se puede reproducir { $file }: { $cause }.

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
join-stay-short = Si Android no ve Internet, mantén la conexión.
join-stay = Si Android dice que esta red no tiene Internet, elige conectarte de todos modos o mantener la conexión.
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
page-stalled = Esperando a la consola…
page-socket-relayed = La página se ha cargado, pero su enlace en directo con la consola está bloqueado. En un iPhone o iPad, el Relay privado de iCloud hace eso con las direcciones numéricas.
page-open-by-name = Abrir mejor { $address }
page-socket-blocked = La página se ha cargado, pero su enlace en directo con la consola está bloqueado. Desactiva cualquier VPN, proxy o Relay privado de iCloud en esta red.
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
scope-shared = El EEG está saliendo de esta consola, por LSL, OSC o MQTT.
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
band-theta = theta
band-alpha = alfa
band-low-beta = beta baja
band-high-beta = beta alta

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
bench-busy-recording = una grabación de EEG
bench-busy-game = una partida
bench-busy-calibration = la calibración de una diadema
bench-unknown-request = la consola no conoce esa petición; recarga la página
bench-new-lua = Juego nuevo en Lua
bench-remix = Remezclar
bench-remix-about = Elige un juego para cambiarlo. Tendrás tu propia copia, y el juego se queda como está.
bench-open-file = Abrir un archivo
bench-not-a-cartridge = { $name } no es un cartucho. Elige la imagen de un cartucho, o un archivo .lua o .cart.
bench-install-file = ¿Instalar { $name } en la consola?
bench-not-now = Ahora no
bench-installed-lua = Instalado como { $name }. Ya está en el menú de Arcade.
bench-save-picture = Guardar como imagen
bench-run-in-room = Ejecutar en la sala
bench-running-in-room = Ya está en marcha en la consola de la sala.
bench-rerun = Ejecutar con cada cambio
bench-lua-state = Fotograma { $frame }, { $phase }
bench-variables = Variables
bench-code = Código
bench-map = Mapa
bench-sounds = Sonidos
bench-help = Ayuda
bench-completions = Sugerencias
bench-help-line = Pon el cursor en una función para ver qué hace.
bench-primer = La consola llama a tu update() treinta veces por segundo, y después a tu draw(). La pantalla mide 320 de ancho y 180 de alto, y 0, 0 es la esquina de arriba a la izquierda. Puedes omitir lo que lleva una ?.
bench-find = Buscar una función
bench-none-found = Ninguna función coincide.
bench-insert = Insertar
bench-new-sprite = Sprite nuevo
bench-new-map = Mapa nuevo
bench-new-sound = Sonido nuevo
bench-block-name = Nombre
bench-bad-name = Elige un nombre que esté libre, solo con letras de la a a la z, cifras, _ y -.
bench-copy = Duplicar
bench-delete = Borrar
bench-usage = En tu código:
bench-broken-block = Aquí hay un error. Corrígelo en Código, a partir de la línea { $line }.
bench-pencil = Lápiz
bench-fill = Rellenar
bench-scroll = Desplazar
bench-eraser = Goma
bench-empty = vacío
bench-shadow = { $colour }, más oscuro
bench-colours = Colores
bench-tiles = Casillas
bench-letter = Otra letra
bench-width = Ancho
bench-height = Alto
bench-cell = Columna { $column }, fila { $row }: { $what }
bench-paint-keys = Las flechas mueven, y la barra espaciadora pinta.
bench-listen = Escuchar
bench-voice = Voz
bench-note = Nota
bench-pitch = Tono
bench-rest = silencio
bench-length = Milisegundos
bench-add-note = Añadir una nota
bench-remove-note = Quitar la nota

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
measure-memory-span = Amplitud de memoria
measure-memory-span-about = La secuencia más larga repetida.
measure-level = Nivel de N-back
measure-level-about = Cuántos pasos hacia atrás.
measure-d-prime = d′ de N-back
measure-d-prime-about = Cuánto se distinguen las coincidencias del resto: 0 es azar y 3 es casi perfecto.
measure-reaction = Tiempo de reacción
measure-reaction-about = La mediana en las coincidencias. Los botones inalámbricos son más lentos y tienen su propia línea.
measure-place-d-prime = d′ del N-back doble: casillas
measure-letter-d-prime = d′ del N-back doble: letras
measure-place-reaction = Tiempo de reacción: casillas
measure-letter-reaction = Tiempo de reacción: letras
measure-stream-about = Solo en esta serie del N-back doble.
measure-total = Puntuación total de Corsi
measure-total-about = La amplitud por el número de aciertos.
measure-above = Tiempo sobre la referencia
measure-above-about = Qué parte de la señal limpia de una sesión superó su referencia. Solo por azar, es cerca de la mitad.
measure-change = Cambio sobre la referencia
measure-change-about = Cuánto quedó el nivel habitual de una sesión por encima o por debajo del de sus primeros veinte segundos, en una escala de 0 a 100.
measure-clean = Señal limpia
measure-clean-about = Qué parte de una partida tuvo una señal útil de la diadema.
measure-share = Proporción de atención
measure-share-about = Qué parte de una partida la diadema consideró atenta.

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
import-group-then = Unido a
import-no-groups = No se encontraron grupos.
import-no-ids = No se encontraron ids escolares.
import-lack-group =
    { $count ->
        [one] La lista no indica el grupo de { $count } alumno.
       *[other] La lista no indica el grupo de { $count } alumnos.
    }
import-lack-id =
    { $count ->
        [one] La lista no indica el id de { $count } alumno.
       *[other] La lista no indica el id de { $count } alumnos.
    }
import-other-groups =
    { $count ->
        [one] La columna { $columns } podría contener grupos, pero no se lee.
       *[other] Las columnas { $columns } podrían contener grupos, pero no se leen.
    }
import-other-names =
    { $count ->
        [one] La columna { $columns } podría contener nombres, pero no se lee.
       *[other] Las columnas { $columns } podrían contener nombres, pero no se leen.
    }
import-other-ids =
    { $count ->
        [one] La columna { $columns } podría contener ids, pero no se lee.
       *[other] Las columnas { $columns } podrían contener ids, pero no se leen.
    }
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
update-title = Versión
update-running = Esto es Mindcade { $version }.
update-note = Una actualización es un archivo cuyo nombre termina en .raucb. La consola comprueba su firma, espera a que acabe la partida y se reinicia. Los puntos se conservan.
update-choose = Instalar una actualización…
update-question = ¿Instalar esta actualización?
update-question-body = Deja esta página abierta hasta que se haya enviado { $file }. Si la nueva versión no arranca, esta vuelve sola.
update-install = Instalar
update-last = La última actualización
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
backup-never-left = Ninguna copia ha salido nunca de esta tarjeta.
backup-left-stick = La última copia salió de esta tarjeta a la memoria { $name }: { $when }.
backup-left-download = La última copia salió de esta tarjeta como descarga: { $when }.
stick-title = Memoria USB
stick-note = Elige una memoria y la copia diaria irá también allí. Nunca se escribe en ninguna otra.
stick-chosen = La copia diaria va también a { $name }, siempre que esté conectada.
stick-problem = Problema
stick-none = No hay ninguna memoria conectada.
stick-size = { $size } GB
stick-use = Usar para copias
stick-question = ¿Guardar las copias en { $name }?
stick-warning = Quien tenga la memoria podrá leer los nombres y resultados de todos. Los archivos que ya tiene no se tocan.
stick-back-up = Copiar ahora
stick-writing = Escribiendo en la memoria…
stick-written = La copia está en la memoria. Ya puedes retirarla.
stick-nothing-yet = La memoria está elegida. Aún no hay nada que copiar.
stick-forget = Olvidar { $name }
stick-search = Buscar copias
stick-no-backups = No hay copias en esta memoria.
stick-offer = Puedes restaurar la copia más reciente de cada consola que haya usado la memoria.
stick-adopts = A partir de entonces, la copia diaria irá también a esta memoria.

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

## Bluetooth

bluetooth-forbidden = El Bluetooth está desactivado. Pon enabled = true bajo [bluetooth] en la configuración.
bluetooth-no-service = El Bluetooth no funciona. Comprueba que hay un adaptador y que bluez está instalado.
bluetooth-not-allowed = Mindcade no puede usar Bluetooth. Añade su usuario al grupo bluetooth.
bluetooth-no-adapter = No hay adaptador Bluetooth. Conecta uno por USB o usa un cable.
bluetooth-off = El Bluetooth está apagado. Busca un dispositivo para encenderlo.
bluetooth-blocked = El Bluetooth está bloqueado. Revisa el interruptor o ejecuta rfkill unblock bluetooth.
bluetooth-restarting = El Bluetooth se está reiniciando. Espera un momento.
bluetooth-failed = Fallo de Bluetooth ({ $detail }). Repite o reinicia la consola.
pairing-in-play = Buscar ralentizaría el juego. Páusalo o termínalo primero.
pairing-no-search = Ahora no se puede vincular nada. Empieza una búsqueda.
pairing-busy = Se está vinculando otro dispositivo. Espera y repite.
pairing-gone = Ya no está. Enciéndelo, acércalo y busca de nuevo.
pairing-no-answer = No ha respondido. Acércalo y mantén otra vez su botón de vincular.
pairing-refused = No ha querido vincularse. Mantén su botón de vincular hasta que parpadee y repite.
pairing-wrong-kind = No es el tipo de dispositivo que parecía. Elige otro.
bluetooth-no-such-adapter = Falta el adaptador { $adapter }. Conéctalo o cambia adapter en [bluetooth].
pairing-phone = Un móvil quiso vincularse. Un iPhone necesita un ajuste de BlueZ: mira docs/playing/controllers.md.
bluetooth-simulated = El simulador no tiene Bluetooth. Usa la consola misma.

## Errors in names, the PIN and stored data

store-no-player = no hay ningún jugador llamado { $name }; recargue la página
store-name-taken = ya hay un jugador llamado { $name }; elija otro nombre
store-player-gone = ese jugador ya no existe; recargue la página
store-result-gone = ese resultado ya no existe; recargue la página
store-id-taken = ese identificador es de { $name }; fusione los dos jugadores o corrija antes el del otro
store-same-player = un jugador no se puede fusionar consigo mismo; elija dos jugadores
store-import-changed = los jugadores han cambiado desde que se revisó la lista y no se ha importado nada; revísela de nuevo
store-disk-full = el disco está lleno; libere espacio
store-read-only = la carpeta de datos es de solo lectura o es de otro usuario; revise el disco
store-locked = otro programa bloquea la base de datos; ciérrelo y repita
name-error-empty = un nombre no puede estar vacío; ponga al menos un carácter visible
name-error-too-long = un nombre tiene como máximo { $most } caracteres; acórtelo
name-error-control = un nombre no puede contener el carácter de control { $character }; quítelo
name-error-guest = el nombre Guest se reserva para jugar sin guardar; elija otro
pin-error-digits = un PIN tiene cuatro cifras; escriba exactamente cuatro
pin-error-wrong = ese no es el PIN; si lo ha olvidado, ejecute `mindcade pin clear` en la consola
pin-error-too-many = ha habido demasiados PIN incorrectos; espere un minuto
store-too-new = la base de datos tiene el formato { $format }, demasiado nuevo para esta versión, y no se tocó; actualice Mindcade
store-damaged = la base de datos está dañada; reinicie Mindcade, que la apartará y recuperará su última copia buena
store-moved = la base de datos se movió o se borró entretanto, y nada cambió; inténtelo de nuevo
store-stopped = Mindcade se está deteniendo, y nada cambió; inténtelo cuando vuelva
store-failed = { $cause }; revise el disco y la carpeta de datos
store-file-in-the-way = un archivo ocupa el lugar de la carpeta de datos
store-cannot-open = no se puede abrir la base de datos
file-missing = ese archivo no existe; revise la ruta
file-not-ordinary = no es un archivo normal; dé la ruta de uno
file-too-large = el archivo supera los { $most } KiB; compruebe que es el correcto
file-not-text = no es un archivo de texto; guárdelo como texto plano, en UTF-8
file-unreadable = { $detail }; revise la ruta y sus permisos

## Errors in backups

backup-not-ours = esto no es una copia de Mindcade; elija un archivo de copia
backup-cut-short = esto no es una copia de Mindcade, o está incompleta; elija un archivo completo
backup-damaged = la copia está dañada ({ $detail }); cópiela de nuevo o use otra
backup-newer = la copia es de una versión más nueva; actualice Mindcade
backup-gone = esa copia ya no existe; recargue la página
restore-gone = esa restauración ya está hecha o ha esperado demasiado; elija otra vez la copia
restore-game-in-room = hay una partida en curso en la consola de la sala; salga de ella y repita
restore-players-in-game = siguen en una partida: { $names }; espere o libere sus nombres y repita
backup-during-restore = hay una restauración sin terminar; haga la copia después
backup-cannot-read = no se puede leer { $file }: { $detail }; revise sus permisos
backup-too-many-files = una copia admite menos de { $most } archivos y { $size } MiB de nombres; saque algunos de la carpeta de datos
backup-over-files = tiene más de { $most } archivos
backup-stray-file = { $file } no le pertenece
backup-lost-file = le falta { $file }
backup-bad-database = su base de datos no pasa las comprobaciones
backup-bad-checksum = uno de sus archivos falla la suma de control
restore-mount-point = { $folder } está en un disco aparte; desmóntelo e inténtelo de nuevo
restore-not-empty = entretanto se ha añadido un jugador, y no se restauró nada; restaure desde Ajustes en un navegador
stick-wrong-format = la memoria tiene formato { $format }; copie sus archivos a otro sitio y formatéela como exFAT o FAT32
stick-no-format = la memoria no tiene formato; formatéela como exFAT o FAT32
stick-absent = no está conectada; conéctela o elija otra memoria
stick-not-the-same = a la memoria conectada le falta la carpeta de esta consola; si es la correcta, elíjala de nuevo
stick-gone = la memoria se ha retirado; conéctela y repita
stick-full = la memoria está llena; libere espacio en ella o elija otra
stick-read-only = la memoria está protegida contra escritura; mueva su interruptor o elija otra
stick-in-use = otro programa tiene montada la memoria; desmóntela y repita
stick-hung = la memoria no responde; retírela y vuelva a conectarla
stick-cannot-mount = la memoria no se puede abrir; repárela en un ordenador o elija otra
stick-failed = la memoria ha fallado ({ $detail }); vuelva a conectarla, repárela en un ordenador o elija otra
stick-switched-off = las memorias USB están desactivadas aquí; ejecute `sudo systemctl enable --now mindcade-stick.socket`
stick-root-only = solo root y el servicio pueden usar una memoria; use sudo

## Errors in a class list

class-list-rows = tiene más de { $most } filas; divídalo o compruebe que es el archivo correcto
class-list-no-column = ninguna columna parece de nombres; elija la correcta
class-list-no-names = no contiene nombres; ponga un jugador en cada fila
class-list-xls = es un libro .xls o tiene contraseña; guárdelo como .xlsx o CSV
class-list-not-text = no es un libro ni texto plano; guárdelo como CSV o .xlsx
class-list-broken = no es un libro .xlsx u .ods completo ({ $detail }); guárdelo como CSV
class-list-too-large = este libro es demasiado grande; copie los nombres a uno nuevo o guárdelo como CSV
class-list-no-reader = ahora no se pueden leer libros ({ $detail }); inténtelo de nuevo o guárdelo como CSV
row-title = es un título
row-remark = es un comentario
row-label = es un rótulo
row-nobody = no nombra a nadie
row-continued = continúa la fila anterior
row-teacher = es un docente o un organizador
row-lacking = le falta lo que tienen las filas de los alumnos
row-namesake = la línea { $line } tiene el mismo nombre; si son dos personas, distíngalas
row-lost-letters = parece que faltan letras
row-unlike = no parece un nombre
row-half = es solo medio nombre
row-player = ya hay un jugador con este nombre; si es otra persona, añada una inicial
row-above = este nombre también está más arriba; si son dos personas, añada una inicial
row-id-repeated = otra fila tiene el mismo identificador; corrija una o importe sin los identificadores
row-id-stored-twice = los jugadores { $name } y { $other } tienen el mismo identificador; fusiónelos o corrija el de uno
row-id-of-other = este identificador es de { $name }; si es el mismo alumno, cámbiele antes el nombre, y si no, importe sin los identificadores
row-name-kept = otro jugador tiene este nombre, así que este sigue siendo { $name }
row-other-id = el jugador con este nombre tiene el identificador { $id }; si es otra persona, añada una inicial, y si no, corrija el identificador
class-list-wide = la línea { $line } tiene { $most } columnas o más; ponga un jugador en cada fila
class-list-columns = sus columnas van de 1 a { $width }; elija entre ellas
class-list-empty-line = la línea { $line } está vacía; elija la de los encabezados, o 0 si no hay
class-list-encoding = ninguna codificación se llama { $name }; pruebe utf-8, windows-1250, windows-1252 o shift_jis
class-list-sheet = no hay ninguna hoja llamada { $name }; elija entre { $sheets }

## Refused requests

recording-gone = esa grabación ya no existe; recarga la página
replay-gone = esa repetición ya no existe; elija una partida posterior
code-wrong = Ese no es el código. Mire la página Navegador de la consola.
code-too-many = Demasiados códigos incorrectos. Espere un minuto y repita.
game-under-way = hay una partida en curso; salga de ella y repita
needs-pin = hace falta el PIN; escríbalo o pregunte a quien se encarga de la consola
needs-first-pin = una lista de clase se protege con un PIN; elija uno primero
needs-console-pin = una lista de clase se protege con un PIN; póngalo con `mindcade pin set` o en los Ajustes de la propia consola
needs-code = hace falta el código; está en la página Navegador de la consola
sharing-elsewhere = quién puede unirse se decide en el equipo de la consola; cámbielo allí o en la configuración
request-interrupted = la conexión se ha cortado; repita
request-too-large = el archivo supera los { $most } MiB; compruebe que es el correcto
consoles-full = Las { $most } consolas están en uso. Espera a que quede una libre o pide al profe que libere un nombre.
results-none-to-show = no hay resultados que mostrar; elige otro juego, grupo o fecha
request-failed = algo salió mal ({ $detail })
request-no-route = esa ruta no existe; revise la dirección
request-unknown = la consola no conoce esa petición ({ $detail }); recargue la página
request-no-setting = ese ajuste no existe; recargue la página
request-no-edf = no se puede hacer un EDF de { $name }: { $cause }
request-too-many-streams = Hay demasiados navegadores conectados; cierre uno e inténtelo de nuevo.
game-unknown = no hay ningún juego { $name }; use { $known }
option-unknown = { $key }= no se aplica aquí; use { $known }
option-bad-value = { $key } no puede ser { $value }; use { $allowed }

## Bulletins of the SD image

wifi-none = Sin wifi
wifi-no-adapter = Esta Pi no tiene un adaptador wifi que funcione. Se puede jugar sin él, o usar un cable.
wifi-no-address = Se ha unido a la red, pero no da dirección. Reinicia el router.
wifi-wrong-password = La contraseña es incorrecta. Escríbela de nuevo en su archivo, en la tarjeta.
wifi-cannot-join = No puede unirse. Revisa el router, y el nombre, la contraseña y el país en la tarjeta.
wifi-wrong-login = Acceso rechazado. Revisa identity y password en wpa_supplicant.conf.
wifi-wrong-server = El certificado del servidor no es el de wpa_supplicant.conf. No se envió la contraseña.
wifi-no-wpa3 = Este chip wifi no admite WPA3. Permite también WPA2, en el router y en la tarjeta.
power-off = Al apagar
power-off-body = Esta Pi sigue con corriente al apagarse. Desenchúfala cuando la pantalla esté negra.
safe-mode = Modo seguro
safe-mode-body = Tus unidades no se cargan. Para volver a usarlas, quita safe_mode = on de mindcade.txt.
own-units-failed = Unidades omitidas
own-units-failed-body = Con las tuyas no arrancó { $unit }. Corrige { $file } y reinicia.
own-units-failed-remedy = Mientras tanto, safe_mode = on en mindcade.txt arranca sin ellas.
card-damaged = Tarjeta dañada
card-damaged-body = Sus puntos no se pueden leer y no se tocan. Puedes jugar, pero no se guarda nada.
update-undone = Versión anterior
update-undone-body = La versión { $version } no arrancó y ha vuelto la anterior. Los puntos se conservan.
update-restart-later = Reinicio tras esta partida
hotspot-failed = Sin punto de acceso
hotspot-failed-body = La radio de esta Pi no lo ha creado. Apaga y enciende, o usa un rúter.
wifi-no-firmware = El chip wifi necesita un firmware que no podemos incluir. Los juegos van sin él. Mira el manual.
update-receiving = Recibiendo versión
update-checking = Comprobando versión
update-progress = Actualizando { $percent }
update-restarting = Reiniciando
update-on-trial = La versión { $version } está a prueba. Si arranca bien, se queda; si no, vuelve la anterior.
update-kept = La versión { $version } arrancó bien y se queda.
update-under-way = hay otra actualización en curso; espera a que termine
update-still-on-trial = esta versión sigue a prueba; inténtalo de nuevo en un minuto
update-boot-files-on-trial = los nuevos archivos de arranque siguen a prueba; inténtalo de nuevo en un minuto
update-waiting = otra versión espera para arrancar; reinicia primero
update-interrupted = la actualización se cortó antes de instalarse; envíala de nuevo
update-not-a-bundle = ese archivo no es una actualización; elige el que termina en .raucb
update-no-room = la actualización no cabe en la memoria libre; reinicia la consola e inténtalo de nuevo
update-damaged = la actualización no tiene firma, está alterada o incompleta, y no se instaló; descárgala o cópiala de nuevo
update-other-device = la actualización es para otro tipo de aparato y no se instaló; usa una de Mindcade
update-other-key = la actualización está firmada con otra clave y no se instaló; si la compilaste tú, copia image/keys/certificate.pem a la tarjeta
update-key-private = la tarjeta tiene una clave privada que cualquiera podría copiar; bórrala y pon allí solo image/keys/certificate.pem
update-key-unreadable = certificate.pem de la tarjeta no se puede leer como certificado; copia allí de nuevo image/keys/certificate.pem
update-key-for-wifi = el certificado de la tarjeta es el del wifi y no vale para actualizar; para tu propia compilación, pon image/keys/certificate.pem en una carpeta keys de la tarjeta
update-older = la versión { $version } es anterior a la actual y no se instaló; para volver atrás hace falta SSH
update-not-written = no se pudo escribir la actualización, así que sigue la versión actual; journalctl -u rauc da la causa
update-not-offered = esta consola no acepta actualizaciones desde un navegador; instala un paquete más nuevo o usa SSH
boot-files-updating = Actualizando el arranque
boot-files-not-updated = Arranque sin cambios
boot-files-no-room = La tarjeta no tiene sitio seguro. Los puntos se conservan. Haz una copia y regrábala.
boot-files-not-written = No se pudieron escribir y quedan los anteriores. Se reintenta en el próximo arranque.
boot-files-undone = Arranque revertido
boot-files-undone-body = Los nuevos no arrancaron y han vuelto los anteriores. Los puntos se conservan.

## Mistakes in the SD image's set-up

set-up-mistake = Error de ajuste
set-up-line = { $file }, línea { $line }: { $cause }.
set-up-unknown = ese ajuste no existe; revisa cómo se escribe
set-up-form = escribe un nombre, = y un valor en una línea
set-up-zone = pon una zona horaria como Europe/Madrid
set-up-password = una contraseña wifi tiene de 8 a 63 caracteres
set-up-hostname = el nombre de equipo solo admite letras, cifras y guiones
set-up-language = indica un idioma de los que cita el archivo, como es
set-up-hotspot = el punto de acceso es on u off
set-up-safe-mode = safe_mode es on u off
set-up-user = el usuario solo lleva letras y cifras
set-up-ssh-key = una clave SSH es toda la línea de un archivo .pub
set-up-wifi-name = un nombre de wifi tiene 32 letras como mucho
set-up-country = da el país con dos letras, como ES
set-up-one-network = las demás redes van en wpa_supplicant.conf
set-up-twice = un ajuste está repetido y vale el último
set-up-hash = el # es parte del valor; si no, escríbelo de nuevo entre comillas
set-up-login = un usuario va en wpa_supplicant.conf. Aquí se borra su clave
set-up-supplicant-says = wpa_supplicant: { $detail }
set-up-braces = una red se abre y se cierra con llaves, cada una en su línea
set-up-quote = termina la línea con las comillas de cierre
set-up-open-with-psk = NONE es para una red abierta; quítalo, o quita el psk
set-up-forbidden = la consola no permite este ajuste; quítalo
set-up-long-line = una línea tiene { $most } letras como mucho
set-up-many-networks = pon { $most } redes como mucho
set-up-no-ssid = pon el nombre de esta red en ssid
set-up-no-secret = esta red necesita psk, o identity y password
set-up-type-again = esta contraseña se borró; escríbela de nuevo
set-up-eap = usa PEAP, TTLS o TLS, que revisan un certificado
set-up-no-server = falta el certificado (ca_cert) o nombre (domain_match) del servidor
set-up-public-root = un certificado público necesita también domain_match
set-up-no-file = pon ese certificado o clave junto a este archivo
set-up-not-certificate = debe ser un certificado o una clave de menos de { $most } KiB
set-up-no-network = { $file } no tiene ninguna red. Añade una o borra el archivo.
set-up-password-kept = { $file }: no se usa ninguna red y aún tiene una contraseña. Corrígelo o bórralo.
set-up-key-only = { $file }: SSH solo va con clave. Pon la tuya en mindcade.txt.
set-up-no-passwords = { $file } se borró: aquí no se entra con contraseña. Pon una clave SSH en mindcade.txt.
set-up-rich-text = { $file } no se lee y sus contraseñas se borran. Cámbialo por texto plano.
set-up-rename = { $file } no se lee. Llámalo { $name }.
set-up-overridden = { $file } difiere de su copia en: { $settings }. Deja solo uno.
set-up-no-wifi-name = { $file } tiene contraseña de wifi, pero no nombre.
set-up-unreadable = { $file } no se puede leer ({ $detail }). Guárdalo de nuevo.
set-up-not-text = { $file } no se lee. Guárdalo como texto plano, de menos de { $most } KiB.
set-up-was-wiped = { $file }: su contraseña de wifi se borró. Escríbela en mindcade.txt.
set-up-not-stored = Los ajustes no se guardaron ({ $detail }). Revisa la tarjeta.
set-up-read-only = La tarjeta es de solo lectura y su contraseña de wifi no se borra. Revísala.
set-up-not-wiped = La contraseña de wifi no se borró ({ $detail }). Revisa la tarjeta.
imager-mistake = De Imager: { $cause }. Ponlo en mindcade.txt.
imager-key-only = De Imager: SSH solo va con clave. Pon la tuya en mindcade.txt.
imager-no-connect = De Imager: esta consola no tiene Raspberry Pi Connect. Usa SSH.
imager-name-not-text = el nombre de la wifi no es texto UTF-8
imager-other-network = { $file }: aquí solo va wifi WPA2 o abierta. Usa wpa_supplicant.conf.
imager-one-network = { $file }: solo se usa la primera red. Las demás van en wpa_supplicant.conf.
imager-one-user = user-data: la consola solo toma el primer usuario.
imager-overridden = De Imager: no se usa, pues ya está puesto: { $settings }.
imager-hostname = nombre de equipo
imager-time-zone = zona horaria
imager-language = idioma
imager-hotspot = punto de acceso
imager-user = usuario
imager-country = país
imager-wifi = wifi
imager-wifi-password = contraseña de wifi
imager-unsupported = { $file }: la consola no usa { $what }.
imager-some-keys = una parte
imager-more-keys = { $keys } y más
imager-unparsed = { $file }, línea { $line }: { $cause }. Corrígelo o usa mindcade.txt.
imager-commands = { $file }, línea { $line }: la consola no ejecuta órdenes. Usa mindcade.txt.
imager-bad-toml = no es TOML válido
imager-bad-yaml = no es YAML válido
imager-too-deep = está demasiado anidado
imager-key-not-text = una clave debe ser texto simple
imager-too-many-values = hay demasiados valores o alias

## Emotiv headsets

cortex-no-headset = Cortex no ve ninguna diadema. Enciéndela junto al ordenador del Launcher.
cortex-not-approved = Autoriza Mindcade en el EMOTIV Launcher.
cortex-log-in = Inicia sesión en el EMOTIV Launcher.
cortex-cloud-busy = La nube de Emotiv está ocupada. Espera un minuto.
cortex-licence = La licencia de Emotiv no es válida. Revisa tu cuenta de Emotiv.
cortex-offline = Cortex necesita Internet la primera vez. Conecta su ordenador.
cortex-session-lost = Cortex ha perdido la sesión. Cierra otras apps de Emotiv.
cortex-no-commands = Cortex no envía órdenes mentales. Revisa la licencia.
cortex-no-sessions = La licencia de Emotiv no tiene más sesiones. Revisa tu cuenta de Emotiv.
cortex-bad-credentials = Cortex rechaza el identificador o el secreto. Revisa su archivo.
cortex-profile-held = Otra app ocupa el perfil. Ciérrala.
cortex-other-account = Entra en el Launcher con la cuenta dueña de las credenciales.
cortex-refused = Cortex rechazó { $method } con el error { $code }. Reinicia o actualiza el Launcher.
cortex-dropped-out = La diadema se ha cortado. Mira si está encendida y cerca del Launcher.
cortex-restarted = Cortex se ha reiniciado. Espera un momento.
cortex-cannot-connect = Cortex no puede conectar la diadema. Apágala y enciéndela.
cortex-training-stalled = Cortex no terminó el entrenamiento. Reinicia el EMOTIV Launcher.
cortex-poor-signal = Señal muy pobre para Cortex. Moja los sensores, no te muevas y repite.
cortex-silent = Cortex no responde. Reinicia el EMOTIV Launcher.
cortex-hung-up = Cortex ha colgado. Mira si el EMOTIV Launcher está en marcha.
cortex-bad-host = Pon un nombre o una dirección como host en [cortex].
cortex-absent = No hay Cortex en { $host }:{ $port }. Abre el EMOTIV Launcher en el ordenador junto a la diadema.
cortex-untrusted = Cortex no es de confianza ({ $detail }). Revisa ca_file o fingerprint, y la hora.
cortex-no-certificate = { $file } no tiene certificado. Guarda ahí el rootCA.pem de Emotiv.
cortex-unchecked = No se puede verificar Cortex. Pon ca_file o fingerprint en [cortex].
cortex-credentials-unreadable = No se puede leer { $file }: { $cause }.
cortex-credentials-form = { $file } necesita dos líneas: client_id = "…" y client_secret = "…".

## MQTT and Home Assistant

mqtt-refused = se rechazó la conexión; compruebe que el bróker está en marcha, y su puerto en [mqtt]
mqtt-unknown-host = no se encontró el nombre del bróker; revise la red, o indique su dirección en [mqtt]
mqtt-silent = el bróker no responde; compruebe que está en marcha, y la red
mqtt-hung-up = el bróker cortó la conexión; si se repite, mire su registro, y compruebe que ninguna otra consola tiene el mismo name en [mqtt]
mqtt-other-protocol = lo que responde ahí no es el tipo de MQTT esperado; revise el puerto, y tls en [mqtt]
mqtt-failed = no se puede conectar ({ $detail }); revise la red, y [mqtt] en la configuración
mqtt-needs-login = el bróker pide iniciar sesión; ponga user y password_file en [mqtt]
mqtt-bad-login = el bróker rechaza el usuario o la contraseña; revise user en [mqtt], y el archivo de la contraseña
mqtt-turned-away = el bróker rechazó la consola ({ $detail }); mire su registro, y compruebe que admite MQTT 3.1.1
mqtt-may-not-subscribe = el bróker no deja escuchar a la consola; permita a su usuario leer { $topic }/# y el tema de estado de Home Assistant
mqtt-untrusted = el certificado del bróker no es de confianza ({ $detail }); revise el nombre del bróker, ca_file o fingerprint en [mqtt], y la hora
mqtt-no-certificate = { $file } no contiene ningún certificado; guarde ahí el de la autoridad del bróker, en PEM
mqtt-no-authorities = esta máquina no conoce ninguna autoridad de certificación; instale ca-certificates, o ponga ca_file en [mqtt]
mqtt-file-unreadable = no se puede leer { $file }: { $cause }
mqtt-password-form = { $file } debe tener una línea; ponga ahí la contraseña, y nada más
mqtt-results-waiting = { $problem } (resultados en espera: { $waiting })
mqtt-results-dropped = { $problem } (solo se enviarán los últimos { $waiting } resultados)
mqtt-unknown-command = no existe esa orden; use start, press, say, tone, o light/ con green, red, yellow, blue o centre
mqtt-not-text = esa orden no es texto; envíela en UTF-8
mqtt-bad-light = una luz espera JSON; indique state como ON u OFF, y brightness, y r, g y b en color, de 0 a 255
mqtt-bad-tone = eso no es un tono; indique hercios enteros, y si quiere milisegundos, como en 440 200
mqtt-too-large = un mensaje era demasiado grande; no pase de { $max } bytes
mqtt-too-fast = las órdenes llegan demasiado rápido; envíe como mucho { $max } por segundo
mqtt-too-late = una orden se retrasó por el camino; envíela otra vez si aún hace falta
mqtt-entity-game = Juego
mqtt-entity-start = Juego iniciado
mqtt-entity-result = Resultado
mqtt-entity-score = Última puntuación
mqtt-entity-refusal = Último rechazo
mqtt-entity-screen = Pantalla
mqtt-entity-pad = Botón { $colour }
mqtt-entity-centre = Luz central
mqtt-entity-press = Pulsar { $button }
mqtt-entity-start-game = Iniciar { $game }

## Parts that are not working

part-no-bus = falta el { $bus } del conector; ejecute sudo mindcade-enable-header y reinicie, o vea mindcade doctor
part-forbidden = sin permiso para usar { $device }; instale el paquete, cuyo servicio está en los grupos adecuados, o use sudo
part-busy = otro programa o controlador usa { $device }; deténgalo o cambie la configuración
part-no-display = ninguna pantalla responde; revise SDA en { $sda } y SCL en { $scl }, o ponga enabled = false en [oled]
part-no-digits = ningún TM1637 responde; revise CLK en { $clk } y DIO en { $dio }, o ponga enabled = false en [digits]
part-no-lcd = ningún LCD responde; revise SDA en { $sda }, SCL en { $scl } y las dos tensiones del adaptador de nivel, o quite [lcd]
part-lcd-bus-too-fast = el I2C del conector va a { $khz } kHz, y la placa del LCD admite 100; dé al LCD dos pines propios en [lcd]
part-led-shorted = { $pin } no sigue lo que se le ordena; revise que su LED tenga resistencia y no esté en cortocircuito
part-leds-gpio = el GPIO de los LED
part-chain-too-long = un cuadro para tantos LED ocupa { $bytes } bytes, demasiado para spidev; añada spidev.bufsiz=65536 a cmdline.txt
part-no-player = aplay no está instalado; instale alsa-utils para tener sonido
part-failed = fallo ({ $device }): { $cause }; vea mindcade doctor
part-buzzer-pin = el pin del zumbador
part-digits-gpio = el GPIO de los dígitos
part-spi-bus = el bus SPI
part-tv = la tele
part-sound = sonido
part-cannot-play = aplay no puede sonar en { $card }
part-header-pin = el pin { $pin } (GPIO{ $gpio })
part-button-on-pin = { $button } en { $pin }
part-buttons-stuck = atascado: { $buttons }; busque un cortocircuito o un pulsador girado un cuarto de vuelta
part-config-kept = se mantienen los ajustes anteriores: { $detail }
part-cannot-switch-off = no se puede apagar ({ $detail }); instale polkitd y el paquete de Mindcade
part-devices-unreadable = { $file } es ilegible ({ $cause }); arréglelo y reinicie, o vincule de nuevo
part-devices-not-saved = no se puede guardar { $file }: { $detail }; revise el disco
part-needs-restart = { $detail }; reinicie Mindcade
part-recording-stopped = detenida: { $cause }; libere espacio y vuelva a iniciarla
part-disk-nearly-full = el disco está casi lleno
part-sharing-stopped = detenido: { $detail }; revise [sharing] en la configuración y que los puertos de LSL estén libres
part-backup-not-made = la de hoy no se hizo: { $cause }
part-stick-not-copied = la última copia no ha llegado a { $name }: { $cause }
part-scores-not-saved = no se están guardando: { $cause }

## Errors in cartridges

cartridge-place = línea { $line }, columna { $column }
cartridge-mistake = { $place }: { $problem }
cartridge-removed = este cartucho se ha quitado
cartridge-too-large = un cartucho admite como mucho { $most } KiB; acórtalo
cartridge-no-program = no hay programa; pon encima una línea == program ==
cartridge-empty-sketch = es un sketch de Arduino sin cadena simple en setCode(); copia su programa Brain a un archivo propio
cartridge-twice = { $key } aparece dos veces; quita uno
cartridge-setting-form = escribe un ajuste como clave: valor, o empieza un comentario con #
cartridge-frame = da frame en milisegundos, de 20 a 10000
cartridge-unknown-setting = ese ajuste no existe; usa title, about, frame, score, tone, lights o cell N
cartridge-section = una sección va de == sprite 0 == a == sprite 7 ==, o es == program ==
cartridge-sprite-row = una fila de sprite son cinco # y . y nada más; los ajustes van encima de los sprites
cartridge-sprite-rows = este sprite tiene { $rows } filas; dale 8
cartridge-words = aquí caben como mucho { $most } caracteres; acórtalo
cartridge-cell = nombra una celda de 0 a 99, por ejemplo: cell 12
cartridge-is-sketch = línea 1: es un sketch de Arduino, así que solo se lee la cadena de setCode, no sus sprites
cartridge-stray-operator = este { $operator } parece parte de un comentario, pero se ejecutará; redáctalo de otro modo
cartridge-no-operators = línea { $line }: el programa no tiene operadores; mira si el archivo se guardó entero
cartridge-unknown = no hay cartucho ni archivo llamado { $name }; `mindcade cartridge list` muestra los cartuchos
cartridge-bad-name = un nombre tiene de 1 a { $most } caracteres, sin / ni punto inicial; elige otro
cartridge-no-folder = no hay carpeta de datos; indica --data-dir
cartridge-too-many = ya hay { $most } cartuchos; quita uno antes
cartridge-cannot-write = no se puede escribir { $file }: { $cause }
lua-place = línea { $line }
lua-block-open = este bloque no termina; pon ]] detrás, en una línea aparte
lua-header-players = indica los jugadores con un número de 1 a 4, o un intervalo como 1-4
lua-header-modes = indica hasta { $most } modos distintos, cada uno de una palabra corta, como: slow, fast
lua-header-wants = tras wants solo pueden ir headset, sticks y pads
lua-header-medals = escribe tres puntuaciones crecientes, para bronce, plata y oro, como: medals: 10, 20, 40
lua-quiz = quiz necesita { $name }; abre un juego rápido para ver uno entero
lua-quiz-key = quiz no tiene { $value }; compara cómo se escribe con { $keys }
lua-quiz-count = una pregunta necesita exactamente cuatro choices, y esta tiene { $value }
lua-quiz-answer = la respuesta { $value } no está en { $choices }; escríbela tal como aparece ahí
lua-quiz-twice = la respuesta correcta { $value } aparece dos veces en { $choices }; cambia una de ellas
lua-quiz-question = ask ha devuelto { $value }; haz que devuelva una sola pregunta, con choices o con el nombre de un botón como answer
lua-header-screen = escribe screen: none para un juego solo de luces, o borra esta línea
lua-sprite-size = un sprite mide de 1 a { $most } de ancho y de alto; cambia sus filas
lua-sprite-width = esta fila debe medir { $width }, como la primera; rellénala con puntos
lua-sprite-letter = { $letter } no es un color; usa un punto o r o y l g m c b i v p n s t a w k
lua-map-form = un mapa lleva líneas como # = wall, una línea en blanco y sus filas de letras sencillas
lua-map-size = un mapa admite { $columns } columnas y { $rows } filas; divídelo en dos
lua-note = { $note } no es una nota; escribe el tono y sus milisegundos, como: C4 80, E4 80
music-tempo = el tempo es un número de { $least } a { $most }, como: tempo 120
music-part = empieza cada parte con su voz y un volumen de hasta 100, como: part bell 80
music-step = { $step } no es un paso; escribe una nota como C4, un punto para mantenerla o un guion de silencio
music-size = la música tiene como mucho { $parts } partes, de { $steps } pasos cada una
lua-sound-length = un sonido admite { $most } notas; divídelo en dos
lua-voice = las voces son { $voices }; elige una
lua-language = los idiomas son { $codes }; elige uno
lua-words-form = escribe el inglés, luego = entre espacios y luego su traducción
lua-no-asset = no hay ningún { $kind } llamado { $name }; revisa cómo se escribe, o créalo en el margen izquierdo
lua-syntax = Lua no entiende esta línea o la anterior: { $detail }
lua-missing-end = este { $word } no se cierra; añade un end para él o para algo de dentro
lua-no-value = { $name } aún no tiene valor; revisa cómo se escribe, o dale uno más arriba
lua-did-you-mean = { $name } aún no tiene valor; ¿querías decir { $other }?
lua-header-key = la cabecera no tiene { $name }; ¿querías decir { $other }?
lua-never-called = nada llama a { $name }; ¿querías decir { $other }?
lua-own-score = este score tapa el de la consola y el resultado será 0; llámalo points y usa score(points)
lua-brackets = aquí hay una función sin paréntesis; escríbela como time() o score(score() + 1)
lua-plus = + suma números; para unir palabras, usa ..
lua-equals = para preguntar si dos cosas son iguales, escribe == en vez de =
lua-extra-end = este end no cierra nada; quítalo, o quita uno de más arriba
lua-comment = en Lua, un comentario empieza con --
lua-quotes = estas comillas son curvas; escribe rectas, como "estas"
lua-incomplete = esto no hace nada; dale un valor como en x = 1 o x += 1, o llámalo con ()
lua-sum = esta cuenta necesita números; dale antes uno a cada nombre ({ $detail })
lua-join = .. solo une palabras y números; rodea lo demás con tostring() ({ $detail })
lua-compare = < y > necesitan dos números; dale antes uno a cada lado ({ $detail })
lua-index = algo aquí no es una tabla; comprueba que existe y que las listas cuentan desde 1 ({ $detail })
lua-call = esto no es una función; revisa cómo se escribe y si una variable se llama igual ({ $detail })
lua-recursion = una función se llama a sí misma sin parar; dale una forma de terminar
lua-too-much-work = demasiado trabajo en un fotograma; busca un bucle sin fin, o haz menos en cada update
lua-memory = demasiada memoria; busca una tabla o un texto que no deje de crecer
lua-too-much-drawing = demasiado dibujo en un fotograma; dibuja menos de { $most } cosas, y menos de las enormes
lua-argument = { $function } no puede usar { $value } como { $parameter }; llámala así: { $example }
lua-choice = { $function } no conoce { $value } como { $parameter }; prueba con { $choices }
lua-range = { $parameter } en { $function } vale { $value }; debe ir de { $least } a { $most }
lua-too-many = { $function } guarda como mucho { $most } por jugador; termina antes la partida, o guarda menos
lua-save-size = un guardado admite { $most } letras y ninguna tabla dentro de sí misma; guarda menos
lua-save-kind = guarda solo números, palabras, true, false y tablas que sean listas o tengan nombres
lua-no-callbacks = no hay function update() ni function draw(), así que nada se moverá; revisa cómo se escriben, y no pongas local delante
lua-no-source = esta imagen no contiene un cartucho; pídela como archivo, porque las apps de chat y fotos le quitan el juego
brain-never-closed = este { $opener } nunca se cierra; añade un { $closer }
brain-too-deep = los bloques se anidan como mucho { $most } niveles; cierra antes algunos
brain-second-else = el ? de { $place } ya tiene su :; quita uno
brain-stray-else = este : no está justo dentro de un ?; quítalo, incluso de un comentario
brain-closes-nothing = este { $operator } no cierra nada; quítalo, incluso de un comentario
brain-mismatch = este { $operator } no casa con el { $opener } de { $place }; ciérralo con { $closer }
brain-off-tape = la celda { $cell } está fuera de la cinta; usa de 0 a 99
brain-zero-divisor = división por cero; la celda de la izquierda no puede ser 0
brain-runaway = el cuadro supera sus { $most } pasos; busca un bucle infinito

## Errors in an EEG file

eeg-file-unreadable = { $cause }; da una grabación en CSV, EDF o BDF
eeg-file-open-quote = unas comillas de la línea { $line } nunca se cierran; bórralas
eeg-file-bad-zip = es un zip dañado o con contraseña
eeg-file-zip = es un zip; descomprímelo
eeg-file-no-eeg = no tiene columnas de EEG en bruto; da un CSV con tiempo y sensores como TP9 o RAW_TP9, un archivo EDF o BDF, o el texto de OpenBCI o BrainFlow
eeg-file-no-time = no tiene columna de tiempo; guárdalo con el tiempo y los sensores
eeg-file-unknown-board = es texto de BrainFlow de una placa desconocida con { $columns } columnas; añade una línea de encabezados
eeg-file-bad-number = la línea { $line } tiene { $cell } en vez de un número; corrígela o bórrala
eeg-file-bad-time = la línea { $line } tiene { $cell } en vez de un tiempo; corrígela o bórrala
eeg-file-empty = no tiene muestras; graba al menos 30 segundos
eeg-file-too-long = en la línea { $line } supera las { $hours } horas; divídelo o corrige el tiempo de esa línea
eeg-file-bad-edf = el archivo EDF o BDF está dañado ({ $part }); expórtalo de nuevo
edf-header = cabecera
edf-signal-count = número de señales
edf-signal-list = lista de señales
edf-record-length = duración de un registro
edf-record-size = tamaño de un registro
eeg-file-long-edf = el archivo EDF o BDF supera las 12 horas; divídelo
eeg-file-band-powers = el archivo de Mind Monitor solo tiene bandas, sin EEG en bruto; graba de nuevo con RAW marcado
eeg-file-slow-muse = tiene unas { $rate } muestras por segundo, y el EEG en bruto necesita de 125 a 1000; en Mind Monitor, pon el intervalo en Constant
eeg-file-workbook = es un libro de hoja de cálculo; guárdalo como CSV
eeg-file-empty-zip = el zip no contiene ninguna grabación; en Mind Monitor, graba como CSV
eeg-file-several = el zip contiene varias grabaciones; descomprímelo y da una
eeg-file-gzip = es un archivo gzip; descomprímelo
eeg-file-xdf = es un XDF de LabRecorder; exporta su flujo de EEG como EDF
eeg-file-brain-vision = es una cabecera de BrainVision; exporta la grabación como EDF
eeg-file-matlab = es un archivo de MATLAB o EEGLAB; expórtalo como EDF
eeg-file-fif = es un FIF de MNE; expórtalo como EDF
eeg-file-excel = es un libro de Excel; guárdalo como CSV
eeg-file-database = es una base de datos; da una grabación
eeg-file-pdf = es un PDF; da una grabación
eeg-file-picture = es una imagen; da una grabación
eeg-file-model = es un modelo; da una grabación
eeg-file-long-line = una línea ocupa más de 64 KiB
eeg-file-blank-lines = en la línea { $line } empieza más de un millón de líneas vacías; bórralas
eeg-file-no-electrodes = ninguna señal tiene nombre de sensor, pues solo hay { $signals }; si alguna es EEG en bruto, nómbrala con --channels
eeg-file-no-such-channel = no tiene columna para { $channel }, solo { $signals }; usa siempre la misma diadema, o elige entre esas con --channels
eeg-file-mixed-rates = { $first } y { $other } tienen distinta frecuencia de muestreo; elige señales de una sola con --channels
eeg-file-too-small = su señal, de menos de medio microvoltio, es demasiado pequeña para ser EEG; quizá esté en voltios o milivoltios, así que expórtala en microvoltios
eeg-file-other-board = sus columnas no son las de la placa { $board }; nombra otra con --board, o ninguna
eeg-file-openbci-card = es el archivo hexadecimal de la tarjeta SD de un Cyton; conviértelo con la GUI de OpenBCI
eeg-file-assumed-board = { $file } no nombra su placa; se supone: { $board }. Nombra otra con --board.
eeg-file-assumed-board-among = { $file } no nombra su placa; se supone: { $board }. Nombra otra, como { $others }, con --board.
eeg-file-left-out-others = Se omiten de { $file }, por no ser sensores: { $signals }.
eeg-file-left-out-electrodes = Se omiten de { $file }, aun siendo sensores: { $signals }. Se leen hasta 32 de una misma frecuencia, y --channels los elige.
eeg-no-such-board = da una de estas: { $boards }
eeg-list-and-more = { $list } y { $count } más
