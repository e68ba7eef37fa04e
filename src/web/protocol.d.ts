// Generated from the Rust types by src/web/typescript.rs. Do not edit.

/** Any one of a union's messages, with every key optional, so that it can be destructured. */
export type AnyOf<Union> = Partial<(Union extends unknown ? (one: Union) => void : never) extends (all: infer All) => void ? All : never>;

export type Action = { "press": Button } | "pads" | { "choose": number };

export type ApiFailure = {
/**
 * The cause and the remedy in English, for programs.
 */
error: string,
/**
 * The cause and the remedy as a message, for a page to translate.
 */
text: Text,
/**
 * What would let the request through. It is present with status 401.
 */
needs?: Need, };

export type Area = { left: number, top: number, width: number, height: number, };

export type Argument = number | Text;

export type Assigning = { name: string, step: number, steps: number, wanted: Text, };

export type Bin = { from: number, to: number, players: number, };

export type Board = { stations: Array<BoardRow>, is_paused: boolean, };

export type BoardRow = { station: number, player: NamedPlayer | null, is_guest: boolean, is_confirmed: boolean, state: PupilState,
/**
 * The game that the pupil is in or has finished, with its score.
 */
game: [Text, number] | null,
/**
 * Whether the pupil was sent a game, and is in a different one.
 */
is_other_game: boolean, };

export type BrowserScene = {
/**
 * The OLED's pixels in Base64: eight bytes a column, with the top row in the lowest bit. It is empty
 * when the colour picture is sent.
 */
pixels: string,
/**
 * The lit segments of each digit. Bit 0 is the top segment; the rest go clockwise, then the middle.
 */
segments: [number, number, number, number], glow: Glow,
/**
 * The brightness, in percent.
 */
brightness: number,
/**
 * Whether to mark the pads with shapes.
 */
shapes: boolean,
/**
 * Whether the console's own Sound setting is off.
 */
muted: boolean, game: string | null,
/**
 * Whether a game or a calibration is under way, for which the screen must stay on.
 */
busy: boolean,
/**
 * The game that is being played, or that the menus are about.
 */
subject: string | null, voice: Voice,
/**
 * What is spoken in place of the tone.
 */
letter: string | null,
/**
 * Where the tone is heard, from -100 on the left to 100 on the right.
 */
pan: number,
/**
 * When the tone began, in milliseconds, which tells it from another of the same pitch.
 */
began: number,
/**
 * Whether the music's extra parts are heard.
 */
is_music_open: boolean, volumes: Volumes,
/**
 * The code of the language that this browser is shown.
 */
language: string,
/**
 * The name that is being typed, if one is.
 */
typed: string | null, tag: Tag, timing: Timing | null, pads: { [key in string]: Rgb }, centre: Rgb, score_lights: [Rgb, Rgb, Rgb, Rgb, Rgb, Rgb], tone: Hertz, digits: string, text: Array<string>, };

export type Button = "up" | "right" | "left" | "down" | "a" | "b" | "menu";

export type Calendar = { today: string, streak: number, days: { [key in string]: PlayedDay }, levels: Array<DailyLevels>, };

export type CalibrationProgress = {
/**
 * The current block, from 0.
 */
block: number, blocks: number, is_attention: boolean, seconds_left: number,
/**
 * Whether the headset is learning from this block, and will say when it is over.
 */
is_taught: boolean, };

export type CalibrationState = { "running": CalibrationProgress } | { "done": number } | { "near_chance": number } | "recentred" | { "failed": Text };

export type Catalogues = { language: string, source: string,
/**
 * The English catalogue, for any message that the language lacks and for recognising the daemon's
 * reports.
 */
english: string, };

export type Changed = "store" | "session";

export type Chart = { measure: Measure,
/**
 * The titles of the games that measure it.
 */
games: Array<Text>, };

export type CheckedCartridge = { warnings: Array<Text>,
/**
 * The name of each cell.
 */
names: Array<string>, };

