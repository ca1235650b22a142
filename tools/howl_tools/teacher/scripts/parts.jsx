// The pieces that every step is made of.

import { useLayoutEffect, useRef } from "preact/hooks";
import { backUp } from "./classes.js";
import { setup } from "./page.js";
import { attempt, state, update, useChanges } from "./state.js";
import { chooseLanguage, language, t } from "./words.js";

/** @import { ComponentChildren as Children } from "preact" */

/** @param {{ name: string, frame?: number }} props */
export function Picture({ name, frame = 0 }) {
  return <img class="picture" src={setup.pictures[name]?.[frame]} alt="" draggable={false} />;
}

/** What a user wrote, which may run from right to left. @param {{ of: string }} props */
export function Name({ of }) {
  return <bdi translate={false}>{of}</bdi>;
}

/** @param {{ badge: number }} props */
export function Badge({ badge }) {
  const lap = Math.floor(badge / setup.pictures.badge.length);
  const frame = badge % setup.pictures.badge.length;
  return (
    <span class="badge">
      <img src={setup.pictures.badge[frame]} alt={t(`badges.${frame}`)} draggable={false} />
      {lap > 0 && <b>{lap + 1}</b>}
    </span>
  );
}

/** @param {{ kind?: string, onClick: () => unknown, disabled?: boolean, children: Children }} props */
export function Button({ kind = "plain", onClick, disabled, children }) {
  // The second half of a double click would land on whatever the first has brought.
  const once = (/** @type {MouseEvent} */ event) => event.detail < 2 && onClick();
  return (
    <button type="button" class={kind} onClick={once} disabled={disabled}>
      {children}
    </button>
  );
}

/**
 * @param {{ kind?: string, takes?: "file" | "files" | "folder", onFiles: (files: File[]) => unknown,
 *   children: Children }} props
 */
export function FileButton({ kind = "plain", takes = "file", onFiles, children }) {
  function pick() {
    const input = Object.assign(document.createElement("input"), { type: "file" });
    input.multiple = takes === "files";
    input.webkitdirectory = takes === "folder";
    input.onchange = () => input.files?.length && onFiles([...input.files]);
    input.click();
  }
  return (
    <Button kind={kind} onClick={pick}>
      {children}
    </Button>
  );
}

/**
 * @param {{ label: string, value: string, options: (string | undefined)[][],
 *   onChange: (value: string) => unknown }} props each option is a value and its words
 */
export function Select({ label, value, options, onChange }) {
  return (
    <label class="field">
      <span>{label}</span>
      <select value={value} onChange={(event) => onChange(event.currentTarget.value)}>
        {options.map(([option, words]) => (
          <option key={option} value={option}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

/** @param {{ label: string, value: string, onInput: (value: string) => unknown }} props */
export function Field({ label, value, onInput }) {
  return (
    <label class="field">
      <span>{label}</span>
      <input
        value={value}
        autocomplete="off"
        spellcheck={false}
        dir="auto"
        onInput={(event) => onInput(event.currentTarget.value)}
      />
    </label>
  );
}

/** @param {{ on?: boolean, onChange: (on: boolean) => unknown, children: Children }} props */
export function Tick({ on = false, onChange, children }) {
  return (
    <label class="tick">
      <input type="checkbox" checked={on} onChange={(e) => onChange(e.currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

/**
 * One of a group of cards to choose from.
 * @param {{ group: string, on: boolean, onChoose: () => unknown, children: Children }} props
 */
export function Choice({ group, on, onChoose, children }) {
  return (
    <label class="choice">
      <input type="radio" name={group} checked={on} onChange={onChoose} />
      {children}
    </label>
  );
}

/** @param {{ picture?: string, kind?: string, children: Children }} props */
export function Note({ picture, kind = "", children }) {
  return (
    <div class={`note ${kind}`}>
      {picture && <Picture name={picture} />}
      <div>{children}</div>
    </div>
  );
}

export function ProblemNote() {
  useChanges(); // an open dialog is not drawn again with the rest
  return (
    <div role="alert" class="problem">
      {state.problem && (
        <div class="note bad">
          <Picture name="oops" />
          <p>{state.problem}</p>
          <Button onClick={() => update({ problem: "" })}>{t("buttons.ok")}</Button>
        </div>
      )}
    </div>
  );
}

/** @param {import("preact").VNode} [dialog] else the one on show closes */
export const show = (dialog) => update({ dialog, problem: "" });

/** @param {{ title: Children, onSubmit?: () => unknown, children: Children }} props */
export function Dialog({ title, onSubmit, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useLayoutEffect(() => {
    const [element, opener] = [dialog.current, document.activeElement];
    element?.showModal();
    element?.querySelector("textarea, input:not([type])")?.closest("label")?.focus();
    return () => {
      element?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby="dialog-title" onCancel={() => show()}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          onSubmit?.();
        }}
      >
        <div class="row">
          <h2 id="dialog-title">{title}</h2>
          <Button kind="link" onClick={() => show()}>
            {t("buttons.close")}
          </Button>
        </div>
        <ProblemNote />
        {children}
      </form>
    </dialog>
  );
}

/**
 * A step's heading, body and buttons.
 * @param {{ title: Children, lead?: Children, tools?: Children, next?: Children, kind?: string,
 *   children: Children }} props
 */
export function Step({ title, lead, tools, next, kind = "", children }) {
  const heading = useRef(/** @type {HTMLHeadingElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <main class="step">
      <div class={`body ${kind}`}>
        <div class="row heading">
          <div>
            <h1 ref={heading} tabIndex={-1}>
              {title}
            </h1>
            {lead && <p>{lead}</p>}
          </div>
          <div class="row">{tools}</div>
        </div>
        {children}
      </div>
      <div class="row foot">
        <Keeping />
        <div class="row">{next}</div>
      </div>
    </main>
  );
}

export function LanguageChoice() {
  /** What Python has said is in the old language. @param {string} code */
  function choose(code) {
    chooseLanguage(code);
    update({ problem: "", taken: undefined, visits: [] });
  }
  return (
    <select
      class="language"
      aria-label={t("language.label")}
      value={language}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {Object.entries(setup.words).map(([code, words]) => (
        <option key={code} value={code} lang={code}>
          {`${words["language.name"]}`}
        </option>
      ))}
    </select>
  );
}

// Chromium gives all pages that are opened from files one storage between them.
export const isStorageShared = location.protocol === "file:";

function Keeping() {
  const home = state.open?.home;
  if (state.source) return <p>{t("keeping.nothing")}</p>;
  if (home?.kind === "example") return <p>{t("keeping.example")}</p>;
  if (home?.folder) return <p>{t("keeping.folder", { folder: home.folder.name })}</p>;
  return (
    <p>
      {t(isStorageShared ? "keeping.shared-browser" : "keeping.browser")}{" "}
      <Button kind="link" onClick={() => attempt("doing.saving", backUp)}>
        {t("class.back-up")}
      </Button>
    </p>
  );
}
