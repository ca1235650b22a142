// What Howl read from a class list, to check and correct before anything is stored.

import { useLayoutEffect, useState } from "preact/hooks";
import { change, run, start } from "./classes.js";
import { hasFolders, pickFolder } from "./homes.js";
import {
  Badge,
  Button,
  Choice,
  Dialog,
  Field,
  isStorageShared,
  Name,
  Note,
  Select,
  Step,
  show,
  Tick,
} from "./parts.jsx";
import { callPython } from "./python.js";
import { attempt, go, state, update, working } from "./state.js";
import { language, listed, rich, t } from "./words.js";

/** @import { Line, Review, Source, Corrections, WayOut } from "./types.js" */
/** @typedef {{ review: Review, corrections: Corrections, correct: (more: Corrections) => void }} Props */

const DOUBTS_AT_ONCE = 6; // more come up as she settles these

function freeName() {
  let name = t("class.mine");
  for (let n = 2; state.known.some((known) => known.name === name); n++)
    name = `${t("class.mine")} ${n}`;
  return name;
}

/** @param {{ source: Source }} props */
export function ListReview({ source }) {
  const [review, setReview] = useState(/** @type {Review | undefined} */ (undefined));
  const [corrections, setCorrections] = useState(/** @type {Corrections} */ ({}));
  const [name, setName] = useState(freeName);

  /** @param {Corrections} corrections */
  async function read(corrections) {
    const options = { source, corrections };
    const found = state.open
      ? await run("review", options)
      : (await callPython("review", options)).value;
    if (state.source !== source) return;
    setReview(found);
    update({ dialog: undefined, problem: "" });
  }
  useLayoutEffect(() => {
    setReview(undefined);
    setCorrections({});
    working("doing.list", () =>
      read({}).catch((error) => {
        update({ source: undefined });
        throw error;
      }),
    );
  }, [source]);
  useLayoutEffect(
    () => void (review && working("doing.list", () => read(corrections))),
    [language],
  );
  if (!review) return <Step title={t("review.reading")}>{null}</Step>;

  /** @param {Corrections} more */
  function correct(more) {
    setCorrections({ ...corrections, ...more });
    working("doing.list", () =>
      read({ ...corrections, ...more }).catch((error) => {
        setCorrections(corrections);
        throw error;
      }),
    );
  }
  const props = { review, corrections, correct };
  const cancel = <Button onClick={() => go("class")}>{t("buttons.cancel")}</Button>;
  if (review.problem) {
    return (
      <Step key="unsure" title={t("review.where")} lead={review.problem} next={cancel}>
        <Columns {...props} />
      </Step>
    );
  }

  /** @param {boolean} inFolder */
  async function save(inFolder) {
    if (state.open) return change("enrol", { source, corrections }).then(() => go("class"));
    const folder = inFolder ? await pickFolder() : undefined;
    if (inFolder && !folder) return;
    const { stored } = await callPython("enrol", { source, corrections, name });
    await start(stored, name, folder, "lesson");
  }
  const pupils = review.lines.filter((line) => !line.why);
  const isUnsettled =
    state.working.length > 0 ||
    !pupils.length ||
    review.doubts.some((doubt) => doubt.mustAsk) ||
    review.questions.some(({ key }) => corrections.answers?.[key] === undefined);
  const saver = (/** @type {string} */ words, kind = "main", inFolder = false) => (
    <Button
      kind={kind}
      disabled={isUnsettled}
      onClick={() => attempt("doing.saving", () => save(inFolder))}
    >
      {words}
    </Button>
  );
  const added = pupils.filter((line) => line.isNew).length;
  return (
    <Step
      key="read"
      title={t("review.found", { n: pupils.length })}
      lead={t("review.lead")}
      tools={!state.open && <Field label={t("class.name")} value={name} onInput={setName} />}
      next={
        <>
          {cancel}
          {state.open && saver(added ? t("review.add", { n: added }) : t("buttons.save"))}
          {!state.open && saver(t("review.in-browser"), hasFolders ? "plain" : "main")}
          {!state.open && hasFolders && saver(t("review.in-folder"), "main", true)}
        </>
      }
    >
      <Doubts {...props} />
      <div class="beside review">
        <ul class="pupils">
          {pupils.map((line) => (
            <li key={line.index}>
              <Button kind="pupil" onClick={() => show(<FixName line={line} {...props} />)}>
                <Badge badge={line.badge} />
                <span>
                  <Name of={line.name} />
                  {line.evidence && <small translate={false}>{line.evidence}</small>}
                  {state.open && line.isNew && <small>{t("review.new")}</small>}
                  {!line.canShow && <small>{t("review.badge-only")}</small>}
                </span>
              </Button>
            </li>
          ))}
        </ul>
        <div class="stack">
          <LeftOut {...props} />
          <details class="card">
            <summary>{t("review.wrong")}</summary>
            <Columns {...props} />
          </details>
          {!state.open && isStorageShared && (
            <p class="note ask aside">
              <span>{rich("keeping.shared")}</span>
            </p>
          )}
        </div>
      </div>
    </Step>
  );
}

