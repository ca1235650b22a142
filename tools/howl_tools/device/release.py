"""Writes each board's UF2, and their notices: `python -m howl_tools.device.release DIR`."""

import sys
from pathlib import Path

from howl_tools.device import uf2
from howl_tools.device.boards import board_names, load_board, release_files
from howl_tools.device.build import device_files, licences
from howl_tools.disk import write_whole
from howl_tools.errors import HowlError

NOTICES = "NOTICES.txt"


def write_release(folder: Path) -> None:
    for board in board_names():
        files = device_files(load_board(board))
        for chip, name in release_files(board).items():
            write_whole(folder / name, uf2.combined(uf2.stock_image(None, chip), files))
    notices = licences(), uf2.NOTICES.read_text("utf-8"), uf2.NEWLIB_NOTICES.read_text("utf-8")
    write_whole(folder / NOTICES, "\n\n".join(notices).encode())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Give the folder to write into.")
    try:
        write_release(Path(sys.argv[1]))
    except HowlError as error:
        sys.exit(str(error))
