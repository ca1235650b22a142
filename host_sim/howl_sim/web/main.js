// Puts the parts together and runs them.

import { Buzzer } from "./buzzer.js";
import { Handheld } from "./handheld.js";
import { Controls } from "./controls.js";
import { Display } from "./display.js";
import { Results } from "./results.js";
import { byId, notify } from "./scripts/dom.js";
import { Saves } from "./scripts/saves.js";

/** "starting", "playing", "elsewhere" (another tab has the game) or "broken". */
function setState(state) {
  if (document.body.dataset.state !== state) document.body.dataset.state = state;
}

function nextFrame() {
  return new Promise((resolve) => requestAnimationFrame(resolve));
}

class Page {
  #handheld;
  #display;
  #buzzer = new Buzzer();
  #controls;
  #saves;
  #results;
  #then;
  #linked; // the code in the address, until it has been dealt

  constructor(setup, handheld, display) {
    this.#handheld = handheld;
    this.#display = display;
    const { classroom } = setup;
    this.#saves = new Saves(classroom?.id ?? "home", classroom?.files ?? {}, () => this.#onRefusal());
    this.#results = classroom && new Results(this.#saves, classroom);
    handheld.powerOn(setup.profile, this.#saves);
    this.#controls = new Controls((...input) => this.#onInput(...input), this.#display);
    this.#followLink();

    addEventListener("hashchange", () => {
      byId("notice").hidden = true;
      this.#followLink();
    });
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) this.#pause();
      else this.#takeOver();
    });
    byId("dismiss").onclick = () => (byId("notice").hidden = true);
    byId("open-about").onclick = () => this.#openAbout();
    byId("link").onfocus = () => byId("link").select();
    byId("full").hidden = !document.fullscreenEnabled;
    byId("full").onclick = () =>
      document.fullscreenElement
        ? document.exitFullscreen()
        : document.documentElement.requestFullscreen().catch(() => {});
  }

  frame(now) {
    const elapsed = now - (this.#then ?? now);
    this.#then = now;
    this.#controls.poll();
    const elsewhere = this.#saves.isOvertaken();
    const running = !elsewhere && !document.hidden && !byId("about").open;
    if (running) this.#handheld.run(elapsed);
    if (this.#linked && this.#handheld.dealCode === this.#linked) this.#dropLink();
    this.#buzzer.sound(running ? this.#handheld.device.tone : 0);
    this.#display.show(this.#handheld);
    setState(elsewhere ? "elsewhere" : "playing");
  }

  /** A press that brings the game back from another tab makes no move. */
  #onInput(action, ...details) {
    if (action === "up" || !(byId("about").open || this.#takeOver())) {
      this.#handheld.send(action, ...details);
    }
  }

  #takeOver() {
    if (!this.#saves.isOvertaken()) return false;
    this.#saves.takeOver();
    this.#handheld.restart();
    return true;
  }

  #pause() {
    this.#controls.letGo();
    this.#buzzer.sound(0);
    this.#then = undefined;
    if (!this.#saves.isOvertaken()) this.#handheld.pause(); // which saves the game
  }

  /** So that a reload does not deal it again. */
  #dropLink() {
    const address = new URL(location.href);
    address.hash = "";
    address.searchParams.delete("deal");
    history.replaceState(null, "", address);
    this.#linked = undefined;
  }

  #followLink() {
    const find = (part) => new URLSearchParams(part.slice(1)).get("deal");
    const code = find(location.hash) ?? find(location.search);
    if (code === null) return;
    this.#pause();
    this.#takeOver();
    const trouble = this.#handheld.followLink(code);
    this.#linked = trouble ? undefined : code.replace(/\D/g, "");
    if (trouble) notify(`The deal in this link did not start, because ${trouble}.`);
  }

  #openAbout() {
    this.#pause();
    this.#results?.refresh();
    const code = this.#handheld.dealCode;
    byId("share").hidden = !code;
    byId("link").value = `${location.href.split("#")[0]}#deal=${code}`;
    byId("about").showModal();
  }

  #onRefusal() {
    if (!byId("refused").hidden) return;
    byId("refused").hidden = false;
    notify(byId("refused").textContent);
  }
}

try {
  const setup = JSON.parse(byId("setup").textContent);
  const display = new Display();
  const handheld = await Handheld.load();
  // A tab opened in the background must not deal, and so interrupt the one in front.
  while (document.hidden) await nextFrame();
  const page = new Page(setup, handheld, display);
  window.howl = handheld; // for the tests and the benchmark
  const loop = (now) => {
    try {
      page.frame(now);
      requestAnimationFrame(loop);
    } catch (error) {
      setState("broken");
      throw error;
    }
  };
  requestAnimationFrame(loop);
} catch (error) {
  setState("broken");
  throw error;
}
