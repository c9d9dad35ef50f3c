"""Input into requests, and state into pixels. No rule is decided here."""