export type ClassFilter = { game: string, mode: string, group: string | null,
/**
 * The range of dates, in Unix seconds.
 */
from: number | null, until: number | null, };

export type ClassListEntry = { line: number,
/**
 * The name, or the start of a row that has none.
 */
text: string, status: ClassListStatus,
/**
 * Why the row is left out or should be looked at, in words that follow "as".
 */
why: Text | null,
/**
 * The group and the id are empty if the list does not say.
 */
group: string, school_id: string,
/**
 * The player whom the row is taken for, as they are stored now.
 */
was: ClassListRow | null, };

export type ClassListImport = { rows: Array<ClassListRow>,
/**
 * What the preview said would happen to each row. If that is no longer so, nothing is imported.
 */
expected: Array<ClassListStatus>, };

export type ClassListMatch = { status: ClassListStatus,
/**
 * Why the row is left out or should be looked at, in words that follow "as".
 */
why: Text | null,
/**
 * The player whom the row is taken for, as they are stored now.
 */
was: ClassListRow | null, };

export type ClassListPlan = {
/**
 * The line of the headings, or 0 if there are none.
 */
heading: number,
/**
 * The lines that could hold the headings, each with the start of its text.
 */
top_lines: Array<[number, string]>,
/**
 * The name columns, counted from 1, in the order in which they are joined.
 */
columns: Array<number>,
/**
 * The columns that make the group, counted from 1.
 */
group_columns: Array<number>,
/**
 * The column of the id, counted from 1, or 0 for none.
 */
id_column: number,
/**
 * Which other columns might hold names.
 */
name_notice: Text | null,
/**
 * That some or all of the pupils have no group, and which other columns might hold one.
 */
group_notice: Text | null,
/**
 * The same for the ids.
 */
id_notice: Text | null,
/**
 * Each column's heading, or else its first cell.
 */
column_labels: Array<string>, entries: Array<ClassListEntry>,
/**
 * Why there is nobody to add, and what to do about it.
 */
problem: Text | null,
/**
 * A text file's encoding.
 */
encoding: string | null,
/**
 * Whether the encoding is from before Unicode, and so can only be guessed.
 */
is_legacy: boolean,
/**
 * The sheet that was read, and all those that the workbook shows.
 */
sheet: string | null, sheets: Array<string>, };

export type ClassListRow = { name: string, group: string, school_id: string, };

export type ClassListStatus = "new" | "doubtful" | "known" | "moved" | "renamed" | "updated" | "left_out" | "not_a_name";

export type ClassResults = { pupils: Array<PupilResults>, not_played: Array<string>,
/**
 * The pupils who have no result between the dates, but one with no date, which may belong there.
 */
undated: Array<string>,
/**
 * The distribution of the pupils' best scores.
 */
bins: Array<Bin>, };

export type CommandResult = {
/**
 * This number rises with each result, so that the same words twice are two results.
 */
number: number,
/**
 * The id of the command that this answers. A result that nobody asked for has none.
 */
command: number | null, ok: boolean, words: Text, };

export type Contact = "good" | "fair" | { "bad": ContactProblem };

export type ContactProblem = "flat" | "loose" | "noisy";

export type Controller = "buttons" | "keyboard" | "gamepad" | "tvremote" | "touch";

export type DailyLevels = { heading: Text,
/**
 * Each date with its mean level, oldest first.
 */
means: Array<[string, number]>, };

export type DebugCommand = "hold" | "go" | "frame" | "step";

export type Device = {
/**
 * The device's id, which is its Bluetooth address where it has one.
 */
id: string, name: string, kind: DeviceKind, state: DeviceState,
/**
 * The charge, in percent.
 */
battery: number | null,
/**
 * Whether the device is wireless. One on a cable cannot be forgotten.
 */
bluetooth: boolean, };

export type DeviceCommand = "look" | { "search": SearchMode } | "stop_searching" | { "pair": string } | { "forget": string } | { "pair_again": string } | { "assign": string } | "stop_assigning" | { "use": string } | "calibrate" | { "recalibrate": number } | "recentre" | "stop_calibrating" | "keep_calibration" | { "record": boolean };

