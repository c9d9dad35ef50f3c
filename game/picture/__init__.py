"""A sheet as plain drawing primitives, for anything that shows one. No pixels are made here.

sheet -> `illustrator` -> `figures` -> `primitives` -> `svg`
"""
