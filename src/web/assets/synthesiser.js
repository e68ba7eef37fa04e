// The console's notes, each in its voice, mixed with its music. board/synthesiser does the same for a TV.

import { FADING, MusicPlayer } from "./music.js";
import { startTone } from "./tone.js";

/** @import { MusicScore, Patch, Voice, Volumes } from "../protocol.js" */
/** @typedef {{ tone: number, voice: Voice, letter: string | null, pan: number, began: number }} Note A tone of zero is silence. */

const VOLUME = 0.12;
/** Speech is quieter than a tone of the same peak. */
const SPEECH_GAIN = 3;
const LETTERS = "CHKLQRST";

export class Synthesiser {
  /** @type {Partial<Record<Voice, Patch>>} */
  patches = {};
  /** @type {{ context: AudioContext, output: GainNode, effects: GainNode, music: GainNode } | null} */
  #audio = null;
  #playing = "";
  #release = () => {};
  #isMuted = false;
  /** @type {Volumes} */
  #volumes = { music: 100, effects: 100 };
  /** @type {MusicPlayer | null} */
  #music = null;
  #isMusicOpen = false;
  /** @type {Map<string, AudioBuffer>} */
  #letters = new Map();
  #lettersLanguage = "";
  /** Called whenever `isAudible` may have changed. */
  onAudibleChange = () => {};

  /** Whether a note would be heard now. A browser may hold sound back, or take it away for a phone call. */
  get isAudible() {
    return !this.#isMuted && this.#audio?.context.state === "running";
  }

  /** Browsers allow sound only once the page has been touched, so call this on every press. */
  wake() {
    if (!this.#audio) {
      this.#chooseSession();
      const context = new AudioContext({ latencyHint: "interactive" });
      const output = new GainNode(context, { gain: this.#isMuted ? 0 : VOLUME });
      output.connect(context.destination);
      const effects = new GainNode(context, { gain: this.#volumes.effects / 100 });
      const music = new GainNode(context, { gain: this.#volumes.music / 100 });
      for (const bus of [effects, music]) bus.connect(output);
      this.#audio = { context, output, effects, music };
      context.addEventListener("statechange", () => this.onAudibleChange());
      this.onAudibleChange();
    }
    if (this.#audio.context.state !== "running") void this.#audio.context.resume();
  }

  /**
   * @param {string} language The language whose spoken letters to fetch, unless they are loaded. Until they
   *   come, each letter plays as its tone.
   */
  loadLetters(language) {
    if (language === this.#lettersLanguage) return;
    this.#lettersLanguage = language;
    // Decoding needs a context, but not one that may make sound.
    const decoder = new OfflineAudioContext(1, 1, 48_000);
    for (const letter of LETTERS) {
      fetch(`letters/${language}/${letter}.wav`)
        .then(async (response) => decoder.decodeAudioData(await response.arrayBuffer()))
        .then(
          (clip) => language === this.#lettersLanguage && this.#letters.set(letter, clip),
          () => (this.#lettersLanguage = ""),
        );
    }
  }

  /** @param {Note | null} note The note to play. The one before is released, unless it is the same note. */
  play(note) {
    const name = note?.tone ? `${note.tone} ${note.voice} ${note.began}` : "";
    if (name === this.#playing) return;
    this.#playing = name;
    this.#release();
    this.#release = () => {};
    const patch = note && this.patches[note.voice];
    const clip = this.#letters.get(note?.letter ?? "");
    if (clip) this.#speak(clip);
    else if (note?.tone && patch) this.#start(note.tone, patch, note.pan / 100);
  }

  /** @param {MusicScore | null} score The score to play from its start, in place of any other. */
  playMusic(score) {
    this.#music?.stop();
    this.#music = score && this.#audio && new MusicPlayer(this.#audio.music, score, this.patches);
    this.#music?.open(this.#isMusicOpen);
    this.#music?.play();
  }

  /** @param {{ volumes: Volumes, is_music_open: boolean }} scene */
  followMix({ volumes, is_music_open }) {
    this.#isMusicOpen = is_music_open;
    this.#music?.open(is_music_open);
    for (const bus of /** @type {const} */ (["music", "effects"])) {
      if (volumes[bus] !== this.#volumes[bus])
        this.#audio?.[bus].gain.setTargetAtTime(volumes[bus] / 100, this.#audio.context.currentTime, FADING);
    }
    this.#volumes = volumes;
  }

  /** @param {boolean} isMuted */
  mute(isMuted) {
    if (isMuted === this.#isMuted) return;
    this.#isMuted = isMuted;
    this.#chooseSession();
    if (this.#audio) this.#audio.output.gain.value = isMuted ? 0 : VOLUME;
    this.onAudibleChange();
  }

  /** iOS's silent mode mutes any type but "playback". That type also stops other apps' music, so muting gives it up. */
  #chooseSession() {
    const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
    if (audioSession) audioSession.type = this.#isMuted ? "ambient" : "playback";
  }

  /** @param {AudioBuffer} clip A spoken letter, which no later note cuts short. */
  #speak(clip) {
    if (!this.#audio) return;
    const { context, effects } = this.#audio;
    const speech = new AudioBufferSourceNode(context, { buffer: clip });
    speech.connect(new GainNode(context, { gain: SPEECH_GAIN })).connect(effects);
    speech.start();
  }

  /**
   * @param {number} hertz
   * @param {Patch} patch
   * @param {number} pan From -1 on the left to 1 on the right.
   */
  #start(hertz, patch, pan) {
    if (!this.#audio) return;
    const { context, effects } = this.#audio;
    const panner = pan ? new StereoPannerNode(context, { pan }) : null;
    panner?.connect(effects);
    const release = startTone(panner ?? effects, hertz, patch, context.currentTime);
    this.#release = () => release(context.currentTime);
  }
}
