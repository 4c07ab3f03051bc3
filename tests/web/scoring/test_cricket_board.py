"""What cricket's board says."""

import re

import pytest

from companion.actions.elevens import FIELDS
from tests.cast import balls
from tests.host.waiting import chance_of
from tests.sharing.test_printing import words
from tests.web.routes import press, save_correction


def text(reply):
    return " ".join(re.sub(r"<[^>]+>", "", reply.words).split())


def board(host, path):
    return host.get(path, headers={"HX-Request": "true"})


def test_a_chase_has_its_balls_wickets_and_rates(host):
    said = text(board(host, host.new_match(entries=balls("6 6 6 dec | 1 1 1 B . ."), overs=3)))
    for part in ("16 to win from 12 balls", "9 wickets left", "Run rate 3.00, required 8.00"):
        assert part in said


def test_a_long_chase_gives_its_wickets_once_and_no_balls(host):
    page = board(host, host.new_match(entries=balls("6 6 6 6 6 6 dec | B B"))).text
    score = page.partition('id="say"')[0].partition('class="figures')[2]
    assert "37 to win, 8 wickets left" in score and score.count("wickets") == 1 and "balls" not in score


def test_at_the_break_the_win_chance_says_whose_it_is(host):
    path = host.new_match(entries=balls("6 dec"), overs=1, player1="<i>Ben")
    assert "&lt;i&gt;Ben</bdi>’s win chance" in chance_of(host, path)
    assert "&lt;i&gt;Ben</bdi>’s win chance" in board(host, path).text


@pytest.mark.parametrize(
    ("notation", "rules", "said"),
    [
        ("6 4 B dec", {}, "Asha made 10/1 declared Ben needs 11"),
        ("6 " + "B " * 10, {}, "Asha made 6 all out Ben needs 7"),
        ("6 dec", {"innings": 2}, "Asha made 6/0 declared Ben trails by 6"),
        ("6 dec | 1 dec | 2 dec", {"innings": 2}, "Asha made 2/0 declared Ben needs 8"),
    ],
)
def test_the_break_shows_the_innings_just_made_until_the_next_ball(host, notation, rules, said):
    path = host.new_match(entries=balls(notation), **rules)
    assert said in text(board(host, path))
    assert 'id="runs"></b>' in board(host, path).text
    host.enter(path, balls("|" * (notation.count("|") + 1) + "1"))
    assert 'class="interval"' not in board(host, path).text


def test_a_wickets_verdict_leads_with_out(host):
    said = text(board(host, host.new_match(entries=balls(". . . . . C"))))
    assert "Out, caught End of the over. Shuffle" in said


@pytest.mark.parametrize(
    ("notation", "innings", "said"),
    [
        ("4", 1, "Asha’s innings closes on 4/0. Ben needs 5"),
        ("4 dec | 1", 1, "This ends the match at once: Ben loses by 3 runs."),
        ("4 dec | 4", 1, "This ends the match at once, as a tie."),
        ("1 dec | 6", 2, "Ben’s innings closes on 6/0. Asha trails by 5."),
        ("1 dec | 6 dec | 2", 2, "This ends the match at once: Asha loses by an innings and 3 runs."),
        ("1 dec | 6 dec | 6", 2, "Asha’s innings closes on 6/0. Ben needs 2"),
    ],
)
def test_the_question_says_what_this_declaration_will_do(host, notation, innings, said):
    page = host.get(host.new_match(entries=balls(notation), innings=innings))
    assert said in page.words.partition('id="declaring"')[2]


def test_batters_wait_for_names_or_to_be_asked_for(host):
    path = host.new_match(entries=balls("4 C 1 dec | 2"))

    def showing():
        pages = (text(host.get(path)), text(host.get(f"{path}/card")), words(host.get(f"{path}.pdf").data))
        return ["No. 1" in page for page in pages]

    assert showing() == [False] * 3
    assert host.match(path)["score"]["innings"][0]["batters"][0]["runs"] == 4
    press(host, host.get(path), "Show the batters by number")
    assert showing() == [True] * 3
    assert "Undo batters by number" in text(board(host, path))
    press(host, host.get(f"{path}/card"), "Hide the batters by number")
    assert showing() == [False] * 3


def test_naming_one_side_shows_only_its_batters(host):
    path = host.new_match(entries=balls("4 C 1 dec | 2"))
    press(host, host.get(f"{path}/elevens"), "Save the names", **{FIELDS[0]: "Root\nStokes\nBrook"})
    card = text(host.get(f"{path}/card"))
    assert ("Root" in card, "No. 1" in card) == (True, False)
    assert "Undo batters’ names" in text(board(host, path))


@pytest.mark.parametrize(
    ("typed", "undoes"),
    [
        ({"player0": "Cara"}, "change of names"),
        ({"overs": "9"}, "change of rules"),
        ({"overs": "9", "player1": "Dev"}, "change of set-up"),
    ],
)
def test_undo_names_the_change_of_set_up(host, typed, undoes):
    path = host.new_match(entries=balls("4"))
    save_correction(host, path, press(host, host.get(f"{path}/details"), "See what changes", **typed))
    assert f"Undo {undoes}" in text(board(host, path))


def test_keys_name_their_cards_from_the_matchs_own_table(host):
    assert "5 no cards: a 5 scores 0" in text(host.get(host.new_match()))
    host.load({"game": "card-cricket", "players": ["A", "B"], "id": "own", "entries": [],
               "rules": {"runs_table": {"mixed": [[5] + [0] * 12] * 13}}})  # fmt: skip
    assert "5 2nd card A" in text(host.get("/m/own"))


def test_the_board_is_no_bigger_late_in_a_long_match(host):
    over = "1 w 4 . 2b 6 1 "
    early, late = (board(host, host.new_match(entries=balls(over * overs))) for overs in (5, 24))
    assert early.text.count('class="ball') == late.text.count('class="ball')
    assert len(late.data) < 1.05 * len(early.data)
