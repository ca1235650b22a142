// Picks, from all that touches the glass, the one finger that she means.
//
// A tap counts when it lifts, since only then can it be told from a palm that has come to rest.
// A hold or a drag, and a mouse, count from the moment that they land.

import { byId } from "./dom.js";

const PALM = 90; // CSS pixels across, where the browser says
const LONGEST_TAP_MS = 2000;
const SLIDE = 6; // of the scene's pixels
const MARGIN = 20; // further from the picture than this is a hand holding the tablet

/**
 * @typedef {{ x: number, y: number }} Point
 * @typedef {{ from: Point, since: number, screen: number, slid: boolean, resting: boolean }} Contact
 * @typedef {object} Glass
 * @property {(event: PointerEvent) => Point} locate
 * @property {(phase: string, at: Point) => void} finger
 * @property {() => void} answer Has the game act on a tap at once.
 * @property {(at: Point) => boolean} takesHold
 * @property {() => boolean} wake Says whether the touch was used up in waking the game.
 */

export class Fingers {
  /** The number of the screen on show. A tap belongs to the one that it began on. */
  screen = 0;
  #glass;
  /** @type {Map<number, Contact>} */
  #contacts = new Map();
  /** @type {Contact | undefined} The one that the game knows of. */
  #active;

  /** @param {Glass} glass */
  constructor(glass) {
    this.#glass = glass;
    byId("game").addEventListener("pointerdown", (event) => this.#land(event));
    addEventListener("pointermove", (event) => this.#slide(event));
    addEventListener("pointerup", (event) => this.#lift(event, "up"));
    addEventListener("pointercancel", (event) => this.#lift(event, "cancel"));
  }

  /** A finger may already be down when the screen that wants it held comes up. */
  poll() {
    const waiting = [...this.#contacts.values()].filter((c) => c !== this.#active && !c.resting);
    const newest = waiting.findLast(({ from }) => this.#glass.takesHold(from));
    const active = this.#active;
    if (!newest) return;
    if (!active || (!active.slid && newest.since - active.since > LONGEST_TAP_MS))
      this.#begin(newest);
  }

  letGo() {
    this.#cancel();
    this.#contacts.clear();
  }

  /** @param {PointerEvent} event */
  #land(event) {
    if (event.button !== 0 || this.#glass.wake()) return;
    if (event.target instanceof Element && event.target.closest("button, aside")) return;
    const from = this.#glass.locate(event);
    if ([from.x, from.y].some((at) => at < -MARGIN || at > 240 + MARGIN) || isPalm(event)) return;
    const contact = {
      from,
      since: event.timeStamp,
      screen: this.screen,
      slid: false,
      resting: false,
    };
    this.#contacts.set(event.pointerId, contact);
    if (event.pointerType === "mouse") return this.#begin(contact);
    this.poll();
    ripple(event);
  }

  /** @param {PointerEvent} event */
  #slide(event) {
    const contact = this.#contacts.get(event.pointerId);
    if (!contact) return;
    const at = this.#glass.locate(event);
    contact.slid ||= Math.hypot(at.x - contact.from.x, at.y - contact.from.y) > SLIDE;
    if (isPalm(event)) this.#lift(event, "cancel");
    else if (contact === this.#active) this.#glass.finger("move", at);
  }

  /** @param {PointerEvent} event @param {"up" | "cancel"} phase */
  #lift(event, phase) {
    const contact = this.#contacts.get(event.pointerId);
    if (!contact) return;
    this.#contacts.delete(event.pointerId);
    if (contact === this.#active) {
      this.#active = undefined;
      this.#glass.finger(phase, this.#glass.locate(event));
      if (contact.slid && phase === "up") this.#restOthers();
    } else if (phase === "up" && this.#isTap(contact, event.timeStamp)) {
      this.#cancel();
      this.#glass.finger("down", contact.from);
      this.#glass.finger("up", contact.from);
      this.#glass.answer();
      this.#restOthers();
    }
  }

  /** @param {Contact} contact @param {number} now */
  #isTap({ from, since, screen, resting }, now) {
    const isBusy = this.#active && (this.#active.slid || this.#glass.takesHold(from));
    return !(resting || isBusy) && screen === this.screen && now - since < LONGEST_TAP_MS;
  }

  /** Whatever stays down through another finger's tap is no tap itself. */
  #restOthers() {
    for (const contact of this.#contacts.values()) contact.resting = true;
  }

  /** @param {Contact} contact */
  #begin(contact) {
    this.#cancel();
    this.#active = contact;
    this.#glass.finger("down", contact.from);
  }

  #cancel() {
    if (!this.#active) return;
    this.#glass.finger("cancel", this.#active.from);
    this.#active.resting = true;
    this.#active = undefined;
  }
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
