// The console's notes, each in its voice. synthesiser.rs does the same for a TV.

/** @import { Patch, Voice } from "../protocol.js" */
/** @typedef {{ tone: number, voice: Voice, letter: string | null, pan: number, began: number }} Note A tone of zero is silence. */

const VOLUME = 0.12;
/** Speech is quieter than a tone of the same peak. */
const SPEECH_GAIN = 3;
const LETTERS = "CHKLQRST";
const VIBRATO_HERTZ = 6;
/** Lengths in time constants, after which an attack has reached 95 % and a release cannot be heard. */
const ATTACK_LENGTH = 3;
const RELEASE_LENGTH = 7;

export class Synthesiser {
  /** @type {Partial<Record<Voice, Patch>>} */
  patches = {};
  /** @type {{ context: AudioContext, output: GainNode, noise: AudioBuffer } | null} */
  #audio = null;
  #playing = "";
  #release = () => {};
  #isMuted = false;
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
      const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
      noise.copyToChannel(
        Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
        0,
      );
      this.#audio = { context, output, noise };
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
    const { context, output } = this.#audio;
    const speech = new AudioBufferSourceNode(context, { buffer: clip });
    speech.connect(new GainNode(context, { gain: SPEECH_GAIN })).connect(output);
    speech.start();
  }

  /**
   * @param {number} hertz
   * @param {Patch} patch
   * @param {number} pan From -1 on the left to 1 on the right.
   */
  #start(hertz, { harmonics, noise, attack, decay, release, sustain, vibrato }, pan) {
    if (!this.#audio) return;
    const { context, output } = this.#audio;
    const now = context.currentTime;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setTargetAtTime(1, now, attack);
    envelope.gain.setTargetAtTime(sustain, now + ATTACK_LENGTH * attack, decay);
    (pan ? envelope.connect(new StereoPannerNode(context, { pan })) : envelope).connect(output);

    const periodicWave = new PeriodicWave(context, { imag: [0, ...harmonics], disableNormalization: true });
    const wave = new OscillatorNode(context, { type: "custom", periodicWave });
    wave.frequency.setValueAtTime(hertz, now);
    wave.connect(envelope);
    /** @type {AudioScheduledSourceNode[]} */
    const sources = [wave];
    if (vibrato > 0) {
      const swing = new OscillatorNode(context, { frequency: VIBRATO_HERTZ });
      swing.connect(new GainNode(context, { gain: vibrato * hertz })).connect(wave.frequency);
      sources.push(swing);
    }
    if (noise > 0) {
      const hiss = new AudioBufferSourceNode(context, { buffer: this.#audio.noise, loop: true });
      const burst = new GainNode(context, { gain: noise });
      burst.gain.setTargetAtTime(0, now, decay);
      hiss.connect(burst).connect(envelope);
      sources.push(hiss);
    }
    for (const source of sources) source.start();
    wave.onended = () => envelope.disconnect();

    this.#release = () => {
      // A click may end within the moment in which it began, and must still be heard.
      const end = Math.max(context.currentTime, now + (ATTACK_LENGTH + 1) * attack);
      envelope.gain.setTargetAtTime(0, end, release);
      for (const source of sources) source.stop(end + RELEASE_LENGTH * release);
    };
  }
}
