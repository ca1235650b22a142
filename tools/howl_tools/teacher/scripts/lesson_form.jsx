// What she can choose in a lesson: its game, if it is her own, and its settings.

import { draft, startFreePlay } from "./drafts.js";
import { setup } from "./page.js";
import { Button, Choice, Field, Picture, Select, Tick } from "./parts.jsx";
import { update } from "./state.js";
import { capital, gameName, modeWords, t, timerWords } from "./words.js";

/** @import { LessonForm, Switch } from "./types.js" */

/** @type {Switch[]} */
const RARE_SWITCHES = ["guided", "sameDeal", "calm", "left", "frost"];

/** @param {Partial<LessonForm>} changes */
function set(changes) {
  const { form, week } = draft();
  const game = changes.game && changes.game !== form.game && setup.games[changes.game];
  const fresh = game && { mode: game.modes[0].id, level: game.level, role: game.roles[0] };
  update({ draft: { week, form: { ...form, ...fresh, ...changes } } });
}

export function OwnLesson() {
  const { form } = draft();
  return (
    <>
      <fieldset class="games">
        <legend class="unseen">{t("form.game")}</legend>
        {setup.gameOrder.map((id) => (
          <Choice key={id} group="game" on={form.game === id} onChoose={() => set({ game: id })}>
            <Picture name={setup.games[id].picture[0]} frame={setup.games[id].picture[1]} />
            <span>
              <b>{gameName(id, form.frost)}</b>
              <small>{t(`games.${id}.blurb`)}</small>
            </span>
          </Choice>
        ))}
      </fieldset>
      <fieldset class="modes">
        <legend class="unseen">{t("form.mode")}</legend>
        {setup.games[form.game].modes.map(({ id: mode, picture }) => (
          <Choice key={mode} group="mode" on={form.mode === mode} onChoose={() => set({ mode })}>
            <Picture name={picture[0]} frame={picture[1]} />
            <span>
              <b>{modeWords(form.game, mode)[0]}</b>
              <small>{modeWords(form.game, mode)[1]}</small>
            </span>
          </Choice>
        ))}
      </fieldset>
    </>
  );
}

/** @param {{ name: Switch }} props */
function SwitchTick({ name }) {
  return (
    <Tick on={draft().form[name]} onChange={(on) => set({ [name]: on })}>
      {t(`switches.${name}`)}
    </Tick>
  );
}

export function Settings() {
  const { form } = draft();
  const { levels, isTimed } = setup.games[form.game];
  return (
    <div class="card settings">
      <div class="row start">
        {levels > 0 && form.mode !== "trail" && (
          <Select
            label={t("form.level")}
            value={form.level}
            options={Array.from({ length: levels }, (_, n) => [
              `${n + 1}`,
              capital(t(`games.${form.game}.levels.${n}`)),
            ])}
            onChange={(level) => set({ level })}
          />
        )}
        {isTimed && (
          <Select
            label={t("form.timer")}
            value={form.timer}
            options={setup.timers.map((timer) => [timer, timerWords(timer)])}
            onChange={(timer) => set({ timer })}
          />
        )}
        <SwitchTick name="lock" />
        <SwitchTick name="sound" />
      </div>
      <details>
        <summary>{t("form.more")}</summary>
        <MoreSettings />
        <Button kind="link" onClick={startFreePlay}>
          {t("form.no-lesson")}
        </Button>
      </details>
    </div>
  );
}

function MoreSettings() {
  const { form, week } = draft();
  const { roles } = setup.games[form.game];
  return (
    <div class="pairs">
      <div class="stack">
        {RARE_SWITCHES.map((name) => (
          <SwitchTick key={name} name={name} />
        ))}
      </div>
      <div class="stack">
        <Select
          label={t("form.language")}
          value={form.language}
          options={Object.entries(setup.languages).map(([code, { name, isOnHandhelds }]) => [
            code,
            isOnHandhelds ? name : t("form.not-on-handhelds", { language: name }),
          ])}
          onChange={(language) => set({ language })}
        />
        {roles.length > 1 && (
          <Select
            label={t("form.role")}
            value={form.role}
            options={roles.map((role) => [role, capital(t(`roles.${role}`))])}
            onChange={(role) => set({ role })}
          />
        )}
        <Select
          label={t("form.light")}
          value={form.light}
          options={setup.lights.map((light) => [light, capital(t(`lights.${light}`))])}
          onChange={(light) => set({ light })}
        />
        {!week && (
          <Field label={t("form.code")} value={form.code} onInput={(code) => set({ code })} />
        )}
      </div>
    </div>
  );
}
