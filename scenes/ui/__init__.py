"""Widgets as data in panels that turn, their painter, and pressing and focus."""