export type DeviceKind = "gamepad" | "phone" | "module" | "headset";

export type DeviceState = "found" | "pairing" | "asking" | "connected" | "away";

export type Devices = { radio: RadioState,
/**
 * The search that is open. Nothing can pair while there is none.
 */
search: SearchMode | null, list: Array<Device>, assigning: Assigning | null,
/**
 * The headset in use.
 */
headset: Headset | null,
/**
 * The latest result that has words, whoever asked for it.
 */
result: CommandResult | null, };

export type Duels = { mode: Text,
/**
 * The opponent's name. `None` stands for all guests and deleted players together.
 */
opponent: string | null, won: number, lost: number, };

export type Electrode = { name: ElectrodeName, contact: Contact, };

export type ElectrodeName = "left_ear" | "left_forehead" | "right_forehead" | "right_ear" | "forehead" | { "label": string };

export type FreeName = { name: string,
/**
 * The number by which `/animal.svg` draws the player's animal.
 */
animal: number, };

export type FunctionHelp = { name: string, section: string,
/**
 * The name of one that can be left out ends in `?`.
 */
parameters: Array<string>, about: string, example: string, };

export type GameRules = { name: string, title: Text, rules: Text, };

export type GameVariant = { game: string, title: Text,
/**
 * The mode that this variant's results are filed under.
 */
mode: string, options: Options, name: Text, };

export type GateMessage = { "ask": string } | { "refused": Text } | { "full": Text };

export type Glow = "full" | "dim" | "off";

export type Headset = { id: string, name: string,
/**
 * Whether data is flowing.
 */
is_streaming: boolean,
/**
 * Why no data is flowing, with the remedy.
 */
problem: Text | null, electrodes: Array<Electrode>,
/**
 * The battery's charge. It, `loss` and `accuracy` are in percent.
 */
battery: number | null, loss: number,
/**
 * The accuracy of the wearer's model, if they have one.
 */
accuracy: number | null, calibration: CalibrationState | null,
/**
 * Whether the EEG is being recorded. It is `None` if it cannot be: for a guest, or with no raw EEG.
 */
recording: boolean | null,
/**
 * Whether enough electrodes touch for a calibration.
 */
can_calibrate: boolean,
/**
 * Whether the wearer has a stored model, which calibrating would replace.
 */
has_model: boolean,
/**
 * Whether the wearer has a model that a short rest would fit to today.
 */
can_recentre: boolean,
/**
 * The electrodes that the wearer's model does without.
 */
left_out: Array<ElectrodeName>,
/**
 * Whether the headset's readings are offered to other programs.
 */
is_shared: boolean, };

export type Hertz = number;

export type Identity = { player: string | null, is_confirmed: boolean,
/**
 * Whether the station is shown all of its player's results, and not only those that it played.
 */
sees_past: boolean,
/**
 * Whether the station may give up its name. With a PIN set, only the teacher can release one.
 */
may_change: boolean,
/**
 * Whether the page should ask who is playing, since the station has neither a name nor a guest.
 */
should_ask: boolean,
/**
 * The names that nobody has, while this station has none.
 */
free: Array<FreeName>, };

export type ImportChoices = {
/**
 * The columns that hold the name, such as 3,2, if the wrong ones are found
 */
columns: Array<number>,
/**
 * The line that holds the headings, or 0 for none, if the wrong one is found
 */
heading?: number,
/**
 * A text file's encoding, such as windows-1250 or shift_jis, if its letters come out wrong
 */
encoding?: string,
/**
 * A workbook's sheet, if the wrong one is read
 */
sheet?: string,
/**
 * The column that holds each pupil's class or group, or 0 for none, if the wrong one is found; 3,4 joins a year and a section
 */
group_columns: Array<number>,
/**
 * The column that holds the school's id for each pupil, or 0 for none, if the wrong one is found
 */
id_column?: number,
/**
 * The group of every pupil for whom the list gives none
 */
group?: string, };

