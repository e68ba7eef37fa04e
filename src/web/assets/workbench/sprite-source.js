// Where the sprites are in a cartridge's source, which is their only copy. It follows the daemon's own reading.

import { say } from "../words.js";

export const WIDTH = 5;
export const HEIGHT = 8;

/** @typedef {{ line: number, from: number, to: number, text: string }} Change */
/**
 * @typedef {object} Sprite
 * @property {string} pixels The sprite's pixels, row after row.
 * @property {number[]} lines The source lines of its rows, or none if the source leaves it at its default.
 * @property {string} problem Why it cannot be painted, if it cannot.
 */

const ROW = /^[#.]{5}$/;
const SETTING = /^\s*(title|about|frame|score|tone|lights|cell\s*\d+)\s*:/i;

/** @type {(line: string) => string | undefined} */
const section = (line) =>
  line.trim().startsWith("==")
    ? line
        .trim()
        .replace(/^=+|=+$/g, "")
        .trim()
        .toLowerCase()
    : undefined;

/** @type {(lines: string[]) => number} */
const divider = (lines) => lines.findIndex((line) => section(line) === "program");

/**
 * @param {string} source
 * @param {string[]} defaults Each sprite's rows, with spaces between.
 * @returns {Sprite[]}
 */
export function readSprites(source, defaults) {
  const lines = source.split("\n");
  const header = lines.slice(0, Math.max(0, divider(lines)));
  const problem = divider(lines) < 0 ? bareProblem(lines) : "";
  return defaults.map((art, number) => {
    const absent = { pixels: art.replaceAll(" ", ""), lines: [], problem };
    const heading = header.findIndex(
      (line) => Number(/^sprite\s*(\d+)/.exec(section(line) ?? "")?.[1]) === number,
    );
    if (heading < 0) return absent;
    const rows = [];
    for (let line = heading + 1; line < header.length && section(header[line]) === undefined; line++) {
      if (header[line].trim()) rows.push(line);
    }
    if (rows.length !== HEIGHT || !rows.every((line) => ROW.test(header[line].trim()))) {
      return {
        ...absent,
        problem: `line ${heading + 1}, column 1: this sprite is not eight rows of five; mend it before painting it`,
      };
    }
    return { pixels: rows.map((line) => header[line].trim()).join(""), lines: rows, problem };
  });
}

/**
 * @param {string[]} lines The lines of a source with no sections.
 * @returns {string} Why sprites cannot simply go above that source.
 */
function bareProblem(lines) {
  if (lines.some((line) => /(\.setCode|void setup)\s*\(/.test(line))) return say("bench-sketch");
  const hasHeader = lines.some((line) => SETTING.test(line) || section(line)?.startsWith("sprite"));
  return hasHeader ? say("bench-no-section") : "";
}

/**
 * @param {string} source
 * @param {Sprite} sprite
 * @param {{ number: number, pixel: number, ink: string }} dot
 * @returns {Change}
 */
export function paint(source, sprite, { number, pixel, ink }) {
  const lines = source.split("\n");
  if (sprite.lines.length > 0) {
    const line = sprite.lines[Math.floor(pixel / WIDTH)];
    const from = lines[line].search(/\S/) + (pixel % WIDTH);
    return { line, from, to: from + 1, text: ink };
  }
  const pixels = sprite.pixels.slice(0, pixel) + ink + sprite.pixels.slice(pixel + 1);
  const text = `== sprite ${number} ==\n${pixels.replace(/.{5}/g, "$&\n")}\n`;
  const line = divider(lines);
  return { line: Math.max(0, line), from: 0, to: 0, text: line < 0 ? `${text}== program ==\n` : text };
}
