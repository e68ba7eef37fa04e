// Reads one path, again whenever asked. Only one request is ever under way, so answers cannot cross.

import { LAST_RETRY_MS } from "../link.js";
import { ApiError, LinkError, request, TIMEOUT_MS } from "./http.js";

/** Each time-out doubles the next, up to this, so that a slow answer is not cut off every time. */
const MAX_TIMEOUT_MS = 120_000;

/**
 * @template Data
 * @typedef {{ data: Data, error?: undefined } | { data?: undefined, error: ApiError }} Outcome
 */

/** @template Data */
export class Loader {
  #path;
  #onOutcome;
  #stopped = new AbortController();
  #isLoading = false;
  #isStale = false;
  #timeoutMs = TIMEOUT_MS;
  #retryTimer = 0;

  /**
   * @param {string} path
   * @param {(outcome: Outcome<Data>) => void} onOutcome Takes each outcome. A lost request has none, and is
   *   repeated.
   */
  constructor(path, onOutcome) {
    this.#path = path;
    this.#onOutcome = onOutcome;
  }

  async load() {
    this.#isStale = true;
    if (this.#isLoading) return;
    this.#isLoading = true;
    while (this.#isStale && !this.#stopped.signal.aborted) {
      this.#isStale = false;
      await this.#read();
    }
    this.#isLoading = false;
  }

  stop() {
    this.#stopped.abort();
  }

  async #read() {
    const { signal } = this.#stopped;
    clearTimeout(this.#retryTimer);
    try {
      /** @type {Data} */
      const data = await request("GET", this.#path, undefined, { signal, timeoutMs: this.#timeoutMs });
      if (!signal.aborted) this.#onOutcome({ data });
    } catch (error) {
      if (signal.aborted) return;
      if (error instanceof ApiError) this.#onOutcome({ error });
      else if (!(error instanceof LinkError)) throw error;
      else if (error.isTimeout) this.#timeoutMs = Math.min(2 * this.#timeoutMs, MAX_TIMEOUT_MS);
      // A refusal stands until something changes, but the daemon's own failure may pass.
      if (error instanceof LinkError || error.status >= 500)
        this.#retryTimer = setTimeout(() => this.load(), LAST_RETRY_MS);
    }
  }
}
