"""Entrants, as people paste them."""

import re

import pytest

from companion.competitions.terms import read_pasted
from tests.competitions.club import Club, create
from tests.web.routes import press

THREE = ["Asha", "Ben", "Cara"]


def entrants(host, pasted):
    reply = create(host, [pasted])
    assert reply.status_code == 303, reply.words
    return [row["player"] for row in Club(host, path=reply.location).json["table"]]


@pytest.mark.parametrize(
    "pasted",
    [
        "1. Asha\n2. Ben\n3. Cara",
        "Friday night:\r\n1. Asha\r\n2. Ben\r\n3. Cara\r\n4.\r\n5. ",
        "*Friday night*\n7pm at ours\n\n1) Asha\n2) Ben\n2) Cara\n4)",
        "1 Asha\n2 Ben\n3 Cara\n4",
        "1.\u2060 \u2060Asha\n2.\u2060 \u2060Ben\n3.\u2060 \u2060Cara",
        "1\ufe0f\u20e3 Asha\n2\ufe0f\u20e3 Ben\n3\ufe0f\u20e3 Cara",
        "In:\n- Asha\n- Ben\n-\n• Cara",
        "1. Asha\n2. Ben\n3. Cara\nSee you all at 7\nVenue: The Crown",
        "Club night Friday 7pm\r\n• Asha\r\n• Ben\r\n• Cara\r\n\r\nSee you all at 7",
        "*Friday*\n*7pm*\n-Asha\n-Ben\n-Cara\n-----\n-Dev",
        "- Asha\n- Ben\n- Cara\nWaiting list\n- Dev",
        "1. Asha\n2. Ben\n3. Cara\nWaiting list\n4. Dev",
        "1. Asha\n2. Ben\n3. Cara\n\n1. Dev\n2. Eve",
        "1.\tAsha\n2.\tBen\n3.\tCara\nLista de espera\n1.\tDev",
        "1. Asha\n2 Ben\n3. Cara\n7 pm start",
        "1. Asha\n1. Ben\n1. Cara",
        "Players\n1. Asha\n2. Ben\n3. Cara\nSee you there",
        "1. Asha\n2. Ben\n3. Cara\nPlayers, bring cards\nThanks, Dev",
        "Asha\nBen\nCara\nApologies:\nDev\nEve",
        "Asha\nBen\nCara\nApologies: Dev, Eve",
        "Asha, Ben, Cara\nVenue: The Crown\nSee you at 7",
        "1. Asha ✅\n2. @\u2068~Ben\u2069\n3. 🏏Cara 👩🏽\u200d🦱❤️\n4. ❓",
        "1. @Asha 2. @Ben 3. @Cara",
        "✅ Asha\n✅ Ben\n✅ Cara\n❌ Dev",
        "Asha\nBen\nCara\n-",
        "*Club night* Friday 7pm\n*Venue:* The Crown\n1. Asha\n2. Ben\n3. Cara",
        "\t•\tAsha\n\t•\tBen\n\t•\tCara\nSee you all at 7",
        "\t1.\tAsha\n\t2.\tBen\n\t3.\tCara\nWaiting list\n\t1.\tDev",
        "1. Asha\n\u00a02. Ben\n\u30003. Cara",
        "‣ Asha\n○ Ben\n▪\ufe0f Cara\nSee you all at 7",
        "Friday\n👉 Asha\n➡\ufe0f Ben\n★ Cara",
        "1. ✅ *Asha*\n2. Ben ‼\ufe0f\n3. _Cara_",
        "3\tAsha\n1\tBen\n2\tCara",
        "Name\tRating\nAsha\t1500\nBen\t1400\nCara\t",
        "Club list\t\nRating\tPlayer\tTown\n1500\tAsha\tYork\n\t\t\n1400\tBen\tHull\n\tCara\tBath",
        '\ufeffName,Rating\nAsha,1500\n"Ben",1400\nCara,1300',
        "Name;Rating\nAsha;1500,5\nBen;1400\nCara;1300",
        "Name   Rating\nAsha   1500\nBen    1400\nCara   1300",
        "| Name | Rating |\n| --- | --- |\n| Asha | 1500 |\n| Ben | 1400 |\n| Cara | 1300 |",
        "Asha\t1500\nBen\t1400\nCara\t1300",
        "1\tAsha\ta@x.example\n2\tBen\tb@x.example\n3\tCara\t",
        "Names\nAsha\nBen\nCara",
        "Asha, Ben, Cara",
        "Tonight: Asha, Ben and Cara.",
        "Asha,\nBen,\nCara",
        "Asha; Ben\nCara",
        "Asha\tBen\tCara",
        "12 Jan club night:\n1. Asha\n2. Ben\n3. Cara",
        "Friday 7pm\n5 overs each\n1. Asha\n2. Ben\n3. Cara",
        "1.) Asha\n2.) Ben\n3.) Cara\n4. -\n5. ?\n6. ...\n\nAdd your name if you're coming!",
        "1. Asha\n2. Ben\n3. Cara\nCan't make it:\nEve",
        "Who's in?\n- Asha\n- Ben\n- Cara\n*Reserves:*\n1. Dev",
        "[29/12, 19:02] Dev: 1. Asha\n2. Ben\n3. Cara",
        "9\ufe0f\u20e3 Asha\n\U0001f51f Ben\n1\ufe0f\u20e31\ufe0f\u20e3 Cara",
        "1. Asha 2. Ben 3. Cara 4. 5.",
        "Friday, 7:30pm: Asha, Ben, Cara",
        "Asha,\nBen,\nCara.",
        "Name Rating\nAsha 1500\nBen 1400\nCara 1300",
        "Member,Rating\nAsha,1500\nBen,1400\nCara,1300",
        "Member\tRating\nAsha\t1500\nBen\t1400\nCara\t1300",
    ],
)
def test_a_pasted_list_is_the_clean_one(host, pasted):
    assert entrants(host, pasted) == THREE