export type JoinCard = { address: string, code: string | null,
/**
 * The QR code of the panel's link. It is absent until other devices can join.
 */
link: QrPicture | null,
/**
 * The hotspot's name, password and QR code. They are absent unless it is on.
 */
network: [string, string, QrPicture] | null,
/**
 * Whether the panel is open to other devices, if this browser may change that.
 */
is_shared: boolean | null, };

export type KeptBackup = { name: string,
/**
 * When the backup was made, if the console has ever known the date of that boot.
 */
made_at: string | null, players: number, results: number, };

export type KeptRecording = { player_id: number, player: string,
/**
 * The file's name without its ending.
 */
name: string, bytes: number,
/**
 * When the recording began, in Unix seconds, if that is known.
 */
began: number | null, seconds: number | null, };

export type Key = { "plain": Button } | { "face": Pad } | { "lean": Pad };

export type LastDeparture = {
/**
 * The name of the stick, or nothing for a download.
 */
stick: string | null, at: string | null, };

export type Layout = { spots: Array<Spot>, touch: TouchControls, };

export type Leader = { place: number, name: string, points: number, plays: number, };

export type Leaderboard = { heading: Text, by_wins: boolean,
/**
 * How many players have a place, which may be more than are listed.
 */
players: number, leaders: Array<Leader>, };

export type Line = { heading: Text,
/**
 * How many games there were: more than there are points, if those are a sample.
 */
plays: number, points: Array<Point>, };

export type Measure = {
/**
 * The measure's column in exports.
 */
key: string, title: Text, about: Text,
/**
 * Whether only a game with a headset has this figure.
 */
needs_headset: boolean, scale: Scale, };

export type MusicNote = {
/**
 * The pitch as MIDI numbers it, with middle C at 60.
 */
midi: number,
/**
 * How many steps the note is held for.
 */
length: number, };

export type MusicPart = { voice: Voice,
/**
 * The volume, in percent.
 */
volume: number,
/**
 * Whether the part is heard only while the music is open.
 */
is_extra: boolean,
/**
 * The note that begins at each step, if one does.
 */
steps: Array<MusicNote | null>, };

export type MusicScore = { step_ms: number, parts: Array<MusicPart>, };

export type NamedPlayer = { id: number, name: string, };

export type Need = "code" | "pin" | "first_pin" | "console_pin";

export type OpenedCartridge = { name: string, source: string, };

export type Options = { [key in string]: string };

export type OutcomeKind = "trial" | "kept" | "failed" | "refused";

export type Pad = "green" | "red" | "yellow" | "blue";

export type PageEvent = { "event": "beat" } | { "event": "changed", what: Changed, } | { "event": "board", board: Board, } | { "event": "headset", headset: Headset | null, wearer: number | null, } | { "event": "scope", scope: Scope, };

export type Patch = {
/**
 * The strength of each harmonic, from the fundamental up.
 */
harmonics: Array<number>,
/**
 * The strength of a burst of noise, which dies away with the decay.
 */
noise: number,
/**
 * The attack, decay and release are time constants, in seconds.
 */
attack: number, decay: number, release: number,
/**
 * The level that a held note decays to, out of 1.
 */
sustain: number,
/**
 * How far the pitch swings, as a share of itself, six times a second.
 */
vibrato: number, };

export type Phase = "ready" | "init" | "setup" | "accept" | "countdown" | "showing" | "answering" | "baseline" | "waiting" | "playing" | "stairs" | "between" | "paused" | "won" | "lost" | "over" | "fault";

export type PlayMessage = { "games": Array<GameRules> } | { "patches": { [key in Voice]?: Patch } } | { "scene": BrowserScene } | { "music": MusicScore | null } | { "layout": Layout } | { "timing": Timing } | { "tag": Tag } | { "unchanged": Tag } | { "identity": Identity } | { "join": JoinCard } | { "problems": Array<Text> } | { "devices": Devices };

