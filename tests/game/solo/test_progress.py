"""What goes on a person's record, and that progress.json keeps it whatever happens."""

import json
import shutil
from contextlib import ExitStack
from dataclasses import replace
from datetime import date

import pytest

from game.dice import fair_die
from game.director import Director
from game.match import Match
from game.options import Mode, Options
from game.players import Level, Player
from game.puzzles.log import PuzzleLog
from game.solo.duel import Verdict, next_one_up
from game.solo.progress_codec import dumps_progress, loads_progress
from game.solo.progress_store import ProgressStore
from game.solo.rating import Rating, ratings
from game.storage.document import RecordError
from game.storage.store import Store
from tests.solo import play_turns, ring_at

SHOWDOWN = Mode.SHOWDOWN.options(2)
BIG, SMALL = ring_at(2500, 2500, 8), ring_at(7000, 5000, 4)


class Device:
    """One running copy of the game."""

    def __init__(self, folder):
        self.store = Store(folder)
        self.progress = ProgressStore(self.store, lambda ink: {ink.capitalize()})

    def duel(self, name="", options=SHOWDOWN, level=Level.EASY, **person):
        players = Player(name, **person), Player("Stub", computer=level)
        match = Match(players, options)
        match.occasion = self.progress.occasion_for(players)
        return self.direct(match)

    def direct(self, match):
        director = Director(match, fair_die(3), self.store, on_save=self.progress.follow)
        director.begin()
        return director

    @property
    def verdicts(self):
        return [duel.verdict for duel in self.progress.duels]

    @property
    def rating(self):
        return ratings(self.progress.duels)[-1].value


@pytest.fixture
def start(tmp_path):
    with ExitStack() as running:

        def another():
            device = Device(tmp_path)
            running.callback(device.store.close)
            return device

        yield another


def restarted(device, start):
    device.store.close()
    return start()


@pytest.mark.parametrize(
    ("own", "rival", "verdict"),
    [
        ([BIG], [SMALL], Verdict.CLEAR_WIN),
        ([SMALL], [ring_at(2000, 2000, 3)], Verdict.WIN),
        ([], [], Verdict.TIE),
        ([SMALL], [BIG], Verdict.LOSS),
    ],
)
def test_a_duel_counts_once_and_survives_a_restart(start, own, rival, verdict):
    device = start()
    director = device.duel()
    play_turns(director, own, rival)
    device.progress.follow(director.match)
    device = restarted(device, start)
    device.progress.follow(director.match)
    assert device.verdicts == [verdict]
    assert device.progress.profile.best_ring == director.match.scores[0]
    assert (device.rating < Rating().value) == (verdict is Verdict.LOSS)
    assert next_one_up(director.match) is (Level.MEDIUM if verdict is Verdict.CLEAR_WIN else None)


def hint(director):
    director.note_aid()


def lend_the_seat(director):
    person, rival = director.match.players
    director.reseat((replace(person, computer=Level.MASTER), rival))
    director.reseat((person, rival))


def weaken_the_rival(director):
    person, rival = director.match.players
    director.reseat((person, replace(rival, computer=Level.BEGINNER)))


@pytest.mark.parametrize("aid", [hint, lend_the_seat, weaken_the_rival])
def test_an_aided_game_is_played_but_not_rated_even_after_a_restart(start, aid):
    device = start()
    aid(device.duel())
    device = restarted(device, start)
    play_turns(device.direct(device.store.load_game()), [BIG])
    assert device.progress.all.games_and_wins(device.progress.profile, Level.EASY) == (1, 1)
    assert device.rating == Rating().value


def test_a_new_name_or_ink_in_mid_game_is_no_aid(start):
    device = start()
    director = device.duel()
    person, rival = director.match.players
    director.reseat((replace(person, name="Ana"), rival))
    play_turns(director, [BIG])
    assert device.rating > Rating().value


def test_house_rules_and_a_helping_hand_are_not_rated(start):
    device = start()
    play_turns(device.duel(options=Options(rounds=3)), [SMALL])
    play_turns(device.duel(options=Mode.LAND.options(2), helped=True), [SMALL])
    assert len(device.verdicts) == 2
    assert device.rating == Rating().value


def test_a_game_from_elsewhere_or_from_play_from_here_is_on_no_record(start):
    device = start()
    record = ProgressStore(None).occasion_for((Player(""), Player("", computer=Level.HARD)))
    match = Match((Player(""), Player("", computer=Level.HARD)), SHOWDOWN)
    match.occasion = record
    play_turns(device.direct(match), [BIG])
    assert not device.progress.all.profiles


