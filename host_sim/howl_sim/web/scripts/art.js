// Turns a scene's items into SVG: pictures as plain paths, and words in the real font.

import { embeddedJson, svg } from "./dom.js";

/**
 * @typedef {{ symbol: string, width: number, height: number, ink: number, motion: string, isLiving: boolean }} Drawing
 *   `ink` is the width that it really covers. web_assets.py lists the motions, and what lives.
 * @typedef {[symbol: string, width: number, height: number, scale: number, ink: number, motion: string, isLiving: boolean]} Row
 * @typedef {{ kind: string, x: number, y: number, drawing?: Drawing, draw(): SVGElement }} Piece
 *   Pieces of one `kind` differ only in place.
 * @typedef {object} Art
 * @property {Record<number, Row>} pictures @property {number[]} grounds
 * @property {object[]} fonts @property {string[]} tints
 * @property {string[]} bits @property {Record<string, number[]>} symbols Their markup, as bits.
 */

/** @type {Art} */
const { pictures, fonts, tints, grounds, bits, symbols } = embeddedJson("art");
/** @type {Record<string, SVGElement>} */
const parsed = {};

/** The items of the commonest backdrops. */
export const USUAL_GROUNDS = grounds;

/** @param {string} symbol */
export const isDrawn = (symbol) => symbol in symbols;

/** @param {string} symbol */
export function drawn(symbol) {
  parsed[symbol] ??= Object.assign(svg("g", { "data-art": symbol }), {
    innerHTML: symbols[symbol].map((bit) => bits[bit]).join(""),
  });
  return /** @type {SVGElement} */ (parsed[symbol].cloneNode(true));
}

/** @param {number} item @returns {Piece} */
export function picture(item) {
  const [entry, y, x] = [item >> 19, (item >> 8) & 255, item & 255];
  const [symbol, width, height, scale, ink, motion, isLiving] = pictures[entry];
  const drawing = { symbol, width, height, ink, motion, isLiving };
  const draw = () => {
    const [piece, art] = [svg("g", { class: motion }), drawn(symbol)];
    art.setAttribute("transform", `translate(${-(width >> 1)} ${-(height >> 1)}) scale(${scale})`);
    piece.append(art);
    return piece;
  };
  return { kind: `${entry}`, x, y, drawing, draw };
}

/** @param {import("./view").Line} _ @returns {Piece} */
function line([text, x, y, size, tint]) {
  const style = { fill: tints[tint], ...fonts[size] };
  const draw = () => Object.assign(svg("text", style), { textContent: text });
  return { kind: `${size} ${tint} ${text}`, x, y, draw };
}

/** @param {import("./view").Scene["items"]} items */
export function pieces(items) {
  return items.map((item) => (typeof item === "number" ? picture(item) : line(item)));
}

/** Some items, one over another, as an image of their own. @param {number[]} items */
export function icon(...items) {
  const parts = items.map(picture);
  const { width = 0, height = 0 } = parts.at(-1)?.drawing ?? {};
  const image = svg("svg", { viewBox: `${-(width >> 1)} ${-(height >> 1)} ${width} ${height}` });
  image.append(...parts.map((part) => part.draw()));
  return image;
}
