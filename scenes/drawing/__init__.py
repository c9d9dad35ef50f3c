"""The turn itself: drawing with a finger, a mouse, keys or a gamepad."""
