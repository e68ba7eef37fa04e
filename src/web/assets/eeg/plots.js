// The headset, live: its traces, band powers and attention.

import { scope as liveScope } from "../client/state.js";
import { useObservable } from "../ui/hooks.js";
import { Card } from "../ui/layout.js";
import { html, useLayoutEffect, useState } from "../ui/preact.js";
import { say, translate } from "../words.js";
import { MAX_WAIT_MS, Spectrogram } from "./spectrogram.js";

/** @import { Scope, Text } from "../../protocol.js" */
/** @typedef {{ at: number, strength: number, state: string, isMissing: boolean }} Reading */

/** The voltage from the middle of a trace's lane to its edge. */
const MICROVOLTS = 60;
const HISTORY_MS = 60_000;
const FULL_BAND = 20;
/** @type {Record<string, string>} */
const STATES = {
  neutral: "mind-neutral",
  attention: "mind-attention",
  uncalibrated: "scope-not-calibrated",
  lost: "scope-lost",
};

export function Plots() {
  const scope = useObservable(liveScope);
  return html`
    <${Card} title=${say("scope-traces")} class="live">
      <div id="traces">${scope?.traces.map(([name, values]) => html`<${Trace} name=${name} values=${values} />`)}</div>
      <p>${say("scope-note")}</p>
    <//>
    <${Card} title=${say("attention")} class="live">
      <${Attention} scope=${scope} />
      <ul class="key">${Object.entries(STATES).map(([state, label]) => html`<li class=${state}>${say(label)}</li>`)}</ul>
      <h3>${say("scope-spectrogram")}</h3>
      <${Spectrogram} scope=${scope} />
      <div id="bands">
        ${scope?.bands.map(([name, level]) => html`<label>${translate(name)} ${(level ** 2).toFixed(0)} µV²<progress max=${FULL_BAND} value=${level}></progress></label>`)}
      </div>
    <//>`;
}

/** @param {{ name: Text, values: number[] }} props */
function Trace({ name, values }) {
  return html`
    <figure>
      <figcaption>${translate(name)}</figcaption>
      <svg viewBox="0 ${-MICROVOLTS} ${values.length} ${2 * MICROVOLTS}" preserveAspectRatio="none" aria-hidden="true">
        <polyline points=${values.map((value, place) => `${place},${-value}`).join(" ")} />
      </svg>
    </figure>`;
}

/** @param {{ scope: Scope | null }} props */
function Attention({ scope }) {
  const [history, setHistory] = useState(/** @type {Reading[]} */ ([]));
  useLayoutEffect(() => {
    if (!scope) return;
    const reading = {
      at: performance.now(),
      strength: scope.strength,
      state: scope.is_uncalibrated ? "uncalibrated" : scope.state,
      isMissing: scope.is_missing,
    };
    setHistory((before) => [...before.filter(({ at }) => at > reading.at - HISTORY_MS), reading]);
  }, [scope]);
  const latest = history.at(-1);
  const now = latest?.at ?? 0;
  /** @type {(place: number) => boolean} */
  const followsGap = (place) =>
    place === 0 || history[place].isMissing || history[place].at - history[place - 1].at > MAX_WAIT_MS;
  const line = history.map(
    ({ at, strength }, place) => `${followsGap(place) ? "M" : "L"}${at - now},${-strength}`,
  );
  const spans = history.slice(1).map(({ at, state: reported }, place) => {
    const from = history[place].at;
    const state = followsGap(place + 1) ? "lost" : reported;
    return (
      state !== "neutral" &&
      html`<rect class=${state} x=${from - now} y="-100" width=${at - from} height="100" />`
    );
  });
  return html`
    <figure id="attention">
      <figcaption>${latest && say("scope-caption", { state: say(STATES[latest.state]), percent: latest.strength })}</figcaption>
      <svg viewBox="${-HISTORY_MS} -100 ${HISTORY_MS} 100" preserveAspectRatio="none" aria-hidden="true">
        ${spans}
        <path d=${line.join(" ")} />
      </svg>
    </figure>`;
}
