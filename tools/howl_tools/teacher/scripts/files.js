// Files that come in by picking or dropping, and documents that go out.

import { Problem } from "./page.js";
import { t } from "./words.js";

/** @import { Bytes } from "./types.js" */
/** @typedef {{ file: File, inFolder: boolean }} Given */

const MOST_FILES = 10_000;

/**
 * @param {File} file
 * @param {number} most bytes
 * @param {string} tooBig the code of that refusal
 */
export async function readFile(file, most, tooBig) {
  if (file.size > most) {
    const [size, limit] = [file.size, most].map((bytes) => Math.ceil(bytes / 1e6));
    throw new Problem(t(tooBig, { file: file.name, size, limit }));
  }
  try {
    return new Uint8Array(await file.arrayBuffer());
  } catch (cause) {
    throw new Problem(t("files.unreadable", { file: file.name }), { cause });
  }
}

/**
 * @param {DataTransfer} transfer
 * @returns {Promise<Given[]>}
 */
export async function dropped(transfer) {
  // The browser empties the list as soon as anything is awaited.
  const items = [...transfer.items].map((item) => {
    const entry = item.webkitGetAsEntry();
    if (!entry?.isDirectory) return { file: item.getAsFile() };
    // Chromium cannot read entries in a page that is a file, and other browsers have no handles.
    return {
      inside:
        "getAsFileSystemHandle" in item ? inHandle(item.getAsFileSystemHandle()) : inEntry(entry),
    };
  });
  /** @type {Given[]} */
  const found = [];
  for (const { file, inside = [] } of items) {
    if (file) found.push({ file, inFolder: false });
    for await (const inner of inside) {
      if (found.push({ file: inner, inFolder: true }) > MOST_FILES) {
        throw new Problem(t("files.too-many"));
      }
    }
  }
  return found;
}

/**
 * @param {FileSystemHandle | Promise<FileSystemHandle | null>} coming
 * @returns {AsyncGenerator<File>}
 */
async function* inHandle(coming) {
  const handle = await coming;
  if (handle instanceof FileSystemFileHandle) yield handle.getFile();
  if (handle instanceof FileSystemDirectoryHandle) {
    for await (const inner of handle.values()) yield* inHandle(inner);
  }
}

/**
 * @param {FileSystemEntry} entry
 * @returns {AsyncGenerator<File>}
 */
async function* inEntry(entry) {
  if (entry.isFile) return yield new Promise((...ends) => Object(entry).file(...ends));
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const batch = await new Promise((...ends) => reader.readEntries(...ends));
    if (!batch.length) return;
    for (const inner of batch) yield* inEntry(inner);
  }
}

/**
 * @param {string} name
 * @param {Bytes | string} data
 */
export function download(name, data) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([data], { type: "application/octet-stream" }));
  link.download = name.replace(/[\s\\/:*?"<>|]+/g, " ");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Bytes} page */
export function openTab(page, hash = "") {
  const address = URL.createObjectURL(new Blob([page], { type: "text/html" }));
  if (!open(address + hash)) {
    throw new Problem(t("files.no-tab"));
  }
}

/** @param {string} html */
export async function printPage(html) {
  document.getElementById("printed")?.remove();
  const frame = Object.assign(document.createElement("iframe"), { id: "printed", srcdoc: html });
  frame.inert = true;
  frame.title = t("files.printed");
  await new Promise((loaded) => {
    frame.onload = loaded;
    document.body.append(frame);
  });
  await frame.contentDocument?.fonts.load("1em Fredoka");
  frame.contentWindow?.print();
}