/** @param {Props} props */
function Doubts({ review, corrections, correct }) {
  const asked = review.doubts
    .filter((doubt) => doubt.mustAsk || doubt.answers.length)
    .sort((one, two) => Number(two.mustAsk) - Number(one.mustAsk));
  /** @param {WayOut} way */
  const take = (way) =>
    correct({
      leaveOut: [...(corrections.leaveOut ?? []), ...way.leave_out],
      surnameFirst: way.surname_first ?? corrections.surnameFirst,
      encoding: way.encoding ?? corrections.encoding,
    });
  const pairs = (/** @type {string[][]} */ all) => all.map((pair) => pair.join(" → ")).join(", ");
  const notes = [
    ...review.doubts.filter((doubt) => !asked.includes(doubt)).map((doubt) => doubt.message),
    review.renamed.length && t("review.renamed", { names: pairs(review.renamed) }),
    review.absent.length && t("review.absent", { names: listed(review.absent) }),
    review.strays.length && t("review.strays", { names: listed(review.strays) }),
  ].filter(Boolean);
  return (
    <>
      {asked.slice(0, DOUBTS_AT_ONCE).map(({ key, message, mustAsk, answers }) => (
        <fieldset key={key} class={`note chips doubt ${mustAsk ? "ask" : ""}`}>
          <legend>{message}</legend>
          {answers.map((way) => (
            <Button key={way.words} onClick={() => take(way)}>
              {way.words}
            </Button>
          ))}
          <Button onClick={() => correct({ kept: [...(corrections.kept ?? []), key] })}>
            {t("review.keep")}
          </Button>
        </fieldset>
      ))}
      {review.questions.map(({ key, full, name, badge }) => (
        <fieldset key={key} class="note ask chips">
          <Badge badge={badge} />
          <legend>
            {rich("review.same", { full: <Name of={full} />, name: <Name of={name} /> })}
          </legend>
          {[true, false].map((same) => (
            <Choice
              key={same}
              group={key}
              on={corrections.answers?.[key] === same}
              onChoose={() => correct({ answers: { ...corrections.answers, [key]: same } })}
            >
              {same ? t("review.same-child") : t("review.new-child")}
            </Choice>
          ))}
        </fieldset>
      ))}
      {review.mended.length > 0 && (
        <Note picture="clues">
          <Tick on={corrections.mend ?? true} onChange={(mend) => correct({ mend })}>
            {t("review.mend", { names: pairs(review.mended) })}
          </Tick>
        </Note>
      )}
      {notes.length > 0 && (
        <Note picture="clues">
          {notes.slice(0, 12).map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Note>
      )}
    </>
  );
}

/** @param {Props} props */
function LeftOut({ review, corrections, correct }) {
  const lines = review.lines.filter((line) => line.why);
  if (!lines.length) return null;
  return (
    <section class="card left-out">
      <h2>{t("review.left-out")}</h2>
      <ul>
        {lines.map(({ index, text, why, evidence }) => (
          <li key={index} class="row">
            <span>
              <Name of={text} />
              <small>{evidence ? `${why} (${evidence})` : why}</small>
            </span>
            <Button
              kind="link"
              onClick={() => correct({ edits: [...(corrections.edits ?? []), { index }] })}
            >
              {t("review.put-back")}
              <span class="unseen"> {text}</span>
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** @param {Props} props */
function Columns({ review, corrections, correct }) {
  /** Her corrections were to lines of the old reading. @param {Corrections} more */
  const reread = (more) => correct({ edits: [], answers: {}, leaveOut: [], kept: [], ...more });
  const [first = "", last = ""] = corrections.columns ?? review.used ?? [];
  const columns = review.columns.map(({ number, heading, examples }) => [
    number,
    `${heading || t("review.column", { number })} (${examples.join(", ")})`,
  ]);
  /** @param {string[]} chosen */
  const use = (...chosen) => reread({ columns: chosen.filter(Boolean), everyCell: false });
  return (
    <div class="stack columns">
      {review.sheets.length > 1 && (
        <Select
          label={t("review.sheet")}
          value={review.sheet ?? corrections.sheet ?? ""}
          options={[["", t("review.choose")], ...review.sheets.map((sheet) => [sheet, sheet])]}
          onChange={(sheet) => sheet && reread({ sheet, columns: undefined })}
        />
      )}
      {columns.length > 0 && (
        <>
          <Select
            label={t("review.first-names")}
            value={first}
            options={[["", t("review.choose")], ...columns]}
            onChange={(column) => column && use(column, column === last ? "" : last)}
          />
          <Select
            label={t("review.surnames")}
            value={last}
            options={[["", t("review.no-column")], ...columns.filter(([n]) => n !== first)]}
            onChange={(column) => use(first, column)}
          />
          <Tick on={corrections.surnameFirst} onChange={(surnameFirst) => reread({ surnameFirst })}>
            {t("doubts.surname-first")}
          </Tick>
          <Tick
            on={corrections.everyCell}
            onChange={(on) => reread({ everyCell: on, columns: undefined })}
          >
            {t("review.every-cell")}
          </Tick>
        </>
      )}
    </div>
  );
}

/** @param {Props & { line: Line }} props */
function FixName({ line: { index, full, text }, corrections, correct }) {
  const [name, setName] = useState(full);
  /** @param {object} edit */
  const edit = (edit) => correct({ edits: [...(corrections.edits ?? []), { index, ...edit }] });
  return (
    <Dialog title={<Name of={text} />} onSubmit={() => (name === full ? show() : edit({ name }))}>
      <Field label={t("review.full-name")} value={name} onInput={setName} />
      <div class="row">
        <Button onClick={() => edit({ without: true })}>{t("doubts.leave-child")}</Button>
        <button type="submit" class="main">
          {t("review.use-name")}
        </button>
      </div>
    </Dialog>
  );
}
