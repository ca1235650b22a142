// The three places for a class: a folder, the browser, and memory for the example.
// A page cannot take SQLite's locks, so each writes only if the class is still what was read.

import { stored } from "./browser_store.js";
import { readFile } from "./files.js";
import { Problem } from "./page.js";
import { t } from "./words.js";

/** @import { Bytes, Home } from "./types.js" */

export const FILE = "class.sqlite";
export const CLASS_BYTES = 100e6;
export const hasFolders = "showDirectoryPicker" in window;
const COMMAND_MS = 3000;
/** @type {Record<string, string>} */
const CAUSES = {
  QuotaExceededError: "storage.disk-full",
  NotFoundError: "storage.moved",
  NotAllowedError: "storage.not-allowed",
};

/**
 * @param {Bytes | undefined} a
 * @param {Bytes | undefined} b
 */
export function same(a = new Uint8Array(), b = new Uint8Array()) {
  return indexedDB.cmp(a, b) === 0;
}

const newKey = () => `${Date.now()}-${Math.random()}`;

/**
 * @param {Bytes} file
 * @returns {Home}
 */
export function inMemory(file) {
  let held = file;
  return {
    key: "example",
    kind: "example",
    read: async () => held,
    async swap(last, next) {
      const isCurrent = same(last, held);
      if (isCurrent) held = next;
      return isCurrent;
    },
  };
}

/** @returns {Home} */
export function inBrowser(key = newKey()) {
  return {
    key,
    kind: "browser",
    async read() {
      const file = await stored("readonly", (_, files) => files.get(key));
      if (!file) throw new Problem(t("storage.gone"));
      return file;
    },
    async swap(last, next) {
      const found = await stored("readwrite", (_, files) => {
        const request = files.get(key);
        request.onsuccess = () => same(request.result, last) && files.put(next, key);
        return request;
      });
      if (!same(found, last)) return false;
      await this.read(); // it may be newer by now, but then it was made from ours
      return true;
    },
  };
}

/**
 * @param {FileSystemDirectoryHandle} folder
 * @returns {Home}
 */
export function inFolder(folder, key = newKey()) {
  // SQLite keeps a journal beside the file while a command is half-way through a change.
  const isInUse = async () => Boolean((await fileIn(folder, `${FILE}-journal`))?.size);

  async function read() {
    for (const end = performance.now() + COMMAND_MS; performance.now() < end; ) {
      try {
        const file = await (await folder.getFileHandle(FILE)).getFile();
        const bytes = await readFile(file, CLASS_BYTES, "files.big-class");
        if (!(await isInUse())) return bytes;
      } catch (error) {
        if (Object(error).cause?.name !== "NotReadableError") throw error; // changed in mid-read
      }
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Problem(t("storage.in-use"));
  }

  /** @type {Home["swap"]} */
  async function swap(last, next) {
    const file = await folder.getFileHandle(FILE, { create: !last });
    // The browser writes beside the file, and only `close` puts that in its place.
    const draft = await file.createWritable();
    try {
      await draft.write(next);
      if (!same(await read(), last)) return false;
      await draft.close();
    } finally {
      await draft.abort().catch(() => {});
    }
    const found = await read();
    if (same(found, last)) throw new Problem(t("storage.not-kept"));
    return same(found, next);
  }

  return {
    key,
    kind: "folder",
    folder,
    read: () => explained(read()),
    swap: (last, next) => explained(navigator.locks.request("howl-class", () => swap(last, next))),
  };
}

/**
 * @template T
 * @param {Promise<T>} work on a folder
 */
export function explained(work) {
  return work.catch((error) => {
    if (!(error instanceof DOMException)) throw error;
    throw new Problem(t(CAUSES[error.name] ?? "storage.read-only"), { cause: error });
  });
}

/**
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} name
 */
export async function fileIn(folder, name) {
  try {
    return await (await folder.getFileHandle(name)).getFile();
  } catch (error) {
    if (Object(error).name !== "NotFoundError") throw error;
  }
}

/** Nothing, if she changes her mind. */
export async function pickFolder() {
  try {
    return await window.showDirectoryPicker({ id: "howl", mode: "readwrite" });
  } catch (error) {
    if (Object(error).name === "AbortError") return undefined;
    throw new Problem(t("storage.no-folders"));
  }
}

/**
 * The folder itself if it is empty, and otherwise a new one inside it.
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} name the class's
 */
export async function freeFolder(folder, name) {
  const taken = new Set();
  for await (const entry of folder.keys()) taken.add(entry.toLowerCase());
  if (!taken.size) return folder;
  const base = `Howl ${name.replace(/[^\p{L}\p{N}]+/gu, " ")}`.trim();
  let free = base;
  for (let n = 2; taken.has(free.toLowerCase()); n++) free = `${base} ${n}`;
  return folder.getDirectoryHandle(free, { create: true });
}
