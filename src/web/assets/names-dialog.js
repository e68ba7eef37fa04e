// "Who are you?": the names that nobody has taken, each with its animal.

import { withQuery } from "./client/http.js";
import { element, plain } from "./dom.js";
import { html, render } from "./ui/preact.js";
import { alphabetically, say } from "./words.js";

/** A list shorter than this fits on a tablet, and needs no search box. */
const SEARCHED_FROM = 36;

export class NamesDialog {
  #dialog = element("#names", HTMLDialogElement);
  #search = element("#names input", HTMLInputElement);
  /** @type {Set<string>} */
  #free = new Set();
  /**
   * A name that is taken while the dialog is open stays where it was, so that none moves under a finger.
   * @type {Set<string>}
   */
  #listed = new Set();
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
    this.#listed = new Set(this.#free);
    this.#draw();
    this.#dialog.showModal();
  }

  close() {
    this.#dialog.close();
  }

  /** @param {string[]} names */
  setFree(names) {
    this.#free = new Set(names);
    this.#listed = new Set(this.#dialog.open ? [...this.#listed, ...names] : []);
    this.#draw();
  }

  #draw() {
    this.#search.hidden = this.#listed.size < SEARCHED_FROM;
    const found = [...this.#listed]
      .filter((name) => plain(name).includes(plain(this.#search.value)))
      .sort(alphabetically);
    const buttons = found.map(
      (name) => html`
      <button key=${name} type="button" disabled=${!this.#free.has(name)} onClick=${() => this.#claim(name)}>
        <img loading="lazy" src=${withQuery("animal.svg", { name })} alt="" />${name}
      </button>`,
    );
    render(buttons, element("#names > div", HTMLElement));
  }
}
