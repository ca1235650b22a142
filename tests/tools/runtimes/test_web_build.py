"""`howl web`: what it writes, and what it says when it cannot."""

import subprocess
from pathlib import Path

import pytest
from typer.testing import CliRunner

from classroom_kit import Teacher
from howl_tools.cli.main import app
from howl_tools.errors import HowlError
from howl_tools.runtimes import web
from web_kit import need_npm


def howl_web(*words):
    return CliRunner().invoke(app, ["web", *map(str, words)], catch_exceptions=False).output


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(web.platformdirs, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setattr(web.shutil, "which", lambda name: name)
    return tmp_path


def fake_npm(monkeypatch, package, complaint=""):
    def run(command, cwd, **_):
        if package:
            Path(cwd, "package.tgz").write_bytes(package)
        return subprocess.CompletedProcess(command, 0 if package else 1, "", complaint)

    monkeypatch.setattr(web.subprocess, "run", run)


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


def test_without_npm_it_says_where_to_get_it(cache, monkeypatch):
    monkeypatch.setattr(web.shutil, "which", lambda _: None)
    with pytest.raises(HowlError, match=r"npm is not installed.*Node\.js"):
        web.build_page()


def test_npms_own_complaint_is_passed_on(cache, monkeypatch):
    fake_npm(monkeypatch, None, "npm error code ENOTFOUND")
    with pytest.raises(HowlError, match=r"(?s)needs the internet.*ENOTFOUND"):
        web.build_page()


def test_a_package_with_another_hash_is_refused_and_not_kept(cache, monkeypatch):
    fake_npm(monkeypatch, b"something else")
    with pytest.raises(HowlError, match="hash differs"):
        web.build_page()
    assert not list(cache.iterdir())


def test_the_package_is_fetched_once_and_again_if_its_copy_is_damaged(request, monkeypatch):
    need_npm()
    genuine = web._runtime()
    cache = request.getfixturevalue("cache")
    fake_npm(monkeypatch, genuine)
    web._runtime()
    (copy,) = cache.iterdir()
    copy.write_bytes(genuine[:-1])
    assert web._runtime() == genuine
    monkeypatch.setattr(web.shutil, "which", lambda _: None)
    assert web._runtime() == genuine
