"""The one exception that the command line shows without a traceback."""


class HowlError(Exception):
    """Something the user can mend. The message names the cause and, where it can, the cure.

    One that the teacher's page may show is given a `words.message`, which has a code and fields.
    """
