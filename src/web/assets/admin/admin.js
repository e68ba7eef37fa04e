// Shows the page that the address names: Progress, Class, Players or Settings.

import { offerDate } from "../client/date.js";
import { Observable } from "../observable.js";
import { Frame, start } from "../ui/frame.js";
import { useObservable } from "../ui/hooks.js";
import { html } from "../ui/preact.js";
import { ClassPage } from "./class/page.js";
import { PlayersPage } from "./players/page.js";
import { ProgressPage } from "./progress/page.js";
import { SettingsPage } from "./settings/page.js";

const PROGRESS = { title: "page-progress", page: ProgressPage };
/** @type {Record<string, object | undefined>} */
const ROUTES = {
  "#progress": PROGRESS,
  "#class": { title: "class", page: ClassPage, topic: "board" },
  "#players": { title: "players", page: PlayersPage },
  "#settings": { title: "settings", page: SettingsPage },
};

const hash = new Observable(location.hash);

function App() {
  const [name, subject = ""] = useObservable(hash).split("/");
  return html`<${Frame} ...${ROUTES[name] ?? PROGRESS} subject=${decode(subject)} />`;
}

/** @param {string} subject A subject that was typed by hand may hold a bare `%`. */
function decode(subject) {
  try {
    return decodeURIComponent(subject);
  } catch {
    return subject;
  }
}

addEventListener("hashchange", () => {
  hash.value = location.hash;
  scrollTo(0, 0);
  void offerDate();
});
start(App);
