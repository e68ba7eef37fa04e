// Shows a game's flashes as far apart as the console made them, however unevenly they arrive.

/** @import { Stamp, Timing } from "../protocol.js" */

/** How many of the latest arrivals the delay is chosen from. */
const REMEMBERED = 24;
/** A message delayed for longer than this was stalled, and is no guide to the next. */
const MAX_DELAY_MS = 400;
/** Darkness may be cut down to this, which is how a delay is made up again. A flash is never cut. */
const MIN_DARK_MS = 250;
/** No trial waits longer than this for its press. */
const MAX_TRIAL_MS = 4000;

export class Playout {
  /**
   * The lag of each recent message: its arrival by this clock, less its moment by the game's.
   * @type {number[]}
   */
  #lags = [];
  /** @type {{ timing: Timing, shownAt: number } | null} */
  #last = null;
  #queue = Promise.resolve();

  /**
   * Calls `show` when its time comes, after all that came before.
   * @template T
   * @param {Timing | null} timing The item's timing, or null to show it at once.
   * @param {T | Promise<T>} item
   * @param {(item: T) => void} show
   */
  add(timing, item, show) {
    const arrival = performance.now();
    this.#queue = this.#queue
      .then(async () => {
        const ready = await item;
        const wait = this.due(timing, arrival) - performance.now();
        if (wait > 0) await new Promise((resolve) => setTimeout(resolve, Math.ceil(wait)));
        this.noteShown(timing, performance.now());
        show(ready);
      })
      .catch(reportError);
  }

  /**
   * @param {Timing | null} timing
   * @param {number} arrival
   * @returns {number} When to show the item.
   */
  due(timing, arrival) {
    if (!timing) return arrival;
    this.#lags = [...this.#lags.slice(1 - REMEMBERED), arrival - timing.at];
    const lag = Math.min(Math.max(...this.#lags), Math.min(...this.#lags) + MAX_DELAY_MS);
    if (!this.#last) return Math.max(arrival, timing.at + lag);
    const length = timing.at - this.#last.timing.at;
    const hold = this.#last.timing.is_lit ? length : Math.min(length, MIN_DARK_MS);
    return Math.max(arrival, timing.at + lag, this.#last.shownAt + hold);
  }

  /**
   * @param {Timing | null} timing
   * @param {number} shownAt
   */
  noteShown(timing, shownAt) {
    this.#last = timing && { timing, shownAt };
  }

  /** A new link may be to a console with another clock. */
  reset() {
    this.#lags = [];
    this.#last = null;
  }
}

/** Times a press from when this page showed the centre light. */
export class Stamper {
  /** @type {number | null} */
  #onset = null;
  #shownAt = -Infinity;

  /** @param {Timing | null} timing The timing of what has just appeared. */
  noteShown(timing) {
    if (!timing) {
      this.#shownAt = -Infinity;
    } else if (timing.onset !== this.#onset && timing.is_lit) {
      this.#onset = timing.onset;
      // An onset from before this page was watching is not one that it showed.
      this.#shownAt = timing.at - (timing.onset ?? -Infinity) < MIN_DARK_MS ? performance.now() : -Infinity;
    }
  }

  /** @returns {Stamp | null} The stamp for a press that is being made now. */
  stamp() {
    const after = performance.now() - this.#shownAt;
    return this.#onset !== null && after < MAX_TRIAL_MS ? { onset: this.#onset, after } : null;
  }
}
