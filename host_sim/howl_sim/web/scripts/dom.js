// Small things that every part of the page needs.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export const sheet = (id) => /** @type {HTMLDialogElement} */ (byId(id));

const SHEETS = [...document.querySelectorAll("dialog")];
export const isSheetOpen = () => SHEETS.some(({ open }) => open);

/** @param {string} tag @param {string} className @param {(Node | string)[]} children */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {string} name @param {string} text */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Shows a line above the game, until it is dismissed. @param {string} text */
export function notify(text) {
  byId("notice-text").textContent = text;
  byId("notice").hidden = false;
}

/** The text in one of the page's <script> or <template> elements. @param {string} id */
export function embedded(id) {
  const holder = byId(id);
  return (holder instanceof HTMLTemplateElement ? holder.content : holder).textContent ?? "";
}

/** @param {string} id */
export const embeddedJson = (id) => JSON.parse(embedded(id));

/** @param {string} tag @param {Record<string, string | number>} attributes */
export function svg(tag, attributes = {}) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  return element;
}

/**
 * A browser makes no click of a tap while a palm rests elsewhere on the glass.
 * @param {HTMLElement} button @param {() => void} action
 */
export function onPress(button, action) {
  /** @type {PointerEvent | undefined} */
  let down;
  button.onpointerdown = (event) => {
    down = event;
  };
  button.onpointerup = (event) => {
    if (event.pointerId === down?.pointerId && event.button === 0) action();
  };
  button.onclick = (event) => {
    if (!event.detail && !event.pointerType) action(); // by a key, a switch or a screen reader
  };
}
