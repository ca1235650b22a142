// The scene at the screen's own resolution, and the scenery around it.

import { pieces } from "./art.js";
import { byId, svg } from "./dom.js";

/** @typedef {import("./art.js").Piece} Piece @typedef {Piece & { node: SVGElement }} Shown */

const SIDE = 240;
const GLIDE = { duration: 180, easing: "ease-out", composite: /** @type {const} */ ("add") };
const ARRIVE = { ...GLIDE, duration: 200 };
const TURN = { ...GLIDE, duration: 110, easing: "linear" };
const ARRIVALS = /** @type {Record<string, string[]>} */ ({
  flip: ["scaleX(0)", "scaleX(1)"],
  walk: ["scaleX(0)", "scaleX(1)"],
  pop: ["scale(0.4)", "scale(1.2)", "scale(1)"],
});

export class Picture {
  /** @type {Shown[]} */
  #shown = [];
  #screen = -1;
  #around = "";
  #box = { left: 0, top: 0, side: SIDE };
  #lessMotion = matchMedia("(prefers-reduced-motion)");

  constructor() {
    const observer = new ResizeObserver(() => this.fit());
    for (const id of ["stage", "game", "arrows"]) observer.observe(byId(id)); // any can move it
    addEventListener("resize", () => this.fit());
    this.fit();
  }

  /** Nothing lingers: what the scene no longer has is gone at once. */
  show(/** @type {import("./view").Scene} */ { items, screen, still }) {
    const moves = screen === this.#screen && !still && !this.#lessMotion.matches;
    const wanted = pieces(items);
    const spare = new Set(this.#shown);
    /** @param {(old: Shown) => boolean} fits */
    const take = (fits) => {
      for (const old of spare) if (fits(old) && spare.delete(old)) return old;
    };
    // Those that stay put claim their nodes before those that move.
    const kept = wanted
      .map(({ kind, x, y }) => take((old) => old.kind === kind && old.x === x && old.y === y))
      .map((old, n) => old ?? take(({ kind }) => kind === wanted[n].kind));
    const turned = moves ? this.#turn(wanted, [...spare]) : undefined;
    if (!moves) for (const motion of document.getAnimations()) if (motion.id) motion.cancel();

    for (const { node } of spare) node.remove();
    const scene = byId("scene");
    let next = scene.firstChild;
    this.#shown = wanted.map((piece, n) => {
      const old = kept[n];
      const node = old?.node ?? piece.draw();
      if (node === next) next = node.nextSibling;
      else scene.insertBefore(node, next);
      if (old?.x !== piece.x || old.y !== piece.y) {
        node.style.transform = `translate(${piece.x}px, ${piece.y}px)`;
        if (moves) this.#move(node, piece, old, turned);
      }
      return { ...piece, node };
    });
    this.#screen = screen;
    scene.classList.toggle("still", still);
    this.#surround(wanted);
  }

  /** The point of the scene under a pointer. It may lie outside. @param {PointerEvent} event */
  locate({ clientX, clientY }) {
    const { left, top, side } = this.#box;
    const [x, y] = [clientX - left, clientY - top].map((at) => Math.floor((at * SIDE) / side));
    return { x, y };
  }

  /** On whole pixels, so that no seam shows between the picture and its surround. */
  fit() {
    const room = byId("stage").getBoundingClientRect();
    /** @param {number} length */
    const whole = (length) => Math.round(length * devicePixelRatio) / devicePixelRatio;
    const side = Math.max(1, whole(Math.min(room.width, room.height)));
    const left = whole(room.left + (room.width - side) / 2);
    const top = whole(room.top + (room.height - side) / 2);
    this.#box = { left, top, side };
    byId("screen").style.cssText = `left:${left}px;top:${top}px;width:${side}px;height:${side}px`;
    const { width, height } = byId("surround").getBoundingClientRect();
    const view = [-left, -top, width, height].map((length) => (length * SIDE) / side);
    byId("surround").setAttribute("viewBox", view.join(" "));
  }

  /** Where a card has turned on, and from what width. @param {Piece[]} now @param {Piece[]} gone */
  #turn(now, gone) {
    const [card, before] = [now, gone].map((all) => all.find((p) => p.drawing?.[4] === "turn"));
    if (!card?.drawing || !before?.drawing) return undefined;
    return { x: card.x, from: before.drawing[3] / card.drawing[3] };
  }

  /**
   * @param {SVGElement} node @param {Piece} piece @param {Piece} [old] The same, where it was.
   * @param {{ x: number, from: number }} [turned]
   */
  #move(node, { x, y, drawing }, old, turned) {
    const motion = drawing?.[4] ?? "";
    /** @param {string[]} transform @param {KeyframeAnimationOptions} timing */
    const animate = (transform, timing) => node.animate({ transform }, { ...timing, id: "piece" });
    if (old && (motion === "glide" || motion === "walk")) {
      animate([`translate(${old.x - x}px, ${old.y - y}px)`, "translate(0, 0)"], GLIDE);
    } else if (drawing && turned?.x === x) {
      animate([`scaleX(${turned.from})`, "scaleX(1)"], TURN); // with whatever is on the card
    } else if (ARRIVALS[motion]) {
      animate(ARRIVALS[motion], ARRIVE);
    }
  }

  /** @param {Piece[]} shown */
  #surround(shown) {
    const ids = shown.map(({ drawing }) => `art-around-${drawing?.[0]}`);
    const around = ids.find((id) => document.getElementById(id)) ?? "art-around-bg-plain";
    if (around === this.#around) return;
    this.#around = around;
    byId("surround").replaceChildren(svg("use", { href: `#${around}` }));
  }
}
