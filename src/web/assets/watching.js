// Tells the daemon whether anybody can see the game, so that it pauses when nobody can.

/** The time between heartbeats. The daemon takes the page for gone after missing four. */
const BEAT_MS = 400;

export class Watching {
  #send;
  #hasGame = false;
  #timer = 0;

  /** @param {(isWatching: boolean) => void} send */
  constructor(send) {
    this.#send = send;
    document.addEventListener("visibilitychange", () => this.#update());
    new MutationObserver(() => this.#update()).observe(document.body, {
      subtree: true,
      attributeFilter: ["open"],
    });
  }

  /** @param {boolean} hasGame The menus need no watching, so an idle page says nothing. */
  follow(hasGame) {
    if (hasGame === this.#hasGame) return;
    this.#hasGame = hasGame;
    this.#update();
  }

  #update() {
    const isWatching = this.#hasGame && !document.hidden && !document.querySelector("dialog[open]");
    if (isWatching === (this.#timer !== 0)) return;
    clearInterval(this.#timer);
    this.#timer = isWatching ? setInterval(() => this.#send(true), BEAT_MS) : 0;
    this.#send(isWatching);
  }
}
