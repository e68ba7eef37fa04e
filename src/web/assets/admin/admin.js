// Shows the page that the address names.

import { element } from "../dom.js";
import { dropCharts } from "./charts.js";
import { playersPage } from "./players.js";
import { progressPage } from "./progress.js";
import { settingsPage } from "./settings.js";
import { attempt, tell } from "./widgets.js";

/** @typedef {(redraw: () => Promise<void>, subject: string) => Promise<Node[]>} Page */

/** @type {Map<string, Page>} */
const PAGES = new Map([["#progress", progressPage], ["#players", playersPage], ["#settings", settingsPage]]);

/** @returns {Promise<void>} */
async function draw() {
  const address = location.hash;
  const [wanted, subject = ""] = address.split("/");
  const name = PAGES.has(wanted) ? wanted : "#progress";
  const contents = await (PAGES.get(name) ?? progressPage)(draw, decodeURIComponent(subject));
  // Another page was chosen while this one was on its way.
  if (address !== location.hash) return;
  for (const tab of document.querySelectorAll("header a")) {
    tab.ariaCurrent = tab.getAttribute("href") === name ? "page" : null;
    if (tab.ariaCurrent) document.title = `${tab.textContent} · Mindcade`;
  }
  const focused = document.activeElement?.ariaLabel;
  element("main", HTMLElement).replaceChildren(...contents);
  dropCharts();
  const again = [...document.querySelectorAll("main :is(input, select)")].find(({ ariaLabel }) => ariaLabel === focused);
  if (focused && again instanceof HTMLElement) again.focus();
}

tell("Connecting…", "busy");
addEventListener("connected", () => attempt(draw));
addEventListener("hashchange", () => attempt(() => draw().then(() => scrollTo(0, 0))));
