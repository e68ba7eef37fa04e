// How others can join: the QR codes, and what they hold in words.

import { html, useLayoutEffect, useRef } from "./ui/preact.js";
import { say } from "./words.js";

/** @import { JoinCard, QrPicture } from "../protocol.js" */

/** The blank border round a QR code, in squares, as the standard asks. */
const BORDER = 4;

/** @param {{ card: JoinCard }} props */
export function JoinCodes({ card: { address, code, link, network } }) {
  return html`
    <div class="join">
      ${network && html`<${QrCode} picture=${network[2]} caption=${say("share-network", { name: network[0], password: network[1] })} />`}
      ${link ? html`<${QrCode} picture=${link} caption=${say("share-address", { address, code: code ?? "" })} />` : html`<p>${say("share-closed")}</p>`}
    </div>
    ${network && html`<p>${say("join-stay")}</p>`}`;
}

/** @param {{ picture: QrPicture, caption: string }} props */
function QrCode({ picture, caption }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const side = picture.size + 2 * BORDER;
  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    context?.clearRect(0, 0, side, side);
    for (const [x, y] of picture.dark) context?.fillRect(BORDER + x, BORDER + y, 1, 1);
  }, [picture]);
  return html`<figure><canvas ref=${canvas} width=${side} height=${side} aria-hidden="true"></canvas><figcaption>${caption}</figcaption></figure>`;
}
