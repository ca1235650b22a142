// What the build put into the page.

/** @type {import("./types.js").Setup} */
export const setup = JSON.parse(document.getElementById("setup")?.textContent ?? "");

/** Something that the teacher can mend. Its message is shown as it is. */
export class Problem extends Error {}

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** @param {string} id of a large part, which the browser may still be reading */
export async function part(id) {
  await parsed;
  return document.getElementById(id)?.textContent ?? "";
}
