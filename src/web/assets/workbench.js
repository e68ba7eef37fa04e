// The workbench: edit a cartridge in Brain or Lua, run it on the live console, and step through it.

import { endTask, unlockForTask } from "./client/task.js";
import { element } from "./dom.js";
import { saveFile } from "./download.js";
import { ask } from "./ui/dialog.js";
import { explain } from "./ui/news.js";
import { Chooser, askWhichToRemix } from "./workbench/chooser.js";
import { Drafts } from "./workbench/drafts.js";
import { Editor } from "./workbench/editor.js";
import { MAX_SOURCE_BYTES, fromBase64, readCartridge } from "./workbench/files.js";
import { LuaTabs } from "./workbench/lua/tabs.js";
import { clearWatch, showWatch } from "./workbench/lua/watch.js";
import { NameField, isLuaName, remixName, withoutLua } from "./workbench/name-field.js";
import { Requests } from "./workbench/requests.js";
import { SpriteEditor } from "./workbench/sprites.js";
import { TapeView } from "./workbench/tape.js";
import { failure, placeOf } from "./workbench/verdict.js";
import { say, translate } from "./words.js";

/** @import { DebugCommand, Probe, Text, WorkbenchRequest } from "../protocol.js" */
/** @import { Choice } from "./workbench/chooser.js" */
/** @import { Answer } from "./workbench/requests.js" */
/** @import { Verdict } from "./workbench/verdict.js" */

const CHECK_AFTER_MS = 300;

const section = element("#workbench", HTMLElement);
const fileInput = element("#file", HTMLInputElement);
const rerunBox = element("#rerun", HTMLInputElement);
const verdictLine = element("#verdict", HTMLElement);
const placeButton = element("#place", HTMLButtonElement);
const holdButton = element("#hold", HTMLButtonElement);

/** @type {Promise<Workbench | void> | null} */
let opening = null;

/** @param {File} [file] A cartridge to open, and to offer to install. */
export function openWorkbench(file) {
  opening ??= Editor.load(element("#editor", HTMLElement)).then(
    (editor) => new Workbench(editor),
    () => void (verdictLine.textContent = say("bench-no-editor")),
  );
  if (file) void opening.then((workbench) => workbench?.openFile(file));
}

