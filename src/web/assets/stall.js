// Notices within a second that the link has stalled, long before it can be given up for lost.

/** The daemon answers whatever a page says after this long a silence. */
const ANSWERED_AFTER_MS = 350;
/** An answer that takes longer than this is not merely on a slow link. */
const MAX_ANSWER_MS = 700;

export class StallDetector {
  #heardAt = -Infinity;
  #timer = 0;
  isStalled = false;
  #listener;

  /** @param {(isStalled: boolean) => void} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** Call this when the page has said what it is showing. */
  noteSent() {
    if (this.#timer || performance.now() - this.#heardAt < ANSWERED_AFTER_MS) return;
    this.#timer = setTimeout(() => this.#set(true), MAX_ANSWER_MS);
  }

  noteHeard() {
    this.#heardAt = performance.now();
    clearTimeout(this.#timer);
    this.#timer = 0;
    this.#set(false);
  }

  /** @param {boolean} isStalled */
  #set(isStalled) {
    if (isStalled === this.isStalled) return;
    this.isStalled = isStalled;
    this.#listener(isStalled);
  }
}
