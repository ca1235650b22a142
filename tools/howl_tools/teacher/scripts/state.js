// All that the interface shows. Any change draws it again.

import { useLayoutEffect, useState } from "preact/hooks";
import { Problem } from "./page.js";
import { t } from "./words.js";

/** @import { Draft, Home, Known, Overview, Source, Taken, Visit } from "./types.js" */

export const state = {
  /** @type {Known[]} */
  known: [],
  /** @type {{ home: Home, overview: Overview } | undefined} */
  open: undefined,
  step: "class",
  /** @type {Source | undefined} a class list that she is checking */
  source: undefined,
  /** @type {Draft | undefined} a lesson that she has looked at or picked, and not yet started */
  draft: undefined,
  paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
  /** @type {import("preact").VNode | undefined} */
  dialog: undefined,
  /** @type {string[]} the codes of what she is waiting for */
  working: [],
  problem: "",
  /** @type {Map<number, string>} by number, the step at which a handheld last got its tick */
  ticks: new Map(),
  /** @type {{ doing: string, done: number } | undefined} */
  visiting: undefined,
  /** @type {(Visit & { port?: SerialPort })[]} how the latest visits went */
  visits: [],
  /** @type {Taken | undefined} */
  taken: undefined,
};

/** @type {Set<(nothing: object) => void>} */
const listeners = new Set();

/** Draws the calling component again at every change. */
export function useChanges() {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    listeners.add(redraw);
    return () => void listeners.delete(redraw);
  }, []);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const redraw of listeners) redraw({});
}

/** @param {string} step */
export function go(step) {
  update({ step, source: undefined, dialog: undefined, problem: "", visits: [], taken: undefined });
}

/** @param {unknown} error */
export function inWords(error) {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return t("problems.bug");
}

/**
 * Shows that work is under way, and why it failed if it does. A second click does not repeat it.
 * @param {string} label
 * @param {() => Promise<unknown>} action
 */
export async function attempt(label, action) {
  if (state.working.includes(label)) return;
  update({ problem: "" });
  await working(label, action);
}

/**
 * The same, for work that she did not ask for with a click.
 * @param {string} label
 * @param {() => Promise<unknown>} action
 */
export async function working(label, action) {
  update({ working: [...state.working, label] });
  try {
    await action();
  } catch (error) {
    update({ problem: inWords(error) });
  }
  const at = state.working.indexOf(label);
  update({ working: state.working.filter((_, n) => n !== at) });
}
