// Sounds are made on the spot from sine waves. A browser allows them only after a first tap or key.

import { recall, remember } from "./storage.js";

/** @typedef {[hertz: number, start: number, length: number, volume: number]} Tone */

/**
 * A struck bell: a tone with overtones that are not in tune with it.
 * @param {number} start
 * @param {number} volume
 * @returns {Tone[]}
 */
function stroke(start, volume) {
  return [1, 2, 2.76, 4.1].map((ratio, i) => [660 * ratio, start, 2.4 / (i + 1), volume / (i + 1)]);
}

/** @satisfies {Record<string, Tone[]>} */
const SOUNDS = {
  step: [[420, 0, 0.05, 0.08]],
  card: [[220, 0, 0.08, 0.12]],
  deal: [0, 1, 2, 3, 4].map((i) => [240 + 20 * i, 0.07 * i, 0.05, 0.08]),
  hit: [
    [330, 0, 0.12, 0.25],
    [165, 0.08, 0.3, 0.3],
  ],
  turn: [
    [587, 0, 0.2, 0.1],
    [784, 0.11, 0.35, 0.1],
  ],
  win: [523, 659, 784, 1047].map((hertz, i) => [hertz, 0.13 * i, 0.6, 0.15]),
  // The overtones make it a buzz, and let a laptop's small speakers carry it.
  refused: [1, 2, 3, 5, 7].map((ratio) => [185 * ratio, 0, 0.6, 0.35 / ratio]),
  warning: stroke(0, 0.2),
  bell: [0, 0.45, 0.9, 1.35].flatMap((start) => stroke(start, 0.35)),
};

/** @type {AudioContext | undefined} */
let context;
let wanted = recall("sound", true);

export function wakeSound() {
  context ??= new AudioContext();
  void context.resume();
}

// An iPhone sends no click for a tap on plain text.
for (const event of ["click", "pointerup", "keydown"]) addEventListener(event, wakeSound);

export function soundIsOn() {
  return wanted;
}

/** @param {boolean} on */
export function switchSound(on) {
  wanted = on;
  remember("sound", on);
}

/**
 * A sound of the game, which a player can switch off.
 * @param {keyof typeof SOUNDS} name
 */
export function sound(name) {
  if (wanted) signal(name);
}

/**
 * A sound for the hall, which does not depend on that switch.
 * @param {keyof typeof SOUNDS} name
 */
export function signal(name) {
  if (context?.state !== "running") return;
  for (const [frequency, start, length, volume] of SOUNDS[name]) {
    const at = context.currentTime + start;
    const tone = new OscillatorNode(context, { frequency });
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setValueAtTime(volume, at);
    fade.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(fade).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
