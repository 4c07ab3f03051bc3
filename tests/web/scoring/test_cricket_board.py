"""What cricket's board says."""

import re

from tests.cast import SHORT_GAME, balls, bonus


def text(reply):
    return " ".join(re.sub(r"<[^>]+>", "", reply.words).split())


def board(host, path):
    return host.get(path, headers={"HX-Request": "true"})


def test_a_chase_has_its_balls_wickets_and_rates(host):
    said = text(board(host, host.new_match(entries=balls("6 6 6 dec | 1 1 1 B . ."), overs=3)))
    for words in ("16 to win from 12 balls", "9 wickets in hand", "Run rate 3.00, required 8.00"):
        assert words in said


def test_a_win_by_an_innings_adds_up(host):
    said = text(
        board(host, host.new_match(entries=balls("4" + " B" * 10 + " | 6 6 C dec | 2 dec"), innings=2))
    )
    for words in ("Asha, second innings", "Asha 4 & 2/0d", "Ben 12/1d", "Asha 6 in all", "Ben 12 in all"):
        assert words in said


def test_keys_name_their_cards_from_the_matchs_own_table(host):
    assert "5 no cards give 5" in text(host.get(host.new_match()))
    host.load({"game": "card-cricket", "players": ["A", "B"], "id": "own", "entries": [],
               "rules": {"runs_table": {"mixed": [[5] + [0] * 12] * 13}}})  # fmt: skip
    assert "5 2nd card A" in text(host.get("/m/own"))


def test_a_record_is_marked_in_play_and_at_the_result(host):
    first = host.new_match(entries=balls("4 dec | 1 dec"))
    path = host.new_match(entries=balls("2 2"))
    assert "A record" not in text(board(host, first)) + text(board(host, path))
    host.enter(path, balls("w"))
    assert "A record! Highest innings: 5, passing 4." in text(board(host, path))
    host.enter(path, balls("dec | 4 dec"))
    assert "A record! Highest innings: 5/0 dec, and 2 more" in text(board(host, path))
    assert "A record for Asha! Closest win by runs: 1 run (it was 3)" in text(host.get(f"{path}/card"))


def test_ten_wickets_marks_its_records_too(host):
    host.new_match("ten-wickets", SHORT_GAME)
    path = host.new_match("ten-wickets", [*SHORT_GAME[:-1], bonus(1, 60)])
    assert "A record! Highest total" in text(board(host, path))


def test_the_board_is_no_bigger_late_in_a_long_match(host):
    over = "1 w 4 . 2b 6 1 "
    early, late = (board(host, host.new_match(entries=balls(over * overs))) for overs in (5, 24))
    assert early.text.count('class="ball') == late.text.count('class="ball')
    assert len(late.data) < 1.05 * len(early.data)
