"""Where Fredoka is. Apart from fonts.py, which needs Pillow, so that a browser can import it."""

import fontpkg_fredoka

FILE = fontpkg_fredoka.ROOT / "files" / "Fredoka[wdth,wght].ttf"
LICENCE = fontpkg_fredoka.ROOT / "LICENSE"
