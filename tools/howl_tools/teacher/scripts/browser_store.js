// The browser's own storage: which classes it knows, and the files of those that have no folder.

import { Problem } from "./page.js";
import { t } from "./words.js";

/** @import { Known } from "./types.js" */

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("howl-teacher", 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("known", { keyPath: "key" });
      request.result.createObjectStore("files");
    };
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * The result of a request, once all that was done with it is on the disk.
 * @param {IDBTransactionMode} mode
 * @param {(known: IDBObjectStore, files: IDBObjectStore) => IDBRequest} use
 */
export async function stored(mode, use) {
  try {
    opened ??= open();
    const work = (await opened).transaction(["known", "files"], mode, { durability: "strict" });
    const request = use(work.objectStore("known"), work.objectStore("files"));
    return await new Promise((resolve, reject) => {
      work.oncomplete = () => resolve(request.result);
      work.onabort = () => reject(work.error);
    });
  } catch (error) {
    opened = undefined;
    throw new Problem(
      Object(error).name === "QuotaExceededError"
        ? t("storage.browser-full")
        : t("storage.browser-refuses"),
    );
  }
}

/** @returns {Promise<Known[]>} */
export async function knownClasses() {
  /** @type {Known[]} */
  const all = await stored("readonly", (known) => known.getAll()).catch(() => []);
  return all.sort((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }));
}

/** @param {Known} entry */
export function remember(entry) {
  return stored("readwrite", (known) => known.put(entry));
}

/** @param {string} key */
export function remove(key) {
  return stored("readwrite", (known, files) => {
    files.delete(key);
    return known.delete(key);
  });
}
