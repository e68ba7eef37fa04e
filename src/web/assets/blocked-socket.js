// What the page says when it loads but its socket never opens. Safari's Private Relay does that to a numeric
// address on the local network, and leaves a `.local` name alone.

import { node } from "./dom.js";
import { say } from "./words.js";

const PATIENCE_MS = 3000;

/**
 * @param {string | null | undefined} code The panel's code, which the other address would ask for again.
 * @returns {Promise<HTMLElement | null>} The explanation, or null if the console cannot be reached at all.
 */
export async function explainBlockedSocket(code) {
  let address;
  try {
    const response = await fetch("local-address", { signal: AbortSignal.timeout(PATIENCE_MS) });
    if (!response.ok) return null;
    address = await response.text();
  } catch {
    return null;
  }
  const isOpenedByNumber = /^[\d.]+$/.test(location.hostname);
  if (!address || !isOpenedByNumber) return node("span", say("page-socket-blocked"));
  const link = node("a", say("page-open-by-name", { address }));
  link.setAttribute("href", `http://${address}/${code ? `#${code}` : ""}`);
  const explanation = node("span", say("page-socket-relayed"));
  explanation.append(link);
  return explanation;
}
