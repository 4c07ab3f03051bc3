"""Many sets of rules at once. With threads forbidden, the tests decide when work is done."""

import html
import re
import threading
from collections import deque

import pytest

from companion import background
from companion.games.card_cricket.odds import Odds
from companion.store.table_key import TableKey
from companion.web.screens.card_cricket import bookmaker, chance
from tests.cast import balls, cricket, played
from tests.host.waiting import chance_of, eventually


@pytest.fixture
def odds(monkeypatch):
    fresh = bookmaker.Bookmaker()
    monkeypatch.setattr(chance, "_bookmaker", fresh)
    return fresh


@pytest.fixture
def no_threads(monkeypatch):
    monkeypatch.setattr(background, "_in_a_thread", lambda run: False)
    monkeypatch.setattr(background, "_unfinished", deque())


def finish_work():
    while background.work_for(1):
        pass


def own_table(number, overs=2):
    table = [[(row + column + number // 7 * row + number) % 7 for column in range(13)] for row in range(13)]
    return played(cricket("", {"overs": overs, "runs_table": {"mixed": table}})).state.rules


def test_a_tap_does_none_of_the_work_and_its_board_asks_again(no_threads, odds, host, store):
    path = host.new_match(overs=3)
    board = host.post(f"{path}/entries", data=balls("4")[0], headers={"HX-Request": "true"})
    assert (f'hx-get="{path}/chance"' in board.text, odds.bytes_held) == (True, 0)
    watch = f"/watch{path[2:]}/{TableKey.of(store).watching(path[3:])}"
    assert f'hx-get="{watch}/chance"' in host.get(watch).text
    assert re.fullmatch(r"Win chance \d\d%", html.unescape(chance_of(host, path)))


def test_asking_for_the_chance_never_waits_for_it(monkeypatch, odds, host):
    held = threading.Event()
    monkeypatch.setattr(Odds, "work_out", lambda self, rules: iter([held.wait(60)]))
    path = host.new_match()
    assert "hx-trigger" in host.get(f"{path}/chance").text
    held.set()


def test_twenty_sets_of_rules_are_each_worked_out_once(no_threads, odds):
    sets = [own_table(number) for number in range(20)]
    assert len(set(sets)) == 20
    assert not any(map(odds.odds, sets))
    finish_work()
    assert all(map(odds.odds, sets * 2))
    assert not background.work_for(0)


def test_one_thread_works_them_all_out(monkeypatch, odds):
    workers, go, work_out = set(), threading.Event(), Odds.work_out

    def noted(self, rules):
        go.wait(60)
        workers.add(threading.current_thread())
        return work_out(self, rules)

    monkeypatch.setattr(Odds, "work_out", noted)
    sets = [own_table(number) for number in range(10)]
    assert not any(map(odds.odds, sets))
    go.set()
    eventually(lambda: all(map(odds.odds, sets)))
    assert [worker.daemon for worker in workers] == [True]


def test_the_queue_is_bounded_and_whoever_found_it_full_is_served_later(monkeypatch, no_threads, odds):
    monkeypatch.setattr(bookmaker, "MOST_QUEUED", 3)
    sets = [own_table(number) for number in range(5)]
    for ready in (0, 3, 5):
        assert sum(odds.odds(rules) is not None for rules in sets) == ready
        finish_work()


def test_memory_is_bounded_and_only_odds_out_of_use_give_way(monkeypatch, no_threads, odds):
    monkeypatch.setattr(bookmaker, "MOST_BYTES", 100_000)
    monkeypatch.setattr(bookmaker, "IN_USE_SECONDS", 3600)
    sets = [own_table(number) for number in range(12)]
    list(map(odds.odds, sets))
    finish_work()
    ready = [rules for rules in sets if odds.odds(rules)]
    assert 1 < len(ready) < 6
    assert odds.bytes_held < 150_000
    assert not background.work_for(0)
    monkeypatch.setattr(bookmaker, "IN_USE_SECONDS", 0)
    odds.odds(sets[-1])
    finish_work()
    assert odds.odds(sets[-1])
    assert odds.bytes_held < 150_000


def test_odds_shared_between_lengths_of_match_give_the_same_answers():
    lengths = [{"overs": 3}, {"overs": 1, "innings": 2}, {"overs": 5}, {"overs": 3, "innings": 2}]
    states = [played(cricket("4 B 1", rules)).state for rules in lengths]
    shared = Odds(states[0].rules)
    assert list(map(shared.of_winning, states)) == [Odds(state.rules).of_winning(state) for state in states]


def test_byes_that_use_no_ball_have_odds_of_their_own(no_threads, odds):
    sets = [played(cricket("", {"overs": 1, "byes_use_ball": uses})).state.rules for uses in (True, False)]
    list(map(odds.odds, sets))
    finish_work()
    assert odds.odds(sets[0]) is not odds.odds(sets[1])


def test_without_threads_long_jobs_take_turns_and_keep_their_outcomes(no_threads):
    taken = []

    def job(name):
        for _ in range(2):
            taken.append(name)
            yield
        return 1 / len(name)

    jobs = [background.start_steps(job(name)) for name in ("ab", "")]
    assert taken == []
    assert (background.work_for(0), taken) == (True, ["ab"])
    finish_work()
    assert taken == ["ab", "", "ab", ""]
    assert (jobs[0].result(), type(jobs[1].exception())) == (0.5, ZeroDivisionError)
