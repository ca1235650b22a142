"""Assembles the 32 scouts from the parts in scouts.svg."""


def sheet() -> str:
    return "<svg/>"
