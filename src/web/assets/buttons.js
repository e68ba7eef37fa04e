// The seven buttons, and which key or finger is holding each.

/** @import { Button, PlayRequest } from "../protocol.js" */
/** @typedef {string | number} Holder A key's code, or a pointer's number. */

/**
 * The buttons by their names on the wired console, which the page's own buttons carry.
 * @type {Map<string | undefined, Button>}
 */
const BUTTONS = new Map([
  ["green", "up"],
  ["red", "right"],
  ["yellow", "left"],
  ["blue", "down"],
  ["p1", "a"],
  ["p2", "b"],
  ["menu", "menu"],
]);

/** A button is up once the last of its holders lets go. */
export class Buttons {
  /** @type {Map<Holder, Button>} */
  #holders = new Map();
  #send;

  /** @param {(request: PlayRequest) => void} send */
  constructor(send) {
    this.#send = send;
    // A key let go in another window never reports to this one.
    addEventListener("blur", () => [...this.#holders.keys()].forEach((holder) => this.release(holder)));
  }

  /**
   * @param {Holder} holder
   * @param {Button | null} button
   * @param {string} [letter] What the key types. The console knows whether a name is being typed.
   */
  press(holder, button, letter) {
    const pressed = button && !this.#isHeld(button) ? button : null;
    if (button) this.#holders.set(holder, button);
    if (letter) this.#send({ letter: [letter, pressed] });
    else if (pressed) this.#send({ down: pressed });
    this.#show();
  }

  /** @param {Holder} holder */
  release(holder) {
    const button = this.#holders.get(holder);
    if (!button) return;
    this.#holders.delete(holder);
    if (!this.#isHeld(button)) this.#send({ up: button });
    this.#show();
  }

  /** @param {Button} button */
  tap(button) {
    this.press("tap", button);
    this.release("tap");
  }

  /** @param {Button | undefined} button */
  #isHeld(button) {
    return [...this.#holders.values()].some((held) => held === button);
  }

  #show() {
    for (const control of document.querySelectorAll("button"))
      control.classList.toggle("held", this.#isHeld(buttonOf(control)));
  }
}

/**
 * @param {Element | null | undefined} control A button of the panel, or one of the touch controls.
 * @returns {Button | undefined}
 */
export function buttonOf(control) {
  return control instanceof HTMLElement
    ? BUTTONS.get(control.dataset.button ?? control.dataset.touch)
    : undefined;
}
