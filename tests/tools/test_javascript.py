"""Fetching the npm packages, and bundling with them."""

import subprocess
from pathlib import Path

import pytest

from howl_tools import javascript
from howl_tools.errors import HowlError
from web_kit import need_npm


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setattr(javascript.platformdirs, "user_cache_path", lambda _: tmp_path)
    monkeypatch.setattr(javascript.shutil, "which", lambda name: name)
    return tmp_path


def fake_npm(monkeypatch, complaint=""):
    def run(command, cwd, **_):
        Path(cwd, "node_modules").mkdir()
        return subprocess.CompletedProcess(command, 1 if complaint else 0, "", complaint)

    monkeypatch.setattr(javascript.subprocess, "run", run)


def test_without_npm_it_says_where_to_get_it(cache, monkeypatch):
    monkeypatch.setattr(javascript.shutil, "which", lambda _: None)
    with pytest.raises(HowlError, match=r"npm is not installed.*Node\.js"):
        javascript.packages()


def test_npms_complaint_is_passed_on_and_half_an_install_is_not_kept(cache, monkeypatch):
    fake_npm(monkeypatch, "npm error code EINTEGRITY")
    with pytest.raises(HowlError, match=r"(?s)needs the internet.*EINTEGRITY"):
        javascript.packages()
    assert not list(cache.rglob("node_modules"))


def test_the_packages_are_fetched_once(cache, monkeypatch):
    fake_npm(monkeypatch)
    folder = javascript.packages()
    monkeypatch.setattr(javascript.shutil, "which", lambda _: None)
    assert javascript.packages() == folder and folder.is_dir()


def test_a_bundle_has_its_imports_and_cannot_close_its_script_element(tmp_path):
    need_npm()
    (tmp_path / "words.js").write_text('export const words = "Zoë</script>";', "utf-8")
    (tmp_path / "main.js").write_text('import { words } from "./words.js"; alert(words);')
    bundled = javascript.bundle(tmp_path / "main.js")
    assert r"Zo\xEB" in bundled and "import" not in bundled and "</script" not in bundled
    (tmp_path / "words.js").unlink()
    with pytest.raises(HowlError, match=r"words\.js"):
        javascript.bundle(tmp_path / "main.js")
