"""Pixels: the camera, the one sheet view, the die and the effects. It knows no scene."""
