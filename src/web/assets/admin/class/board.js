// The live board: a tile for each pupil of the group, and for any other name that is in use.

import { send, sendWithRetries } from "../../client/commands.js";
import { Button } from "../../ui/controls.js";
import { ask } from "../../ui/dialog.js";
import { html } from "../../ui/preact.js";
import { say, translate } from "../../words.js";
import { nameWithGroup } from "../roster.js";

/** @import { BoardRow, RosterEntry } from "../../../protocol.js" */

const STATES = {
  absent: "board-absent",
  joined: "board-joined",
  ready: "board-ready",
  playing: "board-playing",
  paused: "board-paused",
  finished: "board-finished",
  away: "board-away",
};

/**
 * @param {object} props
 * @param {BoardRow[]} props.stations
 * @param {RosterEntry[]} props.pupils The group that is being taught.
 * @param {RosterEntry[]} props.players Everybody.
 * @param {boolean} props.isPrivate Whether pupils see only their own results. If not, no name needs confirming.
 */
export function LiveBoard({ stations, pupils, players, isPrivate }) {
  const stationOf = new Map(stations.map((station) => [station.player?.id, station]));
  const joined = pupils.flatMap(({ id }) => stationOf.get(id) ?? []);
  const outsiders = players.filter((player) => stationOf.has(player.id) && !pupils.includes(player));
  const nameless = stations.filter(({ player, state }) => !player && state !== "away");
  const guests = nameless.filter(({ is_guest }) => is_guest).length;
  const elsewhere = joined.filter(({ is_other_game }) => is_other_game).length;
  /** @param {BoardRow["state"]} wanted */
  const count = (wanted) =>
    joined.filter(({ state, is_other_game }) => state === wanted && !is_other_game).length;
  const summary = [
    say("board-summary", {
      joined: joined.length,
      all: pupils.length,
      playing: count("playing"),
      finished: count("finished"),
      unnamed: nameless.length - guests,
    }),
    elsewhere > 0 && say("board-other-games", { count: elsewhere }),
    guests > 0 && say("board-guests", { count: guests }),
  ];

  /** @type {(station: BoardRow | undefined) => boolean} */
  const isUnconfirmed = (station) => isPrivate && station?.is_confirmed === false;
  /** @type {(player: RosterEntry, label: string) => unknown} */
  const tile = (player, label) => {
    const station = stationOf.get(player.id);
    return html`<${Tile} key=${player.id} player=${player} label=${label} station=${station} isUnconfirmed=${isUnconfirmed(station)} />`;
  };
  // A name from another group may be a pupil's trick, so the one tap does not vouch for it.
  const claims = joined.filter(isUnconfirmed).map(({ station, player }) => [station, player?.id]);
  const confirm = () => sendWithRetries("POST", "api/class/confirm", { claims });
  return html`
    <p>${summary.filter(Boolean).join(" ")}</p>
    <ul class="board">${pupils.map((player) => tile(player, player.name))}</ul>
    ${
      claims.length > 0 &&
      html`
      <div class="row entry">
        <span>${say("board-confirm-note")}</span>
        <${Button} class="first" action=${confirm}>${say("board-confirm", { count: claims.length })}<//>
      </div>`
    }
    ${
      outsiders.length > 0 &&
      html`
      <h4>${say("board-outsiders")}</h4>
      <ul class="board" aria-label=${say("board-outsiders")}>${outsiders.map((player) => tile(player, nameWithGroup(player)))}</ul>`
    }`;
}

/** @param {{ player: RosterEntry, label: string, station: BoardRow | undefined, isUnconfirmed: boolean }} props */
function Tile({ player, label, station, isUnconfirmed }) {
  const state = station?.state ?? "absent";
  const game = station?.game ? translate(station.game[0]) : undefined;
  const score = ["playing", "paused", "finished"].includes(state) ? station?.game?.[1] : undefined;
  const status =
    score === undefined ? say(STATES[state]) : say("labelled", { label: say(STATES[state]), value: score });
  const releaseLabel = say("class-release", { name: player.name });
  return html`
    <li class=${station?.is_other_game ? "other-game" : state} title=${game}>
      <div>
        <b>${label}</b>
        <small>${station?.is_other_game ? say("board-other-game", { game: game ?? say(STATES[state]) }) : status}</small>
        ${isUnconfirmed && html`<small class="unconfirmed">${say("board-unconfirmed")}</small>`}
      </div>
      ${station && html`<${Button} action=${() => release(player)} aria-label=${releaseLabel} title=${releaseLabel}>×<//>`}
    </li>`;
}

/** @param {RosterEntry} player */
function release({ id, name }) {
  const action = () => send("POST", "api/class/release", { player: id });
  return ask(say("class-release", { name }), html`<p>${say("class-release-note")}</p>`, {
    yes: say("class-release-yes"),
    action,
  });
}
