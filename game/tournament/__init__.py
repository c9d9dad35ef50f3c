"""A game night's tournament, as a value with no screen, clock or file in it.

>>> cup = Tournament.start(["Red", "Blue", "Green"], Format.KNOCKOUT, seats=2, seed=1)
>>> cup.table
('Red', 'Blue')
>>> cup.after({"Red": 12, "Blue": 9}).after({"Red": 7, "Green": 8}).champions
('Green',)
"""

from game.tournament.tournament import Format, Tournament

__all__ = ["Format", "Tournament"]
