"""Times the class report at three sizes: `python -m howl_tools.dev.bench.report`.

The pupils are invented and their results are random. Each size runs in a fresh process, so that
its time includes starting Python, the imports, the database and the art.
"""

import random
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from pathlib import Path

from howl.rules import deals
from howl_tools.classroom.database import Database
from howl_tools.classroom.model import Pupil, Result, parse_result

SIZES = ((150, 15_000), (300, 30_000), (600, 60_000))
RUNS = 3
REPORT = """
import pathlib, sys
from howl_tools.classroom.database import Database
from howl_tools.classroom.report import write_report
with Database(pathlib.Path(sys.argv[1])) as database:
    write_report(database)
"""


def invent(number: int, pupils: list[Pupil], chance: random.Random, day: date) -> Result:
    variant = chance.randrange(len(deals.VARIANTS))
    game, mode, level = deals.VARIANTS[variant]
    who = [pupil.id for pupil in chance.sample(pupils, chance.choice((1, 1, 1, 1, 2)))]
    role = chance.choice((0, 0, 0, 0, 0, 1, 2, 3)) if game == "wendigo" else 0
    figures = {
        "wendigo": [chance.randint(1, 5), chance.randint(0, 1)],
        "wolf": [chance.randint(8, 30), chance.randint(0, 3), chance.randint(0, 4)],
        "bonus": [chance.randint(0, 10), 10],
    }[game]
    trail = [level, number] if mode == "trail" and len(who) == 1 else 0
    seed, won, timer = chance.randrange(100), chance.randint(0, 1), chance.choice((1, 1, 1, 2))
    record = [f"{number:016x}", number, who, variant, seed, role, won, figures, timer, trail]
    return parse_result(record, day, number % 10 + 1)


def fill(folder: Path, pupil_count: int, result_count: int) -> None:
    chance = random.Random(1)
    pupils = [Pupil(f"{n:08x}", f"Pupil {n + 1}", n) for n in range(pupil_count)]
    with Database(folder, create=True, simulated=True) as database, database.transaction():
        for pupil in pupils:
            database.save_pupil(pupil, pupil.id)
        for number in range(result_count):
            day = date(2026, 1, 5) + timedelta(weeks=30 * number // result_count)
            database.add_result(invent(number, pupils, chance, day))


def seconds(folder: Path) -> float:
    start = time.perf_counter()
    subprocess.run([sys.executable, "-c", REPORT, folder], check=True)
    return time.perf_counter() - start


def main() -> None:
    print(f"pupils  results  seconds (best of {RUNS})  page")
    for pupils, results in SIZES:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            fill(folder, pupils, results)
            best = min(seconds(folder) for _ in range(RUNS))
            megabytes = (folder / "report.html").stat().st_size / 1e6
        print(f"{pupils:6}  {results:7}  {best:7.2f} {megabytes:17.1f} MB")


if __name__ == "__main__":
    main()
