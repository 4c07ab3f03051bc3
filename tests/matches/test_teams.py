"""Elevens, as people paste them."""

import pytest

from companion.errors import Refusal
from companion.matches.teams import as_pasted, read_pasted, read_teams


@pytest.mark.parametrize(
    "pasted",
    [
        "Root\nde Kock\nUl-Haq",
        "\r\n Root \r\n\r\nde Kock,\r\nUl-Haq\r\n",
        "Root, de Kock,Ul-Haq,",
        "Root; de Kock\nUl-Haq",
        "Root, de Kock and Ul-Haq",
        "Root, de Kock, and Ul-Haq",
        "Root\tde Kock\tUl-Haq",
        "1. Root\n2) de Kock\n3 - Ul-Haq",
        "1.Root 2.de Kock 3.Ul-Haq",
        "1 Root, 2 de Kock, 3 Ul-Haq",
        "1\tRoot\n2\tde Kock\n3\tUl-Haq",
        "#1 Root\n(2) de Kock\nNo. 3: Ul-Haq",
        "1. Root, de Kock, Ul-Haq",
        "- Root\n• de Kock\n* Ul-Haq",
        "World XI\nRoot\nde Kock\nUl-Haq",
        "My side\n1. Root\n2. de Kock\n3. Ul-Haq",
        "World (probable): 1 Root, 2 de Kock, 3 Ul-Haq",
    ],
)
def test_a_list_as_people_paste_it(pasted):
    assert read_pasted(pasted) == ("Root", "de Kock", "Ul-Haq")


@pytest.mark.parametrize(
    ("pasted", "team"),
    [
        ("Dhoni (c, wk), Jadeja", ("Dhoni (c, wk)", "Jadeja")),
        ("Bat 1, Bat 2", ("Bat 1", "Bat 2")),
        ("1. Bat 1 2. Bat 2", ("Bat 1", "Bat 2")),
        ("12th Man\nW.G. Grace\nTom and Jerry", ("12th Man", "W.G. Grace", "Tom and Jerry")),
        ("بابر، رضوان", ("بابر", "رضوان")),
        ("Root, J\n" * 11, ("Root, J",) * 11),
        (" \n", ()),
    ],
)
def test_names_that_look_like_lists(pasted, team):
    assert read_pasted(pasted) == team


@pytest.mark.parametrize("team", [("Root, J", "", "50 Cent"), ("World XI", "A: B"), ("Apollo 11 Neil", "7")])
def test_a_form_gives_back_the_team_that_it_shows(team):
    assert read_pasted(as_pasted(team)) == team


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ([["A"]], "two lists"),
        ("ab", "two lists"),
        ([[], "Root"], "a list of names"),
        ([[], [7]], "a list of names"),
        ([list("ABCDEFGHIJKL"), []], "the twelfth is “L”"),
        ([["x" * 41], []], "at most 40 characters"),
    ],
)
def test_a_files_teams_are_checked(given, words):
    with pytest.raises(Refusal, match=words):
        read_teams(given)
