// Starts the page.

import { pads } from "./keys.js";
import { TICK_MS } from "./life.js";
import { Page, setState } from "./page.js";
import { loadGlue } from "./python.js";

const WAKERS = [
  "pointerdown",
  "pointermove",
  "pointerup",
  "keydown",
  "keyup",
  "gamepadconnected",
  "visibilitychange",
  "hashchange",
];

/** @param {unknown} error */
function fail(error) {
  setState("broken");
  throw error;
}

async function start() {
  const glue = await loadGlue();
  // A tab opened in the background must not deal, and so interrupt the one in front.
  while (document.hidden) await new Promise((resolve) => requestAnimationFrame(resolve));
  const page = new Page(glue);
  Object.assign(window, { howl: page }); // for the tests and the benchmark
  let [isAsked, timer] = [false, 0];
  const ask = () => {
    clearTimeout(timer);
    if (!isAsked) requestAnimationFrame(frame);
    isAsked = true;
  };
  /** @param {number} now */
  const frame = (now) => {
    try {
      page.frame(now);
    } catch (error) {
      fail(error);
    }
    isAsked = false;
    clearTimeout(timer);
    // A browser that is making one frame after another answers a touch a frame later.
    // A gamepad sends no events, so it must be watched.
    if (page.isBusy() || pads().length) ask();
    else if (!page.output.isResting()) timer = setTimeout(ask, TICK_MS);
  };
  for (const type of WAKERS) addEventListener(type, ask, true);
  ask();
}

start().catch(fail);
