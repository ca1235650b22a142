// The Hand out step.

import { useState } from "preact/hooks";
import { current, run } from "./classes.js";
import { download, openTab } from "./files.js";
import { Handhelds } from "./handhelds.jsx";
import { lessonName } from "./lesson.jsx";
import { children } from "./page.js";
import { Button, Picture, Step } from "./parts.jsx";
import { attempt, go } from "./state.js";

export function HandOut() {
  const { name, lesson, pupils } = current().overview;
  const [saved, setSaved] = useState("");
  /** @param {boolean} names */
  const save = (names) =>
    attempt("Making the page", async () => {
      const file = names ? `Howl ${name}.html` : "howl-class.html";
      download(file, await run("class_page", { names }));
      setSaved(names ? "named" : "nameless");
    });
  const whiteboard = () =>
    attempt("Opening the game", async () => openTab(await run("trial_page"), "#whiteboard"));
  return (
    <Step
      title="Hand it out"
      lead={`${lesson ? lessonName(lesson.form) : "Free play"}, for ${children(pupils.length)}. Use whatever you have.`}
      next={
        <Button kind="main" onClick={() => go("results")}>
          After they play: results
        </Button>
      }
    >
      <div class="halves">
        <Handhelds />
        <div class="stack ways">
          <section class="card">
            <Picture name="laptop" />
            <div>
              <h2>Chromebooks and laptops</h2>
              <p role="status">
                {saved === "named"
                  ? "It is in your Downloads. Share it as you would a worksheet, within the school."
                  : "One file, which plays offline. It holds the names, so keep it in the school."}
              </p>
            </div>
            <Button onClick={() => save(true)}>Save the class’s page</Button>
          </section>
          <section class="card">
            <Picture name="tablet" />
            <div>
              <h2>Tablets</h2>
              <p role="status">
                {saved === "nameless"
                  ? "It is in your Downloads. Put it on a website, and give them the link."
                  : "They need it on a website, so it has badges only."}
              </p>
            </div>
            <Button onClick={() => save(false)}>Save it without names</Button>
          </section>
          <section class="card">
            <Picture name="whiteboard" />
            <div>
              <h2>The whiteboard</h2>
              <p>Play all together. It makes no results.</p>
            </div>
            <Button onClick={whiteboard}>Open the game</Button>
          </section>
        </div>
      </div>
    </Step>
  );
}
