// The first screen: a class that she has, or a new one.

import { About } from "./about.jsx";
import { openExample, openFolder, openKnown } from "./classes.js";
import { FILE, hasFolders } from "./homes.js";
import { ListInput } from "./list_input.jsx";
import { setup } from "./page.js";
import { Button, Dialog, FileButton, LanguageChoice, Name, Picture, show } from "./parts.jsx";
import { restore } from "./restore.jsx";
import { attempt, state } from "./state.js";
import { language, moment, rich, t } from "./words.js";

export function Welcome() {
  const { known } = state;
  return (
    <main class="welcome" style={{ backgroundImage: `url("${setup.pictures.evening[0]}")` }}>
      <div class="hello">
        <h1>
          <img src={setup.pictures.logo[0]} alt="Howl" />
          {t("welcome.for")}
        </h1>
        <p>{t("welcome.what")}</p>
        <p class="promise">{t("welcome.promise")}</p>
        <LanguageChoice />
        {language !== "en" && <small>{t("language.note")}</small>}
        <div class="friends">
          <Picture name="wendigo" />
          <Picture name="wolf" />
        </div>
      </div>
      <div class="stack">
        {known.length > 0 && (
          <section class="card">
            <h2>{t("welcome.back")}</h2>
            <div class="row start">
              {known.map((one) => (
                <KnownClass key={one.key} known={one} />
              ))}
            </div>
          </section>
        )}
        <section class="card">
          <h2>{known.length ? t("welcome.another") : t("welcome.start")}</h2>
          <ListInput isMain={!known.length} />
        </section>
        <div class="row start">
          <Button onClick={() => attempt("doing.opening", openExample)}>
            {t("welcome.example")}
          </Button>
          <Button onClick={() => show(<OpenClass />)}>{t("welcome.saved")}</Button>
          <Button kind="link light" onClick={() => show(<About />)}>
            {t("welcome.about")}
          </Button>
        </div>
      </div>
    </main>
  );
}

/** Classes of one name are told apart by the rest. @param {{ known: import("./types.js").Known }} props */
function KnownClass({ known }) {
  const { key, name, children, folder } = known;
  const hasNamesake = state.known.some((other) => other !== known && other.name === name);
  const about = [
    children !== undefined && t("class.children", { n: children }),
    hasNamesake && (folder ? folder.name : t("welcome.in-browser")),
    hasNamesake && t("welcome.added", { when: moment(Number.parseInt(key, 10)) }),
  ];
  return (
    <Button kind="main" onClick={() => attempt("doing.opening", () => openKnown(known))}>
      {rich("welcome.open", { name: <Name of={name} /> })}{" "}
      <small>{about.filter(Boolean).join(" · ")}</small>
    </Button>
  );
}

function OpenClass() {
  return (
    <Dialog title={t("welcome.saved")}>
      <div class="row start">
        {hasFolders && (
          <Button kind="main" onClick={() => attempt("doing.opening", openFolder)}>
            {t("welcome.folder")}
          </Button>
        )}
        <FileButton onFiles={([file]) => attempt("doing.files", () => restore(file))}>
          {t("class.restore")}
        </FileButton>
      </div>
      <h3>{t("welcome.commands")}</h3>
      {hasFolders ? <p>{t("welcome.share")}</p> : <p>{t("welcome.copy", { file: FILE })}</p>}
      <dl>
        <dt>Windows</dt>
        <dd>%LOCALAPPDATA%\howl\class</dd>
        <dt>Mac</dt>
        <dd>~/Library/Application Support/howl/class</dd>
        <dt>Linux</dt>
        <dd>~/.local/share/howl/class</dd>
      </dl>
    </Dialog>
  );
}
