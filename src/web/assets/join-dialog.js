// The Phones dialog: the codes to join by, and the switch that opens the console to other devices.

import { endTask, sendForTask } from "./client/task.js";
import { element } from "./dom.js";
import { JoinCodes } from "./join-card.js";
import { explain } from "./ui/news.js";
import { html, render } from "./ui/preact.js";
import { say } from "./words.js";

/** @import { JoinCard } from "../protocol.js" */

export class JoinDialog {
  #button = element("#share", HTMLButtonElement);
  #problem = element("#share-problem", HTMLElement);
  #isShared = false;

  constructor() {
    element("#show-join", HTMLButtonElement).addEventListener("click", () => {
      this.#problem.textContent = "";
      element("#join", HTMLDialogElement).showModal();
    });
    this.#button.addEventListener("click", () => this.#toggleSharing());
  }

  /** @param {JoinCard} card */
  show(card) {
    render(html`<${JoinCodes} card=${card} />`, element("#join > div", HTMLElement));
    this.#isShared = card.is_shared === true;
    this.#button.hidden = card.is_shared === null;
    this.#button.textContent = say(card.is_shared ? "share-stop" : "share-start");
  }

  async #toggleSharing() {
    this.#problem.textContent = "";
    try {
      await sendForTask("PUT", "api/sharing", { is_on: !this.#isShared });
    } catch (error) {
      this.#problem.textContent = explain(error);
    }
    await endTask();
  }
}
