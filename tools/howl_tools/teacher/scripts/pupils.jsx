// The Class step: the children, and what she can set for each.

import { useState } from "preact/hooks";
import { change, closeClass, current, forget } from "./classes.js";
import { ListInput } from "./list_input.jsx";
import { setup } from "./page.js";
import { Badge, Button, Dialog, Field, Name, Note, Select, Step, show } from "./parts.jsx";
import { attempt, go } from "./state.js";
import { gameName, rich, t, timerWords } from "./words.js";

/** @import { Pupil } from "./types.js" */

export function Pupils() {
  const { pupils, isExample, lesson } = current().overview;
  const adding = (
    <Dialog title={t("pupils.add")}>
      <p>{t("pupils.new-list")}</p>
      <ListInput />
    </Dialog>
  );
  return (
    <Step
      title={t("pupils.title", { n: pupils.length })}
      lead={t("pupils.lead")}
      tools={
        isExample ? (
          <Button onClick={closeClass}>{t("pupils.own-class")}</Button>
        ) : (
          <Button onClick={() => show(adding)}>{t("pupils.add")}</Button>
        )
      }
      next={
        <Button kind="main" onClick={() => go(lesson ? "hand-out" : "lesson")}>
          {t(lesson ? "pupils.hand-out" : "lesson.choose")}
        </Button>
      }
    >
      <ul class="pupils">
        {pupils.map((pupil) => (
          <li key={pupil.id}>
            <Button kind="pupil" onClick={() => show(<OnePupil pupil={pupil} />)}>
              <Badge badge={pupil.badge} />
              <span>
                <Name of={pupil.name} />
                {pupil.timer !== "lesson" && <small>{timerWords(pupil.timer)}</small>}
              </span>
            </Button>
          </li>
        ))}
      </ul>
    </Step>
  );
}

/** @param {{ pupil: Pupil }} props */
function OnePupil({ pupil }) {
  const [name, setName] = useState(pupil.name);
  const [timer, setTimer] = useState(pupil.timer);
  const [levels, setLevels] = useState(/** @type {Record<string, string>} */ ({}));
  const steps = Array.from({ length: setup.trail }, (_, n) => [
    `${n + 1}`,
    t("pupil.level", { n: n + 1 }),
  ]);
  const changes = { pupil: pupil.id, name: name === pupil.name ? undefined : name, timer, levels };
  return (
    <Dialog
      title={
        <>
          <Badge badge={pupil.badge} /> <Name of={pupil.name} />
        </>
      }
      onSubmit={() => attempt("doing.saving", () => change("change", changes))}
    >
      {!pupil.canShow && <Note>{t("pupil.badge-only")}</Note>}
      <div class="pairs">
        <Field label={t("pupil.name")} value={name} onInput={setName} />
        <Select
          label={t("form.timer")}
          value={timer}
          options={[
            ["lesson", t("pupil.as-lesson")],
            ...setup.timers.map((one) => [one, timerWords(one)]),
          ]}
          onChange={setTimer}
        />
        {Object.entries(pupil.levels).map(([game, level]) => (
          <Select
            key={game}
            label={t("pupil.trail", {
              game: gameName(game, current().overview.lesson?.form.frost),
            })}
            value={levels[game] ?? level}
            options={steps}
            onChange={(chosen) => setLevels({ ...levels, [game]: chosen })}
          />
        ))}
      </div>
      <p>{t("pupil.follows")}</p>
      <div class="row">
        <Button kind="danger" onClick={() => show(<Forget pupil={pupil} />)}>
          {t("pupil.forget")}
        </Button>
        <button type="submit" class="main">
          {t("buttons.save")}
        </button>
      </div>
    </Dialog>
  );
}

/** @param {{ pupil?: Pupil }} props else the whole class */
export function Forget({ pupil }) {
  return (
    <Dialog
      title={pupil ? rich("forget.child", { name: <Name of={pupil.name} /> }) : t("forget.class")}
    >
      <p>{rich(pupil ? "forget.child-means" : "forget.class-means")}</p>
      <p>{t("forget.beyond")}</p>
      <div class="row">
        <Button onClick={() => show()}>{t("buttons.cancel")}</Button>
        <Button kind="danger" onClick={() => attempt("doing.erasing", () => forget(pupil?.id))}>
          {t("forget.agree")}
        </Button>
      </div>
    </Dialog>
  );
}
