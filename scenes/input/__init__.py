"""Touch, mouse, keys and gamepads as one stream of pointer events and commands."""
