// The Players page: adding, importing, editing and deleting.

import { send } from "../../client/commands.js";
import { FileButton } from "../../ui/controls.js";
import { Empty, Missing } from "../../ui/layout.js";
import { attempt, tell } from "../../ui/news.js";
import { html } from "../../ui/preact.js";
import { say } from "../../words.js";
import { importList } from "../import/dialog.js";
import { useRoster } from "../roster.js";
import { DuplicatesCard } from "./duplicates.js";
import { PlayerList } from "./list.js";

/** @import { Session } from "../../../protocol.js" */

/** @param {{ session: Session }} props */
export function PlayersPage({ session }) {
  const { data: players, error } = useRoster();
  if (!players) return html`<h2>${say("players")}</h2><section><${Missing} error=${error} /></section>`;
  return html`
    <h2>${players.length > 0 ? say("count-players", { count: players.length }) : say("players")}</h2>
    <form class="row" onSubmit=${add}>
      <input name="player" aria-label=${say("roster-new-name")} placeholder=${say("roster-new-name")} autocomplete="off" required />
      <button class="first">${say("roster-add")}</button>
      <${FileButton} action=${importList}>${say("roster-import")}<//>
    </form>
    ${session.has_class_list && !session.has_pin && html`<p class="notice">${say("admin-first-pin")} <a href="#settings">${say("admin-pin-add")}</a></p>`}
    <${DuplicatesCard} players=${players} />
    <section>${players.length > 0 ? html`<${PlayerList} players=${players} />` : html`<${Empty}>${say("roster-none")}<//>`}</section>`;
}

/** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
async function add(event) {
  event.preventDefault();
  const form = event.currentTarget;
  const typed = () => String(new FormData(form).get("player"));
  const name = typed();
  if (!(await attempt(() => send("POST", "api/players", { name })))) return;
  // On a slow link the next name may be half typed by now.
  if (typed() === name) form.reset();
  tell(say("roster-added", { name }));
}
