// Plays one short sound at a time, over one loop.

import { chime, howl } from "./instruments.js";
import { renderLoop } from "./music.js";

const SETTLE_MS = 300; // so that a screen is painted before its music is made

export class Sound {
  /** @type {AudioContext | undefined} Once it may sound. */
  #context;
  /** @type {AudioContext | undefined} */
  #prepared;
  /** @type {GainNode | undefined} */
  #playing;
  /** @type {{ name: string, stop?: () => void }} */
  #loop = { name: "" };
  /** @type {Record<string, ReturnType<typeof renderLoop>>} */
  #rendered = {};
  #isResting = false;

  constructor() {
    // Browsers allow sound only once the player has touched the page.
    for (const type of ["pointerup", "keydown", "gamepadconnected"]) {
      addEventListener(type, () => this.#wake());
    }
  }

  /** @param {number[] | "howl"} tune */
  play(tune) {
    this.hush();
    if (!this.#context) return;
    this.#playing = new GainNode(this.#context);
    this.#playing.connect(this.#context.destination);
    if (tune === "howl") howl(this.#playing);
    else chime(this.#playing, tune);
  }

  hush() {
    this.#playing?.gain.setTargetAtTime(0, this.#playing.context.currentTime, 0.02); // no click
  }

  /** It goes on until another is asked for. @param {string} name empty for none */
  async loop(name) {
    const context = this.#context;
    if (!context || name === this.#loop.name) return;
    this.#loop.stop?.();
    /** @type {{ name: string, stop?: () => void }} */
    const wanted = { name };
    this.#loop = wanted;
    if (!name) return;
    await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
    if (this.#loop === wanted) this.#rendered[name] ??= renderLoop(name);
    const buffer = await this.#rendered[name];
    if (!buffer || this.#loop !== wanted) return;
    const source = new AudioBufferSourceNode(context, { buffer, loop: true });
    const fader = new GainNode(context, { gain: 0 });
    fader.gain.setTargetAtTime(1, context.currentTime, 0.2);
    source.connect(fader).connect(context.destination);
    source.start();
    wanted.stop = () => {
      fader.gain.setTargetAtTime(0, context.currentTime, 0.03);
      source.stop(context.currentTime + 0.2);
    };
  }

  /** Even a silent context keeps the processor busy. @param {boolean} isResting */
  rest(isResting) {
    if (isResting === this.#isResting) return;
    this.#isResting = isResting;
    // With no sound device, play on in silence.
    (isResting ? this.#context?.suspend() : this.#context?.resume())?.catch(() => {});
  }

  /** Opening the sound device takes longer than a touch has. */
  prepare() {
    if (this.#prepared || !window.AudioContext) return;
    this.#prepared = new AudioContext();
    this.#prepared.suspend().catch(() => {});
  }

  #wake() {
    if (navigator.userActivation?.hasBeenActive === false) return;
    this.prepare();
    this.#context = this.#prepared;
    if (!this.#isResting) this.#context?.resume().catch(() => {});
  }
}
