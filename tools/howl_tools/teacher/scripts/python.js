// Calls the Python in worker.js, one call at a time.

import { Problem, part } from "./page.js";
import { unpack } from "./unpack.js";
import { language, t } from "./words.js";

/** @import { Answer, Bytes, Services } from "./types.js" */

/** @type {Worker} */
let worker;

/**
 * @param {object} message
 * @param {Services} [services]
 * @returns {Promise<Answer>}
 */
function send(message, services) {
  return new Promise((resolve, reject) => {
    worker.onerror = (event) => reject(new Error(event.message));
    worker.onmessage = async ({ data }) => {
      if (data.answer) return resolve(data.answer);
      if (data.failure) return reject(new Error(data.failure));
      const [name, ...values] = data.request;
      worker.postMessage({ served: await Object(services)[name](...values) });
    };
    worker.postMessage(message);
  });
}

async function start() {
  const parts = {};
  await part("packages.zip");
  for (const { id, textContent } of document.querySelectorAll('[type="application/gzip"]')) {
    Object.assign(parts, { [id]: textContent });
  }
  // From a file, browsers refuse a module worker at a blob's address, but take one written out.
  const code = encodeURIComponent(await unpack(await part("worker.js")).text());
  worker = new Worker(`data:text/javascript,${code}`, { type: "module" });
  await send({ parts });
}

export const started = start().catch((error) => {
  console.error(error);
  throw new Problem(t("problems.no-python"));
});

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * @param {string} call one of `CALLS` in calls/dispatch.py
 * @param {object} options
 * @param {{ stored?: Bytes, folder?: string, services?: Services }} [where] else on a new class
 */
export function callPython(call, options, { stored, folder = "", services } = {}) {
  const message = { call, options, stored, folder, language, isVisit: Boolean(services) };
  const answer = queue.then(() => started).then(() => send(message, services));
  queue = answer.catch(() => {});
  return answer.then((said) => {
    if (said.error) throw new Problem(said.error);
    return said;
  });
}
