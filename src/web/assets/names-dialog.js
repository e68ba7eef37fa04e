// "Who are you?": the names that nobody has taken, each with its animal.

import { withQuery } from "./client/http.js";
import { element, plain } from "./dom.js";
import { html, render } from "./ui/preact.js";
import { alphabetically, say } from "./words.js";

/** @import { FreeName } from "../protocol.js" */

/** A list shorter than this fits on a tablet, and needs no search box. */
const SEARCHED_FROM = 36;

export class NamesDialog {
  #dialog = element("#names", HTMLDialogElement);
  #search = element("#names input", HTMLInputElement);
  /**
   * The number of each free name's animal.
   * @type {Map<string, number>}
   */
  #free = new Map();
  /**
   * A name that is taken while the dialog is open stays where it was, so that none moves under a finger.
   * @type {Map<string, number>}
   */
  #listed = new Map();
  #claim;

  /** @param {(name: string) => void} claim */
  constructor(claim) {
    this.#claim = claim;
    this.#search.addEventListener("input", () => this.#draw());
    element("#guest", HTMLButtonElement).addEventListener("click", () => claim("Guest"));
  }

  open() {
    if (this.#dialog.open) return;
    this.#search.value = "";
    this.#search.placeholder = say("roster-find");
    this.#listed = new Map(this.#free);
    this.#draw();
    this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  /** @param {FreeName[]} names */
  setFree(names) {
    this.#free = new Map(names.map(({ name, animal }) => [name, animal]));
    this.#listed = new Map(this.#dialog.open ? [...this.#listed, ...this.#free] : []);
    this.#draw();
  }

  #draw() {
    this.#search.hidden = this.#listed.size < SEARCHED_FROM;
    const found = [...this.#listed.keys()]
      .filter((name) => plain(name).includes(plain(this.#search.value)))
      .sort(alphabetically);
    const buttons = found.map(
      (name) => html`
      <button key=${name} type="button" disabled=${!this.#free.has(name)} onClick=${() => this.#claim(name)}>
        <img loading="lazy" src=${withQuery("animal.svg", { number: String(this.#listed.get(name)) })} alt="" />${name}
      </button>`,
    );
    render(buttons, element("#names > div", HTMLElement));
  }
}
