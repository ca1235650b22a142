"""Badges in words, for a terminal."""

from functools import cache
from pathlib import Path
from xml.etree import ElementTree

from howl.ui.artist import BADGES
from howl_tools import assets


@cache
def _titles() -> dict[str, str]:
    sheet = ElementTree.parse(Path(assets.__file__).with_name("svg") / "badges.svg")
    return {s.attrib["id"]: s.findtext("{*}title", "") for s in sheet.iterfind(".//{*}symbol")}


def badge_name(badge: int) -> str:
    lap, picture = divmod(badge, BADGES)
    return _titles()[f"badge.{picture}"] + (f" {lap + 1}" if lap else "")
