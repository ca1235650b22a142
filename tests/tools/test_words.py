"""Each language has all of the teacher's words, all are used, and none is left in the code."""

import re
import subprocess
from datetime import date
from pathlib import Path

import pytest
from babel import Locale

import howl_tools
from howl.rules import deals
from howl_tools import javascript, words
from howl_tools.classroom import lesson
from howl_tools.classroom.plans import WEEKS
from howl_tools.classroom.report.figures import KINDS
from howl_tools.classroom.sync.intake import Tally
from howl_tools.errors import HowlError
from howl_tools.words import languages, message, own_texts, words_in
from web_kit import need_npm

TOOLS = Path(howl_tools.__file__).parent
SCRIPTS = sorted((TOOLS / "teacher" / "scripts").glob("*.js*"))
TEMPLATES = [*(TOOLS / "classroom").rglob("*.html"), TOOLS / "teacher" / "page.html"]
ENGLISH = own_texts("en")
# Codes that are put together as the program runs.
COMPOSED = {
    "ages": {week.age for week in WEEKS.values()},
    "guide.steps": [f"{n}.{part}" for n in range(5) for part in ("title", "text")],
    "holds": ["another", "forgotten"],
    "instead": ["left", "other", "guided", "earlier"],
    "kinds": KINDS,
    "lights": lesson.LIGHTS,
    "missed": ["timed out", "skipped", "unknown"],
    "roles": deals.ROLES[:3],
    "steps": ["class", "lesson", "hand-out", "results", "report"],
    "switches": ["lock", "sound", "guided", "sameDeal", "calm", "left", "frost"],
    "tally": vars(Tally()),
    "troubles": ["none", "refused", "foreign", "other-kind", "damaged", "cut", "newer", "large"],
    "weeks": [f"{week}.title" for week in WEEKS],
}
# Names, a browser's own terms, and what only a programmer sees.
NOT_WORDS = re.compile(
    r"Files|Howl|Pico( 2| \+)?|Windows|Mac|Linux|Suspending|1em Fredoka|\w+Error|DOMContentLoaded"
    r"|The Legend of the Wendigo|Where’s Mr\. Wolf\?|no class is open|no words for|.*[<>/\\[].*"
)


def forms(text):
    return list(text.values()) if isinstance(text, dict) else [text]


def fields(text):
    return {name for form in forms(text) for name in re.findall(r"\{(\w*)\}", form)}


def test_every_code_in_the_source_has_words_and_every_text_is_used():
    tables = "|".join({code.partition(".")[0] for code in ENGLISH})
    used = {f"{table}.{key}" for table, keys in COMPOSED.items() for key in keys}
    used |= {code for week in WEEKS.values() for _, *codes in week.card for code in codes}
    for path in (*TOOLS.rglob("*.py"), *SCRIPTS, *TEMPLATES):
        source = path.read_text("utf-8")
        used.update(re.findall(rf'"((?:{tables})\.[a-z][\w-]*)"', source))
        asked = re.findall(
            r'\b(?:t|rich|say|message|attempt|working)\(\s*"([\w-]+\.[\w.-]+)"', source
        )
        used.update(asked)
    files = {code for code in used if re.search(r"\.(html|csv|sqlite|toml|css|js)$", code)}
    assert used - files == ENGLISH.keys()


@pytest.mark.parametrize("language", sorted({*languages()} - {"en"}))
def test_a_language_has_every_text_with_its_fields_and_plurals(language):
    own = own_texts(language)
    # A game that is new to Howl is in English until the language takes it up.
    games = tuple(
        code.removesuffix("name") for code in own if re.fullmatch(r"games\.\w+\.name", code)
    )
    wanted = {
        code: text
        for code, text in words_in("en").texts.items()
        if not code.startswith("games.") or code.startswith(games)
    }
    assert own.keys() == wanted.keys() and len(games) >= 3
    plural = Locale.parse(own["language.tag"], sep="-").plural_form
    for code, text in own.items():
        assert fields(text) == fields(wanted[code]), code
        assert all(form.count("**") % 2 == 0 for form in forms(text)), code
        if isinstance(wanted[code], dict):
            assert {*map(plural, range(200))} <= text.keys(), code
        elif len(text.split()) > 3:
            assert text != wanted[code], code
    for path in (words.FOLDER / language).glob("*.toml"):
        assert "model-translated" in path.read_text("utf-8").partition("\n")[0]