export type PlayRequest = { "down": string } | { "up": string } | { "key": [Key, boolean] } | { "sticks": [number, number, number] } | { "turn": number } | { "choose": number } | { "letter": [string, Button | null] } | { "name": string } | { "stamp": Stamp } | { "claim": string | null } | { "view": Viewer } | { "shown": Shown } | { "audible": boolean } | { "sight": Sight | null };

export type PlayedDay = { games: number,
/**
 * Whether Today was finished.
 */
has_routine: boolean, };

export type PlayedGame = { id: number, heading: Text,
/**
 * The score, unless the game is one whose score says nothing about its player.
 */
score: number | null,
/**
 * When the game ended, in Unix seconds, if the console knew the date.
 */
at: number | null, has_replay: boolean, };

export type PlayedTable = { game: string, mode: string, heading: Text, };

export type PlayerProgress = { name: string,
/**
 * Whether this is drawn from only some of the player's results.
 */
is_partial: boolean, charts: Array<Chart>, lines: Array<Line>,
/**
 * The calendar is `None` while the console does not know the date.
 */
calendar: Calendar | null, duels: Array<Duels>, latest: Array<PlayedGame>,
/**
 * How many games can be listed. The lines leave out those that were scripted.
 */
game_count: number,
/**
 * The latest games that have a timeline of attention.
 */
timelines: Array<PlayedGame>,
/**
 * The titles of the games that record such a timeline.
 */
timeline_games: Array<Text>, };

export type PluggedStick = { key: string, name: string, bytes: number, is_chosen: boolean, problem: Text | null, };

export type Point = {
/**
 * The game's place among the games of its mode, from 1.
 */
number: number,
/**
 * When the game ended, in Unix seconds, if the console knew the date.
 */
at: number | null, wireless: boolean, };

export type Position = { line: number, column: number, };

export type Probe = { phase: Phase, score: number, frame: number,
/**
 * Whether the debugger or the pause menu has stopped the frames.
 */
is_held: boolean, output: string, fault: Text | null,
/**
 * A Lua cartridge's variables, each with its value.
 */
globals: Array<[string, string]>,
/**
 * A Brain cartridge's pointer.
 */
pointer: number,
/**
 * A Brain cartridge's tape.
 */
cells: Array<number>,
/**
 * A Brain cartridge's next instruction, while it is held.
 */
next: Span | null, };

export type PupilResults = { name: string, plays: number, first: number, latest: number, best: number, };

export type PupilState = "joined" | "ready" | "playing" | "paused" | "finished" | "away";

export type QrPicture = { size: number, dark: Array<[number, number]>, };

export type RadioState = "idle" | "ready" | { "unavailable": Text };

export type Rgb = [number, number, number];

export type RoomScreen = "join" | { "results": ClassFilter } | "nothing";

export type RosterEntry = { id: number, name: string,
/**
 * The player's group, which is empty if they have none.
 */
group: string,
/**
 * The school's id for the player. It is empty if they have none, and `None` if it is withheld from
 * whoever asked.
 */
school_id: string | null,
/**
 * The earliest of the players who have the same school's id, if there are several.
 */
duplicate_of: number | null, plays: number, };

export type Scale = "whole" | "real" | "share" | "reaction_time";

export type Scope = {
/**
 * Each electrode's name, and its trace in whole microvolts.
 */
traces: Array<[Text, number[]]>,
/**
 * Each band's name, and its level in RMS microvolts.
 */
bands: Array<[Text, number]>, state: string,
/**
 * Whether the state is `lost` only for want of a calibration.
 */
is_uncalibrated: boolean, strength: number,
/**
 * Whether the signal has just failed to come, so that the traces are old.
 */
is_missing: boolean, };

export type SearchMode = "attended" | "welcome";

export type SendGame = {
/**
 * An id that the page makes up, so that a request which arrives twice starts the game once.
 */
id: string,
/**
 * The group to send the game to, or `None` for everybody.
 */
group: string | null, game: string, options: Options, };

