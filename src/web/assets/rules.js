// The Rules dialog.

import { element, node } from "./dom.js";
import { translate } from "./words.js";

/** @import { GameRules } from "../protocol.js" */

export class RulesDialog {
  /** The game to open at: the last that was played, or pointed at in the menus. */
  subject = "";
  #dialog = element("#rules", HTMLDialogElement);

  constructor() {
    element("#show-rules", HTMLButtonElement).addEventListener("click", () => this.#open());
  }

  /** @param {GameRules[]} games */
  show(games) {
    element("#games", HTMLElement).replaceChildren(...games.map(describe));
  }

  #open() {
    const games = [...this.#dialog.querySelectorAll("details")];
    const chosen = games.find((game) => game.dataset.game === this.subject) ?? games.at(0);
    for (const game of games) game.open = game === chosen;
    this.#dialog.showModal();
    chosen?.scrollIntoView({ block: "nearest" });
  }
}

/**
 * @param {GameRules} game
 * @returns {HTMLElement}
 */
function describe({ name, title, rules }) {
  const details = document.createElement("details");
  details.dataset.game = name;
  details.append(
    node("summary", translate(title)),
    ...translate(rules)
      .split("\n")
      .map((paragraph) => node("p", paragraph)),
  );
  return details;
}
