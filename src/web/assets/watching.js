// Tells the daemon what this page is showing. A press then counts only for the screen that its player saw, a
// game waits for what the page has yet to show, and it pauses when nobody can see it.

/** @import { PlayRequest, Tag } from "../protocol.js" */

/** The time between reports in a game. A game of action stands still if it has had none for 250 ms. */
const BEAT_MS = 100;
/** No scene has this tag, so a press that quotes it does nothing. */
const NOTHING = { scene: 0, screen: 0 };

export class Watching {
  #send;
  #hasGame = false;
  #isWatching = false;
  #timer = 0;
  /** @type {Tag} */
  #tag = NOTHING;
  #sceneShownAt = 0;
  #screenShownAt = 0;

  /** @param {(request: PlayRequest) => void} send */
  constructor(send) {
    this.#send = send;
    document.addEventListener("visibilitychange", () => this.#update());
    new MutationObserver(() => this.#update()).observe(document.body, {
      subtree: true,
      attributeFilter: ["open"],
    });
  }

  /** The tag of what is on show. */
  get tag() {
    return this.#tag;
  }

  /** @param {boolean} hasGame The menus need no watching, so an idle page says nothing. */
  follow(hasGame) {
    this.#hasGame = hasGame;
    this.#update();
  }

  /** @param {Tag} tag The tag of what has just appeared. */
  noteShown(tag) {
    const now = performance.now();
    if (tag.screen !== this.#tag.screen) this.#screenShownAt = now;
    if (tag.scene !== this.#tag.scene) this.#sceneShownAt = now;
    this.#tag = tag;
    if (this.#isWatching) this.report();
  }

  /** What is on show is from another link, and perhaps from another console. */
  reset() {
    this.#tag = NOTHING;
  }

  report() {
    const now = performance.now();
    const times = { scene_ms: now - this.#sceneShownAt, screen_ms: now - this.#screenShownAt };
    this.#send({ sight: { tag: this.#tag, ...times } });
    clearTimeout(this.#timer);
    if (this.#isWatching) this.#timer = setTimeout(() => this.report(), BEAT_MS);
  }

  #update() {
    const isWatching = this.#hasGame && !document.hidden && !document.querySelector("dialog[open]");
    if (isWatching === this.#isWatching) return;
    this.#isWatching = isWatching;
    if (isWatching) {
      this.report();
    } else {
      clearTimeout(this.#timer);
      this.#send({ sight: null });
    }
  }
}
