// The box in which a name is typed on a phone, whose keyboard sends no keys and rewrites whole words.
// The box is sent whole, so the name that is saved is always the one that it shows.

import { element } from "./dom.js";

/** @import { PlayRequest } from "../protocol.js" */
/** @import { Buttons } from "./buttons.js" */

export class NameBox {
  #box = element("#typing input", HTMLInputElement);
  /**
   * What the console last showed as typed, or null if it is not asking for a name.
   * @type {string | null}
   */
  #shown = null;
  /**
   * What has been sent and has yet to come back, oldest first.
   * @type {string[]}
   */
  #unanswered = [];
  #send;

  /**
   * @param {Buttons} buttons
   * @param {(request: PlayRequest) => void} send
   */
  constructor(buttons, send) {
    this.#send = send;
    this.#box.addEventListener("input", () => this.#sendBox());
    element("#typing", HTMLFormElement).addEventListener("submit", (event) => {
      event.preventDefault();
      // This also moves to Done.
      this.#sendBox();
      buttons.tap("a");
    });
  }

  /** @param {string | null} typed The name in the picture, which its own keys can change too. */
  follow(typed) {
    if (typed === this.#shown) return;
    this.#shown = typed;
    const place = typed === null ? -1 : this.#unanswered.indexOf(typed);
    this.#unanswered = place < 0 ? [] : this.#unanswered.slice(place + 1);
    if (place < 0) this.#box.value = typed ?? "";
  }

  /** Call this when a new link has shown its first scene, since the old one may have lost some typing. */
  resend() {
    if (this.#unanswered.length > 0) this.#sendBox();
  }

  #sendBox() {
    this.#unanswered.push(this.#box.value);
    this.#send({ name: this.#box.value });
  }
}
