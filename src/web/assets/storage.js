// What this browser remembers.

/**
 * Some private windows throw at the mere mention of storage.
 * @template T
 * @param {(storage: Storage) => T} use
 * @returns {T | null}
 */
export function stored(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

/** @returns {boolean} Whether this browser has been muted, whatever the console's own setting is. */
export function isMutedHere() {
  return stored((storage) => storage.getItem("muted")) === "true";
}

/** @param {boolean} isMuted */
export function setMutedHere(isMuted) {
  stored((storage) => storage.setItem("muted", String(isMuted)));
}
