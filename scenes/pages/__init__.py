"""Scenes that open on top of another, one to a module. None imports another."""
