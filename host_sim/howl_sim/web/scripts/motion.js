// Pieces on their way. CSS would make a layer as each set off, and have the picture painted again.

/**
 * @typedef {(left: number) => string} Path A transform, for the share of the time that is left.
 * @typedef {{ path: Path, ms: number, left: number }} Leg
 */

/** @type {Record<string, [Path, number]>} How a picture arrives from nowhere, and how quickly. */
const ARRIVALS = {
  flip: [(left) => `scale(${1 - left ** 2} 1)`, 200],
  pop: [(left) => `scale(${1 - 0.6 * left + 0.4 * Math.sin(Math.PI * left)})`, 220],
  beckon: [(left) => `translate(0 ${3 * Math.sin(3 * Math.PI * left) ** 2})`, 3000],
};
ARRIVALS.walk = ARRIVALS.flip;
ARRIVALS.bounce = [
  (left) => `translate(0 ${-9 * left * Math.abs(Math.sin(2 * Math.PI * left))})`,
  600,
];
/** @type {Record<string, [Path, number]>} How one who walks sways, and how long each leg takes. */
const GAITS = {
  creep: [
    (left) =>
      `translate(0 ${-2 * Math.abs(Math.sin(2 * Math.PI * left))}) rotate(${9 * Math.sin(Math.PI * left)})`,
    400,
  ],
  trot: [
    (left) =>
      `translate(0 ${-1.6 * Math.sin(Math.PI * left)}) rotate(${3 * Math.sin(2 * Math.PI * left)})`,
    240,
  ],
};
/** @param {import("./art.js").Piece} piece */
export const isGait = ({ drawing }) => (drawing?.motion ?? "") in GAITS;
const GLIDERS = ["glide", "walk", "beckon"];

export class Motions {
  /** @type {Map<SVGElement, { place: string, legs: Leg[] }>} */
  #moving = new Map();

  /** At once, though it keeps any motion that it has. @param {SVGElement} node */
  put(node, /** @type {{ x: number, y: number }} */ { x, y }) {
    const legs = this.#moving.get(node)?.legs ?? [];
    this.#moving.set(node, { place: `translate(${x} ${y})`, legs });
  }

  /** @param {SVGElement} node @param {string} motion @param {{ x: number, y: number }} [from] */
  start(node, motion, from) {
    if (from && GLIDERS.includes(motion)) {
      this.#add(node, (left) => `translate(${from.x * left ** 3} ${from.y * left ** 3})`, 220);
    } else if (from && GAITS[motion]) {
      const [sway, ms] = GAITS[motion];
      this.#add(node, (left) => `translate(${from.x * left} ${from.y * left}) ${sway(left)}`, ms);
    } else if (ARRIVALS[motion] && !(from && motion === "bounce")) {
      this.#add(node, ...ARRIVALS[motion]);
    }
  }

  /** @param {SVGElement} node @param {number} width As a share of its own. */
  turn(node, width) {
    this.#add(node, (left) => `scale(${1 + (width - 1) * left} 1)`, 110);
  }

  isMoving() {
    return this.#moving.size > 0;
  }

  /** @param {number} ms */
  advance(ms) {
    for (const [node, moving] of this.#moving) {
      for (const leg of moving.legs) leg.left -= ms / leg.ms;
      moving.legs = moving.legs.filter(({ left }) => left > 0);
      const along = moving.legs.map(({ path, left }) => path(left));
      node.setAttribute("transform", [moving.place, ...along].join(" "));
      if (!along.length || !node.isConnected) this.#moving.delete(node);
    }
  }

  /** Legs add up, so a piece that is sent on mid-way does not jump. */
  #add(/** @type {SVGElement} */ node, /** @type {Path} */ path, /** @type {number} */ ms) {
    this.#moving.get(node)?.legs.push({ path, ms, left: 1 });
  }
}
