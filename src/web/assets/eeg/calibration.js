// A calibration's prompts and its outcome, which are the same as on the console's own screens.

import { send } from "../client/commands.js";
import { Button } from "../ui/controls.js";
import { ask } from "../ui/dialog.js";
import { Card } from "../ui/layout.js";
import { html, useState } from "../ui/preact.js";
import { say, translate } from "../words.js";

/** @import { AnyOf, CalibrationProgress, CalibrationState, DeviceCommand, Headset } from "../../protocol.js" */
/** @import { Wearer } from "./headset.js" */

const STEPS = [7, 13, 17];

/** @type {(command: DeviceCommand) => Promise<void>} */
const sendCommand = (command) => send("POST", "api/devices", command);

/** @param {{ headset: Headset, wearer: Wearer | undefined }} props */
export function CalibrationCard({ headset, wearer }) {
  const { status, actions } = describe(headset, wearer);
  return html`
    <${Card} title=${say("scope-calibration")}>
      <div id="calibration" role="status">${status}</div>
      <div id="actions" class="row">${actions}</div>
    <//>`;
}

/**
 * @param {Headset} headset
 * @param {Wearer | undefined} wearer
 */
function describe(
  { calibration, can_calibrate, can_recentre, has_model, accuracy, electrodes, left_out },
  wearer,
) {
  /** @type {AnyOf<Exclude<CalibrationState, string>>} */
  const { running, done, near_chance, failed } = typeof calibration === "object" ? (calibration ?? {}) : {};
  /** @type {(title: string, body: string) => unknown} */
  const notice = (title, body) => html`<b>${say(title)}</b><p>${body}</p>`;
  /** @type {(label: string, command: DeviceCommand) => unknown} */
  const button = (label, command) =>
    html`<${Button} key=${label} action=${() => sendCommand(command)}>${say(label)}<//>`;

  if (running)
    return {
      status: html`<${Prompt} progress=${running} />`,
      actions: [button("cancel", "stop_calibrating")],
    };
  if (near_chance !== undefined) {
    const actions = [button("keep-it", "keep_calibration"), button("try-again", "stop_calibrating")];
    return { status: notice("near-chance", say("near-chance-body", { percent: near_chance })), actions };
  }
  if (failed)
    return {
      status: notice(accuracy === null ? "not-calibrated" : "still-calibrated", translate(failed)),
      actions: [button("ok", "stop_calibrating")],
    };
  if (calibration === "recentred")
    return {
      status: notice("recentred", say("recentred-body")),
      actions: [button("ok", "stop_calibrating")],
    };

  const start = () => (has_model && wearer ? recalibrate(wearer) : sendCommand("calibrate"));
  const calibrate = html`<${Button} key="calibrate" action=${start} disabled=${!can_calibrate}>${say("calibrate")}<//>`;
  const percent = done ?? accuracy;
  if (percent === null) return { status: html`<p>${say("not-calibrated")}</p>`, actions: [calibrate] };
  const counts = { percent, used: electrodes.length - left_out.length, all: electrodes.length };
  const status = notice(
    "calibrated",
    say(left_out.length > 0 ? "calibrated-without" : "calibrated-body", counts),
  );
  return { status, actions: [can_recentre && button("recentre", "recentre"), calibrate] };
}

/** @param {Wearer} wearer */
function recalibrate({ id, name }) {
  const choices = {
    yes: say("scope-replace"),
    no: say("keep"),
    isGrave: true,
    action: () => sendCommand({ recalibrate: id }),
  };
  return ask(say("scope-replace-question", { name }), html`<p>${say("scope-replace-note")}</p>`, choices);
}

/** @param {{ progress: CalibrationProgress }} props */
function Prompt({ progress: { block, blocks, is_attention, seconds_left } }) {
  // The sums vary from one calibration to the next.
  const [seed] = useState(() => Math.floor(Math.random() * 600));
  if (blocks === 1)
    return html`
      <p>${say("relax")}</p>
      <b role="timer" aria-live="off">${seconds_left}</b>
      <p>${say("relax-advice")}</p>`;
  const step = STEPS[(seed + block) % STEPS.length];
  const sum = `${400 + ((seed + 271 * block) % 600)} − ${step} − ${step} …`;
  return html`
    <p>${say(is_attention ? "count-down" : "relax")}</p>
    <b>${is_attention ? sum : "+"}</b>
    <p>${say(is_attention ? "count-down-advice" : "relax-advice")}</p>
    <progress max=${blocks} value=${block} aria-label=${say("calibration-block", { block: block + 1, blocks })}></progress>`;
}
