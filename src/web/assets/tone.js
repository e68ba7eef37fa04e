// One note in one voice, from its attack until it has died away. tone.rs does the same for a TV.

/** @import { Patch } from "../protocol.js" */

const VIBRATO_HERTZ = 6;
/** Lengths in time constants, after which an attack has reached 95 % and a release cannot be heard. */
const ATTACK_LENGTH = 3;
const RELEASE_LENGTH = 7;
const SHORTEST_SECONDS = 0.05;

/** @type {WeakMap<BaseAudioContext, AudioBuffer>} */
const noises = new WeakMap();

/** @param {BaseAudioContext} context */
function noiseOf(context) {
  let noise = noises.get(context);
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => 2 * Math.random() - 1),
      0,
    );
    noises.set(context, noise);
  }
  return noise;
}

/**
 * @param {AudioNode} output
 * @param {number} hertz
 * @param {Patch} patch
 * @param {number} start When the tone begins, by its context's clock.
 * @returns {(at: number) => void} The function that lets the tone go at a time.
 */
export function startTone(
  output,
  hertz,
  { harmonics, noise, attack, decay, release, sustain, vibrato },
  start,
) {
  const { context } = output;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setTargetAtTime(1, start, attack);
  envelope.gain.setTargetAtTime(sustain, start + ATTACK_LENGTH * attack, decay);
  envelope.connect(output);

  const periodicWave = new PeriodicWave(context, { imag: [0, ...harmonics], disableNormalization: true });
  const wave = new OscillatorNode(context, { type: "custom", periodicWave });
  wave.frequency.setValueAtTime(hertz, start);
  wave.connect(envelope);
  /** @type {AudioScheduledSourceNode[]} */
  const sources = [wave];
  if (vibrato > 0) {
    const swing = new OscillatorNode(context, { frequency: VIBRATO_HERTZ });
    swing.connect(new GainNode(context, { gain: vibrato * hertz })).connect(wave.frequency);
    sources.push(swing);
  }
  if (noise > 0) {
    const hiss = new AudioBufferSourceNode(context, { buffer: noiseOf(context), loop: true });
    const burst = new GainNode(context, { gain: noise });
    burst.gain.setTargetAtTime(0, start, decay);
    hiss.connect(burst).connect(envelope);
    sources.push(hiss);
  }
  for (const source of sources) source.start(start);
  wave.onended = () => envelope.disconnect();

  return (at) => {
    // A click may end within the moment in which it began, and must still be heard.
    const end = Math.max(at, start + Math.min((ATTACK_LENGTH + 1) * attack, SHORTEST_SECONDS));
    envelope.gain.cancelScheduledValues(end);
    envelope.gain.setTargetAtTime(0, end, release);
    for (const source of sources) source.stop(end + RELEASE_LENGTH * release);
  };
}