def english_in_script(path):
    """Text between tags, and strings that read as words. esbuild makes strings of both."""
    command = [javascript.program("esbuild"), path, "--minify-whitespace", "--charset=utf8"]
    command += ["--jsx=automatic", "--supported:template-literal=false"]
    code = subprocess.check_output(command, encoding="utf-8")
    code = re.sub(r'\(/.*?/\w*[,)]|(class|kind):[^,}]*|querySelector\("[^"]*"\)', "", code)
    strings = [a or b for a, b in re.findall(r""""((?:[^"\\]|\\.)*)"|'([^']*)'""", code)]
    prose = [text for text in strings if re.search(r"^\W*[A-Z][a-z]|[a-z] +[a-z]", text)]
    shown = re.findall(r'(?:children|title|label|lead|alt)"?:\[?"([^"]*[a-z]{2}[^"]*)"', code)
    shown = [text for text in shown if text != ".uf2" and text not in ENGLISH]
    return [text for text in prose + shown if not NOT_WORDS.fullmatch(text.strip())]


def english_in_template(source):
    calls = " ".join(re.findall(r"\{[{%].*?[%}]\}", source, re.S))
    quoted = re.findall(r'"([A-Z][a-z][^"]*)"', calls)
    bare = re.sub(r"<(style|script).*?</\1>|\{[{%#].*?[#%}]\}", "", source, flags=re.S)
    labels = re.findall(r'(?:title|alt|aria-label)="([^"]*)"', bare)
    text = " ".join([re.sub(r"<[^>]*>", " ", bare), *labels, *quoted])
    return [word for word in re.findall(r"[A-Za-z]{2,}", text) if word != "Howl"]


def test_no_english_is_left_in_the_scripts(tmp_path):
    need_npm()
    (planted := tmp_path / "planted.jsx").write_text(
        'f(<p title="busy">later</p>, `Give ${x} up`, "no such file", "doing.saving")'
    )
    assert {*english_in_script(planted)} == {"busy", "later", "Give ", "no such file"}
    found = {path.name: english_in_script(path) for path in SCRIPTS if path.name != "worker.js"}
    assert not {name: texts for name, texts in found.items() if texts}


def test_no_english_is_left_in_the_templates():
    planted = '<p title="busy">later {{ "Nobody" if x else t("a.b") }}</p>'
    assert english_in_template(planted) == ["later", "busy", "Nobody"]
    assert not [word for path in TEMPLATES for word in english_in_template(path.read_text("utf-8"))]


def test_only_the_terminal_speaks_of_commands_and_paths():
    for language in languages():
        for code, text in words_in(language).texts.items():
            assert not re.search(r"`|--\w|howl class|\{path\}", " ".join(forms(text))), code


def test_an_error_is_worded_by_whoever_shows_it():
    error = HowlError(message("errors.class-newer", path="2B/class.sqlite"))
    assert str(error) == "2B/class.sqlite was written by a newer Howl. Update Howl to open it."
    assert words_in("en").sentence(error).startswith("This class was written by a newer Howl. Open")
    inner = HowlError(message("bad-list.many-pupils", most=5000))
    outer = HowlError(message("bad-list.because", file="a.csv", cause=inner))
    assert "cannot import a.csv: it has more than 5,000 pupils" in str(outer)
    assert "Liste nicht nutzen: Sie hat mehr als 5.000 Kinder" in words_in("de").sentence(outer)


def test_what_a_user_wrote_stays_text():
    said = words_in("en").html("restore.leaving", n=1, names="<i>**{n}**")
    assert said.startswith("<b>&lt;i&gt;**{n}** will go:</b>")


def test_a_fifth_language_is_one_folder(tmp_path, monkeypatch):
    words_in("en")
    (tmp_path / "pl").mkdir()
    (tmp_path / "pl" / "some.toml").write_text(
        'language.tag = "pl"\n'
        'counts.games = { one = "{n} gra", few = "{n} gry", many = "{n} gier", other = "{n} gry" }'
    )
    monkeypatch.setattr(words, "FOLDER", tmp_path)
    polish = words_in.__wrapped__("pl")
    assert [polish.say("counts.games", n=n) for n in (1, 2, 5)] == ["1 gra", "2 gry", "5 gier"]
    assert polish.of(date(2026, 3, 1)) == "1 marca 2026" and polish.say("buttons.ok") == "OK"
