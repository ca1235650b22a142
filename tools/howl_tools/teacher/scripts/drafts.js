// The lesson that she is choosing, and where the class stands in its six weeks.

import { change, current } from "./classes.js";
import { setup } from "./page.js";
import { attempt, go, state, update } from "./state.js";
import { gameName, language, modeWords, t } from "./words.js";

/** @import { Draft, LessonForm, Week } from "./types.js" */

/** @type {(keyof LessonForm)[]} A change to any other keeps the lesson, and its report. */
const DEAL = ["game", "mode", "level", "sameDeal", "code"];

/** @param {string | undefined} id */
export const weekOf = (id) => setup.weeks.find((week) => week.id === id);

/** @param {{ week?: string, form: LessonForm }} lesson */
export function lessonName({ week: id, form: { game, mode, frost } }) {
  const week = weekOf(id);
  if (!week) return `${gameName(game, frost)}, ${modeWords(game, mode)[0]}`;
  return t("card.week", { n: week.number, title: t(`weeks.${id}.title`) });
}

/** What the devices get if she hands out now. */
export function currentName() {
  const { lesson } = current().overview;
  return lesson ? lessonName(lesson) : t("lesson.free-play");
}

/**
 * The week after the last that the class had. None once it has had the sixth.
 * @param {string} [age] else of the plan that it followed last
 */
export function nextWeek(age) {
  const had = current().overview.taught.flatMap(({ week }) => weekOf(week) ?? []);
  const last = had.filter((week) => !age || week.age === age).pop();
  const plan = setup.weeks.filter((week) => week.age === (age ?? last?.age));
  return plan[last?.number ?? 0];
}

/** Her settings go on from lesson to lesson. @param {Week} week @returns {Draft} */
export function planned(week) {
  const { lesson, freePlay } = current().overview;
  if (week.id === lesson?.week) return lesson;
  const usual = { ...setup.usual, language: language in setup.languages ? language : "en" };
  const form = (state.draft ?? lesson)?.form ?? freePlay ?? usual;
  return { week: week.id, form: { ...form, ...week.lesson, code: "" } };
}

/** @returns {Draft} */
export const draft = () =>
  state.draft ?? current().overview.lesson ?? planned(nextWeek() ?? setup.weeks[0]);

/** She has picked what the class does not have yet, or has never said what it plays. */
export function isUndecided() {
  const { lesson, freePlay, pupils } = current().overview;
  return state.draft ? standing() !== "same" : !lesson && !freePlay && pupils.length > 0;
}

/** How the draft stands to the lesson that the class has. */
export function standing() {
  const [{ week, form }, { lesson }] = [draft(), current().overview];
  const differs = (/** @type {string} */ key) => Object(form)[key] !== Object(lesson?.form)[key];
  if (!lesson || week !== lesson.week || DEAL.some(differs)) return "new";
  return Object.keys(form).some(differs) ? "adjusted" : "same";
}

/** A week from which nothing has come back yet is not passed over. */
export function goToNextLesson() {
  const week = current().overview.lesson?.isPlayed && nextWeek();
  if (week && weekOf(current().overview.lesson?.week) && standing() === "same") {
    update({ draft: planned(week) });
  }
  go("lesson");
}

/** @param {string} call @param {object} options */
function save(call, options) {
  return attempt("doing.saving", async () => {
    await change(call, options);
    update({ draft: undefined });
    go("hand-out");
  });
}

export function startDraft(isNew = standing() === "new") {
  const { form, week } = draft();
  return save("set_lesson", { form, week, is_new: isNew });
}

export const startFreePlay = () => save("free_play", { form: draft().form });
