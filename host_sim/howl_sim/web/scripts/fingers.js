// Hands every contact on the glass to the firmware, which works out what she means.
// Only a palm is kept back, since only the browser knows how large a contact is.

import { byId } from "./dom.js";

const PALM = 90; // CSS pixels across

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {object} Glass
 * @property {(event: PointerEvent) => Point} locate
 * @property {(phase: string, at: Point, id: number) => void} finger
 */

export class Fingers {
  #glass;
  /** @type {Set<number>} */
  #down = new Set();

  /** @param {Glass} glass */
  constructor(glass) {
    this.#glass = glass;
    byId("game").addEventListener("pointerdown", (event) => this.#land(event));
    // Or the browser would make a mouse's events of it too, before it paints the answer.
    byId("game").addEventListener("touchend", (event) => {
      if (event.cancelable && isOnGlass(event)) event.preventDefault();
    });
    addEventListener("pointermove", (event) => this.#go(event, isPalm(event) ? "cancel" : "move"));
    addEventListener("pointerup", (event) => this.#go(event, "up"));
    addEventListener("pointercancel", (event) => this.#go(event, "cancel"));
  }

  letGo() {
    for (const id of this.#down) this.#glass.finger("cancel", { x: 0, y: 0 }, id);
    this.#down.clear();
  }

  /** @param {PointerEvent} event */
  #land(event) {
    if (event.button !== 0 || isPalm(event) || !isOnGlass(event)) return;
    this.#down.add(event.pointerId);
    this.#go(event, "down");
    if (event.pointerType !== "mouse") ripple(event);
  }

  /** @param {PointerEvent} event @param {string} phase */
  #go(event, phase) {
    if (!this.#down.has(event.pointerId)) return;
    if (phase === "up" || phase === "cancel") this.#down.delete(event.pointerId);
    this.#glass.finger(phase, this.#glass.locate(event), event.pointerId);
  }
}

/** @param {Event} event */
function isOnGlass({ target }) {
  return !(target instanceof Element && target.closest("button, aside"));
}

/** @param {PointerEvent} event */
function isPalm({ width, height }) {
  return Math.max(width, height) > PALM;
}

/** @param {PointerEvent} event */
function ripple({ clientX, clientY }) {
  if (byId("scene").matches(".still")) return;
  const place = `translate(${clientX}px, ${clientY}px)`;
  const spread = { transform: [`${place} scale(0.4)`, place], opacity: [0.55, 0] };
  byId("ripple").animate(spread, { duration: 300, easing: "ease-out" });
}
