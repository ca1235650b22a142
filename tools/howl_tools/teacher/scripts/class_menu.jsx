// The class as a whole: its name, where it is kept, and the way to another.

import { useState } from "preact/hooks";
import { backUp, change, closeClass, current, moveToFolder, unlist } from "./classes.js";
import { hasFolders } from "./homes.js";
import { Button, Dialog, Field, FileButton, isStorageShared, Note, show } from "./parts.jsx";
import { Forget } from "./pupils.jsx";
import { restore } from "./restore.jsx";
import { attempt } from "./state.js";
import { rich, t } from "./words.js";

export function ClassMenu() {
  const { home, overview } = current();
  const [name, setName] = useState(overview.name);
  const remove = () => attempt("doing.saving", () => unlist(home.key).then(closeClass));
  return (
    <Dialog
      title={t("class.this")}
      onSubmit={() => attempt("doing.saving", () => change("name_class", { name }))}
    >
      <div class="paste">
        <Field label={t("class.name")} value={name} onInput={setName} />
        <button type="submit" class="plain" disabled={name === overview.name}>
          {t("class.rename")}
        </button>
      </div>
      {home.folder && (
        <Note picture="home">{t("keeping.folder", { folder: home.folder.name })}</Note>
      )}
      {home.kind === "browser" && (
        <Note picture="damaged" kind="ask">
          <p>{t("keeping.browser-only")}</p>
          {isStorageShared && <p>{rich("keeping.shared")}</p>}
        </Note>
      )}
      {home.kind !== "example" && (
        <div class="row start">
          <Button onClick={() => attempt("doing.saving", backUp)}>{t("class.back-up")}</Button>
          <FileButton onFiles={([file]) => attempt("doing.files", () => restore(file))}>
            {t("class.restore")}
          </FileButton>
          {hasFolders && !home.folder && (
            <Button onClick={() => attempt("doing.saving", moveToFolder)}>{t("class.move")}</Button>
          )}
        </div>
      )}
      <div class="row">
        <div class="row start">
          {home.kind !== "example" && overview.pupils.length > 0 && (
            <Button kind="danger" onClick={() => show(<Forget />)}>
              {t("class.forget")}
            </Button>
          )}
          {(home.folder || (home.kind === "browser" && !overview.pupils.length)) && (
            <Button kind="link" onClick={remove}>
              {t("class.unlist")}
            </Button>
          )}
        </div>
        <Button kind="main" onClick={closeClass}>
          {t("class.another")}
        </Button>
      </div>
    </Dialog>
  );
}
