"""`howl web`: what it writes, and what it says when it cannot."""

import pytest
from typer.testing import CliRunner

from classroom_kit import Teacher
from howl_tools.cli.main import app
from howl_tools.errors import HowlError
from web_kit import need_npm


def howl_web(*words):
    return CliRunner().invoke(app, ["web", *map(str, words)], catch_exceptions=False).output


def test_a_class_page_is_one_small_file_with_licences_and_a_warning(tmp_path):
    need_npm()
    Teacher(tmp_path / "class")("add", "Mia", "Omar")
    said = howl_web("--out", tmp_path / "new" / "class.html", "--class", tmp_path / "class")
    assert "holds the names of 2 pupils" in said
    (page,) = (tmp_path / "new").iterdir()
    assert page.stat().st_size < 2_000_000
    text = page.read_text("utf-8")
    assert "Damien P. George" in text and "SIL OPEN FONT LICENSE" in text


def test_a_wrong_name_or_class_overwrites_nothing(tmp_path):
    for name, more, cause in (
        ("class.sqlite", [], "ends in .html"),
        ("old.html", ["--class", tmp_path / "nowhere"], "no class"),
    ):
        (tmp_path / name).write_bytes(b"kept")
        with pytest.raises(HowlError, match=cause):
            howl_web("--out", tmp_path / name, *more)
        assert (tmp_path / name).read_bytes() == b"kept"
