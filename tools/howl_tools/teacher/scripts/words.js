// The teacher's language. The texts are those of howl_tools/words, which reads them alike.

import { h } from "preact";
import { setup } from "./page.js";

/** @typedef {Record<string, import("preact").ComponentChild>} Fields */

const KEPT = "howl-teacher/language";

function preferred() {
  const wishes = navigator.languages.map((tag) => tag.split("-")[0]);
  try {
    wishes.unshift(localStorage.getItem(KEPT) ?? "");
  } catch {} // where storage is forbidden, the browser's wish stands
  return wishes.find((code) => Object.hasOwn(setup.words, code)) ?? "en";
}

export let language = "";
let tag = "";

/** @param {string} code */
function speak(code) {
  language = code;
  tag = `${setup.words[code]["language.tag"]}`;
  document.documentElement.lang = tag;
  document.title = t("welcome.title");
}
speak(preferred());

/** @param {string} code */
export function chooseLanguage(code) {
  speak(code);
  try {
    localStorage.setItem(KEPT, code);
  } catch {}
}

/**
 * A text with its fields filled in, in pieces. Every second list of pieces is **bold**.
 * @param {string} code
 * @param {Fields} fields `n` chooses among plurals
 */
function pieces(code, fields) {
  const text = setup.words[language][code];
  if (text === undefined) throw new Error(`no words for ${code}`);
  const form =
    typeof text === "string"
      ? text
      : (text[new Intl.PluralRules(tag).select(Number(fields.n))] ?? text.other);
  const filled = (/** @type {string} */ name) =>
    typeof fields[name] === "number" ? fields[name].toLocaleString(tag) : fields[name];
  return form
    .split("**")
    .map((run) => run.split(/\{(\w+)\}/).map((piece, n) => (n % 2 ? filled(piece) : piece)));
}

/** @param {string} code @param {Record<string, string | number>} [fields] */
export function t(code, fields = {}) {
  return pieces(code, fields).flat().join("");
}

/** With bold, and with elements among its fields. @param {string} code @param {Fields} [fields] */
export function rich(code, fields = {}) {
  return pieces(code, fields).map((run, n) => (n % 2 ? h("b", null, run) : run));
}

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat(tag).format(items);

/** @param {string} day as 2026-12-30 */
export const dayName = (day) =>
  new Date(`${day}T12:00`).toLocaleDateString(tag, { day: "numeric", month: "long" });

/** @param {number} ms */
export const moment = (ms) =>
  new Date(ms).toLocaleString(tag, { dateStyle: "medium", timeStyle: "medium" });

/** @param {string} code which a handheld gave, and so may be anything */
export const languageName = (code) =>
  (/^[a-z]{2,3}$/.test(code) && new Intl.DisplayNames(tag, { type: "language" }).of(code)) || code;

/** @param {string} game @param {boolean} [frost] */
export const gameName = (game, frost) =>
  t(frost && setup.games[game].hasFrostName ? `games.${game}.frost-name` : `games.${game}.name`);

/** Its name, and what it is. @param {string} game @param {string} mode */
export function modeWords(game, mode) {
  const [name, about = ""] = t(`games.${game}.modes.${mode}`).split(":");
  return [name.trim(), capital(about.trim())];
}

/** @param {string} timer */
export const timerWords = (timer) =>
  timer === "off" ? t("timer.off") : t("timer.times", { n: Number(timer) });

/** @param {import("./types.js").Tally} tally */
export function told(tally) {
  const parts = Object.entries(tally).filter(([, n]) => n);
  const said = parts.map(([kind, n]) => t(`tally.${kind}`, { n }));
  return [...(tally.new ? [] : [t("tally.none")]), ...said].join(" ");
}
