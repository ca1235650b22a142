// The Lesson step: a week of a ready-made plan, or a lesson of her own.

import { useLayoutEffect } from "preact/hooks";
import { current } from "./classes.js";
import { currentName, draft, nextWeek, planned, standing, startDraft, weekOf } from "./drafts.js";
import { openTab, printPage } from "./files.js";
import { OwnLesson, Settings } from "./lesson_form.jsx";
import { setup } from "./page.js";
import { Button, Choice, Picture, Step } from "./parts.jsx";
import { callPython } from "./python.js";
import { attempt, state, update } from "./state.js";
import { gameName, modeWords, rich, t } from "./words.js";

/** @import { Bytes, LessonForm, Week } from "./types.js" */

const AGES = [...new Set(setup.weeks.map(({ age }) => age))];
const GREEN = { new: "lesson.start", adjusted: "lesson.save", same: "lesson.carry-on" };

export function LessonStep() {
  const { form, week: id } = draft();
  const [week, { lesson }] = [weekOf(id), current().overview];
  // From now on it is her choice, and Hand out asks about it.
  useLayoutEffect(() => update({ draft: draft() }), []);
  /** @param {string} age */
  function chooseAge(age) {
    const plan = setup.weeks.filter((one) => one.age === age);
    const unplayed = plan.find((one) => one.id === lesson?.week && !lesson.isPlayed);
    update({ draft: planned(unplayed ?? nextWeek(age) ?? plan[0]) });
  }
  const tryIt = async () =>
    openTab(/** @type {Bytes} */ ((await callPython("trial_page", { form })).value));
  return (
    <Step
      kind="lesson"
      title={t(lesson ? "lesson.title" : "lesson.choose")}
      lead={lesson ? t("lesson.now", { lesson: currentName() }) : t("lesson.lead")}
      tools={
        <fieldset class="chips">
          <legend>{t("lesson.age")}</legend>
          {AGES.map((age) => (
            <Choice key={age} group="age" on={age === week?.age} onChoose={() => chooseAge(age)}>
              {t(`ages.${age}`)}
            </Choice>
          ))}
          <Choice group="age" on={!week} onChoose={() => update({ draft: { form } })}>
            {t("lesson.own")}
          </Choice>
        </fieldset>
      }
      next={
        <>
          <Button onClick={() => attempt("doing.game", tryIt)}>{t("lesson.try")}</Button>
          {standing() !== "new" && (
            <Button onClick={() => startDraft(true)}>{t("lesson.afresh")}</Button>
          )}
          <Button kind="main" onClick={() => startDraft()}>
            {t(GREEN[standing()])}
          </Button>
        </>
      }
    >
      {week ? <Plan week={week} form={form} /> : <OwnLesson />}
      <Settings />
    </Step>
  );
}

/** @param {{ week: Week, form: LessonForm }} props */
function Plan({ week, form }) {
  const { lesson, taught } = current().overview;
  const { game, mode, frost } = form;
  async function whiteboard() {
    const { page, code } = Object((await callPython("whiteboard", { form })).value);
    openTab(page, `#whiteboard&deal=${code}`);
  }
  async function print() {
    const { value } = await callPython("card", { week: week.id, size: state.paper, frost });
    await printPage(`${value}`);
  }
  /** @param {Week} one */
  function place(one) {
    if (one.id === lesson?.week) return "weeks-row.now";
    if (taught.some((past) => past.week === one.id)) return "weeks-row.done";
    return one === nextWeek(one.age) ? "weeks-row.next" : "weeks-row.later";
  }
  return (
    <>
      <fieldset class="weeks">
        <legend class="unseen">{t("lesson.weeks")}</legend>
        {setup.weeks
          .filter(({ age }) => age === week.age)
          .map((one) => (
            <Choice
              key={one.id}
              group="week"
              on={one === week}
              onChoose={() => update({ draft: planned(one) })}
            >
              <Picture name={place(one) === "weeks-row.done" ? "mark" : one.picture} />
              <span>
                <small>{rich(place(one), { n: one.number })}</small>
                <b>{t(`weeks.${one.id}.title`)}</b>
              </span>
            </Choice>
          ))}
      </fieldset>
      <section class="card week-card">
        <div class="row">
          <h2>
            {gameName(game, frost)}, {modeWords(game, mode)[0]}
          </h2>
          <div class="row">
            <Button onClick={() => attempt("doing.game", whiteboard)}>
              {t("lesson.whiteboard")}
            </Button>
            <Button onClick={() => attempt("doing.layout", print)}>{t("lesson.print")}</Button>
          </div>
        </div>
        <ol>
          {week.card.map(([picture, heading, text]) => (
            <li key={heading}>
              <Picture name={picture} />
              <h3>{t(heading)}</h3>
              <p>{rich(text, { name: gameName("wendigo", frost) })}</p>
            </li>
          ))}
        </ol>
      </section>
    </>
  );
}
