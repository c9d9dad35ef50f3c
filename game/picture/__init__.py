"""A sheet as plain drawing primitives, for anything that shows one. No pixels are made here.

sheet -> `illustrator` -> `figures` -> `primitives` -> `svg`

`result_picture` adds the scores and their `lettering`, and `standalone` writes it as an SVG file.
"""
