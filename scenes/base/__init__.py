"""What every scene stands on: its base classes, its context, the routes and the table."""
