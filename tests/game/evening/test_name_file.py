import pytest

from game.evening.name_file import read_names
from game.storage.document import RecordError

NAMES = ["Ana", "Zoë Li", "The Inklings"]


def read(tmp_path, name, content):
    (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_names(tmp_path / name)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", "Ana\nZoë Li\nThe Inklings"),
        ("a.txt", "\ufeffAna \r\n\r\n Zoe\u0308\xa0 Li\r\nThe Inklings\r\n"),
        ("a.txt", "Ana\rZoë Li\rThe Inklings\r".encode("utf-16")),
        ("a.txt", "Guests:\n1. Ana\n2) Zoë Li\n- The Inklings\n"),
        ("a.txt", "Ana, Zoë Li, The Inklings\n"),
        ("a.txt", "No\tName\n1\tAna\n2\tZoë Li\n3\tThe Inklings\n"),
        ("a.csv", "Ana,,\nZoë Li,,\n,,\nThe Inklings,,\n"),
        ("a.csv", "1;Ana;2,50\n2;Zoë Li;3,00\n3;The Inklings;1,00\n;Total;6,50\n"),
        ("a.csv", 'Friday night,\n\nEmail,Name\na@b.c,"Ana"\nz@b.c,Zoë Li\n,The Inklings\n'),
        ("a.csv", "sep=;\nName;Vorname\n;Ana\nLi;Zoë\nInklings;The\n"),
        ("a.csv", "First name,Last name\nAna,\nZoë,Li\nThe Inklings\n"),
        ("a.csv", "Name,Paid\nAna,yes\nZoë Li,guest\nThe Inklings,team\n"),
        ("a.csv", "Time,What is your name?\n18:00,Ana\n18:01,Zoë Li\n18:02,The Inklings\n"),
    ],
)
def test_a_list_as_people_save_it(tmp_path, name, content):
    assert read(tmp_path, name, content) == NAMES


def test_a_guest_with_the_name_of_a_heading_hides_nobody(tmp_path):
    assert read(tmp_path, "a.csv", "Ana\nTeam\nBo\n") == ["Ana", "Team", "Bo"]


def test_commas_and_numbers_can_be_in_a_name(tmp_path):
    assert read(tmp_path, "a.txt", "Li, Zoë\n007\n") == ["Li, Zoë", "007"]
    assert read(tmp_path, "a.csv", '"Li, Zoë"\n007\n') == ["Li, Zoë", "007"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no names"),
        ("Name\n", "no names"),
        ("Zoë\nAna\n".encode("cp1252"), "CSV UTF-8"),
        (b"PK\3\4\24\0\0\0", "CSV UTF-8"),
        (r"{\rtf1 Ana}", "plain list"),
        ('"Ana\nBo\n', "quotation mark"),
        ("Ana\n" + "o" * 81, "too long"),
        ("Ana\n" * 300_000, "larger than"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(tmp_path, content, cause):
    with pytest.raises(RecordError, match=cause):
        read(tmp_path, "a.csv", content)


def test_a_table_without_its_column_of_names_is_refused(tmp_path):
    (file := tmp_path / "guests.csv").write_text("Email,Paid\na@example.org,8\nb@example.org,5\n")
    with pytest.raises(RecordError, match="no names"):
        read_names(file)
