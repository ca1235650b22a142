"""Runs at power-on, as the main.py of a board with a touch panel."""

import gc
import sys

usual_path = sys.path[:]
sys.path[:] = [".frozen"]  # or each import below first searches the flash


def hold_power() -> None:
    """On its battery, a board with a latch is alive only while its button is held, until this."""
    import json

    from machine import Pin

    with open("/board.json") as file:
        power = json.load(file).get("power")
    if power:
        Pin(power["latch"], Pin.OUT, value=1)


def main() -> None:
    free = gc.mem_free()
    if free < 220_000:  # as in main.py, but touch leaves less room
        gc.threshold(max(8000, (free - 175_000) // 2))

    sys.path[:] = usual_path
    from howl.hw.touch_board.board import TouchBoard
    from howl.hw.touch_board.rp2 import TouchPort

    board = TouchBoard(TouchPort())
    from howl.touch_app import TouchApp  # after the board, so that importing fills its waits

    TouchApp(board).run()


try:
    hold_power()
    main()
finally:
    sys.path[:] = usual_path  # `import howl` shortens it, and the REPL needs it after Ctrl-C
