"""Times the class report and a push, and weighs them: `python -m howl_tools.dev.bench.report`.

The pupils are invented and their results are random. Each command runs in a fresh process, so that
its figures include starting Python, the imports, the database and the art.
"""

import os
import random
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from itertools import groupby
from pathlib import Path

from howl.rules import deals
from howl_tools.classroom.database import Database
from howl_tools.classroom.model import Lesson, Pupil, Result, parse_result

SIZES = ((30, 3_000), (150, 15_000), (400, 300_000))
MOST_MEGABYTES = {"push": 100, "report": 250}
RUNS = 3
WEEKS = 30
HOWL = "from howl_tools.cli.main import main; main()"


def invent(number: int, pupils: list[Pupil], chance: random.Random, week: int) -> Result:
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
    trails = [[level, number, level, level]] * 2 if mode == "trail" and not trail else []
    seed, won, timer = chance.randrange(100), chance.randint(0, 1), chance.choice((1, 1, 1, 2))
    record = [f"{number:016x}", number, who, variant, seed, role, won, figures, timer, trail]
    day = date(2026, 1, 5) + timedelta(weeks=week)
    return parse_result([*record, f"{week:08x}", 0, [], trails], day, number % 10 + 1)


def fill(folder: Path, pupil_count: int, result_count: int) -> None:
    chance = random.Random(1)
    pupils = [Pupil(f"{n:08x}", f"Pupil {n + 1}", n) for n in range(pupil_count)]
    with Database(folder, create=True, simulated=True) as database:
        with database.transaction():
            for pupil in pupils:
                database.save_pupil(pupil, pupil.id)
        for week, numbers in groupby(range(result_count), lambda n: WEEKS * n // result_count):
            database.set_lesson(Lesson(f"{week:08x}", seed=1))
            with database.transaction():
                for number in numbers:
                    database.add_result(invent(number, pupils, chance, week))


def measure(*words: str | Path) -> tuple[float, float]:
    """The processor seconds that a `howl class` command takes, and its peak memory in megabytes."""
    line = [sys.executable, "-c", HOWL, "class", *words]
    with subprocess.Popen(line, stdout=subprocess.DEVNULL) as child:
        _, status, usage = os.wait4(child.pid, 0)
    if status:
        sys.exit(f"howl class {words[0]} failed.")
    unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6


def main() -> None:
    print(f"pupils  results  command  seconds (best of {RUNS})  peak MB  at most")
    missed = False
    for pupils, results in SIZES:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            fill(folder, pupils, results)
            for command, *options in (("push", "--data", folder / "device"), ("report",)):
                runs = [measure(command, *options, "--class", folder) for _ in range(RUNS)]
                seconds, megabytes = min(runs)[0], max(peak for _, peak in runs)
                most = MOST_MEGABYTES[command]
                missed |= megabytes > most
                print(
                    f"{pupils:6} {results:8}  {command:7} {seconds:20.2f} {megabytes:8.0f} {most:8}"
                )
    sys.exit("A command took more memory than it may." if missed else 0)


if __name__ == "__main__":
    main()
