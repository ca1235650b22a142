// The game's tunes, struck softly, like a wooden xylophone.

const BEAT = 0.02; // seconds
const RING = 0.25; // how long a note sounds on after its own length
const PARTIALS = [
  { times: 1, volume: 0.2, lasts: 1 },
  { times: 4, volume: 0.025, lasts: 0.3 },
];

export class Chimes {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {GainNode | undefined} */
  #playing;

  constructor() {
    // Browsers allow sound only once the player has touched the page.
    for (const type of ["pointerup", "keydown", "gamepadconnected"]) {
      addEventListener(type, () => this.#wake());
    }
  }

  /** @param {number[]} tune */
  play(tune) {
    this.hush();
    const context = this.#context;
    if (!context) return;
    this.#playing = new GainNode(context);
    this.#playing.connect(context.destination);
    for (let at = 0, start = context.currentTime; at < tune.length; at += 2) {
      const [note, length] = [tune[at], tune[at + 1] * BEAT];
      for (const { times, volume, lasts } of note ? PARTIALS : []) {
        const end = start + (length + RING) * lasts;
        const tone = new OscillatorNode(context, {
          frequency: times * 440 * 2 ** ((note - 69) / 12),
        });
        const loudness = new GainNode(context, { gain: 0 });
        loudness.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.008);
        loudness.gain.exponentialRampToValueAtTime(0.0005, end);
        tone.connect(loudness).connect(this.#playing);
        tone.start(start);
        tone.stop(end);
      }
      start += length;
    }
  }

  hush() {
    this.#playing?.gain.setTargetAtTime(0, this.#playing.context.currentTime, 0.02); // no click
  }

  #wake() {
    if (!window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
    this.#context ??= new AudioContext();
    this.#context.resume().catch(() => {}); // with no sound device, play on in silence
  }
}
