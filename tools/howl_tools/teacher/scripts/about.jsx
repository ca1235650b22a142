// What Howl is, and its licences.

import { setup } from "./page.js";
import { Dialog } from "./parts.jsx";
import { rich, t } from "./words.js";

const ORIGINALS = ["The Legend of the Wendigo", "Where’s Mr. Wolf?"];

export function About() {
  return (
    <Dialog title={t("about.title", { version: setup.version })}>
      <p>{t("about.privacy")}</p>
      <p>
        {rich("about.unofficial", {
          wendigo: <cite lang="en">{ORIGINALS[0]}</cite>,
          wolf: <cite lang="en">{ORIGINALS[1]}</cite>,
        })}
      </p>
      <p>{t("about.untried")}</p>
      <p>{t("language.note")}</p>
      <details>
        <summary>{t("about.licences")}</summary>
        {Object.entries(setup.licences).map(([title, text]) => (
          <section lang="en" key={title}>
            <h3>{title}</h3>
            <pre>{text}</pre>
          </section>
        ))}
      </details>
    </Dialog>
  );
}
