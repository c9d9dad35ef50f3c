"""Pixels: the camera, the sheet view, the die, the effects and the fonts. It imports no scene."""