@pytest.mark.parametrize(
    ("own", "rival", "verdicts"),
    [([], [SMALL], [Verdict.LOSS]), ([SMALL], [BIG[:6]], [Verdict.LOSS]), ([SMALL], [], [])],
    ids=["behind", "threatened", "ahead"],
)
@pytest.mark.parametrize("way", ["new game", "end game", "file deleted"])
def test_leaving_a_lost_game_is_a_loss_and_leaving_is_never_a_win(start, way, own, rival, verdicts):
    device = start()
    director = device.duel()
    play_turns(director, own, rival, turns=10)
    assert not device.verdicts
    if way == "end game":
        director.stop()
    if way == "file deleted":
        device.store.close()
        (device.store.folder / "current.json").unlink()
        device = start()
    device.direct(Match(["A", "B"]))
    assert device.verdicts == verdicts


def test_a_left_game_that_is_resumed_and_won_replaces_its_loss(start):
    device = start()
    director = device.duel()
    play_turns(director, [], [SMALL], turns=8)
    device.direct(Match(["A", "B"]))
    play_turns(device.direct(Match.replay(director.match.record())), [BIG])
    assert device.verdicts == [Verdict.CLEAR_WIN]


def test_a_lost_game_cannot_be_won_again_from_a_copy(start):
    device = start()
    director = device.duel()
    copy = director.match.record()
    play_turns(director, [], [SMALL])
    play_turns(device.direct(Match.replay(copy)), [BIG])
    assert device.verdicts == [Verdict.LOSS]


def test_each_name_has_its_own_record_however_it_is_typed(start):
    device = start()
    for name in "Ana", " ANA ", "Bo", "Red", "":
        play_turns(device.duel(name), [BIG])
    counts = {each.name: len(each.duels) for each in device.progress.all.profiles}
    assert counts == {"Ana": 2, "Bo": 1, "": 2}
    device.progress.rename("bo")
    device.progress.choose("Ana")
    device.progress.remove()
    device = restarted(device, start)
    assert [(each.name, len(each.duels)) for each in device.progress.all.profiles] == [("Bo", 3)]
    assert device.progress.profile.name == "Bo"


def test_two_copies_of_the_game_lose_nothing_of_each_other(start):
    one, other = start(), start()
    for device, day, goal in (one, 1, 0), (other, 2, 1):
        play_turns(device.duel(), [BIG])
        log = PuzzleLog(frozenset({date(2026, 5, day)}))
        device.progress.change(stars={"warm-up": frozenset({goal})}, puzzles=log)
        device.store.flush()
    profile = start().progress.profile
    assert (len(profile.duels), profile.star_count, len(profile.puzzles.days)) == (2, 2, 2)


def test_it_is_written_again_if_the_folder_vanishes(start, tmp_path):
    device = start()
    device.progress.change(best_ring=40)
    device.store.flush()
    shutil.rmtree(tmp_path)
    device.progress.change(best_cut=7)
    profile = restarted(device, start).progress.profile
    assert (profile.best_ring, profile.best_cut) == (40, 7)


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"format": "hardscrabble-progress", "version": 2, "people": []}',
        '{"format": "hardscrabble-progress", "version": 1, "people": [{"stars": {"a": [9]}}]}',
    ],
)
def test_a_file_that_cannot_be_read_whole_is_set_aside_and_not_overwritten(start, tmp_path, text):
    (tmp_path / "progress.json").write_text(text)
    device = start()
    device.progress.change(best_ring=5)
    device.store.flush()
    assert [file.read_text() for file in device.store.damaged] == [text]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_as_an_editor_saves_it_gives_the_same_records_and_twice_adds_nothing(
    start, encoding
):
    device = start()
    play_turns(device.duel("Zoë"), [BIG])
    fields = json.loads(device.progress.text())
    edited = json.dumps(fields, indent=2, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    assert dumps_progress(loads_progress(edited)) == device.progress.text()
    elsewhere = ProgressStore(None)
    elsewhere.take_in(edited)
    elsewhere.take_in(edited)
    assert elsewhere.all.profiles == device.progress.all.profiles
    with pytest.raises(RecordError, match="hardscrabble-progress"):
        elsewhere.take_in(b'{"format": "hardscrabble", "version": 1}')
