"""Prints the modules that need something this MicroPython lacks."""

import json
import sys

lacking = []
for name in sorted(sys.argv[1:]):
    try:
        __import__(name)
    except ImportError:
        lacking.append(name)
print(json.dumps(lacking))
