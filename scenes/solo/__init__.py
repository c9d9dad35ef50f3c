"""Playing alone: the ladder of challenges, and each person's record."""
