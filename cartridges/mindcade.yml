# Generated from crates/arcade/mindcade.d.lua. Do not edit.
base: luau
globals:
  vector.create: { args: [{ type: number }, { type: number }, { type: number, required: false }] }
  update: { property: full-write }
  draw: { property: full-write }
  draw_oled: { property: full-write }
  demo: { property: full-write }
  clear: { args: [{ type: any }] }
  rect: { args: [{ type: any }, { type: any }, { type: any }, { type: any }, { type: any, required: false }] }
  outline: { args: [{ type: any }, { type: any }, { type: any }, { type: any }, { type: any, required: false }] }
  circle: { args: [{ type: any }, { type: any }, { type: any }, { type: any, required: false }] }
  line: { args: [{ type: any }, { type: any }, { type: any }, { type: any }, { type: any, required: false }] }
  triangle: { args: [{ type: any }, { type: any }, { type: any }, { type: any }, { type: any }, { type: any }, { type: any, required: false }] }
  text: { args: [{ type: any }, { type: any }, { type: any }, { type: any, required: false }, { type: any, required: false }] }
  centred: { args: [{ type: any }, { type: any }, { type: any }, { type: any, required: false }, { type: any, required: false }] }
  phrase: { args: [{ type: any }, { type: "...", required: false }] }
  sprite: { args: [{ type: any }, { type: any }, { type: any }, { type: any, required: false }, { type: any, required: false }] }
  animal: { args: [{ type: any }, { type: any }, { type: any, required: false }, { type: any, required: false }] }
  pad: { args: [{ type: any }, { type: any }, { type: any }, { type: any }, { type: any, required: false }] }
  mark: { args: [{ type: any }, { type: any }, { type: any }, { type: any }] }
  sign: { args: [{ type: any }, { type: any }, { type: any }] }
  shade: { args: [{ type: any }, { type: any }] }
  camera: { args: [{ type: any }, { type: any }, { type: any, required: false }] }
  map: { args: [{ type: any }, { type: any, required: false }, { type: any, required: false }] }
  tile: { args: [{ type: any }, { type: any }, { type: any }] }
  set_tile: { args: [{ type: any }, { type: any }, { type: any }, { type: any }] }
  map_size: { args: [{ type: any }] }
  pressed: { args: [{ type: any }, { type: any, required: false }] }
  held: { args: [{ type: any }, { type: any, required: false }] }
  stick: { args: [{ type: any, required: false }] }
  spot: { args: [{ type: any }, { type: any }, { type: any }, { type: any }, { type: any }] }
  tapped: { args: [{ type: any, required: false }] }
  cue: { args: [{ type: any, required: false }] }
  resumed: { args: [] }
  reaction: { args: [{ type: any, required: false }] }
  attention: { args: [] }
  attention_level: { args: [] }
  light: { args: [{ type: any }, { type: any }, { type: any, required: false }, { type: any, required: false }] }
  digits: { args: [{ type: any, required: false }] }
  tone: { args: [{ type: any }, { type: any }, { type: any, required: false }] }
  play: { args: [{ type: any }] }
  music: { args: [{ type: any, required: false }, { type: any, required: false }] }
  players: { args: [] }
  player_name: { args: [{ type: any, required: false }] }
  level: { args: [{ type: any, required: false }] }
  set_level: { args: [{ type: any }, { type: any, required: false }] }
  save: { args: [{ type: any }, { type: any, required: false }] }
  saved: { args: [{ type: any, required: false }] }
  score: { args: [{ type: any, required: false }, { type: any, required: false }] }
  finish: { args: [{ type: any, required: false }] }
  measure: { args: [{ type: any }, { type: any }, { type: any, required: false }] }
  trial: { args: [{ type: any }, { type: any, required: false }] }
  mode: { args: [] }
  time: { args: [] }
  shuffled: { args: [{ type: any }] }
  quiz: { args: [{ type: any }] }
  print: { args: [{ type: "...", required: false }] }
