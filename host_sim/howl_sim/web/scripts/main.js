// Starts the page.

import { Page, setState } from "./page.js";
import { loadGlue } from "./python.js";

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
  /** @param {number} now */
  const loop = (now) => {
    try {
      page.frame(now);
      requestAnimationFrame(loop);
    } catch (error) {
      fail(error);
    }
  };
  requestAnimationFrame(loop);
}

start().catch(fail);
