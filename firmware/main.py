"""Runs at power-on."""

from howl.hw.board import Board
from howl.hw.rp2 import Port


def main() -> None:
    board = Board(Port())
    from howl.app import App  # after the board, so that importing fills the panel's reset wait

    App(board).run()


main()
