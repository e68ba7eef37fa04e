// Gamepads that are plugged into the browser's own machine. Some browsers show them only to secure pages.

/** @import { Key, PlayRequest } from "../protocol.js" */
/** @import { Picture } from "./picture.js" */
/** @import { Steering } from "./steering.js" */

/**
 * The key for each gamepad button, by the button's number in the W3C's standard layout.
 * @type {[number, Key][]}
 */
const KEYS = [
  [0, { face: "blue" }],
  [1, { face: "red" }],
  [2, { face: "yellow" }],
  [3, { face: "green" }],
  [7, { plain: "a" }],
  [8, { plain: "menu" }],
  [9, { plain: "menu" }],
  [12, { plain: "up" }],
  [13, { plain: "down" }],
  [14, { plain: "left" }],
  [15, { plain: "right" }],
];
/**
 * The keys that the left stick presses, each with an axis and a direction along it.
 * @type {[number, number, Key][]}
 */
const LEANS = [
  [1, -1, { lean: "green" }],
  [1, 1, { lean: "blue" }],
  [0, -1, { lean: "yellow" }],
  [0, 1, { lean: "red" }],
];
/** A lean begins further out than it ends, so that a stick on the edge does not chatter. */
const LEAN_BEGINS = 0.7;
const LEAN_ENDS = 0.4;
/** Gamepads are polled faster than the screen refreshes, since a press is timed. */
const POLL_MS = 4;

/**
 * @param {Picture} picture
 * @param {Steering} steering
 * @param {(request: PlayRequest) => void} send
 * @param {() => void} used
 */
export function listenToGamepads(picture, steering, send, used) {
  /**
   * The keys that are down, as JSON.
   * @type {Set<string>}
   */
  let held = new Set();
  let lastAxes = "0,0,0";
  let timer = 0;

  const poll = () => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const heard = document.querySelector("dialog[open]") ? [] : pads;
    const areSeated = picture.touch === "twoplayers" && pads.length > 1;
    const down = new Set(
      heard.flatMap((pad, seat) =>
        keysOf(pad, held).map((key) => JSON.stringify(areSeated ? seated(key, seat) : key)),
      ),
    );
    for (const key of held) if (!down.has(key)) send({ key: [JSON.parse(key), false] });
    for (const key of [...down].filter((key) => !held.has(key))) {
      used();
      send({ key: [JSON.parse(key), true] });
    }
    held = down;

    const steerers = picture.touch.startsWith("sticks") ? heard : [];
    const axes = [1, 0, 2].map((axis) =>
      steerers.reduce((sum, pad) => sum + Math.round(20 * (pad.axes[axis] ?? 0)) / 20, 0),
    );
    if (String(axes) !== lastAxes) steering.lean(-axes[0], axes[1], axes[2]);
    lastAxes = String(axes);
    timer = pads.length > 0 ? setTimeout(poll, POLL_MS) : 0;
  };
  addEventListener("gamepadconnected", () => timer || poll());
}

/**
 * @param {Gamepad} pad
 * @param {Set<string>} held
 * @returns {Key[]} The keys that are down.
 */
function keysOf({ buttons, axes }, held) {
  const pressed = KEYS.filter(([number]) => buttons[number]?.pressed).map(([, key]) => key);
  const leaning = LEANS.filter(
    ([axis, sign, key]) => sign * axes[axis] > (held.has(JSON.stringify(key)) ? LEAN_ENDS : LEAN_BEGINS),
  );
  return [...pressed, ...leaning.map(([, , key]) => key)];
}

/**
 * @param {Key} key
 * @param {number} seat
 * @returns {Key} The key for that seat. With a gamepad each, any face button is that player's own.
 */
function seated(key, seat) {
  const isOwn = "face" in key || ("plain" in key && key.plain === "a");
  return isOwn ? { plain: seat === 0 ? "a" : "b" } : key;
}
