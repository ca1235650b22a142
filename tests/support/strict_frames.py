"""A frame past a picture's or a caption's last is silently the next one in the pack."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path

from howl.render.pack import BUCKETS
from howl.ui.artist import Artist


@cache
def _frame_counts(pack_file):
    data = Path(pack_file).read_bytes()
    entries = int.from_bytes(data[4:6], "little")
    names = data[12 : 12 + BUCKETS * int.from_bytes(data[8:12], "little")].decode()
    starts = sorted((int(at, 16), name) for name, at in re.findall(r",(.+?)=(...)", names))
    return {name: end - at for (at, name), (end, _) in pairwise([*starts, (entries, "")])}


def refuse_missing_frames(monkeypatch):
    at, wording = Artist.at, Artist._wording

    def check(art, name, frame):
        count = _frame_counts(art._pack.file.name).get(name)
        assert count is None or 0 <= frame < count, f"'{name}' has no frame {frame}"

    def strict_at(art, name, x, y, frame=0):
        check(art, name, frame)
        return at(art, name, x, y, frame)

    def strict_wording(art, mark, name, frame, *place):
        check(art, mark + name, frame)
        return wording(art, mark, name, frame, *place)

    monkeypatch.setattr(Artist, "at", strict_at)
    monkeypatch.setattr(Artist, "_wording", strict_wording)
