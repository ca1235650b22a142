// Where a class list comes in, as a file or pasted. Any file may be dropped or picked there.

import { useState } from "preact/hooks";
import { open } from "./classes.js";
import { readFile } from "./files.js";
import { Problem, setup } from "./page.js";
import { Button, FileButton } from "./parts.jsx";
import { restore, withHome } from "./restore.jsx";
import { classOfResults, takeResults } from "./results.jsx";
import { attempt, state, update } from "./state.js";
import { t } from "./words.js";

/** Goes by what the files are, wherever she is. @param {import("./files.js").Given[]} given */
export async function takeFiles(given) {
  if (!given.length) return;
  const [{ file }, another] = given;
  if (!another && file.name.endsWith(".sqlite")) return restore(file);
  if (state.open && !state.source && state.step !== "class") return takeResults(given);
  const id = await classOfResults(given);
  if (id && id === state.open?.overview.id) return takeResults(given);
  if (id) {
    const known = state.known.find((one) => one.id === id);
    const isForgotten = state.known.some(({ forgot }) => forgot?.includes(id));
    if (!known)
      throw new Problem(t(isForgotten ? "bad-results.forgotten" : "camera.unknown-class"));
    return withHome(known, (home) => open(home, "results").then(() => takeResults(given)));
  }
  if (another) throw new Problem(t("files.one-list"));
  const data = await readFile(file, setup.listBytes, "files.big-list");
  if (state.open?.overview.isExample) state.open = undefined;
  update({ source: { name: file.name, data }, step: "class", dialog: undefined });
}

/** @param {{ isMain?: boolean }} props */
export function ListInput({ isMain = true }) {
  const [text, setText] = useState("");
  return (
    <>
      <div class="drop">
        <FileButton
          kind={isMain ? "main" : "plain"}
          onFiles={([file]) => attempt("doing.files", () => takeFiles([{ file, inFolder: false }]))}
        >
          {t("list.choose")}
        </FileButton>
        <p>{t("list.drop")}</p>
      </div>
      <div class="paste">
        <label class="field">
          <span>{t("list.paste")}</span>
          <textarea
            rows={isMain ? 3 : 2}
            dir="auto"
            spellcheck={false}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        <Button
          kind={text.trim() ? "main" : "plain"}
          disabled={!text.trim()}
          onClick={() => update({ source: { text }, dialog: undefined, problem: "" })}
        >
          {t("list.use")}
        </Button>
      </div>
    </>
  );
}
