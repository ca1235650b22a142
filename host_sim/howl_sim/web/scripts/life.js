// What moves by itself: flames, eyelids, clouds, the season's weather, and confetti.
// It knows the time and the scenery, and nothing of a game, so it can give nothing away.

import { drawn } from "./art.js";
import { byId, svg } from "./dom.js";

export const TICK_MS = 80; // all of it is slow, and a frame costs a cheap tablet dearly
const PARTY_MS = 3600;
const CONFETTI = ["#ea2c3a", "#ffd21f", "#4aa3f0", "#35ad55", "#9a4fe6", "#f7871e"];

/**
 * Things that drift, in the scene's units and seconds. Without `heights` they fall.
 * @typedef {object} Flock
 * @property {string} part @property {number} count @property {number} size
 * @property {number} speed @property {number} sway @property {number} [spin]
 * @property {[number, number]} [heights]
 */

/** @param {number} size @param {[number, number]} heights @returns {Flock} */
const clouds = (size, heights) => ({ part: "cloud", count: 3, size, speed: 3, sway: 0, heights });
/** @type {Flock} */
const FIREFLIES = { part: "firefly", count: 7, size: 7, speed: 2, sway: 9, heights: [70, 200] };
/** @type {Record<string, Flock>} By backdrop. */
const SKIES = {
  "bg-day": clouds(40, [12, 42]),
  "bg-farm": clouds(40, [12, 46]),
  "bg-plain": clouds(40, [20, 90]),
  "bg-field": clouds(22, [2, 9]),
  "bg-night": FIREFLIES,
  "bg-menu": FIREFLIES,
};
/** @type {Record<string, Flock>} */
const WEATHER = {
  spring: { part: "petal", count: 7, size: 6, speed: 9, sway: 8, spin: 50 },
  summer: { part: "butterfly", count: 3, size: 11, speed: 9, sway: 12, heights: [60, 190] },
  autumn: { part: "leaf", count: 7, size: 10, speed: 11, sway: 10, spin: 60 },
  winter: { part: "flake", count: 12, size: 6, speed: 9, sway: 5 },
};
/** @type {Flock} */
const PARTY = { part: "confetti", count: 28, size: 11, speed: 150, sway: 10, spin: 260 };

/** From 0 to 1, and unlike for neighbours. @param {number} n @param {number} way */
const scatter = (n, way) => ((n + 1) * [0.618, 0.755, 0.414][way]) % 1;

/** @param {SVGElement} piece @param {string} parts A selector. @param {string} transform */
function pose(piece, parts, transform) {
  for (const part of piece.querySelectorAll(parts)) {
    if (part instanceof SVGElement) part.style.transform = transform;
  }
}

export class Life {
  #ms = 0;
  #view = [0, 0, 240, 240];
  #scale = 1;
  /** @type {{ node: SVGElement, flock: Flock, n: number }[]} */
  #drifters = [];
  /** @type {Flock[]} */
  #flocks = [];
  /** @type {SVGElement[]} */
  #living = [];
  #party = { screen: -1, since: -Infinity };

  /**
   * @param {import("./picture.js").Shown[]} shown nothing, to stop it all
   * @param {{ backdrop: string, season: string, mood: string, screen: number }} _
   */
  show(shown, { backdrop, season, mood, screen }) {
    if (!shown.length) for (const node of this.#living) pose(node, ".eye, .flames", "");
    this.#living = shown.filter(({ drawing }) => drawing?.isLiving).map(({ node }) => node);
    if (mood === "party" && screen !== this.#party.screen) {
      this.#party = { screen, since: this.#ms };
    }
    // Nothing falls past what she is memorising.
    const weather = mood !== "hush" && backdrop in SKIES && WEATHER[season];
    const flocks = [SKIES[backdrop], weather, mood === "party" && this.isPartying() && PARTY];
    this.#gather(shown.length ? flocks.filter((flock) => !!flock) : []);
  }

  /** @param {number[]} view the whole window, in the scene's units @param {number} scale */
  fit(view, scale) {
    [this.#view, this.#scale] = [view, scale];
    const flocks = this.#flocks;
    this.#gather([]);
    this.#gather(flocks);
  }

  /** @param {number} ms */
  advance(ms) {
    const before = Math.floor(this.#ms / TICK_MS);
    this.#ms += ms;
    const tick = Math.floor(this.#ms / TICK_MS);
    if (!this.isPartying()) this.#gather(this.#flocks.filter((flock) => flock !== PARTY));
    for (const drifter of this.#drifters) {
      if (tick > before || drifter.flock === PARTY) this.#place(drifter);
    }
    if (tick === before) return;
    const beat = tick & ~1; // flames move at every other tick
    const [lean, height] = [5 * Math.sin(beat * 0.55), 1 + 0.07 * Math.sin(beat * 0.9)];
    this.#living.forEach((node, n) => {
      pose(node, ".eye", (tick + 23 * n) % (53 + 6 * (n % 4)) < 2 ? "scaleY(0.12)" : "");
      pose(node, ".flames", `skewX(${lean}deg) scaleY(${height})`);
    });
  }

  isPartying() {
    return this.#ms - this.#party.since < PARTY_MS;
  }

  /** Those that are out already stay where they are. @param {Flock[]} flocks */
  #gather(flocks) {
    for (const { node, flock } of this.#drifters) if (!flocks.includes(flock)) node.remove();
    this.#drifters = this.#drifters.filter(({ node }) => node.isConnected);
    for (const flock of flocks.filter((wanted) => !this.#flocks.includes(wanted))) {
      for (let n = 0; n < flock.count; n++) {
        const side = flock.size * this.#scale;
        const node = svg("svg", { viewBox: "-10 -10 20 20", width: side, height: side });
        node.style.color = CONFETTI[n % 6];
        node.append(drawn(`life-${flock.part}`));
        byId(flock === PARTY ? "confetti" : "sky").append(node);
        this.#drifters.push({ node, flock, n });
        this.#place({ node, flock, n });
      }
    }
    this.#flocks = flocks;
  }

  /** @param {{ node: SVGElement, flock: Flock, n: number }} _ */
  #place({ node, flock, n }) {
    const { size, sway, heights, spin = 0 } = flock;
    const [, top, width, height] = this.#view;
    const seconds = (this.#ms - (flock === PARTY ? this.#party.since : 0)) / 1000;
    const gone = seconds * flock.speed * (0.7 + 0.6 * scatter(n, 2));
    const swing = sway * Math.sin(seconds * (flock === PARTY ? 4 : 1.1) + n);
    let [x, y] = [width * scatter(n, 0) + swing, height * scatter(n, 1) + gone];
    if (heights) {
      x = (((width + size) * scatter(n, 0) + gone) % (width + size)) - size;
      y = heights[0] + (heights[1] - heights[0]) * scatter(n, 1) + swing - top - size / 2;
    } else if (flock === PARTY) {
      y = (gone * height) / 240 - size - (height / 2) * scatter(n, 1);
    } else {
      y = (y % (height + size)) - size;
    }
    const [left, down] = [x, y].map((at) => Math.round(at * this.#scale));
    const turn = spin ? ` rotate(${Math.round(spin * seconds + 70 * n)}deg)` : "";
    node.style.transform = `translate(${left}px, ${down}px)${turn}`;
  }
}
