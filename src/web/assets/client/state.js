// What a page knows of the console, as the stream of events last told it.

import { Observable } from "../observable.js";

/** @import { Board, Headset, Scope, Session } from "../../protocol.js" */

/** Who this device is and what it may see. Null until the daemon has said. */
export const session = new Observable(/** @type {Session | null} */ (null));
/** Rises whenever what a page has read may be out of date. */
export const revision = new Observable(0);
/** Rises whenever a page must forget all that it has read, as when the device locks. */
export const generation = new Observable(0);
export const isLinkLost = new Observable(false);

export const board = new Observable(/** @type {Board | null} */ (null));
export const headset = new Observable(
  /** @type {{ headset: Headset | null, wearer: number | null } | null} */ (null),
);
export const scope = new Observable(/** @type {Scope | null} */ (null));

/** @type {(session: Session) => boolean} */
export const isLocked = ({ has_pin, is_unlocked }) => has_pin && !is_unlocked;

/** The console's time zone. It is undefined, which means the browser's, if the browser does not know it. */
export function timeZone() {
  const name = session.value?.time_zone ?? undefined;
  try {
    new Date().toLocaleString("en", { timeZone: name });
    return name;
  } catch {
    return undefined;
  }
}
