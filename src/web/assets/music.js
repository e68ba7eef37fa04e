// Plays a score, a little ahead of the audio's clock. music.rs does the same for a TV.

import { startTone } from "./tone.js";

/** @import { MusicScore, Patch, Voice } from "../protocol.js" */

/** The gain of a part at full volume. Four of the loudest parts then still leave room for an effect. */
const PART_GAIN = 0.4;
/** A note is let go this share of a step early, so that the next can be told from it. */
const GAP = 0.2;
/** The time constants, in seconds, with which the extra parts come and go, and with which the music ends. */
const OPENING = 0.4;
export const FADING = 0.03;
/** How often notes are handed over, and how far ahead. A page that is busy for longer skips some. */
const TICK_MS = 100;
const AHEAD_SECONDS = 0.4;

/** One playing of one score. */
export class MusicPlayer {
  #score;
  #patches;
  #output;
  #extras;
  #parts;
  #start;
  #nextStep = 0;
  #isOpen = false;
  /** @type {ReturnType<typeof setInterval> | undefined} */
  #timer;

  /**
   * @param {AudioNode} destination
   * @param {MusicScore} score
   * @param {Partial<Record<Voice, Patch>>} patches
   */
  constructor(destination, score, patches) {
    const { context } = destination;
    this.#score = score;
    this.#patches = patches;
    this.#start = context.currentTime;
    this.#output = new GainNode(context);
    this.#output.connect(destination);
    this.#extras = new GainNode(context, { gain: 0 });
    this.#extras.connect(this.#output);
    this.#parts = score.parts.map((part) => {
      const output = new GainNode(context, { gain: (PART_GAIN * part.volume) / 100 });
      output.connect(part.is_extra ? this.#extras : this.#output);
      return { ...part, output };
    });
  }

  play() {
    const keepAhead = () => this.scheduleUntil(this.#output.context.currentTime + AHEAD_SECONDS);
    keepAhead();
    this.#timer = setInterval(keepAhead, TICK_MS);
  }

  stop() {
    clearInterval(this.#timer);
    this.#output.gain.setTargetAtTime(0, this.#output.context.currentTime, FADING);
    setTimeout(() => this.#output.disconnect(), 1000);
  }

  /** @param {boolean} isOpen Whether the extra parts are heard. */
  open(isOpen) {
    if (isOpen === this.#isOpen) return;
    this.#isOpen = isOpen;
    this.#extras.gain.setTargetAtTime(Number(isOpen), this.#output.context.currentTime, OPENING);
  }

  /** @param {number} end A time by the audio's clock. */
  scheduleUntil(end) {
    const length = this.#score.step_ms / 1000;
    const elapsed = this.#output.context.currentTime - this.#start;
    this.#nextStep = Math.max(this.#nextStep, Math.floor(elapsed / length));
    for (; this.#start + this.#nextStep * length < end; this.#nextStep++) {
      const at = this.#start + this.#nextStep * length;
      for (const { voice, steps, output } of this.#parts) {
        const note = steps[this.#nextStep % steps.length];
        const patch = this.#patches[voice];
        if (!note || !patch) continue;
        const release = startTone(output, 440 * 2 ** ((note.midi - 69) / 12), patch, at);
        release(at + (note.length - GAP) * length);
      }
    }
  }
}
