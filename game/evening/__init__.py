"""All that surrounds a tournament: the guest list, the host's plan, its games and its files."""
