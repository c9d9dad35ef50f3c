"""A game night: the guests, the tournament and its champion."""
