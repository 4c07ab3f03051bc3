"""Many sets of rules at once. With threads forbidden, the tests decide when work is done."""

import html
import re
import threading
from collections import deque
from functools import partial

import pytest

from companion import background
from companion.games.card_cricket.odds import Odds
from companion.store.table_key import TableKey
from companion.web.screens.card_cricket import chance
from tests.cast import balls, cricket, played
from tests.host.waiting import chance_of, eventually


@pytest.fixture(autouse=True)
def no_odds_yet(monkeypatch):
    chance._odds_of_a_ball.cache_clear()
    monkeypatch.setattr(chance, "_job", None)


@pytest.fixture
def no_threads(monkeypatch):
    def refuse(thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    monkeypatch.setattr(background, "_unfinished", deque())


def finish_work():
    while background.work_for(1):
        pass


def own_table(number, overs=2):
    table = [[(row + column + number // 7 * row + number) % 7 for column in range(13)] for row in range(13)]
    return played(cricket("", {"overs": overs, "runs_table": {"mixed": table}})).state.rules


def test_a_tap_does_none_of_the_work_and_its_board_asks_again(no_threads, host, store):
    path = host.new_match(overs=3)
    board = host.post(f"{path}/entries", data=balls("4")[0], headers={"HX-Request": "true"})
    assert f'hx-get="{path}/chance"' in board.text
    watch = f"/watch{path[2:]}/{TableKey.of(store).watching(path[3:])}"
    assert f'hx-get="{watch}/chance"' in host.get(watch).text
    assert re.fullmatch(r"<bdi.*’s win chance \d\d%", html.unescape(chance_of(host, path)))


def test_asking_for_the_chance_never_waits_for_it(monkeypatch, host):
    held = threading.Event()
    monkeypatch.setattr(Odds, "work_out", lambda self, rules: iter([held.wait(60)]))
    path = host.new_match()
    assert "hx-trigger" in host.get(f"{path}/chance").text
    held.set()


def test_one_set_is_worked_out_at_a_time_and_the_rest_when_they_ask_again(no_threads):
    sets = [own_table(number) for number in range(5)]
    for ready in range(6):
        assert sum(chance.odds_for(rules) is not None for rules in sets) == ready
        finish_work()


def test_the_work_is_on_a_thread_that_cannot_delay_a_stop(monkeypatch):
    workers = []
    monkeypatch.setattr(Odds, "work_out", lambda self, rules: workers.append(threading.current_thread()))
    chance.odds_for(own_table(0))
    assert eventually(lambda: workers)[0].daemon


def test_only_the_tables_used_latest_are_kept(no_threads):
    sets = [own_table(number) for number in range(chance.TABLES_KEPT + 1)]
    for rules in sets:
        chance.odds_for(rules)
        finish_work()
    assert all(map(chance.odds_for, sets[1:]))
    assert not chance.odds_for(sets[0])


def test_odds_shared_between_lengths_of_match_give_the_same_answers():
    lengths = [{"overs": 3}, {"overs": 1, "innings": 2}, {"overs": 5}, {"overs": 3, "innings": 2}]
    states = [played(cricket("4 B 1", rules)).state for rules in lengths]
    shared = Odds()
    assert list(map(shared.of_winning, states)) == [Odds().of_winning(state) for state in states]


def test_byes_that_use_no_ball_have_odds_of_their_own(no_threads):
    sets = [played(cricket("", {"overs": 1, "byes_use_ball": uses})).state.rules for uses in (True, False)]
    chance.odds_for(sets[0])
    finish_work()
    assert [bool(chance.odds_for(rules)) for rules in sets] == [True, False]


def test_without_threads_long_jobs_take_turns_and_keep_their_outcomes(no_threads):
    taken = []

    def job(name):
        for _ in range(2):
            taken.append(name)
            yield
        return 1 / len(name)

    jobs = [background.start(partial(job, name)) for name in ("ab", "")]
    assert taken == []
    assert (background.work_for(0), taken) == (True, ["ab"])
    finish_work()
    assert taken == ["ab", "", "ab", ""]
    assert (jobs[0].result(), type(jobs[1].exception())) == (0.5, ZeroDivisionError)
