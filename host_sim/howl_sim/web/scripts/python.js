// Starts MicroPython from the copies in the page.

import { byId } from "./dom.js";

/** @param {string} id */
function embedded(id) {
  const text = byId(id).textContent ?? "";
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
  Object.assign(globalThis, { fetchWasm: async () => new Response(embedded("wasm"), { headers }) });
  const python = await globalThis.loadMicroPython({
    url: "embedded", // any address but a file's sends the loader to the `fetch` of page.html
    romfs: embedded("rom"),
    heapsize: 16 << 20,
    pystack: 8192,
  });
  return python.pyimport("howl_sim.web.glue");
}
