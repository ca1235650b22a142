// Turns a scene's items into SVG: pictures from the page's sheet, and words in the real font.

import { embeddedJson, svg } from "./dom.js";

/**
 * @typedef {[symbol: string, width: number, height: number, ink: number, motion: string]} Drawing
 *   `ink` is the width that it really covers.
 * @typedef {{ first: number, letters: string, widths: number[], size: number, weight: number }} Font
 *   Its glyphs are the entries from `first` on. Widths are in quarter pixels.
 * @typedef {{ kind: string, x: number, y: number, drawing?: Drawing, draw(): SVGElement }} Piece
 *   Pieces of one `kind` differ only in place.
 */

/** @type {{ pictures: Record<number, Drawing>, fonts: Font[], tints: string[] }} */
const { pictures, fonts, tints } = embeddedJson("setup").art;
const NARROWEST_SPACE = 1.6;

/** @param {number} item */
function unpack(item) {
  return { entry: item >> 19, tint: (item >> 16) & 7, y: (item >> 8) & 255, x: item & 255 };
}

/** @param {number} item @returns {Piece} */
export function picture(item) {
  const { entry, x, y } = unpack(item);
  const drawing = pictures[entry];
  const [symbol, width, height] = drawing;
  const corner = { x: -(width >> 1), y: -(height >> 1) };
  const draw = () => svg("use", { href: `#art-${symbol}`, ...corner, width, height });
  return { kind: `${entry}`, x, y, drawing, draw };
}

/** Joins glyphs into words, since their own places are rounded. @param {number[]} items */
export function pieces(items) {
  const found = [];
  for (let at = 0; at < items.length; ) {
    const { entry, tint, x, y } = unpack(items[at]);
    const font = fonts.find(
      ({ first, letters }) => entry >= first && entry < first + letters.length,
    );
    if (!font) {
      found.push(picture(items[at++]));
      continue;
    }
    let text = "";
    let end = x;
    for (; at < items.length; at++) {
      const glyph = unpack(items[at]);
      const letter = font.letters[glyph.entry - font.first];
      if (!letter || glyph.y !== y || Math.abs(glyph.x - end) >= NARROWEST_SPACE) break;
      text += letter;
      end = glyph.x + font.widths[glyph.entry - font.first] / 4;
    }
    const style = { fill: tints[tint], "font-size": font.size, "font-weight": font.weight };
    const draw = () => Object.assign(svg("text", style), { textContent: text });
    found.push({ kind: `${font.first} ${tint} ${text}`, x: (x + end) / 2, y, draw });
  }
  return /** @type {Piece[]} */ (found);
}

/** Some items, one over another, as an image of their own. @param {number[]} items */
export function icon(...items) {
  const parts = items.map(picture);
  const [, width = 0, height = 0] = parts.at(-1)?.drawing ?? [];
  const image = svg("svg", { viewBox: `${-(width >> 1)} ${-(height >> 1)} ${width} ${height}` });
  image.append(...parts.map((part) => part.draw()));
  return image;
}
