// A player's games, a page at a time. A teacher can delete one, or give it to the pupil who played it.

import { send } from "../../client/commands.js";
import { download } from "../../client/files.js";
import { Button } from "../../ui/controls.js";
import { ask, Dialog, showDialog } from "../../ui/dialog.js";
import { useResource } from "../../ui/hooks.js";
import { Card, Missing, Table } from "../../ui/layout.js";
import { tell } from "../../ui/news.js";
import { html, useLayoutEffect, useState } from "../../ui/preact.js";
import { date, say, translate } from "../../words.js";
import { nameWithGroup, useRoster } from "../roster.js";

/** @import { PlayedGame } from "../../../protocol.js" */
/** @import { Resource } from "../../ui/hooks.js" */

/** @type {(game: PlayedGame) => string} */
const when = ({ at }) => (at === null ? say("progress-no-date") : date(1000 * at));

/** @type {(game: PlayedGame) => string} */
export const describeGame = (game) =>
  game.score === null
    ? say("labelled", { label: translate(game.heading), value: when(game) })
    : say("progress-played", { game: translate(game.heading), score: game.score, date: when(game) });

/** @param {{ player: { id: number }, latest: PlayedGame[], total: number, canEdit: boolean }} props */
export function GamesCard({ player, latest, total, canEdit }) {
  // Each step back has the game that its page begins before, and how many games are newer than that page.
  const [steps, setSteps] = useState(/** @type {{ before: number, newer: number }[]} */ ([]));
  useLayoutEffect(() => setSteps([]), [player.id]);
  const step = steps.at(-1);
  /** @type {Resource<PlayedGame[]>} */
  const older = useResource(step ? `api/players/${player.id}/games?before=${step.before}` : null);
  const games = step ? older.data : latest;
  const seen = (step?.newer ?? 0) + (games?.length ?? 0);
  const last = games?.at(-1);
  return html`
    <${Card} title=${step ? say("progress-older") : say("progress-latest", { count: latest.length })}>
      ${games ? html`<${GamesTable} games=${games} owner=${player.id} canEdit=${canEdit} />` : html`<${Missing} error=${older.error} />`}
      <div class="row">
        ${step && html`<button type="button" onClick=${() => setSteps(steps.slice(0, -1))}>${say("progress-newer")}</button>`}
        ${last && seen < total && html`<button type="button" onClick=${() => setSteps([...steps, { before: last.id, newer: seen }])}>${say("progress-older")}</button>`}
      </div>
    <//>`;
}

/** @param {{ games: PlayedGame[], owner: number, canEdit: boolean }} props */
function GamesTable({ games, owner, canEdit }) {
  const columns = [
    { heading: say("progress-game") },
    { heading: say("progress-when") },
    { heading: say("progress-score"), isNarrow: true },
    { isNarrow: true },
  ];
  const rows = games.map((game) => {
    const saveReplay = () => download(`api/results/${game.id}/replay`, `mindcade-replay-${game.id}.txt`);
    const give = () =>
      showDialog((onClose) => html`<${GiveDialog} game=${game} owner=${owner} onClose=${onClose} />`);
    const buttons = html`
      <div class="row">
        ${game.has_replay && html`<${Button} action=${saveReplay} title=${say("progress-replay-hint")}>${say("progress-replay")}<//>`}
        ${
          canEdit &&
          html`
          <${Button} action=${give} aria-label=${say("labelled", { label: say("result-give"), value: describeGame(game) })}>${say("result-give")}<//>
          <${Button} action=${() => remove(game)} aria-label=${say("labelled", { label: say("delete"), value: describeGame(game) })}>${say("delete")}<//>`
        }
      </div>`;
    return { key: game.id, cells: [translate(game.heading), when(game), game.score ?? "–", buttons] };
  });
  return html`<${Table} class="stacked" columns=${columns} rows=${rows} />`;
}

/** @param {PlayedGame} game */
async function remove(game) {
  const action = () => send("DELETE", `api/results/${game.id}`);
  const choices = { yes: say("delete"), no: say("keep"), isGrave: true, action };
  if (await ask(say("result-delete-question"), html`<p>${describeGame(game)}</p>`, choices))
    tell(say("result-deleted"));
}

/** @param {{ game: PlayedGame, owner: number, onClose: (isAgreed: boolean) => void }} props */
function GiveDialog({ game, owner, onClose }) {
  const others = useRoster().data?.filter(({ id }) => id !== owner) ?? [];
  /** @param {Record<string, string>} fields */
  async function give(fields) {
    const player = Number(fields.player);
    await send("PATCH", `api/results/${game.id}`, { player });
    tell(say("result-given", { name: others.find(({ id }) => id === player)?.name ?? "" }));
  }
  return html`
    <${Dialog} title=${say("result-give-title")} yes=${say("result-give")} action=${give} onClose=${onClose}>
      <p>${describeGame(game)}</p>
      <select name="player" aria-label=${say("progress-player")} required>
        <option value=""></option>
        ${others.map((player) => html`<option key=${player.id} value=${player.id}>${nameWithGroup(player)}</option>`)}
      </select>
    <//>`;
}
