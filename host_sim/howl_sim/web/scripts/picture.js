// The scene at the screen's own resolution, and the scenery around it.

import { pieces } from "./art.js";
import { byId } from "./dom.js";
import { Life } from "./life.js";
import { isGait, Motions } from "./motion.js";
import { groundOf, isBackdrop, Scenery, seasonOf } from "./scenery.js";

/** @typedef {import("./art.js").Piece} Piece @typedef {Piece & { node: SVGElement }} Shown */

const SIDE = 240;

export class Picture {
  motions = new Motions();
  life = new Life();
  scenery = new Scenery();
  /** @type {Shown[]} */
  #shown = [];
  #screen = -1;
  #box = { left: 0, top: 0, side: SIDE };

  constructor() {
    const observer = new ResizeObserver(() => this.fit());
    for (const id of ["stage", "game", "arrows"]) observer.observe(byId(id)); // any can move it
    addEventListener("resize", () => this.fit());
    this.fit();
  }

  /** Nothing lingers: what the scene no longer has is gone at once. */
  show(/** @type {import("./view").Scene} */ { items, screen, still, level, mood }) {
    const isLively = !still;
    const moves = isLively && screen === this.#screen;
    const all = pieces(items);
    const wanted = all.filter((piece) => !isBackdrop(piece));
    const spare = new Set(this.#shown);
    /** @param {(old: Shown) => boolean} fits */
    const take = (fits) => {
      for (const old of spare) if (fits(old) && spare.delete(old)) return old;
    };
    // Those that stay put claim their nodes before those that move.
    const kept = wanted
      .map(({ kind, x, y }) => take((old) => old.kind === kind && old.x === x && old.y === y))
      .map((old, n) => old ?? take(({ kind }) => kind === wanted[n].kind && !isGait(wanted[n])));
    const turned = moves ? this.#turn(wanted, [...spare]) : undefined;
    if (!moves) this.motions.advance(Infinity);

    for (const { node } of spare) node.remove();
    const scene = byId("scene");
    let next = scene.firstChild;
    this.#shown = wanted.map((piece, n) => {
      const old = kept[n];
      const node = old?.node ?? piece.draw();
      if (node === next) next = node.nextSibling;
      else scene.insertBefore(node, next);
      if (old?.x !== piece.x || old.y !== piece.y) {
        this.motions.put(node, piece);
        const motion = piece.drawing?.motion ?? "";
        const from = isGait(piece) ? nearest(piece, spare) : old;
        if (piece.drawing && turned?.x === piece.x) this.motions.turn(node, turned.from);
        else if (moves || (motion === "beckon" && !old && isLively)) {
          this.motions.start(node, motion, from && { x: from.x - piece.x, y: from.y - piece.y });
        }
      }
      return { ...piece, node };
    });
    this.#screen = screen;
    this.motions.advance(0);
    scene.classList.toggle("still", !isLively);
    const [ground, season] = [groundOf(all), seasonOf(level)];
    this.scenery.show(ground, season);
    const backdrop = ground.drawing?.symbol ?? "";
    this.life.show(isLively ? this.#shown : [], { backdrop, season, mood, screen });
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
    const { width, height } = byId("scenery").getBoundingClientRect();
    const view = [-left, -top, width, height].map((length) => (length * SIDE) / side);
    this.scenery.fit(view);
    this.life.fit(view, side / SIDE);
  }

  /** Where a card turns, with all that is on it. @param {Piece[]} now @param {Piece[]} gone */
  #turn(now, gone) {
    const [card, before] = [now, gone].map((all) => all.find((p) => p.drawing?.motion === "turn"));
    if (!card?.drawing || !before?.drawing) return undefined;
    return { x: card.x, from: before.drawing.ink / card.drawing.ink };
  }
}

/** Where a walker was, whichever way it faced. @param {Piece} piece @param {Set<Shown>} gone */
function nearest(piece, gone) {
  /** @param {Piece} other */
  const away = (other) => Math.hypot(other.x - piece.x, other.y - piece.y);
  const walkers = [...gone].filter((other) => isGait(other) && away(other) < 40);
  return walkers.sort((one, other) => away(one) - away(other))[0];
}
