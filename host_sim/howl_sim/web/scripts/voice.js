// Speaks with one of the device's own voices. Any other would send the words to a server.

export class Voice {
  #speech = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);
  /** @type {SpeechSynthesisUtterance | undefined} */
  #speaking;
  #next = "";

  constructor() {
    this.#speech?.getVoices(); // some browsers load them only once asked
  }

  /** What comes by itself waits its turn, but only the latest does. */
  say(/** @type {{ text: string, interrupts: boolean }} */ { text, interrupts }) {
    if (interrupts || !this.#speech?.speaking) this.hush();
    this.#next = text;
    if (!this.#speaking) this.#sayNext();
  }

  hush() {
    const wasSpeaking = this.#speaking;
    this.#speaking = undefined;
    this.#next = "";
    if (wasSpeaking) this.#speech?.cancel();
  }

  #sayNext() {
    const [text, voice] = [this.#next, this.#voice()];
    this.#speaking = undefined;
    this.#next = "";
    if (!text || !voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate: 0.95 });
    utterance.onend = utterance.onerror = () => this.#speaking === utterance && this.#sayNext();
    this.#speaking = utterance;
    this.#speech?.speak(utterance);
  }

  /** In the game's language, and the accent of this device if it has one. */
  #voice() {
    /** @param {string} tag */
    const language = (tag) => tag.toLowerCase().split(/[-_]/)[0];
    const wanted = language(document.documentElement.lang);
    const own = this.#speech
      ?.getVoices()
      .filter((v) => v.localService && language(v.lang) === wanted);
    const accent = own?.find((voice) => navigator.languages.includes(voice.lang.replace("_", "-")));
    return own?.find((voice) => voice.default) ?? accent ?? own?.[0];
  }
}
