// The Report and print step.

import { useLayoutEffect, useState } from "preact/hooks";
import { current, run } from "./classes.js";
import { download, printPage } from "./files.js";
import { Button, Picture, Select, Step, Tick } from "./parts.jsx";
import { attempt, go, working } from "./state.js";

// Its links stay inside the frame, its answers fit a small screen, and charts are drawn when seen.
const FRAMED = `<head><base href="about:srcdoc">
<style>:root { font-size: clamp(13px, 3vh, 16px) !important; }
article, #class { content-visibility: auto; contain-intrinsic-size: auto 20rem; }</style>`;
const SIZES = [
  ["a4", "A4"],
  ["letter", "Letter"],
];

export function Report() {
  const { overview } = current();
  const [report, setReport] = useState("");
  const [size, setSize] = useState(/-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4");
  const [lowInk, setLowInk] = useState(false);
  useLayoutEffect(() => {
    working("Writing the report", async () => setReport(await run("report")));
  }, [overview]);
  /** @param {string} part */
  const print = (part) =>
    attempt("Laying it out", async () =>
      printPage(await run("paper", { part, size, low_ink: lowInk })),
    );
  const papers = [
    ["badges", "badge", "Badge cards"],
    ["guide", "learn", "Lesson guide"],
    ["wolf", "wolf-small", `${overview.gameNames.wolf} cut-outs`],
    ["wendigo", "wendigo-small", `${overview.gameNames.wendigo} cut-outs`],
  ];
  const file = `Howl report ${overview.name}`;
  return (
    <Step
      kind="report"
      title="The report"
      tools={
        report && (
          <>
            <Button onClick={() => attempt("Laying it out", () => printPage(report))}>
              Print the report
            </Button>
            <Button onClick={() => download(`${file}.html`, report)}>Save it</Button>
            <Button
              onClick={() =>
                attempt("Writing the spreadsheet", async () =>
                  download(`${file}.csv`, await run("spreadsheet")),
                )
              }
            >
              Spreadsheet
            </Button>
          </>
        )
      }
      next={
        <Button kind="main" onClick={() => go("lesson")}>
          Choose the next lesson
        </Button>
      }
    >
      <div class="beside">
        <div class="sheet">
          {report && <iframe title="The report" srcdoc={report.replace("<head>", FRAMED)} />}
        </div>
        <section class="card papers">
          <h2>To print</h2>
          {papers.map(([part, picture, words]) => (
            <Button key={part} kind="pupil" onClick={() => print(part)}>
              <Picture name={picture} /> {words}
            </Button>
          ))}
          <div class="row">
            <Select label="Paper" value={size} options={SIZES} onChange={setSize} />
            <Tick on={lowInk} onChange={setLowInk}>
              Low ink
            </Tick>
          </div>
          <small>Cut-outs: on card, at actual size, double-sided on the long edge.</small>
        </section>
      </div>
    </Step>
  );
}
