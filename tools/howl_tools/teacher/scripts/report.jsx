// The Report and print step.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { current, run } from "./classes.js";
import { goToNextLesson, lessonName, weekOf } from "./drafts.js";
import { download, printPage } from "./files.js";
import { Button, Choice, Picture, Select, Step, Tick } from "./parts.jsx";
import { attempt, state, update, working } from "./state.js";
import { dayName, gameName, t } from "./words.js";

// Its links stay inside the frame, its answers fit a small screen, and charts are drawn when seen.
const FRAMED = `<head><base href="about:srcdoc">
<style>:root { font-size: clamp(13px, 3vh, 16px) !important; }
article, #class { content-visibility: auto; contain-intrinsic-size: auto 20rem; }</style>`;

export function Report() {
  const { overview } = current();
  const [report, setReport] = useState("");
  const [lesson, setLesson] = useState(overview.lesson?.id);
  const frame = useRef(/** @type {HTMLIFrameElement | null} */ (null));
  const { paper: size } = state;
  const [lowInk, setLowInk] = useState(false);
  useLayoutEffect(() => {
    working("doing.report", async () => setReport(await run("report", { lesson })));
  }, [overview, lesson]);
  /** @param {string} part */
  const print = (part) =>
    attempt("doing.layout", async () =>
      printPage(await run("paper", { part, size, low_ink: lowInk })),
    );
  const cutOuts = (/** @type {string} */ game) =>
    t("papers.cut-outs", { game: gameName(game, overview.lesson?.form.frost) });
  const papers = [
    ["badges", "badge", t("papers.badges")],
    ["guide", "learn", t("papers.guide")],
    ["wolf", "wolf-small", cutOuts("wolf")],
    ["wendigo", "wendigo-small", cutOuts("wendigo")],
  ];
  const isRepeated = (/** @type {string | undefined} */ week) =>
    overview.taught.filter((one) => one.week === week).length > 1;
  const file = t("reading.file", { name: overview.name });
  return (
    <Step
      kind="report"
      title={t("reading.title")}
      tools={
        report && (
          <>
            <Button onClick={() => attempt("doing.layout", () => printPage(report))}>
              {t("reading.print")}
            </Button>
            <Button onClick={() => download(`${file}.html`, report)}>{t("reading.save")}</Button>
            <Button
              onClick={() =>
                attempt("doing.spreadsheet", async () =>
                  download(`${file}.csv`, await run("spreadsheet")),
                )
              }
            >
              {t("reading.spreadsheet")}
            </Button>
          </>
        )
      }
      next={
        <Button kind="main" onClick={goToNextLesson}>
          {t("reading.next")}
        </Button>
      }
    >
      {overview.taught.some(({ id }) => id !== overview.lesson?.id) && (
        <fieldset class="chips lessons">
          <legend class="unseen">{t("reading.lessons")}</legend>
          {overview.taught.length > 1 && (
            <Button
              onClick={() =>
                frame.current?.contentDocument?.getElementById("half-term")?.scrollIntoView()
              }
            >
              {t("report.half-term")}
            </Button>
          )}
          {!overview.lesson && (
            <Choice group="lesson" on={!lesson} onChoose={() => setLesson(undefined)}>
              {t("lesson.free-play")}
            </Choice>
          )}
          {[...overview.taught].reverse().map((one) => (
            <Choice
              key={one.id}
              group="lesson"
              on={one.id === lesson}
              onChoose={() => setLesson(one.id)}
            >
              {lessonName(one)}{" "}
              {one.day && (!weekOf(one.week) || isRepeated(one.week)) && (
                <small>{dayName(one.day)}</small>
              )}
            </Choice>
          ))}
        </fieldset>
      )}
      <div class="beside">
        <div class="sheet">
          {report && (
            <iframe
              ref={frame}
              title={t("reading.title")}
              srcdoc={report.replace("<head>", FRAMED)}
            />
          )}
        </div>
        <section class="card papers">
          <h2>{t("papers.title")}</h2>
          {papers.map(([part, picture, words]) => (
            <Button key={part} kind="pupil" onClick={() => print(part)}>
              <Picture name={picture} /> {words}
            </Button>
          ))}
          <div class="row">
            <Select
              label={t("papers.size")}
              value={size}
              options={[
                ["a4", "A4"],
                ["letter", t("papers.letter")],
              ]}
              onChange={(paper) => update({ paper })}
            />
            <Tick on={lowInk} onChange={setLowInk}>
              {t("papers.low-ink")}
            </Tick>
          </div>
          <small>{t("papers.how")}</small>
        </section>
      </div>
    </Step>
  );
}
