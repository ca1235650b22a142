// A class's results in this browser: saving them as a file for `howl class collect`, and erasing.

import { byId, notify } from "./dom.js";
import { randomHex } from "./saves.js";
import { word } from "./words.js";

export class Results {
  #saves;
  #classroom;
  #inFile = new Set();

  /** @param {import("./saves.js").Saves} saves @param {import("./view").Classroom} classroom */
  constructor(saves, classroom) {
    this.#saves = saves;
    this.#classroom = classroom;
    byId("save").onclick = byId("save-again").onclick = () => this.#save();
    byId("erase").onclick = () => this.#erase();
    addEventListener("beforeunload", (event) => {
      /** @param {string} piece */
      const doomed = (piece) => saves.isAtRisk(piece) && !this.#inFile.has(piece);
      if (this.#pieces().some(doomed)) event.preventDefault();
    });
  }

  refresh() {
    const pieces = this.#pieces();
    const saved = pieces.filter((piece) => this.#inFile.has(piece));
    byId("count").textContent = `${pieces.length}`;
    byId("erase").hidden = !saved.length;
    byId("erase").textContent = word("erase", { n: saved.length });
  }

  #pieces() {
    return this.#saves.pieces(`results-${this.#classroom.id}`);
  }

  #save() {
    const pieces = this.#pieces();
    if (!pieces.length) return notify(word("no-results"));
    const lines = pieces.map((piece) => this.#saves.read(piece) ?? "");
    const file = new Blob([this.#classroom.heading, ...lines], { type: "text/plain" });
    const link = document.createElement("a");
    link.href = URL.createObjectURL(file);
    // Thirty of these end up in one folder.
    link.download = `howl-results-${randomHex()}.txt`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    this.#inFile = new Set(pieces);
    this.refresh();
    notify(word("saving", { n: pieces.length, file: link.download }));
  }

  /** Only what went into the file: another tab may have finished a game since. */
  #erase() {
    if (!confirm(word("erase-sure"))) return;
    this.#saves.erase(this.#inFile);
    this.refresh();
  }
}
