"""The built-in boards, and wirings of the loose parts that makers own."""

from howl_tools.device.boards import board_names
from paths import FIXTURES

OWN = {path.stem: str(path) for path in sorted((FIXTURES / "boards").glob("*.toml"))}
EVERY_BOARD = [*board_names(), *OWN.values()]
