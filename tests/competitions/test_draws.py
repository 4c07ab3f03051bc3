"""Every size from 3 to 64: who meets whom, sitting out, going first, byes, and one winner."""

import random
from collections import Counter
from itertools import combinations

import pytest

from companion.competitions import draws, organiser
from companion.competitions.competition import Competition
from companion.competitions.steps import Leave, Play, Step, StoredCompetition
from companion.competitions.terms import Terms
from companion.matches.summary import Summary
from tests.cast import NOON

SIZES = range(3, 65)


def assert_fair(meetings, size, legs):
    for leg in range(1, legs + 1):
        met = sorted(tuple(sorted(each[2:])) for each in meetings if each.leg == leg)
        assert met == list(combinations(range(size), 2))
    assert len({each[2:] for each in meetings}) == len(meetings)  # so a second leg is the other way round
    turns = Counter((each.round, player) for each in meetings for player in each[2:])
    assert set(turns.values()) == {1}
    firsts, seconds = Counter(each.first for each in meetings), Counter(each.second for each in meetings)
    assert all(abs(firsts[player] - seconds[player]) <= 1 for player in range(size))
    rounds = {each.round for each in meetings}
    assert rounds == set(range(1, len(rounds) + 1))


@pytest.mark.parametrize("legs", [1, 2])
def test_everyone_meets_everyone_and_sits_out_once_if_they_are_odd(legs):
    for size in SIZES:
        meetings = draws.league(size, legs)
        assert_fair(meetings, size, legs)
        assert meetings[-1].round - legs * (size - 1) == legs * (size % 2)


def test_late_arrivals_meet_everyone_and_move_no_fixture():
    for size in SIZES[:-1]:
        rng = random.Random(size)
        legs, late = rng.choice([1, 2]), rng.randint(1, min(3, 64 - size))
        before, after = draws.league(size, legs, late - 1), draws.league(size, legs, late)
        assert after[: len(before)] == before
        assert_fair(after, size + late, legs)


def test_a_late_arrival_to_an_odd_league_meets_whoever_was_sitting_out():
    assert max(each.round for each in draws.league(7, 2, late=1)) == 14


class Evening:
    """A competition with no database, whose results come by lot."""

    def __init__(self, size, format):
        players = tuple(f"Seed {number}" for number in range(1, size + 1))
        tie_break = "run-difference" if format == "league" else None
        self.stored = StoredCompetition(
            Terms("cup", "ten-wickets", players, NOON, "Cup", format, tie_break=tie_break), []
        )
        self.summaries, self.rng = {}, random.Random(size)

    def now(self):
        return Competition(self.stored, self.summaries)

    def step(self, act):
        number = len(self.stored.steps) + 1
        self.stored.steps.append(Step(str(number), number, NOON, act))

    def play(self, competition, fixture):
        pair = organiser.order_of_play(competition, fixture, self.rng.choice(fixture.players))
        totals, match = (self.rng.randrange(5), self.rng.randrange(5)), f"m{len(self.summaries)}"
        winner = None if totals[0] == totals[1] else totals.index(max(totals))
        self.summaries[match] = Summary(
            match, "ten-wickets", pair, NOON, None, "finished", "", "", winner, totals
        )
        self.step(Play(fixture.stage, pair, match))

    def play_out(self):
        while (competition := self.now()).next_up:
            assert not competition.winners
            up = [player for fixture in competition.next_up for player in fixture.players]
            assert len(up) == len(set(up))
            for fixture in competition.next_up:
                self.play(competition, fixture)
        return competition


def test_byes_come_first_and_go_to_the_top_of_the_list():
    for size in SIZES:
        competition = Evening(size, "knockout").now()
        byes = 2 ** (size - 1).bit_length() - size
        assert competition.sitting_out(1) == list(competition.terms.players[:byes])
        assert len(competition.fixtures) == competition.terms.matches == size - 1
        later = [len(fixtures) for fixtures in competition.rounds.values()][1:]
        assert later[::-1] == [2**power for power in range(len(later))]


def test_if_seeds_always_win_the_best_are_left_in_every_round():
    for size in SIZES:
        seeds = [size if seed is None else seed for seed in draws.bracket(size)]
        while len(seeds) > 1:
            seeds = [min(seeds[top : top + 2]) for top in range(0, len(seeds), 2)]
            assert sorted(seeds) == list(range(len(seeds)))


def test_a_knockout_has_one_winner_and_everyone_else_loses_once():
    for size in SIZES:
        evening = Evening(size, "knockout")
        for leaver in evening.rng.sample(evening.stored.terms.players, size // 8):
            evening.step(Leave(leaver))
        competition = evening.play_out()
        losers = [player for each in competition.fixtures for player in each.players if player != each.winner]
        assert len(competition.winners) == 1
        assert sorted([*losers, *competition.winners]) == sorted(competition.terms.players)


@pytest.mark.parametrize("size", [*range(3, 13), 31, 32])
def test_a_league_played_as_suggested_keeps_to_its_rounds_and_its_points_add_up(size):
    evening = Evening(size, "league")
    competition = evening.play_out()
    assert [each.number for each in competition.results][::-1] == list(
        range(1, competition.terms.matches + 1)
    )
    assert {row.played for row in competition.table} == {size - 1}
    assert sum(row.points for row in competition.table) == size * (size - 1)
    assert sum(row.tie_break for row in competition.table) == 0
    assert competition.winners[0] == competition.table[0].player
