// The Class page: a teacher lets pupils join, sends them a game, and follows who is doing what.

import { send } from "../../client/commands.js";
import { JoinCodes } from "../../join-card.js";
import { Button, Checkbox, Select } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { useResource, useStoredChoice } from "../../ui/hooks.js";
import { Card, Empty, Missing } from "../../ui/layout.js";
import { html } from "../../ui/preact.js";
import { alphabetically, say } from "../../words.js";
import { useRoster } from "../roster.js";
import { LessonCard } from "./lesson.js";
import { ResultsCard, tableKey } from "./results.js";

/** @import { GameVariant, JoinCard, Session } from "../../../protocol.js" */
/** @import { Resource } from "../../ui/hooks.js" */

/** @param {{ session: Session }} props */
export function ClassPage({ session }) {
  /** @type {Resource<GameVariant[]>} */
  const variants = useResource("api/class/games");
  const { data: players, error } = useRoster();
  const [storedGroup, setGroup] = useStoredChoice("class-group");
  const [table, setTable] = useStoredChoice("class-table");
  if (!variants.data || !players)
    return html`<h2>${say("class")}</h2><section><${Missing} error=${variants.error ?? error} /></section>`;

  const groups = [...new Set(players.map((player) => player.group))].filter(Boolean).sort(alphabetically);
  const group = groups.includes(storedGroup) ? storedGroup : null;
  const options = [["", say("progress-everybody")], ...groups.map((name) => [name, name])];
  /** @param {GameVariant} variant */
  const showResultsOf = (variant) => setTable(tableKey(variant));
  return html`
    <div class="row">
      <h2>${group ?? say("class")}</h2>
      ${groups.length > 0 && html`<${Select} label=${say("class-group")} options=${options} value=${group ?? ""} action=${setGroup} />`}
    </div>
    ${
      players.length > 0
        ? html`<${LessonCard} variants=${variants.data} players=${players} group=${group} isPrivate=${session.has_pin && !session.shows_leaderboards} onSent=${showResultsOf} />`
        : html`<section class="unprinted"><${Empty}>${say("class-nobody")}<//></section>`
    }
    <${ResultsCard} group=${group} chosen=${table} choose=${setTable} />
    <div class="cards wide unprinted">
      <${JoiningCard} />
      <${PrivacyCard} session=${session} />
    </div>`;
}

function JoiningCard() {
  /** @type {Resource<JoinCard>} */
  const { data: card, error } = useResource("api/class/join");
  return html`
    <${Card} title=${say("class-joining")}>
      ${card ? html`<${JoinCodes} card=${card} />` : html`<${Missing} error=${error} />`}
      <p>${say("class-hotspot-limit")}</p>
      <div class="row">
        <${Button} action=${() => send("PUT", "api/class/screen", "nothing")}>${say("class-hide")}<//>
        <${Button} action=${releaseAll}>${say("class-release-all")}<//>
      </div>
    <//>`;
}

function releaseAll() {
  const action = () => send("POST", "api/class/release", { player: null });
  return ask(say("class-release-all"), html`<p>${say("class-release-all-note")}</p>`, {
    yes: say("class-release-yes"),
    isGrave: true,
    action,
  });
}

/** @param {{ session: Session }} props */
function PrivacyCard({ session: { has_pin, shows_leaderboards } }) {
  /** @param {boolean} are_shown */
  const show = (are_shown) => send("PUT", "api/class/leaderboards", { are_shown });
  return html`
    <${Card} title=${say("class-privacy")}>
      <p>${say(has_pin ? "class-private" : "class-no-pin")}</p>
      ${
        has_pin
          ? html`<${Checkbox} label=${say("class-leaderboards")} isChecked=${shows_leaderboards} action=${show} />`
          : html`<a href="#settings">${say("admin-pin-add")}</a>`
      }
    <//>`;
}
