// The class as a QR code and a link, for tablets and Chromebooks.

import { showCodes } from "howl_sim/web/scripts/camera.js";
import { BadCode, split } from "howl_sim/web/scripts/codes.js";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { current, run } from "./classes.js";
import { Problem, setup } from "./page.js";
import { Button, Dialog, Field, Picture, show } from "./parts.jsx";
import { attempt, update, working } from "./state.js";
import { rich, t } from "./words.js";

const LETTERS_A_CODE = 1000; // about 113 modules across, which a tablet reads from across a table
const MS_A_CODE = 600;
const KEPT = "howl-teacher/address";

/** An address that a tablet could open, or else nothing. @param {string} text */
function webAddress(text, base = /** @type {string | undefined} */ (undefined)) {
  try {
    const address = new URL(text, base);
    address.hash = "";
    return text && /^https?:$/.test(address.protocol) ? address.href : "";
  } catch {
    return "";
  }
}

const builtIn = webAddress(setup.address, location.href);
let address = builtIn;
try {
  address ||= webAddress(localStorage.getItem(KEPT) ?? "");
} catch {} // where storage is forbidden, she is asked at each visit

function AskAddress() {
  const [typed, setTyped] = useState(address);
  async function keep() {
    const text = typed.trim();
    const whole = webAddress(text.includes("://") ? text : `https://${text}`);
    if (!whole || /\s/.test(text) || text.length > 200) {
      throw new Problem(t("address.bad"));
    }
    address = whole.replace(/teacher\.html$/, "");
    try {
      localStorage.setItem(KEPT, address);
    } catch {}
    update({ dialog: undefined });
  }
  return (
    <Dialog title={t("address.title")} onSubmit={() => attempt("doing.saving", keep)}>
      <p>{t("address.why")}</p>
      <Field label={t("address.label")} value={typed} onInput={setTyped} />
      <div class="row">
        <button type="submit" class="main">
          {t("address.use")}
        </button>
      </div>
    </Dialog>
  );
}

/** @param {{ links: string[] }} props */
function Codes({ links }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  useLayoutEffect(
    () => (canvas.current ? showCodes(canvas.current, links, MS_A_CODE) : undefined),
    [links.join()],
  );
  return <canvas ref={canvas} class="code" role="img" aria-label={t("code.picture")} />;
}

async function codeParts() {
  const text = await run("class_code");
  try {
    return { whole: split("class", text)[0], parts: split("class", text, LETTERS_A_CODE) };
  } catch (error) {
    if (!(error instanceof BadCode)) throw error;
    throw new Problem(t("code.too-large"));
  }
}

export function ClassCode() {
  const { overview } = current();
  const [code, setCode] = useState(/** @type {{ whole: string, parts: string[] } | null} */ (null));
  const [copied, setCopied] = useState("");
  useLayoutEffect(() => {
    if (address) working("doing.code", async () => setCode(await codeParts()));
  }, [overview, address]);
  const link = code ? `${address}#${code.whole}` : "";
  const links = code?.parts.map((part) => `${address}#${part}`) ?? [];
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
    } catch {
      throw new Problem(t("code.not-copied"));
    }
    setCopied(link);
  }
  const enlarge = () =>
    show(
      <Dialog title={t("code.scan")}>
        <Codes links={links} />
      </Dialog>,
    );
  return (
    <section class="card class-code">
      {code ? <Codes links={links} /> : <Picture name="tablet" />}
      <div class="stack">
        <h2>{t("code.tablets")}</h2>
        {!address && (
          <>
            <p>{t("address.needed")}</p>
            <Button onClick={() => show(<AskAddress />)}>{t("address.give")}</Button>
          </>
        )}
        {code && (
          <>
            <p>
              {rich("code.how")} {links.length > 1 && t("code.several", { n: links.length })}
            </p>
            <Button onClick={enlarge}>{t("code.enlarge")}</Button>
            <Button onClick={() => attempt("doing.copying", copy)}>
              {copied === link ? t("code.copied") : t("code.copy")}
            </Button>
            <label class="field">
              <span>{t("code.no-names")}</span>
              <input
                readOnly
                aria-label={t("code.link")}
                value={link}
                onFocus={(event) => event.currentTarget.select()}
              />
            </label>
            {!builtIn && (
              <Button kind="link" onClick={() => show(<AskAddress />)}>
                {t("address.change")}
              </Button>
            )}
          </>
        )}
      </div>
    </section>
  );
}
