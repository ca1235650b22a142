// The panel, as large as its place allows, with every pixel the same size.

import { byId } from "./scripts/dom.js";

const SIDE = 240;
const WORTH_A_WHOLE_ZOOM = 0.88; // of the room there is

export class Display {
  #canvas = byId("panel");
  #small = Object.assign(document.createElement("canvas"), { width: SIDE, height: SIDE });
  #image = new ImageData(SIDE, SIDE);
  #version;
  #brightness;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(byId("stage"));
    addEventListener("resize", () => this.#fit()); // a move to a denser monitor
    this.#fit();
  }

  show(handheld) {
    const { version } = handheld.panel;
    if (version !== this.#version) {
      this.#version = version;
      this.#decode(handheld.pixels);
      this.#paint();
      document.body.classList.toggle("left-handed", handheld.panel.turned);
    }
    const { brightness } = handheld.device;
    if (brightness !== this.#brightness) {
      this.#brightness = brightness;
      this.#canvas.style.opacity = brightness ** 0.3; // a backlight's duty, as the eye sees it
      document.body.classList.toggle("asleep", brightness === 0);
    }
  }

  /** The panel's pixel under a pointer. */
  locate({ clientX, clientY }) {
    const { left, top, width } = this.#canvas.getBoundingClientRect();
    return [clientX - left, clientY - top].map((at) => Math.floor((at * SIDE) / width));
  }

  #decode(rgb565) {
    const out = this.#image.data;
    for (let from = 0, to = 0; to < out.length; from += 2, to += 4) {
      const colour = (rgb565[from] << 8) | rgb565[from + 1];
      out[to] = ((colour >> 11) * 33) >> 2;
      out[to + 1] = (((colour >> 5) & 63) * 65) >> 4;
      out[to + 2] = ((colour & 31) * 33) >> 2;
      out[to + 3] = 255;
    }
    this.#small.getContext("2d").putImageData(this.#image, 0, 0);
  }

  #paint() {
    const context = this.#canvas.getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#small, 0, 0, this.#canvas.width, this.#canvas.height);
  }

  // Between two whole zooms, the larger is drawn and the browser shrinks it. That softens only
  // the seams between pixels, where stretching would make some rows fatter than others.
  #fit() {
    const { width, height } = byId("stage").getBoundingClientRect();
    const most = Math.max(0.5, (Math.min(width, height) * devicePixelRatio) / SIDE);
    const zoom = Math.floor(most) >= most * WORTH_A_WHOLE_ZOOM ? Math.floor(most) : most;
    byId("screen").style.setProperty("--side", `${Math.floor(zoom * SIDE) / devicePixelRatio}px`);
    this.#canvas.style.imageRendering = Number.isInteger(zoom) ? "pixelated" : "auto";
    this.#canvas.width = this.#canvas.height = Math.ceil(zoom) * SIDE;
    this.#paint();
  }
}
