// Cartridges that come as files: dropped on the page or chosen, as source or as a picture that holds it.

import { isLuaName } from "./name-field.js";

/** @import { Answer, Requests } from "./requests.js" */

export const MAX_SOURCE_BYTES = 256 * 1024;
const MAX_PICTURE_BYTES = 300 * 1024;
/** A browser on plain HTTP saves a cartridge with `.txt` added. */
const BRAIN_ENDING = /(\.(cart|brain|txt))+$/i;
/** A browser numbers the second download of a name. */
const PICTURE_ENDING = /( ?\(\d+\))?\.png$/i;

/** @param {(file: File) => void} dropped */
export function listenForDrops(dropped) {
  /** @param {DragEvent} event */
  function take(event) {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    // The editor would paste the file into the source.
    event.stopPropagation();
    const [file] = event.dataTransfer.files;
    if (event.type === "drop" && file && !document.querySelector("dialog[open]")) dropped(file);
  }
  addEventListener("dragover", take, { capture: true });
  addEventListener("drop", take, { capture: true });
}

/**
 * @param {File} file
 * @param {Requests} requests
 * @returns {Promise<Answer>} The cartridge as `opened`, or else an error.
 */
export async function readCartridge(file, requests) {
  /** @type {Answer} */
  const refusal = { error: { message: ["bench-not-a-cartridge", [["name", { literal: file.name }]]] } };
  const isPicture = PICTURE_ENDING.test(file.name);
  const isSource = isLuaName(file.name) || BRAIN_ENDING.test(file.name);
  if (!(isPicture || isSource) || file.size > (isPicture ? MAX_PICTURE_BYTES : MAX_SOURCE_BYTES))
    return refusal;
  try {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const { opened, error } = await requests.ask(isPicture ? { unpack: base64 } : { decode: base64 });
    const name = isPicture ? file.name.replace(PICTURE_ENDING, ".lua") : file.name.replace(BRAIN_ENDING, "");
    return opened ? { opened: { ...opened, name } } : { error };
  } catch {
    // It is a folder.
    return refusal;
  }
}

/** @type {(base64: string) => Uint8Array<ArrayBuffer>} */
export const fromBase64 = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