@pytest.mark.parametrize(
    "names",
    [
        ["Rao, Asha", "Lee, Ben", "Day, Cara"],
        ["Rao, A", "Ben", "Smith, John, Jr."],
        ["Dad’s XI", "Tom and Jerry", "Team: Red", "Ann - Marie", "R&B"],
        ["50 Cent", "21 Savage", "3-Ball Joe"],
        ["1", "2", "3"],
        ["*Star*", "-Dash-", "Bo."],
        ["Sam, 1", "Sam, 2", "Kit, 1"],
        ["Sam ❤", "@home", "Kit (Jr)"],
        ["Player 1", "Player 2", "Asha  Rao"],
    ],
)
def test_plain_names_one_a_line_are_left_as_they_are(host, names):
    assert entrants(host, "\n".join(names)) == names


@pytest.mark.parametrize(
    "pasted",
    [
        "Asha ✅\n@Ben\nCara",
        "Asha (late, sorry)\nBen - bringing cards\nCara",
        "1. @Asha ✅ [paid]\n2. Ben 👍 – from 8 (I hope)\n3. Cara ✅",
        "@Asha, Ben (late) and Cara",
    ],
)
def test_a_known_player_is_known_through_ticks_and_notes(host, pasted):
    host.new_match()
    assert entrants(host, pasted) == THREE


def test_a_known_name_is_whole_and_a_stranger_keeps_a_note(host):
    host.new_match(player0="Sam ❤", player1="Sam (Jr)")
    host.new_match(player0="Sam")
    pasted = "1. Sam ❤\n2. Sam (Jr) - late\n3. Kit (Jr)\n4. Ben-Ami\nSee you"
    assert entrants(host, pasted) == ["Sam ❤", "Sam (Jr)", "Kit (Jr)", "Ben-Ami"]
    page = host.post("/competitions/new/card-cricket", data={"players": pasted}).words
    assert "Left out: “See you” “- late”" in re.sub("<.*?>", "", page)


def test_a_list_that_runs_over_several_lines_ends_as_it_began(host):
    assert entrants(host, "Asha, Ben, Cara\nDev, Eve, Finn\nGita, Hal")[-2:] == ["Gita", "Hal"]


def test_first_names_and_surnames_are_joined(host):
    pasted = "Surname\tFirst name\nRao\tAsha\nLee\tBen\nDay\tCara"
    assert entrants(host, pasted) == ["Asha Rao", "Ben Lee", "Cara Day"]


@pytest.mark.parametrize(
    ("pasted", "words"),
    [
        ("Asha\tYork\nBen\tHull\nCara\tBath", "2 columns of words"),
        ("Asha,1500,yes\nBen,1400,no\nCara,1300,no", "2 columns of words"),
        ("Asha, Ben\nCara, Dev", "one name or two"),
        ("Rao, Asha; Lee, Ben; Day, Cara", "one name or two"),
        ("Asha, JP, Ben, AJ", "one name or two"),
    ],
)
def test_an_unclear_list_is_kept_and_its_cause_named(host, pasted, words):
    reply = create(host, [pasted])
    assert (reply.status_code, words in reply.words, pasted in reply.text) == (422, True, True)


def test_the_form_shows_the_names_as_read_and_shuffles_only_those(host):
    page = host.get("/competitions/new/card-cricket")
    pasted = "Friday night:\n1. Asha\n2. <b>Ben\n3. Cara\n4."
    for key in ("Count the matches", "Shuffle"):
        page = press(host, page, key, players=pasted)
        assert sorted(re.findall('<li data-listed="(.*?)">', page.text)) == ["&lt;b&gt;Ben", "Asha", "Cara"]
        assert ('Left out: “<bdi translate="no">Friday night:' in page.text) is (key != "Shuffle")


@pytest.mark.parametrize(
    "marks", ["1. *Asha*\n2. _Ben_\n3. Cy", "- [x] Asha\n- [ ] Ben\n- Cy", "☑️ Asha\n☑️ Ben\n✔ Cy"]
)
def test_bold_and_ticks_are_no_part_of_a_marked_name(marks):
    assert read_pasted(marks, ()).names == ("Asha", "Ben", "Cy")
