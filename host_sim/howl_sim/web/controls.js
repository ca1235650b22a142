// Keyboard, fingers, mouse and gamepads, as the handheld's keys and taps.

import { byId } from "./scripts/dom.js";

const KEYBOARD = new Map(
  Object.entries({
    arrowup: "up", arrowdown: "down", arrowleft: "left", arrowright: "right",
    enter: "a", " ": "a", a: "a", escape: "b", backspace: "b", b: "b", x: "x", y: "y",
  }),
);
const PAD_BUTTONS = {
  0: "a", 1: "b", 2: "x", 3: "y", 9: "x", 12: "up", 13: "down", 14: "left", 15: "right",
};
const PAD_AXES = [["left", "right"], ["up", "down"]];
const PUSHED = 0.6;
const LET_GO = 0.4; // apart from PUSHED, so that a trembling stick is one press

export class Controls {
  #send;
  #held = new Map(); // what is pressing, and the key that it presses

  /** `send` gets ("down", key), ("up", key) and ("tap", x, y). */
  constructor(send, display) {
    this.#send = send;
    addEventListener("keydown", (event) => this.#onKey(event));
    addEventListener("keyup", (event) => this.#up(event.code));
    addEventListener("blur", () => this.letGo());
    for (const type of ["pointerup", "pointercancel"]) {
      addEventListener(type, (event) => this.#up(event.pointerId));
    }
    const game = byId("game");
    game.addEventListener("contextmenu", (event) => event.preventDefault()); // a long hold of A
    game.addEventListener("mousedown", (event) => event.preventDefault()); // Enter must stay A
    game.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      const key = event.target.closest("[data-key]")?.dataset.key;
      if (key) this.#down(event.pointerId, key);
      else if (event.target.closest("#screen")) send("tap", ...display.locate(event));
    });
    game.addEventListener("click", (event) => {
      const key = event.target.closest("[data-key]")?.dataset.key;
      if (key && event.detail === 0 && !event.pointerType) {
        this.#down("click", key); // from a switch or a screen reader, with no pointer
        this.#up("click");
      }
    });
  }

  /** Gamepads send no events for their buttons. */
  poll() {
    const pressed = new Map();
    for (const pad of this.#pads()) {
      for (const [index, key] of Object.entries(PAD_BUTTONS)) {
        if (pad.buttons[index]?.pressed) pressed.set(`pad ${pad.index} ${index}`, key);
      }
      PAD_AXES.forEach((keys, axis) => {
        const key = keys[pad.axes[axis] > 0 ? 1 : 0];
        const source = `pad ${pad.index} ${key}`;
        const enough = this.#held.has(source) ? LET_GO : PUSHED;
        if (Math.abs(pad.axes[axis]) > enough) pressed.set(source, key);
      });
    }
    for (const source of this.#held.keys()) {
      if (String(source).startsWith("pad ") && !pressed.has(source)) this.#up(source);
    }
    for (const [source, key] of pressed) this.#down(source, key);
  }

  /** A page that loses the focus never hears its keys come up. */
  letGo() {
    for (const source of this.#held.keys()) this.#up(source);
  }

  #pads() {
    try {
      return [...navigator.getGamepads()].filter(Boolean);
    } catch {
      return []; // forbidden in some frames, and absent on plain http
    }
  }

  #onKey(event) {
    const key = KEYBOARD.get(event.key?.toLowerCase());
    if (!key || event.ctrlKey || event.metaKey || event.altKey || byId("about").open) return;
    const tabbedTo = event.target.closest?.("button");
    if (tabbedTo && ["Enter", " "].includes(event.key)) return;
    tabbedTo?.blur();
    event.preventDefault();
    if (!event.repeat) this.#down(event.code, key); // the firmware has its own repeat
  }

  #down(source, key) {
    if (this.#held.has(source)) return;
    const isNew = !this.#isDown(key);
    this.#held.set(source, key);
    if (isNew) this.#change("down", key);
  }

  #up(source) {
    const key = this.#held.get(source);
    if (this.#held.delete(source) && !this.#isDown(key)) this.#change("up", key);
  }

  #isDown(key) {
    return [...this.#held.values()].includes(key);
  }

  #change(action, key) {
    document.querySelector(`[data-key="${key}"]`).classList.toggle("pressed", action === "down");
    this.#send(action, key);
  }
}
