// The sprite editor. Dragging over its pixels rewrites their rows in the source.

import { node } from "../dom.js";
import { say } from "../words.js";
import { HEIGHT, WIDTH, paint, readSprites } from "./sprite-source.js";

/** @import { Editor } from "./editor.js" */

const COUNT = 8;

export class SpriteEditor {
  #editor;
  #complain;
  /** @type {string[]} */
  #defaults = [];
  /** @type {{ figure: HTMLElement, caption: HTMLElement, buttons: HTMLElement[] }[]} */
  #grids = [];

  /**
   * @param {HTMLElement} parent
   * @param {Editor} editor
   * @param {(problem: string) => void} complain
   */
  constructor(parent, editor, complain) {
    this.#editor = editor;
    this.#complain = complain;
    for (let number = 0; number < COUNT; number++) parent.append(this.#addGrid(number));
    editor.onChange(() => this.#show());
  }

  /** @param {string[]} defaults */
  setDefaults(defaults) {
    this.#defaults = defaults;
    this.#show();
  }

  /**
   * @param {number} number
   * @returns {HTMLElement}
   */
  #addGrid(number) {
    const buttons = Array.from({ length: WIDTH * HEIGHT }, (_, pixel) => {
      const button = node("button", "");
      // Keyboard users have the rows in the source, which is quicker than 320 tab stops.
      button.tabIndex = -1;
      button.ariaLabel = say("bench-sprite", {
        number,
        row: Math.floor(pixel / WIDTH) + 1,
        column: (pixel % WIDTH) + 1,
      });
      return button;
    });
    const figure = node("figure", "");
    const caption = node("figcaption", String(number));
    figure.append(...buttons, caption);
    this.#grids.push({ figure, caption, buttons });

    // The first pixel of a stroke decides whether it draws or rubs out.
    let ink = "";
    /** @param {Element | EventTarget | null} target */
    const paintAt = (target) => {
      const pixel = buttons.findIndex((button) => button === target);
      if (pixel < 0) return;
      if (!ink) this.#editor.beginStroke();
      ink ||= buttons[pixel].ariaPressed === "true" ? "." : "#";
      this.#paint(number, pixel, ink);
    };
    figure.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      figure.setPointerCapture(event.pointerId);
      paintAt(event.target);
    });
    figure.addEventListener("pointermove", (event) => {
      if (!figure.hasPointerCapture(event.pointerId)) return;
      // A quick stroke crosses several pixels between two events.
      for (const { clientX, clientY } of [...(event.getCoalescedEvents?.() ?? []), event])
        paintAt(document.elementFromPoint(clientX, clientY));
    });
    figure.addEventListener("lostpointercapture", () => (ink = ""));
    // Screen readers click without a pointer.
    figure.addEventListener("click", (event) => {
      if (event.detail !== 0) return;
      paintAt(event.target);
      ink = "";
    });
    return figure;
  }

  /**
   * @param {number} number
   * @param {number} pixel
   * @param {string} ink
   */
  #paint(number, pixel, ink) {
    const sprite = readSprites(this.#editor.text, this.#defaults).at(number);
    if (sprite?.problem) this.#complain(sprite.problem);
    else if (sprite && sprite.pixels[pixel] !== ink)
      this.#editor.paint(paint(this.#editor.text, sprite, { number, pixel, ink }));
  }

  #show() {
    readSprites(this.#editor.text, this.#defaults).forEach(({ pixels, lines }, number) => {
      const { figure, caption, buttons } = this.#grids[number];
      figure.classList.toggle("default", lines.length === 0);
      caption.textContent = lines.length === 0 ? say("bench-default", { number }) : String(number);
      buttons.forEach((button, pixel) => (button.ariaPressed = String(pixels[pixel] === "#")));
    });
  }
}
