// The last minute's power at each hertz, worked out from the traces.

import { html, useLayoutEffect, useRef } from "../ui/preact.js";

/** @import { Scope } from "../../protocol.js" */

/** A trace's points per second. A window of this many points gives one bin per hertz. */
const RATE = 128;
/** The powers of ten, of µV²/Hz, at the two ends of the colours. */
const SCALE = [-1, 2];
/** Each colour is lighter than the last, so that the plot reads without colour too. */
const COLOURS = [
  [14, 16, 24],
  [70, 40, 130],
  [200, 60, 110],
  [250, 160, 50],
  [255, 250, 200],
];
/** A longer wait for the next plot is a gap. The slowest headset gives one each second. */
export const MAX_WAIT_MS = 1500;
const COLUMN_MS = 250;
/** A gap has the colour of a lost signal in the plot of attention, which is not on the scale. */
const GAP_COLOUR = "#6b4d0b";
const HANN = Array.from({ length: RATE }, (_, place) => Math.sin((Math.PI * place) / RATE) ** 2);
const HANN_POWER = HANN.reduce((sum, weight) => sum + weight ** 2, 0);

/** @param {{ scope: Scope | null }} props Each new scope adds a column. */
export function Spectrogram({ scope }) {
  const lastAt = useRef(Infinity);
  const picture = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const key = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(() => {
    for (let x = 0; key.current && x < key.current.width; x++)
      paint(key.current, x, 0, x / key.current.width);
  }, []);
  useLayoutEffect(() => {
    if (!picture.current || !scope) return;
    const wait = performance.now() - lastAt.current;
    lastAt.current = performance.now();
    if (wait > MAX_WAIT_MS) addGap(picture.current, Math.round(wait / COLUMN_MS) - 1);
    const traces = scope.traces.map(([, values]) => values);
    if (scope.is_missing) addGap(picture.current, 1);
    else addColumn(picture.current, traces);
  }, [scope]);
  return html`
    <div id="spectrogram" aria-hidden="true">
      <ol><li>40 Hz</li><li>30</li><li>20</li><li>10</li><li>0</li></ol>
      <canvas ref=${picture} width="240" height="40"></canvas>
    </div>
    <p id="scale">0.1 <canvas ref=${key} width="100" height="1" aria-hidden="true"></canvas> 100 µV²/Hz</p>`;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} columns
 */
function addGap(canvas, columns) {
  const context = canvas.getContext("2d");
  if (!context) return;
  context.drawImage(canvas, -columns, 0);
  context.fillStyle = GAP_COLOUR;
  context.fillRect(canvas.width - columns, 0, columns, canvas.height);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number[][]} traces
 */
function addColumn(canvas, traces) {
  const { width, height } = canvas;
  canvas.getContext("2d")?.drawImage(canvas, -1, 0);
  for (let hertz = 1; hertz <= height; hertz++) {
    const mean =
      traces.reduce((sum, trace) => sum + density(trace.slice(-RATE), hertz), 0) / (traces.length || 1);
    paint(canvas, width - 1, height - hertz, (Math.log10(mean) - SCALE[0]) / (SCALE[1] - SCALE[0]));
  }
}

/**
 * @param {number[]} second One second of a trace, in microvolts.
 * @param {number} hertz
 * @returns {number} The power density at that frequency, in µV²/Hz.
 */
function density(second, hertz) {
  /** @type {(wave: (angle: number) => number) => number} */
  const part = (wave) =>
    second.reduce(
      (sum, value, place) => sum + value * HANN[place] * wave((2 * Math.PI * hertz * place) / RATE),
      0,
    );
  return (2 * (part(Math.cos) ** 2 + part(Math.sin) ** 2)) / (RATE * HANN_POWER);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {number} x
 * @param {number} y
 * @param {number} share How far along the colour scale the point is.
 */
function paint(canvas, x, y, share) {
  const place = Math.min(Math.max(share, 0), 0.999) * (COLOURS.length - 1);
  const [from, to] = COLOURS.slice(Math.floor(place));
  const context = canvas.getContext("2d");
  if (!context) return;
  context.fillStyle = `rgb(${from.map((value, channel) => value + (to[channel] - value) * (place % 1)).join(" ")})`;
  context.fillRect(x, y, 1, 1);
}
