"""The short form of the monkey's proof: one run in each role."""

import pytest

from tests.proofs.monkey import ROLES, Tally, rampage


@pytest.mark.parametrize("role", dict.fromkeys(ROLES))
def test_a_monkey_breaks_nothing(tmp_path, role):
    tally = Tally()
    rampage(tmp_path, ROLES.index(role), 700, tally)
    assert len(tally.inputs) >= 8
    assert min(tally.saves, tally.ways_home.total()) > 0
