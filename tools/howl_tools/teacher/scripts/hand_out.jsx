// The Hand out step.

import { useState } from "preact/hooks";
import { ClassCode } from "./class_code.jsx";
import { current, run } from "./classes.js";
import {
  currentName,
  draft,
  isUndecided,
  lessonName,
  standing,
  startDraft,
  startFreePlay,
} from "./drafts.js";
import { download, openTab } from "./files.js";
import { Button, Picture, Step } from "./parts.jsx";
import { attempt, go, update } from "./state.js";
import { Ways } from "./ways.jsx";
import { rich, t } from "./words.js";

export function HandOut() {
  return isUndecided() ? <WhichLesson /> : <ReadyToGo />;
}

/** Nothing goes out, by cable either, while her pick is not the class's lesson. */
function WhichLesson() {
  const { lesson } = current().overview;
  const isNew = standing() === "new";
  return (
    <Step title={t("which.title")}>
      <section class="card which">
        <p>{rich(isNew ? "which.picked" : "which.adjusted", { lesson: lessonName(draft()) })}</p>
        <div class="row start">
          <Button kind="main" onClick={() => startDraft()}>
            {t(isNew ? "lesson.start" : "lesson.save")}
          </Button>
          <Button onClick={lesson ? () => update({ draft: undefined }) : startFreePlay}>
            {lesson ? t("which.keep", { lesson: currentName() }) : t("form.no-lesson")}
          </Button>
        </div>
      </section>
    </Step>
  );
}

function ReadyToGo() {
  const { name, pupils } = current().overview;
  const [saved, setSaved] = useState(false);
  /** @param {boolean} names */
  const save = (names) =>
    attempt("doing.page", async () => {
      const file = names ? `Howl ${name}.html` : "howl-class.html";
      download(file, await run("class_page", { names }));
      setSaved(true);
    });
  const whiteboard = () =>
    attempt("doing.game", async () => openTab(await run("trial_page"), "#whiteboard"));
  return (
    <Step
      title={t("hand-out.title")}
      lead={t("hand-out.lead", { lesson: currentName(), n: pupils.length })}
      next={
        <Button kind="main" onClick={() => go("results")}>
          {t("hand-out.next")}
        </Button>
      }
    >
      <Ways first={<ClassCode />}>
        <section class="card way">
          <Picture name="laptop" />
          <div>
            <h2>{t("hand-out.file")}</h2>
            <p role="status">{saved ? t("hand-out.saved") : t("hand-out.laptops")}</p>
          </div>
          <div class="row start">
            <Button onClick={() => save(true)}>{t("hand-out.save")}</Button>
            <Button kind="link" onClick={() => save(false)}>
              {t("hand-out.nameless")}
            </Button>
          </div>
        </section>
        <section class="card way">
          <Picture name="whiteboard" />
          <div>
            <h2>{t("hand-out.whiteboard")}</h2>
            <p>{t("hand-out.together")}</p>
          </div>
          <Button onClick={whiteboard}>{t("hand-out.open")}</Button>
        </section>
      </Ways>
    </Step>
  );
}
