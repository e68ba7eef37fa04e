// The daemon's stream of events. It notices a link that has gone quiet, and comes back by itself.

import { FIRST_RETRY_MS, LAST_RETRY_MS, SILENCE_MS } from "../link.js";

/** @import { PageEvent } from "../../protocol.js" */

/**
 * @typedef {object} Listener
 * @property {() => void} opened Called when the stream opens. Events may have been missed before then.
 * @property {(event: PageEvent) => void} event
 * @property {() => void} lost
 */

export class EventStream {
  /** @type {EventSource | null} */
  #source = null;
  #listener;
  #retryMs = FIRST_RETRY_MS;
  #timer = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
  }

  /** @param {string} path */
  open(path) {
    this.close();
    this.#source = new EventSource(path);
    this.#source.onopen = () => {
      this.#retryMs = FIRST_RETRY_MS;
      this.#expectEvent(path);
      this.#listener.opened();
    };
    this.#source.onmessage = ({ data }) => {
      this.#expectEvent(path);
      this.#listener.event(JSON.parse(data));
    };
    // EventSource's own retries end for good at the first refusal.
    this.#source.onerror = () => this.#retry(path);
    this.#expectEvent(path);
  }

  close() {
    clearTimeout(this.#timer);
    this.#source?.close();
    this.#source = null;
  }

  /** @param {string} path */
  #expectEvent(path) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#retry(path), SILENCE_MS);
  }

  /** @param {string} path */
  #retry(path) {
    this.close();
    this.#timer = setTimeout(() => this.open(path), this.#retryMs);
    this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    this.#listener.lost();
  }
}
