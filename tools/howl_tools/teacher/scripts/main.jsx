// Puts the steps together.

import { render } from "preact";

import { knownClasses } from "./browser_store.js";
import { ClassMenu } from "./class_menu.jsx";
import { refresh, rehearse } from "./classes.js";
import { dropped } from "./files.js";
import { HandOut } from "./hand_out.jsx";
import { LessonStep } from "./lesson.jsx";
import { takeFiles } from "./list_input.jsx";
import { ListReview } from "./list_review.jsx";
import { Button, LanguageChoice, Name, Picture, ProblemNote, show } from "./parts.jsx";
import { Pupils } from "./pupils.jsx";
import { started } from "./python.js";
import { Report } from "./report.jsx";
import { Results } from "./results.jsx";
import { attempt, go, inWords, state, update, useChanges } from "./state.js";
import { Welcome } from "./welcome.jsx";
import { language, t } from "./words.js";

const STEPS = [
  { id: "class", picture: "players", View: Pupils },
  { id: "lesson", picture: "learn", View: LessonStep },
  { id: "hand-out", picture: "role", View: HandOut },
  { id: "results", picture: "yes", View: Results },
  { id: "report", picture: "summit", View: Report },
];

function Header() {
  const { name, isExample } = state.open?.overview ?? {};
  return (
    <header class="row">
      <Picture name="logo" />
      <nav aria-label={t("steps.all")}>
        {STEPS.map(({ id, picture }) => (
          <button
            type="button"
            key={id}
            disabled={!state.open}
            aria-current={id === state.step ? "step" : undefined}
            onClick={() => go(id)}
          >
            <Picture name={picture} />
            {t(`steps.${id}`)}
          </button>
        ))}
      </nav>
      <div>
        <LanguageChoice />
        {state.open && (
          <Button kind="class-menu" onClick={() => show(<ClassMenu />)}>
            <Name of={name || t(isExample ? "class.example" : "class.mine")} />
          </Button>
        )}
      </div>
    </header>
  );
}

function App() {
  useChanges();
  const { open, source, working } = state;
  const { View } = STEPS.find(({ id }) => id === state.step) ?? STEPS[0];
  const isStarting = !("ready" in document.body.dataset);
  return (
    <>
      {(open || source) && <Header />}
      {source ? (
        <ListReview source={source} />
      ) : open ? (
        <View key={open.home.key + language} />
      ) : (
        <Welcome />
      )}
      {state.dialog ?? <ProblemNote />}
      <div role="status" class="working">
        {working.length > 0 && <p>{t(isStarting ? "doing.starting" : working[0])}…</p>}
      </div>
    </>
  );
}

// A file may be dropped anywhere. Text is left to the box that it is dropped on.
for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
  addEventListener(type, (event) => {
    const transfer = event.dataTransfer;
    if (!transfer?.types.includes("Files")) return;
    event.preventDefault();
    document.body.classList.toggle("dropping", type === "dragover");
    if (type === "drop") attempt("doing.files", () => dropped(transfer).then(takeFiles));
  });
}
// Another tab or a command may have changed the class. If that fails, her next click says why.
addEventListener("focus", () => state.open && refresh().catch(() => {}));
addEventListener("beforeunload", (event) => state.visiting && event.preventDefault());

render(<App />, /** @type {Element} */ (document.getElementById("app")));
knownClasses().then((known) => update({ known }));
started.then(
  () => {
    document.body.dataset.ready = "";
    update({});
    return rehearse();
  },
  (error) => update({ problem: inWords(error) }),
);
