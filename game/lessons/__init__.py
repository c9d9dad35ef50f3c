"""Learning by doing: what a lesson is, where lessons come from, and whether a try was right."""
