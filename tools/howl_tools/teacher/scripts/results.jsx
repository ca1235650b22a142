// The Results step.

import { useLayoutEffect, useState } from "preact/hooks";
import { Camera } from "./camera.jsx";
import { current, refresh, run } from "./classes.js";
import { currentName } from "./drafts.js";
import { readFile } from "./files.js";
import { Badge, Button, FileButton, Name, Note, Step } from "./parts.jsx";
import { callPython } from "./python.js";
import { attempt, go, inWords, state, update, working } from "./state.js";
import { Ways } from "./ways.jsx";
import { t, told } from "./words.js";

/** @import { Given } from "./files.js" */
/** @import { Taken } from "./types.js" */

const ZIP_BYTES = 200e6;
const RESULTS_BYTES = 50e6;
const NAMED_PROBLEMS = 8;

/** @param {Given[]} given */
async function readAll(given) {
  const files = [];
  const unread = [];
  for (const { file, inFolder } of given) {
    const isZip = /\.zip$/i.test(file.name);
    try {
      // A folder may be full of videos. Results are text, and start with a few plain words.
      const start = await file
        .slice(0, 40)
        .text()
        .catch(() => "");
      if (inFolder && !isZip && !/howl/i.test(file.name + start.replaceAll("\0", ""))) continue;
      const data = await readFile(file, isZip ? ZIP_BYTES : RESULTS_BYTES, "files.big-results");
      files.push({ name: file.name, data, inFolder });
    } catch (error) {
      unread.push({ name: file.name, why: inWords(error) });
    }
  }
  return { files, unread };
}

/** The id of the class whose results these are, if they are results. @param {Given[]} given */
export async function classOfResults(given) {
  const { files } = await readAll(given.map(({ file }) => ({ file, inFolder: true })));
  if (!files.length) return undefined;
  // To a new class, any results are another's.
  const { problems } = /** @type {Taken} */ ((await callPython("take_files", { files })).value);
  return problems.find(({ otherClass }) => otherClass)?.otherClass;
}

/** @param {Given[]} given */
export async function takeResults(given) {
  const { files, unread } = await readAll(given);
  /** @type {Taken} */
  const taken = await run("take_files", { files });
  await refresh();
  if (state.step !== "results") go("results");
  update({ taken: { ...taken, problems: [...unread, ...taken.problems] } });
}

export function Results() {
  const { overview } = current();
  const [absent, setAbsent] = useState(
    /** @type {Record<string, string> | undefined} */ (undefined),
  );
  useLayoutEffect(() => {
    working("doing.counting", async () => setAbsent(await run("not_played")));
  }, [overview]);
  /** @param {boolean} inFolder */
  const take = (inFolder) => (/** @type {File[]} */ files) =>
    attempt("doing.files", () => takeResults(files.map((file) => ({ file, inFolder }))));
  return (
    <Step
      title={t("results.title")}
      lead={t("results.lead", { lesson: currentName() })}
      next={
        <Button kind="main" onClick={() => go("report")}>
          {t("results.next")}
        </Button>
      }
    >
      <Ways first={<Camera />} below={absent && <Missing instead={absent} />}>
        <section class="card">
          <h2>{t("results.files")}</h2>
          <div class="drop">
            <div class="row">
              <FileButton takes="files" onFiles={take(false)}>
                {t("results.choose-files")}
              </FileButton>
              <FileButton takes="folder" onFiles={take(true)}>
                {t("results.choose-folder")}
              </FileButton>
            </div>
            <p>{t("results.drop")}</p>
          </div>
          <div role="status" class="stack">
            {state.taken && <TakenNotes taken={state.taken} />}
          </div>
        </section>
      </Ways>
    </Step>
  );
}

/** @param {{ instead: Record<string, string> }} props by id, what else has come from her */
function Missing({ instead }) {
  const { pupils } = current().overview;
  const missing = pupils.filter(({ id }) => id in instead);
  return (
    <section class="card missing">
      <h2>
        {missing.length
          ? t("results.missing", { n: missing.length, total: pupils.length })
          : t("results.everyone")}
      </h2>
      <ul>
        {missing.map(({ id, name, badge }) => (
          <li key={id}>
            <Badge badge={badge} /> <Name of={name} /> <small>{instead[id]}</small>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** @param {{ taken: Taken }} props */
function TakenNotes({ taken: { files, tally, problems } }) {
  return (
    <>
      {files > 0 && (
        <Note picture="mark" kind="good">
          <b>{t("results.read", { n: files })}</b> {told(tally)}
        </Note>
      )}
      {!files && !problems.length && <Note picture="clues">{t("results.none")}</Note>}
      {problems.length > 0 && (
        <Note picture="oops" kind="bad">
          {problems.slice(0, NAMED_PROBLEMS).map(({ name, why }) => (
            <p key={name}>
              <b>{name}</b>: {why}
            </p>
          ))}
          {problems.length > NAMED_PROBLEMS && (
            <p>{t("results.more", { n: problems.length - NAMED_PROBLEMS })}</p>
          )}
        </Note>
      )}
    </>
  );
}
