// Tells the daemon whether somebody is using an unlocked page, so that it locks when nobody is.

import { request } from "./http.js";
import { session } from "./state.js";

/** Reports may come this often: well within the ten seconds after which leaving a page locks the device. */
const MIN_INTERVAL_MS = 5000;

let reportedAt = -Infinity;

const isUnlocked = () => Boolean(session.value?.has_pin && session.value.is_unlocked);

export function reportPresence() {
  for (const activity of ["pointerdown", "keydown", "wheel"])
    addEventListener(activity, reportUse, { passive: true });
  // The page before this one, or before a reload, has said that it was left.
  const unsubscribe = session.subscribe(() => {
    unsubscribe();
    reportUse();
  });
  addEventListener("pagehide", () => {
    reportedAt = -Infinity;
    if (isUnlocked()) reportLeaving();
  });
}

/** Has the device locked shortly, unless another of its pages is in use. The request outlives the page. */
export function reportLeaving() {
  navigator.sendBeacon(
    "api/presence",
    new Blob([JSON.stringify({ is_here: false })], { type: "application/json" }),
  );
}

function reportUse() {
  if (!isUnlocked() || performance.now() < reportedAt + MIN_INTERVAL_MS) return;
  reportedAt = performance.now();
  request("POST", "api/presence", { is_here: true }).catch(() => {});
}
