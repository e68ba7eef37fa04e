// The headset's card: how well it fits, who wears it, and whether it is recorded.

import { send } from "../client/commands.js";
import { Checkbox, Select } from "../ui/controls.js";
import { html } from "../ui/preact.js";
import { say, sortedByName, translate } from "../words.js";

/** @import { Electrode, ElectrodeName, Headset } from "../../protocol.js" */
/** @typedef {{ id: number, name: string }} Wearer */

const CONTACTS = {
  good: "contact-good",
  fair: "contact-fair",
  flat: "contact-flat",
  loose: "contact-loose",
  noisy: "contact-noisy",
};
const ELECTRODES = {
  left_ear: "electrode-left-ear",
  left_forehead: "electrode-left-forehead",
  right_forehead: "electrode-right-forehead",
  right_ear: "electrode-right-ear",
  forehead: "electrode-forehead",
};

/** @type {(name: ElectrodeName) => string} */
const electrodeName = (name) => (typeof name === "string" ? say(ELECTRODES[name]) : name.label);

/** @param {{ headset: Headset, players: Wearer[], wearer: Wearer | undefined }} props A guest is no wearer. */
export function HeadsetCard({ headset, players, wearer }) {
  const { name, is_streaming, is_shared, problem, electrodes, left_out, battery, loss, recording } = headset;
  const charge = battery !== null && say("dialog-battery", { percent: battery });
  const facts = is_streaming
    ? [charge, say("scope-loss", { percent: loss })]
    : [problem ? translate(problem) : say("page-connecting")];
  const options = [
    ["", say("guest")],
    ...sortedByName(players).map((player) => [`${player.id}`, player.name]),
  ];
  /** @param {string} id */
  const wear = (id) => send("PUT", "api/wearer", { player: id ? Number(id) : null });
  /** @param {boolean} isOn */
  const record = (isOn) => send("POST", "api/devices", { record: isOn });
  return html`
    <section aria-label=${say("scope-title")}>
      <h2>${name}</h2>
      <p>${facts.filter(Boolean).join(" · ")}</p>
      ${is_shared && html`<p class="notice">${say("scope-shared")}</p>`}
      <ul id="contacts" aria-label=${say("scope-contact")}>
        ${electrodes.map((electrode) => html`<${Contact} electrode=${electrode} isUnused=${left_out.map(electrodeName).includes(electrodeName(electrode.name))} />`)}
      </ul>
      <label class="row">
        <span>${say("scope-wearer")}</span>
        <${Select} label=${say("scope-wearer")} options=${options} value=${`${wearer?.id ?? ""}`} action=${wear} />
      </label>
      <${Checkbox} label=${say("scope-record")} isChecked=${recording === true} disabled=${recording === null} action=${record} />
    </section>`;
}

/** @param {{ electrode: Electrode, isUnused: boolean }} props */
function Contact({ electrode: { name, contact }, isUnused }) {
  const words = [say(CONTACTS[typeof contact === "string" ? contact : contact.bad])];
  if (isUnused) words.push(say("scope-unused"));
  return html`<li class=${typeof contact === "string" ? contact : "bad"}>${say("labelled", { label: electrodeName(name), value: words.join(", ") })}</li>`;
}
