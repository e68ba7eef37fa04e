// The workbench: edit a cartridge, run it on the live console, and step through it.

import { endTask, unlockForTask } from "./client/task.js";
import { element } from "./dom.js";
import { saveText } from "./download.js";
import { ask } from "./ui/dialog.js";
import { explain } from "./ui/news.js";
import { Drafts } from "./workbench/drafts.js";
import { Editor } from "./workbench/editor.js";
import { Requests } from "./workbench/requests.js";
import { SpriteEditor } from "./workbench/sprites.js";
import { TapeView } from "./workbench/tape.js";
import { argumentOf, date, say, translate } from "./words.js";

/** @import { DebugCommand, Position, Probe, Text, WorkbenchRequest } from "../protocol.js" */
/** @import { Answer } from "./workbench/requests.js" */
/** @typedef {{ text: string, isWrong: boolean, place?: Position }} Verdict */

const MAX_BYTES = 256 * 1024;
const CHECK_AFTER_MS = 300;

const nameInput = element("#name", HTMLInputElement);
const chooser = element("#open", HTMLSelectElement);
const verdictLine = element("#verdict", HTMLElement);
const placeButton = element("#place", HTMLButtonElement);
const holdButton = element("#hold", HTMLButtonElement);

/** @type {Promise<unknown> | null} */
let opening = null;

export function openWorkbench() {
  opening ??= Editor.load(element("#editor", HTMLElement)).then(
    (editor) => new Workbench(editor),
    () => (verdictLine.textContent = say("bench-no-editor")),
  );
}

class Workbench {
  #editor;
  #requests;
  #drafts = new Drafts();
  #tape = new TapeView();
  /** @type {string[]} */
  #installed = [];
  /**
   * The last source that is installed on the console.
   * @type {string | null}
   */
  #safe = "";
  /**
   * The last source that the console agreed to run, whether that is still going on, and its fault.
   * @type {{ source: string, isLive: boolean, fault?: Text } | null}
   */
  #run = null;
  /** @type {Probe | null} */
  #probe = null;
  /** @type {Verdict} */
  #checked = { text: "", isWrong: false };
  /**
   * What came of the last action, until the next edit or action.
   * @type {Verdict | null}
   */
  #news = null;
  #isOpening = false;
  #isDraftKept = true;
  #checkTimer = 0;
  /** Runs and steps wait for one another, so that each knows what the last one did. */
  #debugging = Promise.resolve();

