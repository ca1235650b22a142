// The buzzer's tone, on the speakers.

const VOLUME = 0.12;

export class Buzzer {
  #oscillator;
  #gain;
  #hertz = 0;

  constructor() {
    // Browsers allow sound only once the player has touched the page.
    for (const type of ["pointerup", "keydown", "gamepadconnected"]) {
      addEventListener(type, () => this.#wake());
    }
  }

  /** Holds this tone until the next call. 0 is silence. */
  sound(hertz) {
    if (!this.#gain || hertz === this.#hertz) return;
    this.#hertz = hertz;
    const now = this.#gain.context.currentTime;
    if (hertz) this.#oscillator.frequency.setValueAtTime(hertz, now);
    this.#gain.gain.setTargetAtTime(hertz ? VOLUME : 0, now, 0.004); // a jump would click
  }

  #wake() {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    if (!this.#gain) {
      const context = new AudioContext();
      this.#oscillator = new OscillatorNode(context, { type: "triangle" });
      this.#gain = new GainNode(context, { gain: 0 });
      this.#oscillator.connect(this.#gain).connect(context.destination);
      this.#oscillator.start();
    }
    this.#gain.context.resume().catch(() => {}); // with no sound device, play on in silence
  }
}
