// Keeps the screen from locking while a clock runs.

export class Awake {
  /** @type {Promise<WakeLockSentinel | undefined> | undefined} */
  #lock;
  #isWanted = false;

  constructor() {
    // A browser lets go of the lock whenever the page is hidden.
    document.addEventListener("visibilitychange", () => this.keep(this.#isWanted));
  }

  /** @param {boolean} isWanted */
  keep(isWanted) {
    this.#isWanted = isWanted;
    if (isWanted && !document.hidden) {
      this.#lock ??= navigator.wakeLock?.request("screen").catch(() => undefined); // low battery
    } else {
      this.#lock?.then((lock) => lock?.release());
      this.#lock = undefined;
    }
  }
}
