// Runs the game: gives it time and input, and minds the tab, the storage and the address.

import { openAbout } from "./about.js";
import { addressWith, asked } from "./address.js";
import { byId, embeddedJson, isSheetOpen, notify, onPress } from "./dom.js";
import { Fingers } from "./fingers.js";
import { install } from "./installed.js";
import { Joining } from "./joining.js";
import { Keys } from "./keys.js";
import { Output } from "./output.js";
import { Results } from "./results.js";
import { isAllStored, recall, remember, savesOf } from "./saves.js";
import { setUpTools } from "./tools.js";
import { browserLanguage, word } from "./words.js";

const STEP_MS = 20; // as FRAME in portable/device.py
const LONGEST_FRAME_MS = 400;
const BUSY_MS = 240; // after an input or a change, since another is likely to follow
const LESS_MOTION = matchMedia("(prefers-reduced-motion)");
const SPARE_HEIGHT = matchMedia("(max-aspect-ratio: 3/5)"); // as in board.css

/** @param {"playing" | "elsewhere" | "broken"} state Elsewhere is in another tab. */
export function setState(state) {
  if (document.body.dataset.state !== state) document.body.dataset.state = state;
}

export class Page {
  output = new Output((name, value) => this.game.command(name, value));
  /** @type {import("./view").Classroom | null} That of a class's page, which takes no other. */
  #builtIn = embeddedJson("classroom");
  classId = this.#builtIn?.id ?? joinedClass();
  #ownSaves;
  #saves;
  #results = new Results();
  #joining = new Joining(this);
  #isOutdated = install();
  #keys = new Keys((...input) => this.#send(...input));
  #fingers = new Fingers({
    locate: (event) => this.output.picture.locate(event),
    finger: (phase, { x, y }, id) => this.#finger(phase, x, y, id),
  });
  /** @type {number | undefined} */
  #then;
  #borrowed = 0;
  #busyMs = 0;
  /** @type {string | undefined} The code in the address, until it has been dealt. */
  #linked;

  /** @param {import("./view").Glue} glue */
  constructor(glue) {
    document.body.classList.toggle("is-built-in", Boolean(this.#builtIn));
    document.body.classList.toggle("is-trial", Boolean(this.#builtIn?.isTrial));
    document.body.classList.toggle("has-names", Boolean(this.#builtIn?.hasNames));
    this.glue = glue;
    this.#saves = this.#ownSaves = savesOf(this.classId || "home", this.#builtIn?.files);
    setUpTools();
    this.game = this.#powerOn();
    this.#followAddress();

    addEventListener("hashchange", () => {
      byId("notice").hidden = true;
      this.#followAddress();
    });
    document.addEventListener("visibilitychange", () =>
      document.hidden ? this.#pause() : this.#takeOver(),
    );
    // A preview of the tab may be taken before it counts as hidden.
    addEventListener("blur", () =>
      this.output.view.status?.secret ? this.#pause() : this.#letGo(),
    );
    onPress(byId("back"), () => this.#send("back"));
    onPress(byId("show"), () => {
      this.#pause();
      this.#results.show();
    });
    byId("open-about").onclick = () => {
      this.#pause();
      this.#results.refresh();
      openAbout(this);
    };
    byId("to-board").onclick = () => this.toggleBoard();
  }

  toggleBoard() {
    history.replaceState(null, "", addressWith(this.#isBoard() ? "" : "whiteboard"));
    this.#followAddress();
  }

  /**
   * Starts the game afresh, in a class or at home.
   * @param {string} classId empty for home
   * @param {() => void} [change] to what is stored, made while no game is running
   */
  enter(classId, change) {
    this.#pause();
    change?.();
    history.replaceState(null, "", addressWith(""));
    if (!this.#builtIn) remember("joined", classId);
    this.classId = classId;
    this.#ownSaves = savesOf(classId || "home");
    this.game = this.#powerOn();
    this.#run(0);
  }

  /** @param {number} time */
  frame(time) {
    const now = Math.floor(time);
    const elapsed = now - (this.#then ?? now);
    this.#then = now;
    this.#keys.poll();
    const elsewhere = this.#saves.isOvertaken();
    const repaid = Math.min(this.#borrowed, elapsed);
    this.#borrowed -= repaid;
    this.#busyMs -= elapsed;
    this.output.picture.motions.advance(elapsed);
    this.#run(elsewhere || document.hidden || isSheetOpen() ? 0 : elapsed - repaid);
    if (!isSheetOpen()) this.output.picture.life.advance(Math.min(elapsed, LONGEST_FRAME_MS));
    if (!this.isBusy()) this.output.prepare();
    const { status } = this.output.view;
    if (this.#linked && (status?.inGame || status?.code === this.#linked)) {
      // She has taken the deal or turned it down, so a reload must not deal it.
      history.replaceState(null, "", addressWith(this.#isBoard() ? "whiteboard" : ""));
      this.#linked = undefined;
    }
    if (this.#isOutdated() && status?.atMenu && !isSheetOpen() && isAllStored()) {
      this.#isOutdated = () => false;
      location.reload();
    }
    setState(elsewhere ? "elsewhere" : "playing");
  }

  /** Whether it needs every frame. Otherwise a few a second will do. */
  isBusy() {
    const { motions, life } = this.output.picture;
    const isMoving = motions.isMoving() || (life.isPartying() && !isSheetOpen());
    return this.#busyMs > 0 || (isMoving && !this.output.isResting());
  }

  /** @param {number} ms */
  #run(ms) {
    const changes = JSON.parse(this.game.run(ms, LESS_MOTION.matches, SPARE_HEIGHT.matches));
    if (changes.scene) this.#busyMs = BUSY_MS;
    this.output.show(changes);
  }

  /** Answering a tap now, on time borrowed from the next frame, gets it into that frame. */
  #answer() {
    if (this.#borrowed || this.#saves.isOvertaken()) return;
    this.#borrowed = STEP_MS;
    this.#run(STEP_MS);
  }

  #isBoard() {
    return this.#saves !== this.#ownSaves;
  }

  #powerOn() {
    const isBoard = asked("whiteboard") !== null;
    const randomByte = () => crypto.getRandomValues(new Uint8Array(1))[0];
    const profile = JSON.stringify(embeddedJson("setup").profile);
    this.#saves = isBoard ? savesOf("whiteboard") : this.#ownSaves;
    if (this.#saves.isOvertaken()) this.#saves.takeOver();
    this.output.reset(isBoard);
    const board = isBoard && this.#saves;
    const game = this.glue.Page(profile, this.#ownSaves, board, randomByte, browserLanguage());
    const heading = this.#builtIn?.isTrial ? "" : game.results_heading();
    document.body.classList.toggle("has-class", Boolean(heading));
    this.#results.follow(this.#ownSaves, heading && this.classId, heading);
    return game;
  }

  #followAddress() {
    if (/^#(class|results)=/.test(location.hash)) return this.#followClassLink();
    if ((asked("whiteboard") !== null) !== this.#isBoard()) {
      this.#pause();
      this.game = this.#powerOn();
    }
    const code = asked("deal");
    if (code !== null) {
      this.#pause();
      this.#takeOver();
      const trouble = this.game.follow_link(code);
      this.#run(0); // which has the words
      this.#linked = trouble ? undefined : code.replace(/\D/g, "");
      if (trouble) notify(word(trouble));
    }
    this.#run(0);
  }

  #followClassLink() {
    const link = location.hash;
    history.replaceState(null, "", addressWith(this.#isBoard() ? "whiteboard" : ""));
    this.#pause();
    if (this.#builtIn) notify(word("code-built-in"));
    else this.#joining.follow(link);
  }

  /** @param {string} action @param {(string | number)[]} details */
  #send(action, ...details) {
    this.#busyMs = BUSY_MS;
    if (action === "up" || !(isSheetOpen() || this.#takeOver())) this.game.send(action, ...details);
  }

  /** @param {string} phase @param {number} x @param {number} y @param {number} id */
  #finger(phase, x, y, id) {
    // A touch that brings the game back from another tab makes no move.
    const isAimed = !(phase === "down" && this.#takeOver());
    this.#busyMs = BUSY_MS;
    this.game.send("finger", phase, x, y, id, isAimed);
    if (phase === "up") this.#answer();
  }

  #takeOver() {
    if (!this.#saves.isOvertaken()) return false;
    this.#saves.takeOver();
    this.game.restart();
    return true;
  }

  #letGo() {
    if (this.#saves.isOvertaken()) return;
    this.#keys.letGo();
    this.#fingers.letGo();
  }

  /** It is drawn now, since a hidden tab gets no more frames. */
  #pause() {
    this.#letGo();
    this.#then = undefined;
    if (!this.#saves.isOvertaken()) this.game.pause(); // which saves the game
    this.#run(0);
    this.output.hush();
  }
}

/** A class's own page may since have erased it. */
function joinedClass() {
  const id = recall("joined");
  return id && savesOf(id).read("code") ? id : "";
}
