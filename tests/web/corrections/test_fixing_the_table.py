"""Fix the table, counted cards, and what a form's refusal says."""

import pytest

from tests.cast import THREE_ON_OFFER, balls, bid, draw
from tests.web.routes import Form


@pytest.fixture
def table(host, store):
    class Table:
        def begin(self, *entries, **rules):
            self.path = host.new_match("ten-wickets", [*THREE_ON_OFFER, *entries], track_bids="true", **rules)

        def form(self):
            return Form(host.get(f"{self.path}/fix"), "Save the fix").fields

        def fix(self, changes, form=None):
            return host.post(f"{self.path}/fix", data=(form or self.form()) | changes)

        @property
        def score(self):
            return host.match(self.path)["score"]["table"]

    return Table()


def test_everything_is_one_save_and_one_undo(host, table):
    table.begin()
    before = table.score
    table.fix({"turn": "1", "good_balls1": "02", "0-minimum": "30", "2-batter": "opener", "2-bid0": "40+5"})
    score = table.score
    assert (score["turn"], score["good_balls"], score["slots"][0]["minimum"]) == (1, [0, 2], 30)
    assert score["slots"][2] == {"batter": "opener", "minimum": 41, "bids": [45, None], "leader": 0}
    host.post(f"{table.path}/undo")
    assert table.score == before


def test_good_balls_can_move_when_none_is_in_the_supply(table):
    table.begin()
    table.fix({"good_balls0": "3", "0-good_balls": "3"})
    assert table.fix({"good_balls1": "3", "0-good_balls": "0"}).status_code == 303
    assert "makes 7 good balls" in table.fix({"1-good_balls": "1"}).words


@pytest.mark.parametrize(
    ("changes", "hands"),
    [
        ({"0-bid1": "20+6+6"}, [4, 3]),
        ({"0-bid1": "40"}, [4, 5]),
        ({"0-bid1": "70", "0-cards1": "2"}, [4, 4]),
        ({"0-bid1": "40", "hand1": "2"}, [4, 2]),
        ({"0-bid1": "40", "hand1": "6"}, [4, 6]),
        ({"1-bid0": "", "hand0": "4"}, [4, 6]),
        ({"1-bid0": ""}, [6, 6]),
        ({"1-bid0": "21"}, [4, 6]),
        ({"1-bid0": "10+5+5"}, [3, 6]),
        ({"1-bid0": "", "0-bid0": "30+2"}, [4, 6]),
    ],
)
def test_hands_follow_the_bids(table, changes, hands):
    table.begin(bid(0, 1, 20, cards=2), count_cards="true")
    table.fix(changes)
    assert table.score["hands"] == hands


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"good_balls1": "4"}, "“Ben’s good balls” must be a whole number from 0 to 3"),
        ({"1-minimum": "99"}, "Middle wicket: “Minimum on the card” must be"),
        ({"2-minimum": ""}, "Right wicket: The field “Minimum on the card” is missing"),
        ({"0-bid0": "70+5"}, "No card is worth 70"),
        ({"0-bid0": "9+9+9+9+9+9+9"}, "Asha would be 1 card short"),
    ],
)
def test_a_refusal_names_the_field_by_its_label_and_keeps_what_was_typed(table, changes, words):
    table.begin(count_cards="true")
    reply = table.fix(changes | {"hand1": "17"})
    assert (reply.status_code, words in reply.words, 'value="17"' in reply.text) == (422, True, True)


def test_a_form_sent_again_after_more_play_changes_nothing(host, table):
    table.begin()
    form = table.form()
    table.fix({"turn": "1"}, form)
    host.enter(table.path, [draw(1)])
    assert table.fix({"turn": "1"}, form).status_code == 303
    stale = table.fix({"turn": "1", "0-minimum": "9"}, form)
    assert (stale.status_code, table.score["turn"]) == (409, 0)
    assert 'name="turn" value="0" checked' in stale.words
    assert 'name="0-minimum" value="9"' in stale.words


def test_with_counting_off_no_count_refuses_a_draw_from_the_keys(host, table):
    key = {"type": "draw", "player": "next", "uncounted": "if-need-be"}
    table.begin(*[key] * 8)
    assert table.score["hands"] == [None, None]
    table.begin(*[key] * 4, count_cards="true")
    assert "holds 8 cards" in host.post(f"{table.path}/entries", data=key).words


def test_with_counting_off_a_bid_added_by_a_fix_ends_the_count(table):
    table.begin()
    table.fix({"0-bid1": "40"})
    assert table.score["hands"] == [6, None]


@pytest.mark.parametrize(("typed", "status"), [("70+5", 422), ("10+0+0", 422), ("63", 422), ("62+01", 303)])
def test_each_card_of_a_counted_bid_is_1_to_62(host, table, typed, status):
    table.begin(count_cards="true")
    assert host.post(f"{table.path}/entries", data=bid(0, 1, typed, cards="as-typed")).status_code == status


def test_a_leading_zero_is_still_a_number(host):
    path = host.new_match(entries=[{"type": "runs", "innings": "01", "runs": "02"}], overs="05")
    assert (host.match(path)["entries"], host.match(path)["rules"]["overs"]) == (balls("2"), 5)
