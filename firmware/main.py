"""Runs at power-on."""

import sys


def main() -> None:
    from howl.hw.board import Board
    from howl.hw.rp2 import Port

    board = Board(Port())
    from howl.app import App  # after the board, so that importing fills the panel's reset wait

    App(board).run()


usual_path = sys.path[:]
try:
    main()
finally:
    sys.path[:] = usual_path  # which `import howl` narrows, for whoever has pressed Ctrl-C
