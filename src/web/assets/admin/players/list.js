// The table of players, with its search and its ticks.

import { plain } from "../../dom.js";
import { Button } from "../../ui/controls.js";
import { Table } from "../../ui/layout.js";
import { html, useState } from "../../ui/preact.js";
import { locale, say } from "../../words.js";
import { PlayerLink } from "../roster.js";
import { editPlayer, moveToGroup, removePlayers } from "./actions.js";

/** @import { RosterEntry } from "../../../protocol.js" */

/** A list shorter than this fits on a screen or two, and needs no search box. */
const SEARCHED_FROM = 12;

/** @param {{ players: RosterEntry[] }} props */
export function PlayerList({ players }) {
  const [search, setSearch] = useState("");
  const [ticked, setTicked] = useState(/** @type {Set<number>} */ (new Set()));
  const shown = players.filter(({ name, group, school_id }) =>
    plain(`${name} ${group} ${school_id ?? ""}`).includes(plain(search)),
  );
  // The buttons act only on ticks that can be seen.
  const chosen = shown.filter(({ id }) => ticked.has(id));
  const hiddenCount = players.filter(({ id }) => ticked.has(id)).length - chosen.length;
  const areAllTicked = shown.length > 0 && chosen.length === shown.length;

  /** @type {(some: RosterEntry[], isTicked: boolean) => void} */
  const tick = (some, isTicked) =>
    setTicked((before) => {
      const after = new Set(before);
      for (const { id } of some) {
        if (isTicked) after.add(id);
        else after.delete(id);
      }
      return after;
    });

  async function move() {
    if (await moveToGroup(chosen, hiddenCount)) tick(chosen, false);
  }

  const columns = [
    {
      heading: html`<input type="checkbox" aria-label=${say("roster-tick-all")} checked=${areAllTicked} onChange=${() => tick(shown, !areAllTicked)} />`,
      isNarrow: true,
    },
    { heading: say("roster-name") },
    { heading: say("progress-games"), isNarrow: true },
    { isNarrow: true },
  ];
  const rows = shown.map((player) => {
    const { id, name, group, school_id, plays } = player;
    const cells = [
      html`<input type="checkbox" aria-label=${say("roster-tick", { name })} checked=${ticked.has(id)} onChange=${() => tick([player], !ticked.has(id))} />`,
      html`<${PlayerLink} name=${name} /><small>${[group, school_id].filter(Boolean).join(" · ")}</small>`,
      plays.toLocaleString(locale),
      html`
        <div class="row">
          <${Button} action=${() => editPlayer(player)} aria-label=${say("roster-edit-one", { name })}>${say("roster-edit")}<//>
          <${Button} action=${() => removePlayers([player], 0)} aria-label=${say("roster-delete", { name })}>${say("delete")}<//>
        </div>`,
    ];
    return { key: id, cells };
  });
  return html`
    ${
      (players.length >= SEARCHED_FROM || search !== "") &&
      html`
      <div class="row">
        <input type="search" aria-label=${say("roster-find")} placeholder=${say("roster-find")} value=${search}
          onInput=${(/** @type {{ currentTarget: HTMLInputElement }} */ event) => setSearch(event.currentTarget.value)} />
      </div>`
    }
    <${Table} class="roster" columns=${columns} rows=${rows} />
    ${hiddenCount > 0 && html`<p>${say("roster-hidden", { count: hiddenCount })}</p>`}
    ${
      chosen.length > 0 &&
      html`
      <div class="row pinned">
        <${Button} action=${move}>${say("roster-regroup")}<//>
        <${Button} class="grave" action=${() => removePlayers(chosen, hiddenCount)}>
          ${say("roster-delete", { name: say("count-players", { count: chosen.length }) })}
        <//>
      </div>`
    }`;
}
