// The Lesson card: sending a game and pausing, above the live board.

import { send, sendWithRetries } from "../../client/commands.js";
import { board } from "../../client/state.js";
import { Button, Select } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { useObservable, useStoredChoice } from "../../ui/hooks.js";
import { Card, Missing } from "../../ui/layout.js";
import { tell } from "../../ui/news.js";
import { html } from "../../ui/preact.js";
import { say, translate } from "../../words.js";
import { LiveBoard } from "./board.js";

/** @import { GameVariant, RosterEntry } from "../../../protocol.js" */

/** @type {(variant: GameVariant) => string} */
const variantKey = ({ game, options }) => `${game} ${new URLSearchParams(options)}`;

/** @type {(variant: GameVariant) => string} */
const variantName = ({ title, name }) => say("table", { game: translate(title), mode: translate(name) });

/**
 * @param {object} props
 * @param {GameVariant[]} props.variants
 * @param {RosterEntry[]} props.players Everybody, of any group.
 * @param {string | null} props.group
 * @param {boolean} props.isPrivate Whether pupils see only their own results.
 * @param {(variant: GameVariant) => void} props.onSent
 */
export function LessonCard({ variants, players, group, isPrivate, onSent }) {
  const live = useObservable(board);
  const [chosen, choose] = useStoredChoice("class-game");
  const variant = variants.find((each) => variantKey(each) === chosen) ?? variants[0];
  const pupils = players.filter((player) => group === null || player.group === group);

  async function sendGame() {
    const isInterrupted = (/** @type {RosterEntry} */ { id }) =>
      live?.stations.some(({ player, state }) => player?.id === id && ["playing", "paused"].includes(state));
    const count = pupils.filter(isInterrupted).length;
    const warning = html`<p>${say("class-send-warning", { count })}</p>`;
    if (count > 0 && !(await ask(say("class-send"), warning, { yes: say("class-send"), isGrave: true })))
      return;
    // The id lets the daemon tell a repeat from a second game.
    const id = crypto.getRandomValues(new Uint32Array(4)).join("-");
    await sendWithRetries("POST", "api/class/send", {
      id,
      group,
      game: variant.game,
      options: variant.options,
    });
    onSent(variant);
    tell(say("class-sent", { game: variantName(variant) }));
  }

  async function showCode() {
    await send("PUT", "api/class/screen", "join");
    tell(say("class-showing"));
  }

  const isPaused = live?.is_paused ?? false;
  const togglePause = () => sendWithRetries("PUT", "api/class/pause", { is_paused: !isPaused });
  return html`
    <${Card} title=${say("class-lesson")} class="lesson unprinted">
      <div class="row">
        <${Button} action=${showCode}>${say("class-show")}<//>
        <${Select} label=${say("progress-game")} options=${variants.map((each) => [variantKey(each), variantName(each)])} value=${variantKey(variant)} action=${choose} />
        <${Button} class="first" action=${sendGame}>${say("class-send")}<//>
        <${Button} class=${isPaused ? "grave" : undefined} action=${togglePause}>${say(isPaused ? "class-resume" : "class-pause")}<//>
      </div>
      ${live ? html`<${LiveBoard} stations=${live.stations} pupils=${pupils} players=${players} isPrivate=${isPrivate} />` : html`<${Missing} />`}
    <//>`;
}
