// A leaderboard for each game and mode that has been played.

import { useResource } from "../../ui/hooks.js";
import { Card, Empty, Missing, Table } from "../../ui/layout.js";
import { html, useState } from "../../ui/preact.js";
import { locale, say, translate } from "../../words.js";
import { PlayerLink } from "../roster.js";
import { ExportCard } from "./export.js";

/** @import { Leaderboard } from "../../../protocol.js" */
/** @import { Resource } from "../../ui/hooks.js" */

const LEADERS_SHOWN = 5;

export function Leaderboards() {
  /** @type {Resource<Leaderboard[]>} */
  const { data: boards, error } = useResource("api/leaderboards");
  if (!boards) return html`<${Missing} error=${error} />`;
  if (boards.length === 0) {
    return html`<section><${Empty}>${say("progress-none")}<br /><a href="#players">${say("progress-add-player")}</a><//></section>`;
  }
  return html`
    <div class="cards">${boards.map((board) => html`<${LeaderboardCard} key=${translate(board.heading)} board=${board} />`)}</div>
    <${ExportCard} />`;
}

/** @param {{ board: Leaderboard }} props */
function LeaderboardCard({ board: { heading, by_wins, players, leaders } }) {
  const [isExpanded, setExpanded] = useState(false);
  const shown = isExpanded ? leaders : leaders.slice(0, LEADERS_SHOWN);
  const columns = [
    { heading: "#", isNarrow: true },
    { heading: say("progress-player") },
    { heading: say(by_wins ? "progress-wins" : "progress-best"), isNarrow: true },
    { heading: say("progress-games"), isNarrow: true },
  ];
  const rows = shown.map(({ place, name, points, plays }) => ({
    key: name,
    cells: [
      place,
      html`<${PlayerLink} name=${name} />`,
      points.toLocaleString(locale),
      plays.toLocaleString(locale),
    ],
  }));
  const more =
    players > leaders.length
      ? say("progress-show-top", { count: leaders.length })
      : say("progress-show-all", { count: players });
  return html`
    <${Card} title=${translate(heading)}>
      <${Table} columns=${columns} rows=${rows} />
      ${shown.length < leaders.length && html`<button type="button" onClick=${() => setExpanded(true)}>${more}</button>`}
    <//>`;
}
