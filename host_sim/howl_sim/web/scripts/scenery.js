// The backdrop, and what lies beyond the picture's edges.
// Each is a layer that stays painted, so a new screen has only its own pieces to paint.

import { drawn, isDrawn, picture, USUAL_GROUNDS } from "./art.js";
import { byId, svg } from "./dom.js";

const MOST_LAYERS = 7;
const FAINT = 0.001;
const PAINTING_MS = 100;
const SEASONS = ["spring", "summer", "autumn", "winter"];

/** Two levels of a trail make a season. Off the trail it has none. @param {number} level */
export const seasonOf = (level) => SEASONS[(level - 1) >> 1] ?? "";

export class Scenery {
  /** @type {Map<string, SVGElement>} The one on show is last. */
  #layers = new Map();
  #viewBox = "0 0 240 240";
  #shown = "";
  #ahead = [...USUAL_GROUNDS];

  /** @param {import("./art.js").Piece} ground @param {string} season */
  show(ground, season) {
    const [key, layer] = this.#layer(ground, season);
    if (key === this.#shown) return;
    this.#layers.get(this.#shown)?.classList.remove("shown");
    layer.classList.add("shown");
    this.#shown = key;
    this.#layers.delete(key);
    this.#layers.set(key, layer);
    for (const [old, unwanted] of [...this.#layers].slice(0, -MOST_LAYERS)) {
      unwanted.remove();
      this.#layers.delete(old);
    }
  }

  /** Paints one of the commonest ahead. */
  prepare() {
    const item = this.#ahead.shift();
    if (!item || this.#layers.size >= MOST_LAYERS) return;
    const [, layer] = this.#layer(picture(item), "");
    // A browser paints no layer that is wholly clear, so for a moment it is too faint to see.
    layer.animate({ opacity: [FAINT, FAINT] }, PAINTING_MS);
  }

  /** @param {number[]} view the whole window, in the scene's units */
  fit(view) {
    this.#viewBox = view.join(" ");
    for (const layer of this.#layers.values()) layer.setAttribute("viewBox", this.#viewBox);
  }

  /**
   * @param {import("./art.js").Piece} ground @param {string} season
   * @returns {[key: string, layer: SVGElement]}
   */
  #layer(ground, season) {
    const around = surroundOf(ground) ?? "around-bg-plain";
    const colours = season === "spring" ? "" : season; // the art is drawn in spring
    const key = `${around} ${isBackdrop(ground) && ground.kind} ${colours}`;
    let layer = this.#layers.get(key);
    if (!layer) {
      layer = svg("svg", { class: colours, viewBox: this.#viewBox, preserveAspectRatio: "none" });
      layer.append(drawn(around));
      if (isBackdrop(ground)) layer.append(drawn(ground.drawing?.symbol ?? ""));
      byId("scenery").append(layer);
      this.#layers.set(key, layer);
    }
    return [key, layer];
  }
}

/** @param {import("./art.js").Piece} piece */
export const isBackdrop = ({ drawing }) => Boolean(drawing?.symbol.startsWith("bg-"));

/** @param {import("./art.js").Piece} piece */
const surroundOf = ({ drawing }) => [`around-${drawing?.symbol}`].find(isDrawn);

/** The piece that says where a scene is. @param {import("./art.js").Piece[]} pieces */
export const groundOf = (pieces) => pieces.find(surroundOf) ?? pieces[0];
