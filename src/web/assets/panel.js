// Joins the parts of the Play page together.

import { Buttons } from "./buttons.js";
import { offerDate } from "./client/date.js";
import { DevicesDialog } from "./devices.js";
import { closeDialogsOnLeaving, element, node } from "./dom.js";
import { listenToGamepads } from "./gamepads.js";
import { listenToHeader } from "./header.js";
import { JoinDialog } from "./join-dialog.js";
import { listenToKeys, listenToNameBox } from "./keyboard.js";
import { Link, scannedCode } from "./link.js";
import { OwnConsole } from "./own-console.js";
import { showLights, showPanel } from "./panel-view.js";
import { Picture } from "./picture.js";
import { Playout, Stamper } from "./playout.js";
import { listenToPointers } from "./pointers.js";
import { RulesDialog } from "./rules.js";
import { SoundButton } from "./sound-button.js";
import { Steering } from "./steering.js";
import { Synthesiser } from "./synthesiser.js";
import { Viewer } from "./viewer.js";
import { Watching } from "./watching.js";
import { language, loadLanguage, say, translate } from "./words.js";
import { openWorkbench } from "./workbench.js";

/** @import { AnyOf, BrowserScene, PlayMessage, PlayRequest } from "../protocol.js" */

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
const watching = new Watching((isWatching) => send({ watching: isWatching }));
const devicesDialog = new DevicesDialog();
const joinDialog = new JoinDialog();
const rulesDialog = new RulesDialog();
const buttons = new Buttons(send);
const picture = new Picture({
  shown(timing) {
    stamper.noteShown(timing);
    send({ shown: "frame" });
  },
  laidOut({ touch }) {
    if (touch !== "typing") element("#typing", HTMLFormElement).reset();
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
/** Whoever comes by the code is asked how they want to play. */
let mustChoose = Boolean(scannedCode);

/** @type {Link<AnyOf<PlayMessage>, PlayRequest>} */
const link = new Link(ownConsole.path, {
  message(message) {
    const { games, patches, layout, timing, identity, join, problems, scene, devices } = message;
    if (games) connected();
    if (games || problems || devices || join) {
      Object.assign(worded, message);
      showWorded(message);
    }
    if (patches) synthesiser.patches = patches;
    if (layout) picture.nextLayout = layout;
    if (timing) picture.nextTiming = timing;
    if (identity) ownConsole.follow(identity);
    if (scene) scenes.add(scene.timing, scene, showScene);
  },
  bytes: (png) => picture.draw(png),
  lost() {
    status.textContent = say("page-reconnecting");
    synthesiser.play(null);
  },
  full(refusal) {
    status.textContent = translate(refusal);
  },
  needsCode(refusal) {
    mustChoose ||= !ownConsole.hasChosen;
    status.textContent = say("page-code-waiting");
    element("#refusal", HTMLElement).textContent = refusal ? translate(refusal) : "";
    codeInput.value = "";
    codeDialog.showModal();
  },
});

/** @param {PlayRequest} request A press goes with the moment at which it was made. */
function send(request) {
  const isPress = "down" in request || "letter" in request || ("key" in request && request.key[1]);
  const stamp = isPress && stamper.stamp();
  if (stamp) link.send({ stamp });
  link.send(request);
}

function connected() {
  scenes.reset();
  picture.playout.reset();
  viewer.announce();
  void offerDate();
  if (mustChoose) ownConsole.offerChoice();
  mustChoose = false;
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
function showScene(scene) {
  const isAsleep = scene.glow === "off";
  status.textContent = isAsleep && !viewer.isColour ? say("press-to-wake") : "";
  rulesDialog.subject = scene.subject ?? rulesDialog.subject;
  watching.follow(scene.game !== null);
  soundButton.follow(scene.muted);
  if (scene.game) synthesiser.loadLetters(scene.language);
  synthesiser.play(scene);
  showLights(scene);
  if (scene.pixels) showPanel(scene);
  // Setting the same words again would make a screen reader repeat them.
  const text = isAsleep ? say("press-to-wake") : scene.text.join("\n");
  if (words.textContent !== text) words.textContent = text;

  const isCentreLit = scene.centre.some(Boolean);
  if (isCentreLit && !wasCentreLit && !viewer.isColour)
    requestAnimationFrame(() => send({ shown: "centre" }));
  if (!viewer.isColour) requestAnimationFrame(() => stamper.noteShown(scene.timing));
  wasCentreLit = isCentreLit;
  if (scene.language !== wantedLanguage) {
    wantedLanguage = scene.language;
    loadLanguage(scene.language).then(
      () => showWorded(worded),
      () => (wantedLanguage = language),
    );
  }
}

status.textContent = say("page-connecting");
listenToKeys(buttons, () => viewer.use("keyboard"));
listenToNameBox(buttons);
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
workbenchButton.addEventListener("click", () => {
  const isShown = document.body.classList.toggle("working");
  workbenchButton.setAttribute("aria-pressed", String(isShown));
  element("#workbench", HTMLElement).hidden = !isShown;
  ownConsole.setWorking(isShown);
  openWorkbench();
});
