// The sprite editor. The source is the only copy: a click rewrites a sprite's rows in it.

import { node } from "./dom.js";

const [WIDTH, HEIGHT, COUNT] = [5, 8, 8];
const BLANK = ".....\n".repeat(HEIGHT);
const PROGRAM = /^[ \t]*=={1,}\s*program\b/im;

/**
 * Where each of a sprite's pixels is in the source.
 * @param {string} source
 * @param {number} sprite
 * @returns {number[]} Empty unless the sprite is there and whole.
 */
function pixels(source, sprite) {
  const heading = `^[ \\t]*==+ *sprite *${sprite}\\b.*`;
  const found = new RegExp(`(${heading})((?:\\s+[#.]{${WIDTH}}){${HEIGHT}})`, "im").exec(source);
  if (!found) return [];
  return [...found[2].matchAll(/[#.]/g)].map(({ index }) => found.index + found[1].length + index);
}

/**
 * @param {string} source
 * @param {number} sprite
 * @param {number} pixel
 * @returns {string}
 */
function flipped(source, sprite, pixel) {
  if (pixels(source, sprite).length === 0) {
    if (!PROGRAM.test(source)) source = `== program ==\n${source}`;
    source = source.replace(PROGRAM, `== sprite ${sprite} ==\n${BLANK}\n$&`);
  }
  const at = pixels(source, sprite)[pixel];
  return source.slice(0, at) + (source[at] === "#" ? "." : "#") + source.slice(at + 1);
}

/**
 * @param {HTMLElement} parent
 * @param {(change: (source: string) => string) => void} edit
 * @returns {(source: string) => void} Shows the sprites of a source.
 */
export function spriteEditor(parent, edit) {
  const sprites = Array.from({ length: COUNT }, (_, sprite) => {
    const buttons = Array.from({ length: WIDTH * HEIGHT }, (_, pixel) => {
      const button = node("button", "");
      // Keyboard users have the rows in the source, which is quicker than 320 tab stops.
      button.tabIndex = -1;
      button.ariaLabel = `Sprite ${sprite}, row ${Math.floor(pixel / WIDTH) + 1}, column ${(pixel % WIDTH) + 1}`;
      button.addEventListener("click", () => edit((source) => flipped(source, sprite, pixel)));
      return button;
    });
    parent.appendChild(node("figure", "")).append(...buttons, node("figcaption", String(sprite)));
    return buttons;
  });
  return (source) => {
    sprites.forEach((buttons, sprite) => {
      const places = pixels(source, sprite);
      buttons.forEach((button, pixel) => (button.ariaPressed = String(source[places[pixel]] === "#")));
    });
  };
}
