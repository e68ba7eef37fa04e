// The source editor: CodeMirror, with one mark for a mistake or for the next instruction.

import { say } from "../words.js";

/** @import { Span } from "../../protocol.js" */
/** @import { Change } from "./sprite-source.js" */

const LIBRARY = "../vendor/codemirror.js";
/** In pixels: the width of the line numbers, which the view's own width includes. */
const MARK_MARGIN = 48;

export class Editor {
  #view;
  /** @type {import("codemirror").TextMarker | null} */
  #mark = null;
  #marked = "";

  /**
   * The library is large, so it is fetched only for those who open the workbench.
   * @param {HTMLElement} parent
   * @returns {Promise<Editor>}
   */
  static async load(parent) {
    await import(LIBRARY);
    /** @type {typeof import("codemirror")} */
    const CodeMirror = Reflect.get(window, "CodeMirror");
    // Tab moves on, so that the keyboard is never trapped.
    const extraKeys = /** @type {const} */ ({ Tab: false, "Shift-Tab": false });
    const view = CodeMirror(parent, { lineNumbers: true, screenReaderLabel: say("bench-source"), extraKeys });
    // The source can then be scrolled by keyboard without moving the cursor.
    view.getScrollerElement().tabIndex = 0;
    return new Editor(view);
  }

  /** @param {import("codemirror").Editor} view */
  constructor(view) {
    this.#view = view;
  }

  get text() {
    return this.#view.getValue();
  }

  /** @param {string} text Another cartridge's source. Undo does not go back past it. */
  open(text) {
    this.#view.setValue(text);
    this.#view.clearHistory();
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#view.on("changes", () => {
      this.mark(null, "");
      listener();
    });
  }

  /** Ends the step that undo takes back. */
  beginStroke() {
    this.#view.changeGeneration(true);
  }

  /** @param {Change} change A change that joins the others of its stroke as one step to undo. */
  paint({ line, from, to, text }) {
    this.#view.replaceRange(text, { line, ch: from }, { line, ch: to }, "*paint");
  }

  undo() {
    this.#view.undo();
  }

  redo() {
    this.#view.redo();
  }

  /**
   * @param {Pick<Span, "first" | "last"> | null} span
   * @param {string} kind
   */
  mark(span, kind) {
    const marked = JSON.stringify([span, kind]);
    if (marked === this.#marked) return;
    this.#marked = marked;
    this.#mark?.clear();
    if (!span) return;
    const from = this.#position(span.first.line, span.first.column - 1);
    this.#mark = this.#view.markText(from, this.#position(span.last.line, span.last.column), {
      className: `mark ${kind}`,
    });
    // Scrolling away from someone who is typing would be no help.
    if (!this.#view.hasFocus()) this.#reveal(from);
  }

  /**
   * @param {number} line
   * @param {number} column
   */
  goTo(line, column) {
    const position = this.#position(line, column - 1);
    this.#view.focus();
    this.#view.setCursor(position);
    this.#reveal(position);
  }

  /**
   * Scrolls the editor, and never the page.
   * @param {import("codemirror").Position} position
   */
  #reveal(position) {
    const place = this.#view.charCoords(position, "local");
    const { left, top, clientWidth, clientHeight } = this.#view.getScrollInfo();
    const isAcross = place.left >= left && place.right + MARK_MARGIN < left + clientWidth;
    const isDown = place.top >= top && place.bottom < top + clientHeight;
    this.#view.scrollTo(
      isAcross ? null : place.left - clientWidth / 2,
      isDown ? null : place.top - clientHeight / 2,
    );
  }

  /**
   * The daemon counts whole characters, and the editor counts UTF-16 units.
   * @param {number} line The line's number, counted from 1.
   * @param {number} characters How many characters come before the position on its line.
   * @returns {import("codemirror").Position}
   */
  #position(line, characters) {
    return {
      line: line - 1,
      ch: [...(this.#view.getLine(line - 1) ?? "")].slice(0, characters).join("").length,
    };
  }
}
