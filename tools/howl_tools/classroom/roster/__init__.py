"""Class lists. `reader` makes a `Reading` of one, and `enrol` plans and applies its import.

Nothing here touches a terminal or a file of the teacher's, so it also runs in a browser.
"""
