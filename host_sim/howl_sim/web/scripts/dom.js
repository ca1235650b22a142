// Small things that every part of the page needs.

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** Shows a line above the game, until it is dismissed. @param {string} text */
export function notify(text) {
  byId("notice-text").textContent = text;
  byId("notice").hidden = false;
}
