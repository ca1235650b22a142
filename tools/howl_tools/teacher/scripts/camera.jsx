// The children file past the camera, and each device's results get a tick and a chime.

import { scan } from "howl_sim/web/scripts/camera.js";
import { BadCode, Gatherer } from "howl_sim/web/scripts/codes.js";
import { Sound } from "howl_sim/web/scripts/sound.js";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { current, refresh, run } from "./classes.js";
import { Problem } from "./page.js";
import { Badge, Button, Name, Note, Picture } from "./parts.jsx";
import { inWords, state } from "./state.js";
import { t, told } from "./words.js";

/** @import { Home, Shown } from "./types.js" */
/** @typedef {Shown & { share?: number, problem?: string }} Seen */

const TICK = [79, 5, 84, 12];
const TICK_MS = 2500; // or the next child would take the last one's tick for hers
const RETRY_MS = 3000;
const NAMED = 6;
const sound = new Sound();

/** @param {string} text @param {Home} home @returns {Promise<Seen>} */
async function store(text, home) {
  /** @type {Shown} */
  const shown = await run("take_code", { text }, home);
  if (!shown.otherClass) return shown;
  const known = state.known.find(({ id }) => id === shown.otherClass);
  throw new Problem(
    known ? t("camera.other-class", { name: known.name }) : t("camera.unknown-class"),
  );
}

/** Gives what takes each code that the camera reads. @param {(seen: Seen) => void} onSeen */
function receiver(onSeen) {
  const [gatherer, { home }] = [new Gatherer("results"), current()];
  /** @type {Map<string, Seen>} A device stays in front of the camera after its tick. */
  const whole = new Map();
  let queue = Promise.resolve();
  /** @param {string} key @param {string} text */
  async function take(key, text) {
    const seen = await store(text, home).catch((error) => {
      setTimeout(() => whole.delete(key), RETRY_MS);
      return /** @type {Seen} */ ({ problem: inWords(error) });
    });
    whole.set(key, seen);
    onSeen(seen);
    if (!seen.tally) return;
    sound.play(TICK);
    await refresh().catch(() => {}); // her next click says why
  }
  return (/** @type {string} */ code) => {
    try {
      const { key, share, text } = gatherer.add(code);
      if (text !== undefined && !whole.has(key)) {
        whole.set(key, { share });
        queue = queue.then(() => take(key, text));
      }
      onSeen({ ...(whole.get(key) ?? { share }) });
    } catch (error) {
      onSeen({ problem: error instanceof BadCode ? t(`troubles.${error.why}`) : inWords(error) });
    }
  };
}

export function Camera() {
  const video = useRef(/** @type {HTMLVideoElement | null} */ (null));
  const [isOn, setOn] = useState(false);
  const [seen, setSeen] = useState(/** @type {Seen} */ ({}));
  const [isFresh, setFresh] = useState(false);
  useLayoutEffect(() => {
    // Once she has allowed it for good, opening Results is enough.
    navigator.permissions?.query({ name: "camera" }).then(
      (permission) => permission.state === "granted" && setOn(true),
      () => {},
    );
  }, []);
  useLayoutEffect(() => {
    if (!isOn || !video.current) return;
    const stop = new AbortController();
    setSeen({});
    scan(video.current, "user", receiver(setSeen), stop.signal).then((trouble) => {
      if (!trouble) return;
      setOn(false);
      setSeen({ problem: t(`troubles.${trouble}`) });
    });
    return () => stop.abort();
  }, [isOn]);
  useLayoutEffect(() => {
    setFresh(true);
    const timer = setTimeout(() => setFresh(false), TICK_MS);
    return () => clearTimeout(timer);
  }, [seen]);
  const who = current().overview.pupils.filter(({ id }) => seen.who?.includes(id));
  return (
    <section class="card camera">
      <div class="lens">
        <video ref={video} muted hidden={!isOn} />
        {!isOn && <Button onClick={() => setOn(true)}>{t("camera.start")}</Button>}
        {isFresh && seen.share && <progress value={seen.share} aria-label={t("camera.reading")} />}
        {isFresh && seen.tally && (
          <div class="arrived">
            <Picture name="mark" />
          </div>
        )}
      </div>
      <div class="stack">
        <h2>{t("code.tablets")}</h2>
        <p>{t("camera.how")}</p>
        <div role="status">
          {seen.problem && (
            <Note picture="oops" kind="bad">
              {seen.problem}
            </Note>
          )}
          {seen.tally && (
            <Note kind="good">
              {who.slice(0, NAMED).map(({ id, name, badge }) => (
                <span key={id} class="sender">
                  <Badge badge={badge} /> <Name of={name} />{" "}
                </span>
              ))}
              {who.length > NAMED && t("results.more", { n: who.length - NAMED })}
              <p>{told(seen.tally)}</p>
            </Note>
          )}
        </div>
        <small>{t("camera.private")}</small>
        {isOn && (
          <Button kind="link" onClick={() => setOn(false)}>
            {t("camera.stop")}
          </Button>
        )}
      </div>
    </section>
  );
}
