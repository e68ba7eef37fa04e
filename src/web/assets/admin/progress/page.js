// The Progress page: the leaderboards, or one player's charts.

import { Button, Select } from "../../ui/controls.js";
import { Empty, Missing } from "../../ui/layout.js";
import { askForPin } from "../../ui/pin.js";
import { html } from "../../ui/preact.js";
import { say } from "../../words.js";
import { progressAddress, useRoster } from "../roster.js";
import { Leaderboards } from "./leaderboards.js";
import { PlayerCharts } from "./player.js";

/** @import { Session } from "../../../protocol.js" */

/** @param {{ session: Session, subject: string }} props The subject is a player's name. */
export function ProgressPage({ session, subject }) {
  return session.sees_everybody
    ? html`<${Everybody} name=${subject} />`
    : html`<${OwnProgress} session=${session} />`;
}

/** @param {{ name: string }} props */
function Everybody({ name }) {
  const { data: players, error } = useRoster();
  if (!players) return html`<${Missing} error=${error} />`;
  const player = players.find((each) => each.name === name);
  const options = [["", say("progress-everybody")], ...players.map((each) => [each.name, each.name])];
  /** @param {string} chosen */
  const choose = (chosen) => (location.hash = progressAddress(chosen));
  return html`
    <div class="row">
      <h2>${player?.name ?? say("progress-leaderboards")}</h2>
      ${players.length > 0 && html`<${Select} label=${say("progress-player")} options=${options} value=${player?.name ?? ""} action=${choose} />`}
    </div>
    ${player ? html`<${PlayerCharts} player=${player} canEdit=${player.school_id !== null} />` : html`<${Leaderboards} />`}`;
}

/** @param {{ session: Session }} props */
function OwnProgress({ session: { player, has_pin } }) {
  return html`
    <div class="row">
      <h2>${player?.name ?? say("page-progress")}</h2>
      ${has_pin && html`<${Button} action=${askForPin}>${say("progress-unlock")}<//>`}
    </div>
    ${player ? html`<${PlayerCharts} player=${player} canEdit=${false} />` : html`<section><${Empty}>${say("progress-private")}<//></section>`}`;
}
