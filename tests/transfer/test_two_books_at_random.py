"""Two books play, correct, rename, delete, organise and exchange in any order. BOOK_SEEDS=500 tries more."""

import itertools
import json
import os
import random
from contextlib import closing, suppress
from datetime import timedelta

import pytest
from msgspec.structs import replace

from companion.actions import elevens, matches
from companion.actions.submission import Submission
from companion.competitions import organiser, renaming
from companion.competitions.sharing import as_plain
from companion.competitions.storage import Competitions
from companion.errors import Refusal
from companion.matches.log import Edit, Enter, Redo, Undo
from companion.matches.names import read_players
from companion.matches.order import other_first, with_players
from companion.store.matches import Missing, Sender
from companion.transfer import choosing, deleting, weighing
from companion.transfer.set_aside import SetAside, stem
from tests.books import Book
from tests.cast import NOON, balls
from tests.competitions.club import FOUR, Club, tallies

SEEDS = range(int(os.environ.get("BOOK_SEEDS", "6")))


class Evening:
    """What players and organisers do to one book. Whatever it refuses does not happen."""

    def __init__(self, book, rng, clubs):
        self.book, self.store, self.rng, self.clubs = book, book.store, rng, clubs

    def go_on(self):
        deeds = [self.start, self.play, self.play, self.play, self.correct, self.correct, self.organise]
        deeds += [self.organise, self.rename, self.mark, self.choose]
        with suppress(Missing, Refusal, IndexError):
            self.rng.choice(deeds)()

    def match(self):
        return self.store.matches.get(self.rng.choice(self.store.matches.ids()))

    def change(self, match, change):
        self.store.matches.change(match.id, lambda _: change, Sender())

    def name(self):
        return self.rng.choice([*self.store.summaries.players(), f"N{self.rng.randrange(10**6)}"])

    def start(self):
        if self.rng.random() < 0.3:
            fields = {"game": "card-cricket", "player0": self.name(), "player1": self.name()}
            self.book.phone.post("/matches", data=fields)
        else:
            Club(self.book.phone, path=self.rng.choice(self.clubs)).start(self.rng.randint(1, 3))

    def play(self):
        match_id = self.match().id
        for _ in range(self.rng.randint(1, 4)):
            match = self.store.matches.get(match_id)
            (entry,) = balls(self.rng.choice(["1", "4", "dec"]))
            self.change(match, Enter(entry | {"innings": len(match.state.innings)}, NOON))

    def correct(self):
        match, rng = self.match(), self.rng
        setup, kind = match.setup, rng.randrange(9)
        if kind < 3:
            return self.change(match, (Undo(), Undo(), Redo())[kind])
        if kind == 3:
            return self.change(match, Edit(rng.randrange(2), 1, tuple(balls(rng.choice("26")))))
        if kind == 4:
            teams = tuple(rng.choice([team, (), ("Kit",), ("Kit", "Lou")]) for team in setup.teams)
            return elevens.name_batters(self.store, Submission(NOON), match.id, match.players, teams)
        setup = rng.choice([
            replace(setup, started=setup.started + timedelta(days=rng.randint(1, 3))),
            replace(setup, rules=setup.rules | {"overs": rng.randint(2, 4)}),
            with_players(setup, read_players((setup.players[0], self.name()))),
            other_first(setup),
        ])  # fmt: skip
        return self.change(match, Edit(0, setup=setup))

    def rename(self):
        if self.rng.random() < 0.3:
            made = self.rng.choice(self.store.renames.all())
            renaming.undo(self.store, made.new, made.id)
        elif (old := self.rng.choice(self.store.summaries.players())) != (new := self.name()):
            renaming.rename(self.store, old, new)

    def mark(self):
        match, kind = self.match(), self.rng.randrange(4)
        if kind < 2:
            matches.set_counted(self.store, match.id, not match.log.counted)
        elif kind == 2:
            deleting.delete(self.store, match.id)
        else:
            deleting.bring_back(self.store, self.rng.choice([*self.store.matches.deleted()]).id)

    def choose(self):
        match = self.store.matches.get(self.rng.choice(SetAside(self.store).match_ids()))
        version = self.rng.choice([*SetAside(self.store).of(match)])
        choosing.choose_version(self.store, Submission(NOON), match.id, version, self.rng.random() < 0.5)

    def organise(self):
        club, rng = Club(self.book.phone, path=self.rng.choice(self.clubs)), self.rng
        if not (competition := Competitions(self.store).get(club.path[3:])):
            return club.do("undelete")
        one, other = rng.sample([*competition.names.values()], 2)
        fixture, step = f"fixtures/{rng.randint(1, 3)}", rng.choice([*organiser.undoable(competition), None])
        what = rng.choice([
            *(f"{fixture}/{each}" for each in ("no-result", "walkover", "take-out", "put", "put")),
            *("finish", "leave", "strike", "swap", "join", "delete", "undo", "undo", "undo"),
        ])  # fmt: skip
        fields = {"winner": one, "leaver": one, "seed0": one, "seed1": other, "newcomer": self.name()}
        return club.do(what, match=self.match().id, step=step.id if step else "", **fields)


