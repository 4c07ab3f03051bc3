"""Elevens, as people paste them."""

import pytest

from companion.errors import Refusal
from companion.matches.teams import as_typed, batter_key, read_eleven, read_teams


def read_pasted(text):
    return read_eleven(text).names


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
        "England XI - Root, de Kock, Ul-Haq.",
        "England XI – Root, de Kock and Ul-Haq.",
        "England: 1. Root, 2. de Kock, 3. Ul-Haq.",
        "Playing: Root, de Kock\nUl-Haq\nResting: Pope",
        "No\tBatter\tClub\n1\tRoot\tYorks\n2\tde Kock\tTitans\n3\tUl-Haq\tLahore",
        "-Root\n-de Kock\n-Ul-Haq",
        "England v India, Lord's: Root, de Kock, Ul-Haq",
        "England XI- Root, de Kock, Ul-Haq",
        "England XI—Root, de Kock, Ul-Haq",
        "England XI:Root, de Kock, Ul-Haq",
        "England (probable) 1 Root, 2 de Kock, 3 Ul-Haq",
        "Root\nde Kock\nUl-Haq.",
        "Root, de Kock, Ul-Haq\n12th man: Pope",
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
        ("Ash, Bo, Cy (c & wk)", ("Ash", "Bo", "Cy (c & wk)")),
        ("Ash [c, wk], Bo and Cy (c and wk).", ("Ash [c, wk]", "Bo", "Cy (c and wk)")),
        ("Head, T\nSmith, S", ("Head, T", "Smith, S")),
        ("Head, T.\nSmith, SPD (c)\nStarc", ("Head, T.", "Smith, SPD (c)", "Starc")),
        ("Head, T, Smith, S", ("Head, T", "Smith, S")),
        ("Head, T; Smith, S; Carey", ("Head, T", "Smith, S", "Carey")),
        ("Head, T (c) (wk)\nSmith, S\nCarey", ("Head, T (c) (wk)", "Smith, S", "Carey")),
        ("Stokes - capt, Duckett, Pope", ("Stokes - capt", "Duckett", "Pope")),
        ("Stokes: captain\nDuckett", ("Stokes: captain", "Duckett")),
        ("Bo (captain, Durham County Cricket Club), Cy", ("Bo (captain, Durham County Cricket Club)", "Cy")),
        ("A, B, C, D", ("A", "B", "C", "D")),
        ("Root, Joe\n" * 6, ("Root, Joe",) * 6),
        ("Ash, Bo, Cy B.", ("Ash", "Bo", "Cy B.")),
        ("50 Cent\nBo", ("50 Cent", "Bo")),
        ("1. Ash\n2.\n3. Cy", ("Ash", "", "Cy")),
    ],
)
def test_names_that_look_like_lists(pasted, team):
    assert read_pasted(pasted) == team


@pytest.mark.parametrize(
    "team", [("Root, J", "", "50 Cent"), ("World XI", "A: B"), ("Apollo 2 Neil", "7"), ("Rao 🏏", "Bo ©")]
)
def test_a_form_gives_back_the_team_that_it_shows(team):
    assert read_pasted(as_typed(team)) == team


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


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("Head, Travis\nSmith, Steve", "“Head, Travis” could be one name or two"),
        ("Root\tYorks\nStokes\tDurham", "2 columns of words"),
        ("Root " * 20_000, "at most 50,000 characters"),
    ],
    ids=range(3),
)
def test_a_list_that_is_not_clear_is_refused_with_the_cause(pasted, words):
    with pytest.raises(Refusal, match=words):
        read_pasted(pasted)


@pytest.mark.parametrize(
    "name",
    [
        "Rao(c)",
        "rao (C)",
        "Rao (wk)",
        "Rao (c & wk)",
        "Rao (capt, w/k)",
        "*Rao",
        "†Rao",
        "Rao† (c)",
        "Rao [vc]",
        *(
            "Rao (w.k.)",
            "Rao (v.c.)",
            "Rao (WK-C)",
            "Rao (cpt)",
            "Rao (skipper)",
            "Rao (c).",
            "Rao - c",
            "Rao c/wk",
        ),
    ],
)
def test_a_mark_makes_no_other_batter(name):
    assert batter_key(name) == batter_key("Rao") != batter_key("Rao (Jr)")
