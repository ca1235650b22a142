// Starts MicroPython from the copies in the page.

import { embedded } from "./dom.js";

/** @param {string} id */
function bytesOf(id) {
  const text = embedded(id);
  if ("fromBase64" in Uint8Array && typeof Uint8Array.fromBase64 === "function") {
    return Uint8Array.fromBase64(text);
  }
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < letters.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}

export async function loadGlue() {
  const headers = { "Content-Type": "application/wasm" };
  Object.assign(globalThis, { fetchWasm: async () => new Response(bytesOf("wasm"), { headers }) });
  const python = await globalThis.loadMicroPython({
    url: "embedded", // any address but a file's sends the loader to the `fetch` of page.html
    romfs: bytesOf("rom"),
    heapsize: 16 << 20,
    pystack: 8192,
  });
  const { path } = python.pyimport("sys");
  path.clear(); // each search of any other folder throws errors, and they are slow
  path.append("/rom");
  return python.pyimport("howl_sim.web.glue");
}
