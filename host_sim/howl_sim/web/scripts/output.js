// Hands each part of the view to whatever shows it, or sounds it.

import { Awake } from "./awake.js";
import { Board } from "./board.js";
import { byId, isSheetOpen, onPress, sheet } from "./dom.js";
import { Picture } from "./picture.js";
import { recall, remember } from "./saves.js";
import { Sound } from "./sound.js";
import { Voice } from "./voice.js";
import { reword, setWords } from "./words.js";

export class Output {
  picture = new Picture();
  /** @type {import("./view").View} The latest of every part. */
  view = {};
  #board;
  #voice = new Voice();
  #sound = new Sound();
  #wantsMusic = !recall("no-music");
  #awake = new Awake();

  /** @param {(name: string, value: number) => void} command From the whiteboard's buttons. */
  constructor(command) {
    this.#board = new Board(command);
    byId("music").setAttribute("aria-pressed", `${this.#wantsMusic}`);
    onPress(byId("music"), () => {
      this.#wantsMusic = !this.#wantsMusic;
      remember("no-music", this.#wantsMusic ? "" : "1");
      byId("music").setAttribute("aria-pressed", `${this.#wantsMusic}`);
    });
  }

  /** For a game that has just been switched on. @param {boolean} isBoard */
  reset(isBoard) {
    this.view = {};
    this.hush();
    this.#board.showMarks({ labels: [], sections: [], square: "" });
    document.body.classList.toggle("whiteboard", isBoard);
    const key = isBoard ? "leave-whiteboard" : "whiteboard";
    reword(byId("to-board"), { label: key });
    reword(byId("to-board-too"), { word: key });
    this.picture.fit();
  }

  /** @param {import("./view").View} changes */
  show(changes) {
    const { words, scene, status, board, reading, speech, hushed, tune, light, errors } = changes;
    const { classList } = document.body;
    Object.assign(this.view, changes);
    if (words) setWords(words);
    if (scene) this.picture.show(scene);
    if (board) this.#board.show(board);
    if (status) {
      byId("back").style.visibility = status.back ? "" : "hidden";
      reword(byId("back"), { label: status.back || "back" });
      byId("to-board").hidden = status.locked; // or it would be a way out of the lesson
      classList.toggle("left-handed", status.leftHanded);
    }
    if (reading) {
      for (const id of ["prompt", "board-prompt"]) announce(id, reading.prompt);
      announce("focus", reading.focus);
    }
    if (hushed) this.hush();
    if (!document.hidden) {
      const instead = speech && !this.#voice.say(speech) && speech.tune;
      if (instead || tune) this.#sound.play(instead || tune || []);
    }
    if (light !== undefined) {
      byId("shade").style.opacity = `${1 - light ** 0.3}`; // a backlight's duty, as the eye sees it
      classList.toggle("asleep", light === 0);
    }
    const { loop = "" } = this.view;
    this.#sound.rest(this.isResting());
    this.#sound.loop(isSheetOpen() || !(this.#wantsMusic || loop === "night") ? "" : loop);
    this.#awake.keep(Boolean(this.view.timed || this.#isLesson() || sheet("codes").open));
    for (const error of errors ?? []) console.error(error);
  }

  /** Uses an idle moment for what would slow a touch. */
  prepare() {
    this.picture.scenery.prepare();
    this.#sound.prepare();
  }

  #isLesson() {
    return document.body.matches(".whiteboard") && Boolean(this.view.board?.heading);
  }

  /** Nobody can see it, so nothing need run. */
  isResting() {
    return document.hidden || this.view.light === 0;
  }

  hush() {
    this.#voice.hush();
    this.#sound.hush();
  }
}

/** A screen reader would read the same words again. @param {string} id @param {string} text */
function announce(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}
