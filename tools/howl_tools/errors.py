"""The one exception that the command line shows without a traceback."""


class HowlError(Exception):
    """Something the user can mend. The message names the cause and, where it can, the cure."""
