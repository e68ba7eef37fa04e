// Joins the parts of the Play page together.

import { explainBlockedSocket } from "./blocked-socket.js";
import { Buttons } from "./buttons.js";
import { offerDate } from "./client/date.js";
import { DevicesDialog } from "./devices.js";
import { closeDialogsOnLeaving, element, node } from "./dom.js";
import { listenToGamepads } from "./gamepads.js";
import { listenToHeader } from "./header.js";
import { JoinDialog } from "./join-dialog.js";
import { KeepAwake } from "./keep-awake.js";
import { listenToKeys } from "./keyboard.js";
import { Link, scannedCode } from "./link.js";
import { NameBox } from "./name-box.js";
import { OwnConsole } from "./own-console.js";
import { showLights, showPanel } from "./panel-view.js";
import { Picture } from "./picture.js";
import { Playout, Stamper } from "./playout.js";
import { listenToPointers } from "./pointers.js";
import { RulesDialog } from "./rules.js";
import { SceneQueue } from "./scene-queue.js";
import { SoundButton } from "./sound-button.js";
import { StallDetector } from "./stall.js";
import { Steering } from "./steering.js";
import { Synthesiser } from "./synthesiser.js";
import { Viewer } from "./viewer.js";
import { Watching } from "./watching.js";
import { language, loadLanguage, say, translate } from "./words.js";
import { openWorkbench } from "./workbench.js";
import { listenForDrops } from "./workbench/files.js";

/** @import { AnyOf, BrowserScene, PlayMessage, PlayRequest, Tag, Timing } from "../protocol.js" */

const status = element("#link", HTMLElement);
const words = element("#words", HTMLElement);
const codeDialog = element("#code", HTMLDialogElement);
const codeInput = element("#code input", HTMLInputElement);
const workbenchButton = element("#show-workbench", HTMLButtonElement);

const stamper = new Stamper();
const scenes = new Playout();
const ownConsole = new OwnConsole(send, () => link.moveTo(ownConsole.path));
const synthesiser = new Synthesiser();
const soundButton = new SoundButton(synthesiser);
const viewer = new Viewer(send);
const watching = new Watching((request) => {
  link.send(request);
  if ("sight" in request && request.sight) stall.noteSent();
});
const stall = new StallDetector((isStalled) => {
  if (isStalled) synthesiser.play(null);
  showStatus();
});
const keepAwake = new KeepAwake();
const devicesDialog = new DevicesDialog();
const joinDialog = new JoinDialog();
const rulesDialog = new RulesDialog();
const buttons = new Buttons(send);
const nameBox = new NameBox(buttons, send);
const picture = new Picture({
  shown(tag, timing) {
    send({ shown: "frame" });
    noteShown(tag, timing);
  },
  laidOut({ touch }) {
    if (!touch.startsWith("sticks") && document.pointerLockElement) document.exitPointerLock();
    document.body.dataset.controls = touch;
  },
});
const steering = new Steering(buttons, picture, send);

/**
 * The latest of the messages that have words in them, to show again in another language.
 * @type {AnyOf<PlayMessage>}
 */
const worded = {};
let wantedLanguage = language;
let wasCentreLit = false;
let isAsleep = false;
/**
 * What the page says while it has no link.
 * @type {string | HTMLElement}
 */
let linkProblem = say("page-connecting");
/**
 * What the daemon has said of the frame that comes next.
 * @type {{ tag: Tag, timing: Timing | null }}
 */
const next = { tag: watching.tag, timing: null };
/**
 * A stimulus's sound and lights keep to its picture. In a game of action they come at once, as its frames may be skipped.
 * @type {SceneQueue<BrowserScene>}
 */
const stimuliToCome = new SceneQueue(showScene);
/**
 * The words keep to the picture, so that whoever hears them is on the same screen.
 * @type {SceneQueue<string>}
 */
const wordsToCome = new SceneQueue((text) => {
  // Setting the same words again would make a screen reader repeat them.
  if (words.textContent !== text) words.textContent = text;
});
/** Whoever comes by the code is asked how they want to play. */
let mustChoose = Boolean(scannedCode);

/** @type {Link<AnyOf<PlayMessage>, PlayRequest>} */
const link = new Link(ownConsole.path, {
  message(message) {
    const { games, patches, layout, timing, tag, unchanged, identity, join, problems, scene, devices } =
      message;
    stall.noteHeard();
    if (games) connected();
    if (games || problems || devices || join) {
      Object.assign(worded, message);
      showWorded(message);
    }
    if (patches) synthesiser.patches = patches;
    if (message.music !== undefined) synthesiser.playMusic(message.music);
    if (layout) picture.nextLayout = layout;
    if (timing) next.timing = timing;
    if (tag) next.tag = tag;
    if (unchanged) showUnchanged(unchanged, takeTiming());
    if (identity) ownConsole.follow(identity);
    if (scene) receiveScene(scene);
  },
  bytes(png) {
    stall.noteHeard();
    picture.draw(png, next.tag, takeTiming());
  },
  lost() {
    showStatus(say("page-reconnecting"));
    synthesiser.play(null);
    synthesiser.playMusic(null);
    keepAwake.set(false);
  },
  async neverOpened(code) {
    const explanation = await explainBlockedSocket(code);
    // Replacing the same words would take the link from under a finger.
    if (!link.hasOpened && explanation && explanation.textContent !== status.textContent)
      showStatus(explanation);
  },
  full(refusal) {
    showStatus(translate(refusal));
  },
  needsCode(refusal) {
    mustChoose ||= !ownConsole.hasChosen;
    showStatus(say("page-code-waiting"));
    element("#refusal", HTMLElement).textContent = refusal ? translate(refusal) : "";
    codeInput.value = "";
    codeDialog.showModal();
  },
});

