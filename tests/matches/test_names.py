"""When two names are one player's."""

import pytest

from companion.errors import Refusal
from companion.matches.log import Rename
from companion.matches.names import fold_name, read_players
from tests.cast import cricket, played

ALIKE = {
    "two spaces": ("Asha Rao", "Asha  Rao"),
    "no-break space": ("Asha Rao", "asha\u00a0rao"),
    "curly apostrophe": ("O'Neil", "O’Neil"),
    "accent for an apostrophe": ("O'Neil", "O´Neil"),
    "curly quotes": ('Sam "Tiny"', "Sam “Tiny”"),
    "dash": ("Mary-Jo", "Mary–Jo"),
    "zero width": ("Ben", "\u200eB\u200ben\u00ad\ufeff"),
    "emoji style": ("Sam ❤", "Sam ❤\ufe0f"),
    "wide letters": ("Ben", "Ｂｅｎ"),
    "ligature": ("Fiona", "ﬁona"),
    "accent typed apart": ("Zoë", "ZOE\u0308"),
    "Cyrillic A": ("Asha", "\u0410sha"),
    "Greek capitals": ("Anna", "ΑΝΝΑ"),
    "Urdu keyboard": ("عل\u064aم", "عل\u06ccم"),
}


@pytest.mark.parametrize("names", ALIKE.values(), ids=ALIKE)
def test_names_that_look_alike_are_one_player(names):
    assert fold_name(names[0]) == fold_name(names[1])
    with pytest.raises(Refusal, match="Both players"):
        read_players(names)


@pytest.mark.parametrize(
    "names",
    [
        ("Zoe", "Zoë"),
        ("Ann a", "Anna"),
        ("O'Neil", "ONeil"),
        ("Ali", "All"),
        ("Нина", "Nina"),
        ("राम", "रमा"),
        ("يسر\u064a", "يسر\u0649"),
    ],
)
def test_names_that_can_be_told_apart_are_two(names):
    assert read_players(names) == names


def test_a_name_that_cannot_be_seen_is_blank():
    assert read_players(("\u200b", " \u3164")) == ("Player 1", "Player 2")


def test_an_old_match_of_two_alike_opens_and_its_renames_replay_as_they_were_made():
    match = played(cricket("1", players=["O'Neil", "O’Neil"]))
    assert match.players == ("O'Neil", "O’Neil")
    assert match.after(Rename("o’neil", "Pat")).players == ("O'Neil", "Pat")