  /** @param {Editor} editor */
  constructor(editor) {
    this.#editor = editor;
    const sprites = new SpriteEditor(element("#sprites", HTMLElement), editor, (problem) =>
      this.#fail({ literal: problem }),
    );
    this.#requests = new Requests({
      unasked: ({ sprites: defaults, probe }) => {
        if (probe !== undefined) this.#follow(probe);
        if (!defaults) return;
        sprites.setDefaults(defaults);
        this.#follow(null);
        void this.#requests.ask("list").then(({ cartridges }) => this.#list(cartridges));
      },
      lost: () => {
        this.#news = null;
        this.#show();
      },
      needsCode: () => this.#fail({ message: ["bench-needs-code", []] }),
    });
    editor.onChange(() => this.#edited());
    this.#listen();
    const draft = this.#drafts.initial();
    if (draft) this.#load(draft.name, draft.source, draft.isSafe);
    else void this.#open(null);
  }

  #listen() {
    for (const [id, action] of Object.entries({
      run: () => this.#inTurn(() => this.#start("go")),
      hold: () => this.#inTurn(() => this.#debug(this.#probe?.next ? "go" : "hold")),
      frame: () => this.#inTurn(() => this.#step("frame")),
      step: () => this.#inTurn(() => this.#step("step")),
      save: () => this.#install(nameInput.value, this.#editor.text, false).finally(endTask),
      download: () => this.#download(),
      undo: () => this.#editor.undo(),
      redo: () => this.#editor.redo(),
    })) {
      const button = element(`#${id}`, HTMLButtonElement);
      button.addEventListener("click", (event) => {
        void action();
        // After a mouse click, Enter and Space are player 1's again.
        if (event.detail > 0) button.blur();
      });
    }
    nameInput.addEventListener("change", () => this.#keepDraft());
    chooser.addEventListener("change", () => this.#choose());
    addEventListener("storage", () => this.#list());
    addEventListener("beforeunload", (event) => {
      if (!this.#isDraftKept && this.#editor.text !== this.#safe) event.preventDefault();
    });
    // Painting a sprite leaves the focus outside the editor.
    element("#sprites", HTMLElement).addEventListener("keydown", (event) => {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      if (event.shiftKey) this.#editor.redo();
      else this.#editor.undo();
    });
  }

  /** @param {string[]} installed */
  #list(installed = this.#installed) {
    this.#installed = installed;
    const drafts = this.#drafts.others(this.#editor.text).map(({ key, name, at }) => {
      const option = new Option(say("bench-draft", { name, date: date(at) }));
      option.dataset.draft = key;
      return option;
    });
    chooser.replaceChildren(
      ...[say("bench-open"), say("bench-new"), ...installed].map((text) => new Option(text, text)),
      ...drafts,
    );
  }

  async #choose() {
    const { selectedIndex, value, selectedOptions } = chooser;
    const draft = this.#drafts
      .others(this.#editor.text)
      .find(({ key }) => key === selectedOptions[0].dataset.draft);
    chooser.selectedIndex = 0;
    chooser.blur();
    if (this.#editor.text !== this.#safe && !(await askFirst(say("bench-drop"), say("bench-drop-yes"))))
      return;
    if (!draft) return void this.#open(selectedIndex === 1 ? null : value);
    this.#drafts.keep({ name: "", source: "", isSafe: true });
    this.#drafts.takeUp(draft);
    this.#load(draft.name, draft.source, false);
  }

  /** @param {string | null} name The cartridge to open, or null for a new one. */
  async #open(name) {
    const before = this.#editor.text;
    const { opened, error } = await this.#requests.ask({ open: name });
    if (error) return this.#fail(error);
    if (!opened) return;
    if (this.#editor.text !== before) return this.#tell(say("bench-typed-meanwhile", { name: opened.name }));
    this.#load(opened.name, opened.source, true);
    this.#keepDraft();
  }

  /**
   * @param {string} name
   * @param {string} source
   * @param {boolean} isSafe
   */
  #load(name, source, isSafe) {
    nameInput.value = name;
    this.#isOpening = true;
    this.#editor.open(source);
    this.#isOpening = false;
    this.#safe = isSafe ? this.#editor.text : null;
    this.#list();
  }

  #edited() {
    if (!this.#isOpening) this.#keepDraft();
    this.#news = null;
    clearTimeout(this.#checkTimer);
    this.#checkTimer = setTimeout(() => this.#check(), CHECK_AFTER_MS);
  }

  #keepDraft() {
    const source = this.#editor.text;
    this.#isDraftKept = this.#drafts.keep({ name: nameInput.value, source, isSafe: source === this.#safe });
  }

  async #check() {
    const source = this.#editor.text;
    const { checked, error } = await this.#askWith(source, { check: source });
    if (source !== this.#editor.text) return;
    if (checked) this.#tape.name(checked.names);
    const warnings = checked?.warnings ?? [];
    const text = warnings.map(translate).join("\n") || say("bench-no-mistakes");
    this.#checked = error ? failure(error) : { text, isWrong: false, place: placeOf(warnings[0]) };
    this.#checkTimer = 0;
    this.#show();
  }

  /**
   * @param {string} source
   * @param {WorkbenchRequest} request A request that carries the source.
   * @returns {Promise<Answer>}
   */
  async #askWith(source, request) {
    if (new Blob([source]).size > MAX_BYTES) return { error: { message: ["bench-too-large", []] } };
    const answer = await this.#requests.ask(request);
    if (!answer.needs) return answer;
    try {
      await unlockForTask(answer.needs);
    } catch (error) {
      return { error: { literal: explain(error) } };
    }
    return this.#requests.ask(request);
  }

  /**
   * @param {string} name
   * @param {string} source
   * @param {boolean} replace
   * @returns {Promise<void>}
   */
  async #install(name, source, replace) {
    this.#tell(say(this.#requests.isConnected ? "bench-installing" : "bench-install-later"));
    const { saved, cartridges, exists, error } = await this.#askWith(source, {
      save: { name, source, replace },
    });
    if (exists && (await askFirst(say("bench-replace", { name: exists }), say("bench-install"))))
      return this.#install(name, source, true);
    if (error) return this.#fail(error);
    if (!saved) return this.#tell(say("bench-not-installed"));
    this.#safe = source;
    this.#keepDraft();
    this.#list(cartridges);
    this.#tell(say("bench-installed", { name: saved }));
  }

  /** The draft stays, since a page never learns whether the browser saved the file. */
  #download() {
    const name = nameInput.value.trim().replace(/(\.(cart|brain|txt))+$/i, "") || "cartridge";
    this.#tell(saveText(this.#editor.text, `${name}.cart`));
  }

  /** @param {() => Promise<void>} action */
  #inTurn(action) {
    this.#debugging = this.#debugging.then(action);
  }

  /**
   * @param {DebugCommand} first What to do once the source is loaded afresh.
   * @param {boolean} is_sure
   * @returns {Promise<void>}
   */
  async #start(first, is_sure = false) {
    const source = this.#editor.text;
    const { done, busy, error } = await this.#askWith(source, { run: { source, first, is_sure } });
    const activity = busy ? translate(busy) : "";
    if (busy && (await askFirst(say("bench-busy", { activity }), say("bench-run"))))
      return this.#start(first, true);
    if (error) return this.#fail(error);
    if (!done) return this.#tell(say("bench-not-run", { activity }));
    this.#run = {
      source,
      isLive: true,
      fault: source === this.#run?.source ? (this.#probe?.fault ?? undefined) : undefined,
    };
    this.#news = null;
    this.#show();
  }

  /** @param {DebugCommand} command */
  #step(command) {
    return this.#run?.isLive && this.#run.source === this.#editor.text
      ? this.#debug(command)
      : this.#start(command);
  }

  /** @param {DebugCommand} command */
  async #debug(command) {
    const { error } = await this.#requests.ask({ debug: command });
    if (error) this.#fail(error);
  }

  /** @param {Probe | null} probe */
  #follow(probe) {
    this.#probe = probe;
    if (this.#run) this.#run.isLive = probe?.phase === "playing";
    // A fault stays on show after the console has gone back to its menu.
    if (this.#run && probe) this.#run.fault = probe.fault ?? undefined;
    holdButton.disabled = probe?.phase !== "playing";
    holdButton.textContent = say(probe?.next ? "bench-continue" : "bench-pause");
    this.#tape.show(probe);
    this.#show();
  }

  /** @param {string} text */
  #tell(text) {
    this.#news = { text, isWrong: false };
    this.#show();
  }

  /** @param {Text} error */
  #fail(error) {
    this.#news = failure(error);
    this.#show();
  }

  /** Shows the most pressing verdict, and marks the mistake or else the next instruction. */
  #show() {
    const run = this.#run?.source === this.#editor.text ? this.#run : null;
    const fault = run?.fault ? failure(run.fault) : null;
    /** @type {Verdict | null} */
    const offline = this.#requests.isConnected ? null : { text: say("page-reconnecting"), isWrong: false };
    const verdict = this.#news ?? offline ?? fault ?? this.#checked;
    const text = verdict.text + (this.#isDraftKept ? "" : `\n${say("bench-no-draft")}`);
    if (verdictLine.textContent !== text) verdictLine.textContent = text;
    verdictLine.classList.toggle("wrong", verdict.isWrong);

    const { place } = verdict;
    placeButton.hidden = !place;
    placeButton.onclick = () => place && this.#editor.goTo(place.line, place.column);
    // Until an edit has been checked, the last verdict's place may be out of date.
    const mistakes = [this.#news, fault, this.#checkTimer === 0 ? this.#checked : null];
    const mistake = mistakes.map((each) => each?.isWrong && each.place).find(Boolean);
    if (mistake) this.#editor.mark({ first: mistake, last: mistake }, "wrong");
    else this.#editor.mark((run && this.#probe?.next) ?? null, "next");
  }
}

/**
 * @param {string} question
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
function askFirst(question, yes) {
  return ask(question, null, { yes, isGrave: true });
}

/**
 * @param {Text} error
 * @returns {Verdict}
 */
function failure(error) {
  return { text: translate(error), isWrong: true, place: placeOf(error) };
}

/**
 * @param {Text | undefined} problem
 * @returns {Position | undefined} Where in the source the problem is, if it names a place.
 */
function placeOf(problem) {
  const place = argumentOf(problem, "place");
  const line = argumentOf(place, "line");
  const column = argumentOf(place, "column");
  return line && column && { line: Number(translate(line)), column: Number(translate(column)) };
}
