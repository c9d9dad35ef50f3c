"""The host's PIN. Only a salted hash is kept, and wrong tries earn a growing wait."""

import os
from dataclasses import dataclass
from typing import Self

LENGTHS = range(4, 9)
ITERATIONS = range(1, 10_000_001)
_USUAL_ITERATIONS = 200_000
_FREE_TRIES = 2
_FIRST_WAIT, _LONGEST_WAIT = 5, 300


@dataclass(frozen=True, slots=True)
class Pin:
    """A PIN as it is stored: a PBKDF2 hash, and how many wrong tries have come in a row."""

    salt: bytes
    digest: bytes
    iterations: int = _USUAL_ITERATIONS
    wrong_tries: int = 0
    kiosk: bool | None = None
    """A copy of the kiosk's switch, in case the settings are lost. None if it was never set."""

    @classmethod
    def of(cls, digits: str) -> Self:
        """Hash new digits. Raises `ValueError` unless there are 4 to 8 of them."""
        if not (digits.isascii() and digits.isdigit() and len(digits) in LENGTHS):
            raise ValueError(f"a PIN has {LENGTHS[0]} to {LENGTHS[-1]} digits")
        salt = os.urandom(16)
        return cls(salt, _hash(digits, salt, _USUAL_ITERATIONS))

    def matches(self, digits: str) -> bool:
        import hmac

        return hmac.compare_digest(self.digest, _hash(digits, self.salt, self.iterations))

    @property
    def penalty(self) -> int:
        """The seconds to wait before the next try."""
        doublings = min(self.wrong_tries - _FREE_TRIES - 1, 10)
        return 0 if doublings < 0 else min(_FIRST_WAIT << doublings, _LONGEST_WAIT)


NO_MATCH = Pin(b"", b"", 1)
"""Stands in for a PIN that cannot be read, so that damage never lets a guest choose a new one."""


def _hash(digits: str, salt: bytes, iterations: int) -> bytes:
    # It loads OpenSSL, which the first frame should not wait for.
    import hashlib

    return hashlib.pbkdf2_hmac("sha256", digits.encode(), salt, iterations)
