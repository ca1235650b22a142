// Web Serial: finding handhelds, and carrying bytes. Python speaks the protocol.

import { Problem } from "./page.js";
import { t } from "./words.js";

/** @import { Bytes, Services } from "./types.js" */

const PICO = { usbVendorId: 0x2e8a, usbProductId: 0x0005 }; // with MicroPython
const READ_MS = 500;
const WRITE_MS = 10_000;

// Python waits for the cable by suspending WebAssembly.
export const hasSerial = "serial" in navigator && "Suspending" in WebAssembly;

/** @param {SerialPort} port */
function isHandheld(port) {
  const { usbVendorId, usbProductId } = port.getInfo();
  return usbVendorId === PICO.usbVendorId && usbProductId === PICO.usbProductId;
}

/**
 * Of the handhelds that she has allowed: those plugged in now, and each that comes later.
 * @param {(port: SerialPort) => void} found
 * @returns {() => void} which stops it
 */
export function watch(found) {
  /** @param {Event} event */
  const plugged = ({ target }) => {
    const port = /** @type {SerialPort} */ (target);
    if (isHandheld(port)) setTimeout(found, 300, port); // a new port does not open at once
  };
  navigator.serial.addEventListener("connect", plugged);
  navigator.serial.getPorts().then(
    (ports) => ports.filter(isHandheld).forEach(found),
    () => {}, // `choose` says why, if she tries
  );
  return () => navigator.serial.removeEventListener("connect", plugged);
}

export async function choose() {
  try {
    return await navigator.serial.requestPort({ filters: [PICO] });
  } catch (error) {
    throw new Problem(t(Object(error).name === "NotFoundError" ? "cable.none" : "cable.blocked"));
  }
}

/**
 * @template T
 * @param {Promise<T>} work
 * @param {number} ms
 */
function within(work, ms) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(resolve, ms, false);
    work.then(() => resolve(true), reject).finally(() => clearTimeout(timer));
  });
}

/**
 * @template T
 * @param {SerialPort} port
 * @param {(cable: Pick<Services, "read" | "write">) => Promise<T>} use
 */
export async function withCable(port, use) {
  await port.open({ baudRate: 115200, bufferSize: 1 << 16 }).catch(() => {});
  if (!port.readable || !port.writable) {
    throw new Problem(t("cable.busy"));
  }
  const reader = port.readable.getReader();
  const writer = port.writable.getWriter();
  /** @type {Promise<ReadableStreamReadResult<Uint8Array>> | undefined} */
  let reading;

  /** Nothing after a while, so that Python can keep its own deadline. */
  async function read() {
    reading ??= reader.read();
    if (!(await within(reading, READ_MS))) return new Uint8Array();
    const { done, value } = await reading;
    reading = undefined;
    return !done && /** @type {Bytes} */ (value);
  }

  try {
    return await use({
      read: () => read().catch(() => false),
      write: (data) => within(writer.write(data), WRITE_MS).catch(() => false),
    });
  } finally {
    await within(Promise.allSettled([reader.cancel(), writer.abort()]), READ_MS);
    reader.releaseLock();
    writer.releaseLock();
    await port.close().catch(() => {});
  }
}
