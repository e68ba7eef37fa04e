// The EEG page: the headset's fit, its wearer, its calibration, its plots and the recordings.

import { headset as liveHeadset } from "../client/state.js";
import { KeepAwake } from "../keep-awake.js";
import { Frame, start } from "../ui/frame.js";
import { useObservable, useResource } from "../ui/hooks.js";
import { Empty, Missing } from "../ui/layout.js";
import { html } from "../ui/preact.js";
import { say } from "../words.js";
import { CalibrationCard } from "./calibration.js";
import { HeadsetCard } from "./headset.js";
import { Plots } from "./plots.js";
import { RecordingsCard } from "./recordings.js";

/** @import { Wearers } from "../../protocol.js" */
/** @import { Resource } from "../ui/hooks.js" */

function EegPage() {
  return html`<${LiveHeadset} /><${RecordingsCard} />`;
}

function LiveHeadset() {
  // The stream is silent to whoever may not use the headset. This request says why.
  /** @type {Resource<Wearers>} */
  const { data: wearers, error } = useResource("api/wearers");
  const live = useObservable(liveHeadset);
  if (!wearers || !live) return html`<section><${Missing} error=${error} /></section>`;
  const { headset } = live;
  if (!headset) return html`<section><${Empty}>${say("scope-none")}<//></section>`;
  const wearer = wearers.players.find(({ id }) => id === live.wearer);
  return html`
    <div id="headset" class="cards wide ${headset.is_streaming ? "" : "away"}">
      <${HeadsetCard} headset=${headset} players=${wearers.players} wearer=${wearer} />
      <${CalibrationCard} headset=${headset} wearer=${wearer} />
      <${Plots} key=${live.wearer} />
    </div>`;
}

const keepAwake = new KeepAwake();
liveHeadset.subscribe(() => {
  const calibration = liveHeadset.value?.headset?.calibration;
  keepAwake.set(typeof calibration === "object" && calibration !== null && "running" in calibration);
});

start(() => html`<${Frame} title="page-eeg" topic="headset" page=${EegPage} />`);