def facts(book):
    """Each match as it is exported, with any that was counted beside it, and each competition."""
    store, found = book.store, {}
    for key, match in book.matches().items():
        found.setdefault(stem(key), []).append(match | {"id": None, "ancestry": None, "ended": None})
    for family in found.values():
        family.sort(key=lambda match: json.dumps(match, sort_keys=True))
    all_stored = Competitions(store).newest()
    return found, {
        stored.terms.id: as_plain(Competitions(store).even_if_deleted(stored.terms.id))
        for stored in all_stored
    }


@pytest.fixture
def evenings(tmp_path, seed, monkeypatch):
    ids = random.Random(seed)
    monkeypatch.setattr("secrets.token_hex", lambda size=16: ids.randbytes(size).hex())
    one, other, rng = Book(tmp_path / "one"), Book(tmp_path / "other"), random.Random(seed)
    with closing(one.store), closing(other.store):
        clubs = [Club(one.phone, FOUR, format=format, overs=2).path for format in ("league", "knockout")]
        Club(one.phone, path=clubs[0]).start(1)
        other.take(one)
        yield [Evening(book, rng, clubs) for book in (one, other)]


def carry(file, book):
    """Importing it again changes nothing."""
    report = book.take(file)
    before = book.export()
    assert (book.take(file).added, json.loads(book.export())) == (0, json.loads(before))
    return report


@pytest.mark.parametrize("seed", SEEDS)
def test_books_that_take_turns_always_agree_and_old_files_undo_nothing(evenings, seed):
    rng, old = evenings[0].rng, []
    for _ in range(6):
        ours, theirs = rng.sample(evenings, 2)
        for _ in range(10):
            ours.go_on()
        old.append(ours.book.export())
        report = carry(old[-1], theirs.book)
        if "back from Deleted" in str(report):  # the other book's changes to it were in no file
            if "set aside" in report.matches or report.not_taken:
                return  # so both have gone on, as in the next test
            carry(theirs.book.export(), ours.book)
            old.append(ours.book.export())
        assert (facts(theirs.book), report.not_taken) == (facts(ours.book), {})
        assert elevens.all_remembered(theirs.store).keys() >= elevens.all_remembered(ours.store).keys()
        carry(rng.choice(old), theirs.book)
        carry(theirs.book.export(), ours.book)
        assert facts(theirs.book) == facts(ours.book) == facts_of(old[-1], ours.store.database.folder)


def facts_of(file, folder):
    """In a new book."""
    with closing((book := Book(folder / os.urandom(4).hex())).store):
        book.take(file)
        return facts(book)


def is_named(match_id, reports):
    """As it was called in that book when the report was made."""
    for report, names in reports:
        listed = (
            each.id
            for event in ("set aside", "not deleted", "played on", "brought back")
            for each in report.matches.get(event, ())
        )
        said = " ".join([*report.notes, *report.not_taken])
        if match_id in map(stem, listed) or any(words in said for words in names.get(match_id, ())):
            return True
    return False


def exchange(book, other):
    names = {}
    for moment in ("before", "after"):
        for match in map(book.store.matches.get, book.store.matches.ids()):
            own = (
                words.format(name)
                for name in match.players
                for words in ("calls {}", "is {}", "{} has their")
            )
            names.setdefault(stem(match.id), []).extend([weighing.named(match), *own])
        if moment == "before":
            report = carry(other.export(), book)
    return report, names


