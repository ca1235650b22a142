// Runs Python away from the interface, so that the page never freezes. python.js is the other end.

import { unpack } from "./unpack.js";

// Only a visit waits for the page in mid-call: that needs JSPI, which not every browser has.
const START = `
import sys
sys.path.append("/packages")
from pyodide.ffi import run_sync, to_js
from howl_tools.teacher.calls import dispatch

def answer(call, options, stored, folder, language, serve):
    def page(*request):
        reply = run_sync(serve(*map(to_js, request)))
        return reply.to_py() if hasattr(reply, "to_py") else reply

    options = options.to_py() | ({"page": page} if serve else {})
    stored = None if stored is None else stored.to_py()
    return dispatch.answer(call, options, stored, folder, language)

dispatch.warm_up()
answer
`;

/** @param {Record<string, string>} parts */
async function start(parts) {
  /** @param {string} name */
  const load = async (name) =>
    import(`data:text/javascript,${encodeURIComponent(await unpack(parts[name]).text())}`);
  // Pyodide asks for its two large files by address, and gets the page's copies.
  const wasm = unpack(parts["pyodide.asm.wasm"], "application/wasm");
  const library = unpack(parts["library.zip"]);
  Object.assign(globalThis, {
    fetch: async (/** @type {unknown} */ file) => (`${file}`.endsWith(".wasm") ? wasm : library),
  });
  const packages = unpack(parts["packages.zip"]).arrayBuffer();
  const python = await (await load("pyodide.mjs")).loadPyodide({
    indexURL: "file:///",
    createPyodideModule: (await load("pyodide.asm.mjs")).default,
    lockFileContents: await unpack(parts["pyodide-lock.json"]).text(),
  });
  python.unpackArchive(await packages, "zip", { extractDir: "/packages" });
  return python.runPython(START);
}

/** @type {Awaited<ReturnType<typeof start>>} */
let answer;
/** @type {(reply: unknown) => void} */
let onServed;

/** @param {unknown[]} request */
function serve(...request) {
  postMessage({ request });
  return new Promise((resolve) => {
    onServed = resolve;
  });
}

self.onmessage = async ({ data }) => {
  if ("served" in data) return onServed(data.served);
  try {
    if (data.parts) {
      answer = await start(data.parts);
      return postMessage({ answer: {} });
    }
    const given = [data.call, data.options, data.stored, data.folder, data.language];
    const said = data.isVisit
      ? await answer.callPromising(...given, serve)
      : answer(...given, undefined);
    postMessage({ answer: said.toJs({ dict_converter: Object.fromEntries }) });
    said.destroy();
  } catch (error) {
    postMessage({ failure: `${error}` });
  }
};
