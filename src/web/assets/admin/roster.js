// The list of players, which most of the pages need.

import { useResource } from "../ui/hooks.js";
import { html, useMemo } from "../ui/preact.js";
import { sortedByName } from "../words.js";

/** @import { RosterEntry } from "../../protocol.js" */
/** @import { Resource } from "../ui/hooks.js" */

/**
 * @param {boolean} isWanted
 * @returns {Resource<RosterEntry[]>} The players, in the alphabetical order of the page's language.
 */
export function useRoster(isWanted = true) {
  /** @type {Resource<RosterEntry[]>} */
  const { data, error } = useResource(isWanted ? "api/roster" : null);
  return { data: useMemo(() => data && sortedByName(data), [data]), error };
}

/** @type {(name: string) => string} */
export const progressAddress = (name) => `#progress/${encodeURIComponent(name)}`;

/** @param {{ name: string }} props */
export function PlayerLink({ name }) {
  return html`<a href=${progressAddress(name)}>${name}</a>`;
}

/** @type {(player: { name: string, group: string }) => string} */
export const nameWithGroup = ({ name, group }) => (group ? `${name} (${group})` : name);
