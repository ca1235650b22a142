// Opening, starting and changing a class.

import { knownClasses, remember, remove } from "./browser_store.js";
import { download } from "./files.js";
import * as homes from "./homes.js";
import { Problem, part } from "./page.js";
import { callPython } from "./python.js";
import { go, inWords, state, update } from "./state.js";
import { unpack } from "./unpack.js";
import { t } from "./words.js";

/** @import { Bytes, Home, Known, Overview, Services } from "./types.js" */

const TRIES = 5;
const REPORTS = ["report.html", "report.csv"];

export function current() {
  if (!state.open) throw new Error("no class is open");
  return state.open;
}

/**
 * Reads the class afresh, calls Python, and stores any change. If something else has written
 * the class meanwhile, it starts again from that.
 * @param {string} call
 * @param {object} [options]
 * @param {Home} [home]
 * @param {Omit<Services, "keep">} [cable]
 * @returns {Promise<any>}
 */
export async function run(call, options = {}, home = current().home, cable = undefined) {
  for (let tries = 0; tries < TRIES; tries++) {
    let stored = await home.read();
    /** @param {Bytes} next */
    const keep = async (next) => {
      const isKept = homes.same(stored, next) || (await home.swap(stored, next));
      if (isKept) stored = next;
      return isKept;
    };
    const services = cable && {
      ...cable,
      keep: (/** @type {Bytes} */ next) => keep(next).catch(inWords),
    };
    const answer = await callPython(call, options, { stored, folder: home.folder?.name, services });
    if (!answer.again && (await keep(answer.stored))) return answer.value;
  }
  throw new Problem(t("storage.keeps-changing"));
}

/**
 * A change that the handhelds have yet to hear of, so their ticks go.
 * @param {string} call
 * @param {object} [options]
 */
export async function change(call, options) {
  await run(call, options);
  update({ ticks: new Map(), dialog: undefined });
  await refresh();
}

export async function refresh() {
  const { home, overview: before } = current();
  /** @type {Overview} */
  const overview = await run("overview", {}, home);
  if (state.open?.home !== home || JSON.stringify(overview) === JSON.stringify(before)) return;
  update({ open: { home, overview } });
  await list(home, overview);
}

/**
 * @param {Home} home
 * @param {Overview} overview
 */
async function list({ key, kind, folder }, { id, name, pupils, forgot }) {
  if (kind === "example") return;
  const listing = remember({
    key,
    id,
    name: name || t("class.mine"),
    folder,
    children: pupils.length,
    forgot,
  });
  await (folder ? listing.catch(() => {}) : listing); // she can pick a folder again
  update({ known: await knownClasses() });
}

/**
 * @param {Home} home
 * @param {string} [step] else where her week goes on
 */
export async function open(home, step) {
  /** @type {Overview} */
  const overview = await run("check", {}, home);
  await list(home, overview);
  state.open = { home, overview };
  state.ticks = new Map();
  state.draft = undefined;
  go(step ?? (overview.lesson && overview.pupils.length ? "results" : "class"));
}

/** @param {Known} known */
export async function homeOf({ key, folder }) {
  if (!folder) return homes.inBrowser(key);
  const mode = "readwrite";
  if ((await folder.queryPermission({ mode })) !== "granted") {
    await homes.explained(folder.requestPermission({ mode }));
  }
  return homes.inFolder(folder, key);
}

/** @param {Known} known */
export async function openKnown(known) {
  try {
    await open(await homeOf(known));
  } catch (error) {
    // Its folder has gone. She can pick it again wherever it is now.
    if (Object(error).cause?.name === "NotFoundError") await unlist(known.key);
    throw error;
  }
}

async function example() {
  return homes.inMemory(new Uint8Array(await unpack(await part("example.sqlite")).arrayBuffer()));
}

export async function openExample() {
  const home = await example();
  await run("speak_hers", {}, home);
  await open(home, "class");
}

/** A browser compiles WebAssembly as it is used, so a first report is three times as slow. */
export async function rehearse() {
  await run("report", {}, await example());
}

export async function openFolder() {
  const folder = await homes.pickFolder();
  if (!folder) return;
  if (!(await homes.explained(homes.fileIn(folder, homes.FILE)))) {
    throw new Problem(t("storage.no-class", { folder: folder.name, file: homes.FILE }));
  }
  for (const known of state.known) {
    if (await known.folder?.isSameEntry(folder)) return open(homes.inFolder(folder, known.key));
  }
  await open(homes.inFolder(folder));
}

/**
 * @param {Bytes} file
 * @param {string} name
 * @param {FileSystemDirectoryHandle | undefined} folder else the browser keeps it
 * @param {string} [step]
 */
export async function start(file, name, folder, step) {
  const place = folder && (await homes.explained(homes.freeFolder(folder, name)));
  const home = place ? homes.inFolder(place) : homes.inBrowser();
  if (!(await home.swap(undefined, file))) throw new Problem(t("storage.taken"));
  if (!folder) navigator.storage?.persist?.().catch(() => {});
  await open(home, step);
}

export async function moveToFolder() {
  const { home, overview } = current();
  const folder = await homes.pickFolder();
  if (!folder) return;
  const file = await home.read();
  await start(file, overview.name, folder, state.step);
  if (homes.same(file, await home.read())) await remove(home.key);
  update({ known: await knownClasses() });
}

export async function backUp() {
  const { home, overview } = current();
  const day = new Date().toLocaleDateString("sv"); // which is year-month-day
  download(`Howl ${overview.name} ${day}.sqlite`, await home.read());
}

/** @param {string} key */
export async function unlist(key) {
  await remove(key);
  update({ known: await knownClasses() });
}

/** @param {string} [pupil] else the whole class */
export async function forget(pupil) {
  const { folder } = current().home;
  for (const name of REPORTS) {
    const file = folder && (await homes.explained(homes.fileIn(folder, name)));
    if (!folder || !file) continue;
    const start = new Uint8Array(await file.slice(0, 200).arrayBuffer());
    const { value: isReport } = await callPython("is_report", { start });
    if (isReport) await homes.explained(folder.removeEntry(name));
  }
  await change("forget", { pupil });
}

export function closeClass() {
  state.open = undefined;
  go("class");
}
