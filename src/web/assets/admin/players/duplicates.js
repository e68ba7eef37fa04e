// Players who share a school's id, and so are probably one child.

import { send } from "../../client/commands.js";
import { Button } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { Card } from "../../ui/layout.js";
import { tell } from "../../ui/news.js";
import { html } from "../../ui/preact.js";
import { locale, say } from "../../words.js";
import { nameWithGroup } from "../roster.js";

/** @import { RosterEntry } from "../../../protocol.js" */

/** @param {{ players: RosterEntry[] }} props */
export function DuplicatesCard({ players }) {
  /** @type {Map<number, RosterEntry[]>} */
  const byEarliest = new Map();
  for (const player of players) {
    if (player.duplicate_of !== null)
      byEarliest.set(player.duplicate_of, [...(byEarliest.get(player.duplicate_of) ?? []), player]);
  }
  const shared = [...byEarliest.values()].map((holders) => ({ id: holders[0].school_id ?? "", holders }));
  if (shared.length === 0) return null;
  return html`
    <${Card} title=${say("roster-duplicates")} class="warning">
      <p>${say("roster-duplicates-note")}</p>
      ${shared.map(
        ({ id, holders }) => html`
        <div key=${id} class="row entry">
          <span>${say("labelled", { label: id, value: new Intl.ListFormat(locale).format(holders.map(nameWithGroup)) })}</span>
          <${Button} action=${() => merge(holders)} aria-label=${say("labelled", { label: say("roster-merge"), value: id })}>${say("roster-merge")}<//>
        </div>`,
      )}
    <//>`;
}

/** @param {RosterEntry[]} players */
async function merge(players) {
  const merged = new Set();
  /** @param {Record<string, string>} fields */
  async function action(fields) {
    const into = Number(fields.into);
    // After a failure, a second try goes on from where the first stopped.
    for (const { id } of players.filter(({ id }) => id !== into && !merged.has(id))) {
      await send("POST", `api/players/${id}/merge`, { into });
      merged.add(id);
    }
    tell(say("roster-merged", { name: players.find(({ id }) => id === into)?.name ?? "" }));
  }
  const contents = html`
    <p>${say("roster-merge-note")}</p>
    ${players.map(
      (player) => html`
      <label class="checkbox">
        <input type="radio" name="into" value=${player.id} required />
        ${say("labelled", { label: nameWithGroup(player), value: say("count-results", { count: player.plays }) })}
      </label>`,
    )}`;
  await ask(say("roster-merge-question"), contents, { yes: say("roster-merge"), isGrave: true, action });
}