/** @param {PlayRequest} request A press goes with what its player saw, and the moment at which it was made. */
function send(request) {
  const isPress = "down" in request || "letter" in request || ("key" in request && request.key[1]);
  if (isPress || "choose" in request || "name" in request) watching.report();
  const stamp = isPress && stamper.stamp();
  if (stamp) link.send({ stamp });
  link.send(request);
}

/** @param {string | HTMLElement} problem What is now wrong with the link, if that has changed. */
function showStatus(problem = linkProblem) {
  linkProblem = problem;
  const sleeping = isAsleep && !viewer.isColour ? say("press-to-wake") : "";
  status.replaceChildren(linkProblem || (stall.isStalled ? say("page-stalled") : sleeping));
}

function takeTiming() {
  const { timing } = next;
  next.timing = null;
  return timing;
}

function connected() {
  watching.reset();
  stimuliToCome.clear();
  wordsToCome.clear();
  scenes.reset();
  picture.playout.reset();
  viewer.announce();
  reportSound();
  void offerDate();
  if (mustChoose) ownConsole.offerChoice();
  mustChoose = false;
}

/** A game that speaks shows its words to a player whose page cannot be heard. */
function reportSound() {
  send({ audible: synthesiser.isAudible });
}

/** @param {AnyOf<PlayMessage>} message */
function showWorded({ games, problems, devices, join }) {
  if (join) joinDialog.show(join);
  if (games) rulesDialog.show(games);
  if (devices) devicesDialog.show(devices);
  const items = problems?.map((problem) => node("li", translate(problem)));
  if (items) element("#problems ul", HTMLElement).replaceChildren(...items);
}

/** @param {BrowserScene} scene */
function receiveScene(scene) {
  const hasPicture = viewer.isColour && !document.hidden;
  if (hasPicture && (scene.timing || !stimuliToCome.isEmpty)) {
    stimuliToCome.add(scene.tag, scene);
    stimuliToCome.release(watching.tag);
  } else {
    stimuliToCome.clear();
    scenes.add(scene.timing, scene, showScene);
  }
}

/** @param {BrowserScene} scene */
function showScene(scene) {
  isAsleep = scene.glow === "off";
  showStatus("");
  nameBox.follow(scene.typed);
  rulesDialog.subject = scene.subject ?? rulesDialog.subject;
  watching.follow(scene.game !== null);
  keepAwake.set(scene.busy);
  soundButton.follow(scene.muted);
  if (scene.game) synthesiser.loadLetters(scene.language);
  synthesiser.play(scene);
  synthesiser.followMix(scene);
  showLights(scene);
  if (scene.pixels) showPanel(scene);
  wordsToCome.add(scene.tag, isAsleep ? say("press-to-wake") : scene.text.join("\n"));
  wordsToCome.release(document.hidden ? scene.tag : watching.tag);

  const isCentreLit = scene.centre.some(Boolean);
  if (isCentreLit && !wasCentreLit && !viewer.isColour)
    requestAnimationFrame(() => send({ shown: "centre" }));
  if (!viewer.isColour) requestAnimationFrame(() => noteShown(scene.tag, scene.timing));
  wasCentreLit = isCentreLit;
  if (scene.language !== wantedLanguage) {
    wantedLanguage = scene.language;
    loadLanguage(scene.language).then(
      () => showWorded(worded),
      () => (wantedLanguage = language),
    );
  }
}

/**
 * A scene that looks like the last still takes its turn, so that the page can say how far it has got.
 * @param {Tag} tag
 * @param {Timing | null} timing
 */
function showUnchanged(tag, timing) {
  if (document.hidden) return;
  const playout = viewer.isColour ? picture.playout : scenes;
  playout.add(timing, null, () => requestAnimationFrame(() => noteShown(tag, timing)));
}

/**
 * @param {Tag} tag The tag of what the player can now see.
 * @param {Timing | null} timing
 */
function noteShown(tag, timing) {
  const isFirstOfLink = watching.tag.scene === 0;
  stamper.noteShown(timing);
  watching.noteShown(tag);
  stimuliToCome.release(tag);
  wordsToCome.release(tag);
  if (isFirstOfLink) nameBox.resend();
}

/**
 * @param {boolean} isShown
 * @param {File} [file] A cartridge to open in it.
 */
function showWorkbench(isShown, file) {
  document.body.classList.toggle("working", isShown);
  workbenchButton.setAttribute("aria-pressed", String(isShown));
  element("#workbench", HTMLElement).hidden = !isShown;
  ownConsole.setWorking(isShown);
  openWorkbench(file);
}

showStatus();
synthesiser.onAudibleChange = reportSound;
listenToKeys(buttons, () => viewer.use("keyboard"));
listenToPointers(buttons, picture, send);
listenToGamepads(picture, steering, send, () => {
  viewer.use("gamepad");
  synthesiser.wake();
});
listenToHeader();
closeDialogsOnLeaving();
// For a finger it is letting go, not touching, that lets a page make sound.
for (const gesture of ["keydown", "pointerdown", "pointerup"])
  addEventListener(gesture, () => synthesiser.wake());

codeDialog.addEventListener("close", () => link.join(codeInput.value));
workbenchButton.addEventListener("click", () => showWorkbench(!document.body.classList.contains("working")));
listenForDrops((file) => showWorkbench(true, file));
document.body.classList.remove("loading");
