// The dialogs that edit, move and delete players.

import { gainAccess, send, withAccess } from "../../client/commands.js";
import { request } from "../../client/http.js";
import { isLocked, session } from "../../client/state.js";
import { ask } from "../../ui/dialog.js";
import { tell } from "../../ui/news.js";
import { html } from "../../ui/preact.js";
import { say } from "../../words.js";
import { nameWithGroup } from "../roster.js";

/** @import { RosterEntry } from "../../../protocol.js" */

/** The store's limit for a group or an id. */
export const MAX_LABEL_LENGTH = 64;

/** @param {RosterEntry} listed */
export async function editPlayer(listed) {
  // The school's id is withheld from a locked device.
  if (session.value && isLocked(session.value)) await gainAccess("pin");
  const [player = listed] = await readAgain([listed]);
  /** @type {Record<string, string | null>} */
  const before = { name: player.name, group: player.group, school_id: player.school_id };
  /** @param {Record<string, string>} fields */
  async function action(fields) {
    const changes = Object.entries(fields).filter(([field, value]) => value !== before[field]);
    if (changes.length > 0) await send("PATCH", `api/players/${player.id}`, Object.fromEntries(changes));
  }
  const contents = html`
    <label class="field">${say("roster-name")}<input name="name" defaultValue=${player.name} autocomplete="off" required /></label>
    <label class="field">${say("class-group")}<input name="group" defaultValue=${player.group} maxlength=${MAX_LABEL_LENGTH} /></label>
    ${
      player.school_id !== null &&
      html`
      <label class="field">${say("roster-id")}<input name="school_id" defaultValue=${player.school_id} maxlength=${MAX_LABEL_LENGTH} autocomplete="off" /></label>`
    }`;
  await ask(say("roster-edit-one", { name: player.name }), contents, { yes: say("roster-save"), action });
}

/**
 * @param {RosterEntry[]} players
 * @param {number} hiddenCount How many more are ticked, but hidden by the search.
 * @returns {Promise<boolean>} Whether they were moved.
 */
export function moveToGroup(players, hiddenCount) {
  const who = say("count-players", { count: players.length });
  /** @param {Record<string, string>} fields */
  async function action({ group }) {
    await send("POST", "api/players/move", { players: players.map(({ id }) => id), group });
    tell(say("roster-moved", { players: who }));
  }
  const contents = html`
    <${Affected} players=${players} hiddenCount=${hiddenCount} />
    <label class="field">${say("class-group")}<input name="group" maxlength=${MAX_LABEL_LENGTH} autofocus /></label>
    <p>${say("roster-regroup-note")}</p>`;
  return ask(say("roster-regroup"), contents, { yes: say("roster-move", { players: who }), action });
}

/**
 * @param {RosterEntry[]} listed
 * @param {number} hiddenCount How many more are ticked, but hidden by the search.
 */
export async function removePlayers(listed, hiddenCount) {
  const players = await readAgain(listed);
  if (players.length === 0) return;
  const name = players.length === 1 ? players[0].name : say("count-players", { count: players.length });
  const contents = html`
    <${Affected} players=${players} hiddenCount=${hiddenCount} />
    <p>${say("roster-delete-warning", { count: players.reduce((sum, { plays }) => sum + plays, 0) })}</p>`;
  if (
    !(await ask(say("roster-delete-question", { name }), contents, {
      yes: say("delete"),
      no: say("keep"),
      isGrave: true,
    }))
  )
    return;
  /** @type {string[]} */
  const backups = await send("POST", "api/players/remove", { players: players.map(({ id }) => id) });
  if (backups.length === 0) {
    tell(say("roster-deleted", { name }));
    return;
  }
  const remains = html`
    <p>${say("roster-still-held")}</p>
    <ul>${backups.map((backup) => html`<li>${backup}</li>`)}</ul>
    <p>${say("roster-backups-go")}</p>`;
  await ask(say("roster-deleted-title", { name, count: players.length }), remains, { no: say("page-close") });
}

/** @param {{ players: RosterEntry[], hiddenCount: number }} props */
function Affected({ players, hiddenCount }) {
  return html`
    <ul tabindex="0">${players.map((player) => html`<li>${nameWithGroup(player)}</li>`)}</ul>
    ${hiddenCount > 0 && html`<p class="notice">${say("roster-hidden", { count: hiddenCount })}</p>`}`;
}

/**
 * @param {RosterEntry[]} players
 * @returns {Promise<RosterEntry[]>} The players that still exist, as they are now.
 */
async function readAgain(players) {
  /** @type {RosterEntry[]} */
  const roster = await withAccess(() => request("GET", "api/roster"));
  const byId = new Map(roster.map((player) => [player.id, player]));
  return players.flatMap(({ id }) => byId.get(id) ?? []);
}
