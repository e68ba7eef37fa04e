// The picture of the panel: the OLED, the lights and the digits.

import { element } from "./dom.js";
import { say } from "./words.js";

/** @import { BrowserScene, Rgb } from "../protocol.js" */

const WIDTH = 128;
const HEIGHT = 64;
const OLED_INK = [214, 240, 255, 255];
const SEGMENTS = ["M3 0h8", "M13 2v7", "M13 13v7", "M3 22h8", "M1 13v7", "M1 2v7", "M3 11h8"];

const canvas = element("#oled canvas", HTMLCanvasElement);
const digits = element("#digits", SVGSVGElement);

const segments = [0, 1, 2, 3].map((place) =>
  SEGMENTS.map((outline) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("d", outline);
    path.setAttribute("transform", `translate(${7.5 + 19 * place} 5) skewX(-6)`);
    return digits.appendChild(path);
  }),
);

/** @type {(scene: BrowserScene) => number} */
const strengthOf = (scene) => 0.4 + (0.6 * scene.brightness) / 100;

/** @param {BrowserScene} scene The touch controls' pads light up too. */
export function showLights(scene) {
  const strength = strengthOf(scene);
  for (const [name, colour] of Object.entries(scene.pads)) {
    light(element(`[data-button="${name}"]`, HTMLElement), colour, strength);
    light(element(`[data-touch="${name}"]`, HTMLElement), colour, strength);
  }
  light(element("#centre", HTMLElement), scene.centre, strength);
  document.querySelectorAll(".score").forEach((led, place) => {
    if (led instanceof HTMLElement) light(led, scene.score_lights[place], strength);
  });
  document.body.classList.toggle("shapes", scene.shapes);
}

/** @param {BrowserScene} scene */
export function showPanel(scene) {
  segments.forEach((paths, place) => {
    paths.forEach((path, bit) => path.classList.toggle("on", ((scene.segments[place] >> bit) & 1) === 1));
  });
  digits.setAttribute(
    "aria-label",
    scene.digits.trim() ? say("page-digits", { digits: scene.digits.trim() }) : say("page-digits-blank"),
  );

  drawPixels(atob(scene.pixels));
  canvas.style.opacity = String(strengthOf(scene) * (scene.glow === "full" ? 1 : 0.45));
}

/**
 * @param {HTMLElement} led
 * @param {Rgb} colour
 * @param {number} strength
 */
function light(led, colour, strength) {
  const shade = Math.max(...colour) / 255;
  // A bright LED washes towards white, without which pure blue would look dark on a monitor.
  const lit = colour.map((channel) => Math.round(strength * Math.max(channel, 48 * shade * shade)));
  led.style.setProperty("--lit", `rgb(${lit.join(" ")})`);
  led.style.setProperty("--halo", `rgb(${lit.join(" ")} / ${shade * shade})`);
  led.dataset.shade = String(Math.max(...colour));
}

/** @param {string} bytes */
function drawPixels(bytes) {
  const image = new ImageData(WIDTH, HEIGHT);
  for (let x = 0; x < WIDTH; x++) {
    for (let y = 0; y < HEIGHT; y++) {
      if ((bytes.charCodeAt(x * 8 + (y >> 3)) >> (y & 7)) & 1) image.data.set(OLED_INK, 4 * (y * WIDTH + x));
    }
  }
  canvas.getContext("2d")?.putImageData(image, 0, 0);
}
