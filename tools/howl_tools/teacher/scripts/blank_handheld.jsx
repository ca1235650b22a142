// How Howl gets onto a handheld that has never had it: which one it is, and the file to drag.

import { useState } from "preact/hooks";
import { setup } from "./page.js";
import { Choice, Dialog, Note, Picture } from "./parts.jsx";
import { rich, t } from "./words.js";

/** @type {Record<string, { name: string, drive: string }>} */
const CHIPS = {
  rp2040: { name: "Pico", drive: "RPI-RP2" },
  rp2350: { name: "Pico 2", drive: "RP2350" },
};

/** @type {Record<string, string>} */
const FIRST_STEPS = {
  picosystem: "blank.hold-x",
  "rp2350-touch28": "blank.hold-boot",
};

export function BlankHandheld() {
  const [{ name: board, files }, setBoard] = useState(setup.boards[0]);
  const [wantedChip, setChip] = useState("rp2040");
  const chips = Object.keys(files);
  const chip = wantedChip in files ? wantedChip : chips[0];
  const file = files[chip];
  return (
    <Dialog title={t("blank.title")}>
      <fieldset class="boards">
        <legend>{t("blank.which")}</legend>
        {setup.boards.map(({ name, title }, n) => (
          <Choice
            key={name}
            group="board"
            on={name === board}
            onChoose={() => setBoard(setup.boards[n])}
          >
            <Picture name={`board-${name}` in setup.pictures ? `board-${name}` : "role"} />
            <small>{title.replace("Pico + ", "")}</small>
          </Choice>
        ))}
      </fieldset>
      {chips.length > 1 && (
        <fieldset class="chips">
          <legend>{t("blank.chip")}</legend>
          {chips.map((name) => (
            <Choice key={name} group="chip" on={name === chip} onChoose={() => setChip(name)}>
              <Picture name={`board-${name}`} /> {CHIPS[name].name}
            </Choice>
          ))}
        </fieldset>
      )}
      <Note picture="leave" kind="bad">
        {rich("blank.erases")}
      </Note>
      <ol class="how">
        <li>
          <div class="drawing">
            <Picture name="left" />
          </div>
          {t(FIRST_STEPS[board] ?? "blank.hold-bootsel")}
        </li>
        <li>
          <div class="drawing" aria-hidden="true">
            <span class="file">.uf2</span>
            <Picture name="next" />
            <span class="drive">{CHIPS[chip].drive}</span>
          </div>
          {rich("blank.drag", {
            file:
              location.protocol === "file:" ? (
                <b>{file}</b>
              ) : (
                <a href={file} download>
                  {file}
                </a>
              ),
          })}
        </li>
        <li>
          <div class="drawing">
            <Picture name="role" />
            <Picture name="mark" />
          </div>
          {t("blank.starts")}
        </li>
      </ol>
      <small>{rich("blank.stays")}</small>
    </Dialog>
  );
}
