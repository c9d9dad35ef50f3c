"""How a command says that it failed."""

import sys


def complain(message: str, code: int = 2) -> int:
    """Print one line on standard error, and return `code` for the caller to exit with."""
    print(f"hardscrabble: {message}", file=sys.stderr)
    return int(code)
