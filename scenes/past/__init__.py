"""Past games: a page of cards, of which only those in view are ever read."""
