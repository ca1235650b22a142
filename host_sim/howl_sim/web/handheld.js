// The firmware on its simulated board, fed with the browser's time and input.

const FRAME = 20; // ms, as in portable/device.py
const MOST_OWED = 400; // ms; after a longer stall, the game carries on from where it was

export class Handheld {
  #python;
  #glue;
  #wait;
  #waiting = [];
  #owed = 0;

  static async load() {
    const python = await loadMicroPython({
      url: "embedded", // any address but a file's sends the loader to the `fetch` of page.html
      romfs: embedded("rom"),
      heapsize: 16 << 20,
      pystack: 8192,
    });
    return new Handheld(python);
  }

  constructor(python) {
    this.#python = python;
    this.#glue = python.pyimport("howl_sim.web.glue");
  }

  powerOn(profile, saves) {
    const randomByte = () => crypto.getRandomValues(new Uint8Array(1))[0];
    this.device = this.#glue.power_on(JSON.stringify(profile), saves, randomByte);
    this.panel = this.device.panel;
    this.#wait = this.device.wait; // looking a method up makes a proxy, each time
  }

  restart() {
    this.#settle();
    this.device.cut();
  }

  /** A view into the interpreter's memory, good until Python next runs. */
  get pixels() {
    const start = this.#python.pyimport("uctypes").addressof(this.panel.pixels);
    return this.#python._module.HEAPU8.subarray(start);
  }

  /** Queues "down" or "up" with a key, or "tap" with x and y. */
  send(action, ...details) {
    this.#waiting.push([action, details]);
  }

  /** One input a frame: the firmware would take two closer together for a bouncing contact. */
  run(ms) {
    this.#owed = Math.min(this.#owed + ms, MOST_OWED);
    // Input may borrow the coming frame, so that it shows at once.
    while (this.#owed >= FRAME || (this.#waiting.length && this.#owed > 0)) {
      this.#owed -= FRAME;
      const [action, details] = this.#waiting.shift() ?? [];
      if (action) this.device[action](...details);
      if (action !== "tap") this.#wait(FRAME); // a tap brings its own frame
    }
    for (let error; (error = this.#glue.next_error(this.device)); ) console.error(error);
  }

  pause() {
    this.#settle();
    this.device.app.pause();
    this.#wait(FRAME);
  }

  /** Empty, or the reason why the deal was not started. */
  followLink(code) {
    const trouble = this.#glue.follow_link(this.device, code);
    this.#wait(FRAME);
    return trouble;
  }

  get dealCode() {
    return this.#glue.deal_code(this.device);
  }

  /** Drops the input that is waiting, but leaves no key stuck down. */
  #settle() {
    for (const [action, details] of this.#waiting.splice(0)) {
      if (action === "up") this.device.up(...details);
    }
  }
}
