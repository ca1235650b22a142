// The buttons for grown-ups, and the sheet that one of them opens.

import { addressWith } from "./address.js";
import { byId } from "./dom.js";

const KEYS_SHOWN = "howl1/keys";

export const about = /** @type {HTMLDialogElement} */ (byId("about"));

/** @param {string} code That of the deal in play, if it may be shown. */
export function openAbout(code) {
  const link = /** @type {HTMLInputElement} */ (byId("link"));
  byId("share").hidden = !code;
  link.value = addressWith(`deal=${code}`);
  link.onfocus = () => link.select();
  about.showModal();
}

export function setUpTools() {
  const game = byId("game");
  game.addEventListener("contextmenu", (event) => event.preventDefault()); // a long hold
  game.addEventListener("mousedown", (event) => event.preventDefault()); // Enter must stay A
  about.onclose = () => byId("screen").focus();
  byId("screen").focus(); // where a screen reader passes the arrow keys on
  byId("dismiss").onclick = () => (byId("notice").hidden = true);
  byId("full").hidden = !document.fullscreenEnabled;
  byId("full").onclick = () =>
    document.fullscreenElement
      ? document.exitFullscreen()
      : document.documentElement.requestFullscreen().catch(() => {});

  const box = /** @type {HTMLInputElement} */ (byId("show-keys"));
  const showKeys = () => document.body.classList.toggle("with-keys", box.checked);
  box.onchange = () => {
    showKeys();
    ifAllowed(() => localStorage.setItem(KEYS_SHOWN, box.checked ? "1" : ""));
  };
  ifAllowed(() => (box.checked = Boolean(localStorage.getItem(KEYS_SHOWN))));
  showKeys();
}

/** @param {() => void} useStorage */
function ifAllowed(useStorage) {
  try {
    useStorage();
  } catch {} // the choice then lasts until the page closes
}
