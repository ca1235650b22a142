"""The print kit. `kit.lay_out` gives its pages as SVG, in pure Python; `pdf` binds them."""