export type Session = {
/**
 * The player whose name the device has.
 */
player: NamedPlayer | null, is_confirmed: boolean, has_pin: boolean, is_unlocked: boolean, may_set_pin: boolean, has_class_list: boolean, shows_leaderboards: boolean, sees_everybody: boolean,
/**
 * The console's time zone, in which the pages show times.
 */
time_zone: string | null, };

export type SettingChoice = { value: string, label: Text, hint: Text, };

export type SettingField = { key: string, label: Text, value: string, choices: Array<SettingChoice>, };

export type Settings = { fields: Array<SettingField>, };

export type Shown = "frame" | "centre";

export type Sight = { tag: Tag, scene_ms: number, screen_ms: number, };

export type Span = { first: Position, action: Position, last: Position, };

export type Spot = { area: Area, action: Action, };

export type StagedRestore = { token: string, made_at: string, players: number, results: number, };

export type Stamp = { onset: number,
/**
 * Milliseconds from the page's showing that onset to the press.
 */
after: number, };

export type StickBackup = { stick: string, key: string, console: string, day: string | null, players: Array<string>, results: number, };

export type StickStatus = { is_enabled: boolean,
/**
 * The name of the chosen stick, whether or not it is plugged in.
 */
chosen: string | null, problem: Text | null, plugged_in: Array<PluggedStick>, offered: Array<StickBackup>, last_departure: LastDeparture | null, };

export type Tag = { scene: number, screen: number, };

export type Text = { "message": [string, Array<[string, Argument]>] } | { "literal": string };

export type Timing = { at: number,
/**
 * Whether a pad or the centre is flashing.
 */
is_lit: boolean,
/**
 * When the centre light last came on.
 */
onset: number | null, };

export type TouchControls = "menu" | "typing" | "pads" | "onebutton" | "twobuttons" | "twoplayers" | "picture" | "buttons" | "sticks" | "sticksandb";

export type UpdateOutcome = { kind: OutcomeKind, text: Text, };

export type UpdateProgress = { text: Text, percent: number | null, };

export type UpdateStatus = { version: string,
/**
 * Whether this console takes a bundle, as only the SD image does.
 */
is_offered: boolean, progress: UpdateProgress | null,
/**
 * How the last update went. It is absent while one is under way.
 */
outcome: UpdateOutcome | null, };

export type Viewer = { controller: Controller,
/**
 * Whether to send the colour picture, in place of the OLED's pixels.
 */
colour: boolean, };

export type Voice = "chip" | "pluck" | "bell" | "organ" | "marimba" | "brass" | "buzz" | "laser" | "thud" | "howl" | "hum";

export type Volumes = { music: number, effects: number, };

export type Wearers = { players: Array<NamedPlayer>,
/**
 * The player who wears the headset, or `None` for a guest.
 */
chosen: number | null, };

export type WorkbenchMessage = { ready: boolean,
/**
 * What each sprite is until a cartridge draws it: rows, with spaces between.
 */
sprites: Array<string>, } | { probe: Probe | null, } | { cartridges: Array<string>, } | { opened: OpenedCartridge, } | { checked: CheckedCartridge, } | { functions: Array<FunctionHelp>,
/**
 * Each colour, as `#rrggbb`.
 */
palette: Array<string>, voices: { [key in Voice]?: Patch }, } | { picture: string, } | { exists: string, } | { saved: string, cartridges: Array<string>, } | { error: Text, needs: Need | null, } | { busy: Text, } | { done: boolean, };

export type WorkbenchRequest = "list" | { "open": string | null } | { "check": string } | { "run": { source: string, first: DebugCommand,
/**
 * Whether the run may end what somebody else is doing.
 */
is_sure: boolean, } } | "newlua" | { "checklua": string } | { "runlua": { source: string, is_sure: boolean,
/**
 * Whether to run on the room's console, though the page has one of its own.
 */
in_room: boolean, } } | "help" | { "picture": string } | { "unpack": string } | { "decode": string } | { "debug": DebugCommand } | { "save": { name: string, source: string, replace: boolean, } };
