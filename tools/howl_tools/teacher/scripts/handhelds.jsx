// The handhelds, in both steps: each that is plugged in is visited, and gets a tick.

import { useLayoutEffect } from "preact/hooks";
import { BlankHandheld } from "./blank_handheld.jsx";
import { choose, hasSerial, watch, withCable } from "./cable.js";
import { current, refresh, run } from "./classes.js";
import { Button, Dialog, Note, Picture, show } from "./parts.jsx";
import { attempt, inWords, state, update } from "./state.js";
import { dayName, languageName, listed, t, told } from "./words.js";

/** @import { Visit } from "./types.js" */

/** @type {Set<SerialPort>} */
const waiting = new Set();
let queue = Promise.resolve();

/**
 * One after another, however many are plugged in.
 * @param {SerialPort} port
 */
function visit(port, replace = false) {
  const [home, step] = [state.open?.home, state.step];
  if (!home || waiting.has(port)) return;
  /** @param {string} doing @param {number} done */
  const progress = (doing, done) => update({ visiting: { doing, done } });
  waiting.add(port);
  queue = queue.then(async () => {
    if (state.open?.home !== home) return void waiting.delete(port);
    progress("doing.connecting", 0);
    /** @type {Visit} */
    const went = await withCable(port, (cable) =>
      run("visit", { replace }, home, { ...cable, progress }),
    ).catch((error) => ({ error: inWords(error) }));
    waiting.delete(port);
    if (state.open?.home !== home) return update({ visiting: undefined });
    await refresh().catch(() => {}); // the visit has said why
    if (went.number && (went.error || went.holds)) state.ticks.delete(went.number);
    else if (went.number) state.ticks.set(went.number, step);
    // A failure stays on show while others go through, if it is known which handheld it was.
    const open = state.visits.filter(
      (old) => old.error && old.number && old.number !== went.number,
    );
    update({ visiting: undefined, visits: [{ ...went, port }, ...open.slice(0, 2)] });
  });
}

export function Handhelds() {
  const { devices, isExample } = current().overview;
  const isUsable = hasSerial && !isExample;
  useLayoutEffect(() => (isUsable ? watch((port) => visit(port)) : undefined), []);
  // Any visit hands the lesson out, but only one made since then has brought its results.
  const isDone = (/** @type {number} */ number) =>
    state.step === "results" ? state.ticks.get(number) === "results" : state.ticks.has(number);
  const missing = devices.filter(({ number }) => !isDone(number)).map(({ number }) => number);
  return (
    <section class="card handhelds">
      <div class="row">
        <h2>
          <Picture name="role" /> {t("handhelds.title")}
        </h2>
        <Button kind="link" onClick={() => show(<BlankHandheld />)}>
          {t("handhelds.blank")}
        </Button>
      </div>
      {!hasSerial && <p>{t("handhelds.no-serial")}</p>}
      {hasSerial && isExample && <p>{t("handhelds.example")}</p>}
      {!(isUsable && (devices.length || state.visiting || state.visits.length)) && (
        <Picture name="plug-in" />
      )}
      {isUsable && (
        <>
          <p>{t("handhelds.how")}</p>
          {devices.length > 0 && (
            <ul class="devices">
              {devices.map((device) => (
                <li key={device.number}>
                  <Button
                    kind={isDone(device.number) ? "device done" : "device"}
                    onClick={() => show(<OneHandheld {...device} />)}
                  >
                    <span aria-hidden="true">{device.number}</span>
                    {isDone(device.number) && <Picture name="mark" />}
                    <span class="unseen">
                      {t(isDone(device.number) ? "handhelds.done" : "handhelds.to-come", {
                        number: device.number,
                      })}
                    </span>
                  </Button>
                </li>
              ))}
            </ul>
          )}
          <div role="status" class="stack">
            {state.visiting ? (
              <label class="note visiting">
                {t("handhelds.keep-in", { doing: t(state.visiting.doing) })}
                <progress value={state.visiting.done} />
              </label>
            ) : (
              state.visits.map((went) => <Went key={went} went={went} />)
            )}
            {devices.length > 0 && (
              <b>
                {missing.length
                  ? t("handhelds.missing", {
                      n: missing.length,
                      numbers: listed(missing.map(String)),
                    })
                  : t("handhelds.all")}
              </b>
            )}
          </div>
          <div class="row start last">
            <Button onClick={() => attempt("doing.choosing", () => choose().then(visit))}>
              {t("handhelds.add")}
            </Button>
            <small>{t("handhelds.asks")}</small>
          </div>
        </>
      )}
    </section>
  );
}

/** @param {string[]} codes */
const named = (codes) => listed(codes.map(languageName));

/** @param {{ went: Visit & { port?: SerialPort } }} props */
function Went({ went: { number, tally, updated, notUpdated, languages, holds, error, port } }) {
  const hasResults = tally && Object.values(tally).some(Boolean);
  if (holds || error) {
    return (
      <Note picture="oops" kind={holds ? "ask" : "bad"}>
        {number && <b>{t("handhelds.one", { number })}: </b>}
        {holds ? t(`holds.${holds}`) : error}{" "}
        <Button kind="link" onClick={() => port && visit(port, Boolean(holds))}>
          {holds ? t("handhelds.replace") : t("handhelds.again")}
        </Button>
      </Note>
    );
  }
  return (
    <Note picture="mark" kind="good">
      <b>{number ? t("handhelds.ready", { number }) : t("handhelds.cleared")}</b>{" "}
      {tally && (hasResults || state.step === "results") && told(tally)}
      {updated && ` ${t("handhelds.updated")}`}
      {languages &&
        ` ${t("handhelds.languages", { had: named(languages.had), has: named(languages.has) })}`}
      {notUpdated && ` ${t("handhelds.not-updated")} ${notUpdated}`}
    </Note>
  );
}

/** @param {{ number: number, seen: string }} props */
function OneHandheld({ number, seen }) {
  async function forget() {
    await run("forget_device", { number });
    show();
    await refresh();
  }
  return (
    <Dialog title={t("handhelds.one", { number })}>
      <p>{t("handhelds.seen", { day: dayName(seen) })}</p>
      <div class="row">
        <Button onClick={() => attempt("doing.saving", forget)}>{t("handhelds.lost")}</Button>
      </div>
    </Dialog>
  );
}