class Workbench {
  #editor;
  #requests;
  #tabs;
  #name = new NameField(() => this.#keepDraft());
  #chooser = new Chooser((choice) => this.#choose(choice));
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
  /** Settles once the first cartridge is in the editor. */
  #firstOpening = Promise.resolve();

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
    this.#tabs = new LuaTabs(editor, async () => {
      const { functions = [], palette = [], voices = {} } = await this.#requests.ask("help");
      return { functions, palette, voices };
    });
    editor.onChange(() => this.#edited());
    this.#listen();
    const draft = this.#drafts.initial();
    if (draft) this.#load(draft.name, draft.source, draft.isSafe);
    else this.#firstOpening = this.#open({ open: null });
  }

  /** @param {File} file */
  async openFile(file) {
    await this.#firstOpening;
    const { opened, error } = await readCartridge(file, this.#requests);
    if (error) return this.#fail(error);
    if (!opened || !(await this.#mayDropChanges())) return;
    // The file still holds it, so there is nothing to lose until it is changed.
    this.#load(opened.name, opened.source, true);
    this.#keepDraft();
    const choices = { yes: say("bench-install"), no: say("bench-not-now") };
    if (await ask(say("bench-install-file", { name: opened.name }), null, choices)) await this.#installThis();
  }

  #listen() {
    for (const [id, action] of Object.entries({
      "new-lua": () => this.#choose({ request: "newlua" }),
      remix: () => this.#remix(),
      "open-file": () => fileInput.click(),
      run: () => this.#inTurn(() => this.#start("go")),
      "run-in-room": () => this.#inTurn(() => this.#startInRoom().finally(endTask)),
      hold: () => this.#inTurn(() => this.#debug(this.#probe?.is_held ? "go" : "hold")),
      frame: () => this.#inTurn(() => this.#step("frame")),
      step: () => this.#inTurn(() => this.#step("step")),
      save: () => this.#installThis(),
      // The draft stays, since a page never learns whether the browser saved the file.
      download: () => this.#tell(saveFile(this.#editor.text, this.#name.fileName)),
      "save-picture": () => this.#savePicture(),
      undo: () => this.#editor.undo(),
      redo: () => this.#editor.redo(),
    })) {
      element(`#${id}`, HTMLButtonElement).addEventListener("click", () => void action());
    }
    section.addEventListener("click", ({ target, detail }) => {
      // After a mouse click, Enter and Space are player 1's again.
      const control = target instanceof Element ? target.closest("button, #rerun") : null;
      if (detail > 0 && control instanceof HTMLElement) control.blur();
    });
    const runAndPlay = () => {
      this.#editor.view.getInputField().blur();
      this.#inTurn(() => this.#start("go"));
    };
    this.#editor.view.addKeyMap({ "Ctrl-Enter": runAndPlay, "Cmd-Enter": runAndPlay });
    rerunBox.addEventListener("change", () => this.#checkSoon());
    fileInput.addEventListener("change", () => {
      const file = fileInput.files?.[0];
      // The same file can then be chosen again.
      fileInput.value = "";
      if (file) void this.openFile(file);
    });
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
    this.#chooser.list(installed, this.#drafts.others(this.#editor.text));
  }

  async #mayDropChanges() {
    return this.#editor.text === this.#safe || askFirst(say("bench-drop"), say("bench-drop-yes"));
  }

  /** @param {Choice} choice */
  async #choose(choice) {
    await this.#firstOpening;
    const key = "draftKey" in choice ? choice.draftKey : null;
    const draft = this.#drafts.others(this.#editor.text).find((each) => each.key === key);
    if (!(await this.#mayDropChanges())) return;
    if ("request" in choice) return this.#open(choice.request);
    if (!draft) return;
    this.#drafts.keep({ name: "", source: "", isSafe: true });
    this.#drafts.takeUp(draft);
    this.#load(draft.name, draft.source, false);
  }

  async #remix() {
    this.#list((await this.#requests.ask("list")).cartridges);
    const name = await askWhichToRemix(this.#installed);
    if (name && (await this.#mayDropChanges()))
      await this.#open({ open: name }, remixName(name, this.#installed));
  }

  /**
   * @param {WorkbenchRequest} request A request that is answered with a cartridge.
   * @param {string} [name] The name to give it, in place of its own.
   */
  async #open(request, name) {
    const before = this.#editor.text;
    const { opened, error } = await this.#requests.ask(request);
    if (error) return this.#fail(error);
    if (!opened) return;
    if (this.#editor.text !== before) return this.#tell(say("bench-typed-meanwhile", { name: opened.name }));
    this.#load(name ?? opened.name, opened.source, true);
    this.#keepDraft();
  }

  /**
   * @param {string} name
   * @param {string} source
   * @param {boolean} isSafe
   */
  #load(name, source, isSafe) {
    this.#name.value = name;
    section.dataset.language = this.#name.isLua ? "lua" : "brain";
    this.#tabs.reset(this.#name.isLua);
    clearWatch();
    this.#isOpening = true;
    this.#editor.open(source);
    this.#isOpening = false;
    this.#safe = isSafe ? this.#editor.text : null;
    this.#list();
    this.#showProbe();
  }

  #edited() {
    if (!this.#isOpening) this.#keepDraft();
    this.#news = null;
    this.#checkSoon();
  }

  #checkSoon() {
    clearTimeout(this.#checkTimer);
    this.#checkTimer = setTimeout(() => this.#check(), CHECK_AFTER_MS);
  }

  #keepDraft() {
    const source = this.#editor.text;
    this.#isDraftKept = this.#drafts.keep({ name: this.#name.value, source, isSafe: source === this.#safe });
  }

  async #check() {
    const { isLua } = this.#name;
    const source = this.#editor.text;
    const { checked, error } = await this.#askWith(source, isLua ? { checklua: source } : { check: source });
    if (source !== this.#editor.text) return;
    if (checked && !isLua) this.#tape.name(checked.names);
    const warnings = checked?.warnings ?? [];
    const text = warnings.map(translate).join("\n") || say("bench-no-mistakes");
    this.#checked = error ? failure(error) : { text, isWrong: false, place: placeOf(warnings[0]) };
    this.#checkTimer = 0;
    this.#show();
    if (checked && isLua) this.#inTurn(() => this.#rerun(source));
  }

  /**
   * Nobody has asked for this run, so it asks no question and ends nobody's game.
   * @param {string} source A source that has passed its check.
   */
  async #rerun(source) {
    const isRunning = this.#run?.isLive && this.#run.source === source;
    if (!rerunBox.checked || section.hidden || isRunning || source !== this.#editor.text) return;
    const { done, busy } = await this.#requests.ask({ runlua: { source, is_sure: false, in_room: false } });
    if (done) this.#run = { source, isLive: true };
    if (busy && source === this.#editor.text)
      this.#checked = { text: say("bench-not-run", { activity: translate(busy) }), isWrong: false };
    this.#show();
  }

  /**
   * @param {string} source
   * @param {WorkbenchRequest} request A request that carries the source.
   * @returns {Promise<Answer>}
   */
  async #askWith(source, request) {
    if (new Blob([source]).size > MAX_SOURCE_BYTES) return { error: { message: ["bench-too-large", []] } };
    const answer = await this.#requests.ask(request);
    if (!answer.needs) return answer;
    try {
      await unlockForTask(answer.needs);
    } catch (error) {
      return { error: { literal: explain(error) } };
    }
    return this.#requests.ask(request);
  }

  #installThis() {
    return this.#install(this.#name.value, this.#editor.text, false).finally(endTask);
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
    this.#tell(say(isLuaName(saved) ? "bench-installed-lua" : "bench-installed", { name: saved }));
  }

  async #savePicture() {
    const source = this.#editor.text;
    const { picture, error } = await this.#askWith(source, { picture: source });
    if (error) this.#fail(error);
    if (picture) this.#tell(saveFile(fromBase64(picture), `${withoutLua(this.#name.fileName)}.png`));
  }

  /** @param {() => Promise<void>} action */
  #inTurn(action) {
    this.#debugging = this.#debugging.then(action);
  }

  /**
   * Asks for a run, and asks first if that would end what somebody else is doing.
   * @param {string} source
   * @param {(is_sure: boolean) => WorkbenchRequest} request
   * @returns {Promise<boolean>} Whether it has begun.
   */
  async #launch(source, request, is_sure = false) {
    const { done, busy, error } = await this.#askWith(source, request(is_sure));
    const activity = busy ? translate(busy) : "";
    if (busy && (await askFirst(say("bench-busy", { activity }), say("bench-run"))))
      return this.#launch(source, request, true);
    if (error) this.#fail(error);
    else if (!done) this.#tell(say("bench-not-run", { activity }));
    return Boolean(done);
  }

  async #startInRoom() {
    const source = this.#editor.text;
    // A game in the room is not ended for one that fails at once.
    const { error } = this.#requests.isConnected ? await this.#askWith(source, { checklua: source }) : {};
    if (error) return this.#fail(error);
    if (await this.#launch(source, (is_sure) => ({ runlua: { source, is_sure, in_room: true } })))
      this.#tell(say("bench-running-in-room"));
  }

  /** @param {DebugCommand} first What to do once the source is loaded afresh. */
  async #start(first) {
    const source = this.#editor.text;
    const { isLua } = this.#name;
    /** @type {(is_sure: boolean) => WorkbenchRequest} */
    const request = (is_sure) =>
      isLua ? { runlua: { source, is_sure, in_room: false } } : { run: { source, first, is_sure } };
    if (!(await this.#launch(source, request))) return;
    this.#run = {
      source,
      isLive: true,
      fault: source === this.#run?.source ? (this.#probe?.fault ?? undefined) : undefined,
    };
    this.#news = null;
    this.#show();
    if (!isLua) return;
    // On a phone the picture is far above the button.
    if (first === "go") element("main", HTMLElement).scrollIntoView({ block: "nearest" });
    else await this.#debug(first);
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
    this.#showProbe();
    this.#show();
  }

  /** The game that is running may still be one in the other language. Only Brain has cells. */
  #showProbe() {
    const { isLua } = this.#name;
    const probe = isLua === (this.#probe?.cells.length === 0) ? this.#probe : null;
    holdButton.disabled = probe?.phase !== "playing";
    holdButton.textContent = say(probe?.is_held ? "bench-continue" : "bench-pause");
    if (isLua) showWatch(probe);
    else this.#tape.show(probe);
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
    placeButton.onclick = () => {
      this.#tabs.show("code");
      if (place) this.#editor.goTo(place.line, place.column ?? 1);
    };
    // Until an edit has been checked, the last verdict's place may be out of date.
    const mistakes = [this.#news, fault, this.#checkTimer === 0 ? this.#checked : null];
    const mistake = mistakes.map((each) => each?.isWrong && each.place).find(Boolean);
    if (!mistake) return this.#editor.mark((run && this.#probe?.next) ?? null, "next");
    const { line, column } = mistake;
    if (column) this.#editor.mark({ first: { line, column }, last: { line, column } }, "wrong");
    else this.#editor.markLine(line);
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
