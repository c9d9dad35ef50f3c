"""How a command says that it failed."""

import sys


def complain(message: str, code: int = 2) -> int:
    """Print one line on standard error, and return the exit code."""
    print(f"hardscrabble: {message}", file=sys.stderr)
    return int(code)
