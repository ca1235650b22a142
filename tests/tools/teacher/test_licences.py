"""The notices are copied text, so these tests make an upgrade revisit them."""

import json
import re
import zipfile

import pytest

from howl_tools import javascript
from howl_tools.runtimes import web
from howl_tools.teacher import python_bundle
from howl_tools.teacher.licences import licences
from web_kit import need_npm


@pytest.fixture(scope="module")
def texts():
    need_npm()
    return {title: " ".join(text.split()) for title, text in licences().items()}


def from_calamine(ending):
    with zipfile.ZipFile(python_bundle.calamine_wheel()) as wheel:
        return wheel.read(next(name for name in wheel.namelist() if name.endswith(ending)))


@pytest.mark.parametrize(
    ("title", "first", "last"),
    [
        ("Python", "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2", "CWI LICENSE AGREEMENT"),
        ("Pyodide", "Mozilla Public License Version 2.0", "10.4. Distributing Source Code"),
        ("Apache-2.0", "1. Definitions.", "END OF TERMS AND CONDITIONS"),
        ("MIT", "Permission is hereby granted", "OTHER DEALINGS IN THE SOFTWARE."),
        ("Unicode-3.0", "UNICODE LICENSE V3", "authorization of the copyright holder."),
    ],
)
def test_a_licence_is_there_in_full(texts, title, first, last):
    assert first in texts[title] and last in texts[title]


def test_every_title_is_a_bare_name_with_a_text_and_every_reference_leads_to_one(texts):
    for title, text in texts.items():
        assert " " not in title and len(text) > 300, title
        assert set(re.findall(r'terms are under "(.+?)"', text)) <= set(texts)


def test_all_that_the_game_credits_is_credited(texts):
    assert all(any(name in title for name in texts) for title in web._licences())


def test_the_notices_are_for_the_pinned_pyodide(texts):
    pins = json.loads((javascript.FOLDER / "package.json").read_bytes())["dependencies"]
    built = json.loads((javascript.packages() / "pyodide/pyodide-lock.json").read_bytes())["info"]
    emscripten = built["platform"].removeprefix("emscripten_").replace("_", ".")
    assert texts["Pyodide"].startswith(
        f"For Pyodide {pins['pyodide']}, built with Emscripten {emscripten},"
    )
    assert texts["Python"].startswith(f"For Python {built['python']},")


def test_the_notices_are_for_the_pinned_calamine(texts):
    version = python_bundle._CALAMINE.split("==")[1]
    assert texts["python-calamine"].startswith(f"For python-calamine {version},")
    own = re.findall("Copyright .*", from_calamine("LICENSE").decode())
    assert own and all(line in texts["python-calamine"] for line in own)


def test_every_crate_in_calamine_has_a_notice(texts):
    notices = texts["python-calamine"]
    binary = from_calamine(".so").decode("latin-1")
    named = set(re.findall(r"/([\w-]+)-(\d+\.\d+\.\d+)[^/]*/src/", binary))
    assert {"calamine", "pyo3", "zip"} <= {name for name, _ in named}
    # The binary names only the crates that can panic. The bill of materials has the rest.
    tools = re.findall(r"are not in it: (.*?)\.", notices)[0].split(", ")
    bill = json.loads(from_calamine(".cyclonedx.json"))["components"]
    listed = {(crate["name"], crate["version"]) for crate in bill if crate["name"] not in tools}
    assert named | listed <= set(re.findall(r"([\w-]+) (\d+\.\d+\.\d+)", notices))


def test_the_bundle_does_not_carry_the_notices_again():
    assert not [name for name in python_bundle._sources() if "/notices/" in name]
