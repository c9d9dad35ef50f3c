"""The stages of `make_puzzles`: play games, find ideas in them, and pick the best."""
