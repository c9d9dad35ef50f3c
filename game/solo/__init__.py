"""Playing alone: games against the characters, the ladder, and what is kept of them."""