@pytest.mark.parametrize("seed", SEEDS)
def test_books_that_both_go_on_agree_or_the_report_names_the_difference(evenings, seed):
    rng, books = evenings[0].rng, [each.book for each in evenings]
    for _ in range(4):
        for _ in range(16):
            ours, theirs = rng.sample(evenings, 2)
            ours.go_on()
            if rng.random() < 0.06:
                carry(ours.book.export(), theirs.book)
            elif rng.random() < 0.06 and ours.store.matches.ids():
                carry(ours.book.phone.get(f"/m/{ours.match().id}.json").data, theirs.book)
        rng.shuffle(books)
        reports = [exchange(*books), exchange(*books[::-1])]
        (here, our_tables), (there, their_tables) = map(facts, books)
        for key in here | there:
            assert here.get(key) == there.get(key) or is_named(key, reports)
        for key in our_tables | their_tables:
            if our_tables.get(key) != their_tables.get(key):
                said = " ".join(note for report, _ in reports for note in report.notes)
                its_matches = map(stem, Competitions(books[0].store).stored(key).match_ids)
                assert (
                    any(is_named(each, reports) for each in its_matches)
                    or "new matches here" in said
                    or "from Deleted" in said
                )


class Truth:
    """Results as they were really played, entered in either book, and now and then entered wrongly first."""

    def __init__(self, books, rng):
        self.books, self.rng, self.files = books, rng, []
        self.league, self.cup = (Club(books[0].phone, format=each).path for each in ("league", "knockout"))
        self.contest = books[0].phone.new_match(entries=tallies((9, 1, 6), (2, 1, 6)), contest=99)
        self.points, self.champion, self.results = dict.fromkeys(FOUR, 0), None, {(9, 2): "Asha"}
        self.scores = itertools.count(20)  # no two matches are alike
        books[1].take(books[0])

    def enter(self, book, place, winner, loser):
        """Gives the match, and its totals with the winner's first."""
        totals = next(self.scores), 10
        if place in (self.league, self.cup):
            club = Club(book.phone, path=place)
            match = club.start(club.number(winner, loser), first=winner).location
        elif place == self.contest:
            match = book.phone.post(f"{place}/next", data={"first": winner}).location
        else:
            match = book.phone.new_match(player0=winner, player1=loser)
        book.phone.enter(match, tallies((totals[0], 2, 30), (totals[1], 3, 30)))
        return match, totals

    def pass_files(self):
        for book in self.books:
            self.files += [book.export(), book.export(as_released=True)]
        for _ in range(self.rng.randrange(3)):
            self.rng.choice(self.books).take(self.rng.choice([*self.files, *self.books]))

    def play(self, place, pair):
        book, other = self.rng.sample(self.books, 2)
        winner, loser = self.rng.sample(pair, 2)
        book.take(other)
        while self.rng.random() < 0.6:
            wrong, _ = self.enter(book, place, loser, winner)
            self.files.append(book.phone.get(f"{wrong}.json").data)
            self.pass_files()
            if self.rng.random() < 0.3:
                other.take(book)
                book, other = other, book
            assert book.phone.post(f"{wrong}/delete").status_code == 303
            self.pass_files()
        self.results[self.enter(book, place, winner, loser)[1]] = winner
        self.pass_files()
        return winner

    def check(self, book):
        counted = book.store.summaries.newest(limit=99)
        assert sorted((tuple(each.totals), each.players[0]) for each in counted) == sorted(
            self.results.items()
        )
        assert Club(book.phone, path=self.league).points == self.points
        assert Club(book.phone, path=self.cup).json["winner"] == self.champion


@pytest.mark.parametrize("seed", SEEDS[::2])
def test_what_was_deleted_and_entered_again_counts_as_the_players_meant(laptop, pocket, tmp_path, seed):
    truth = Truth([laptop, pocket], random.Random(seed))
    for pair in (FOUR[:2], FOUR[2:]):
        truth.points[truth.play(truth.league, pair)] += 2
    finalists = [truth.play(truth.cup, pair) for pair in (FOUR[::3], FOUR[1:3])]
    truth.champion = truth.play(truth.cup, finalists)
    for place in (truth.contest, truth.contest, "friendly"):
        truth.play(place, FOUR[:2])
    laptop.take(pocket)
    pocket.take(laptop)
    with closing((new := Book(tmp_path / "new")).store):
        new.take(laptop)
        for book in (laptop, pocket, new):
            truth.check(book)
            for file in truth.rng.sample(truth.files, 4):
                book.take(file)
            truth.check(book)
