// Restoring a backup, and the way into a class that a dropped file belongs to.

import { homeOf, open, run, start, unlist } from "./classes.js";
import { readFile } from "./files.js";
import { CLASS_BYTES } from "./homes.js";
import { Problem } from "./page.js";
import { Button, Dialog, Name, show } from "./parts.jsx";
import { callPython } from "./python.js";
import { attempt, state } from "./state.js";
import { listed, rich, t } from "./words.js";

/** @import { Bytes, Differences, Home, Known, Overview } from "./types.js" */

const NAMED = 12;

/**
 * A browser asks about a folder only straight after a click, and choosing a file is none.
 * @param {Known} known
 * @param {(home: Home) => Promise<unknown>} use
 */
export async function withHome(known, use) {
  const { folder, name } = known;
  const goOn = async () => use(await homeOf(known));
  if (!folder || (await folder.queryPermission({ mode: "readwrite" })) === "granted") return goOn();
  show(
    <Dialog title={rich("restore.belongs", { name: <Name of={name} /> })}>
      <p>{t("restore.needs-folder", { folder: folder.name })}</p>
      <div class="row">
        <Button kind="main" onClick={() => attempt("doing.opening", goOn)}>
          {t("restore.go-on")}
        </Button>
      </div>
    </Dialog>,
  );
}

/** @param {File} file a backup, or the commands' own class.sqlite */
export async function restore(file) {
  const given = await readFile(file, CLASS_BYTES, "files.big-class");
  const { value, stored } = await callPython("check", {}, { stored: given });
  const { id, name } = /** @type {Overview} */ (value);
  // Two copies of one class would each collect some of its results.
  const twin =
    state.known.find((known) => known.id === id) ??
    state.known.find((known) => known.forgot?.includes(id) && !known.children);
  if (!twin) return start(stored, name, undefined);
  await withHome(twin, async (home) => {
    const last = await home.read().catch(() => undefined);
    if (twin.folder && !last) return start(stored, name, undefined).then(() => unlist(twin.key));
    if (!last) return replace(home, last, stored);
    const changes = await run("differences", { backup: stored }, home).catch(() => undefined);
    show(<Replace name={twin.name} changes={changes} agree={() => replace(home, last, stored)} />);
  });
}

/** @param {Home} home @param {Bytes | undefined} last @param {Bytes} backup */
async function replace(home, last, backup) {
  if (!(await home.swap(last, backup))) throw new Problem(t("restore.changed"));
  await open(home);
}

/** @param {Differences} changes */
function inSentences({ leaving, returning, lost, gained, isOtherLesson }) {
  /** @param {string} code @param {string[]} all */
  function named(code, all) {
    const more = all.length > NAMED ? [t("restore.more", { n: all.length - NAMED })] : [];
    return (
      all.length && rich(code, { n: all.length, names: listed([...all.slice(0, NAMED), ...more]) })
    );
  }
  return [
    named("restore.leaving", leaving),
    lost && rich("restore.lost", { n: lost }),
    named("restore.returning", returning),
    gained && rich("restore.gained", { n: gained }),
    isOtherLesson && t("restore.other-lesson"),
  ].filter(Boolean);
}

/**
 * @param {{ name: string, changes?: Differences, agree: () => Promise<unknown> }} props
 *   no `changes` if the class here cannot be read
 */
function Replace({ name, changes, agree }) {
  const said = changes ? inSentences(changes) : [t("restore.unreadable")];
  return (
    <Dialog title={rich("restore.replace", { name: <Name of={name} /> })}>
      <ul class="changes">
        {said.map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
        {!said.length && <li>{t("restore.alike")}</li>}
        <li>{t("restore.settings")}</li>
      </ul>
      <div class="row">
        <Button onClick={() => show()}>{t("buttons.cancel")}</Button>
        <Button kind="danger" onClick={() => attempt("doing.saving", agree)}>
          {t("restore.agree")}
        </Button>
      </div>
    </Dialog>
  );
}
