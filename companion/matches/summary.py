"""A match in brief, for lists and records. Summaries are derived, and can be rebuilt from the log."""

from datetime import datetime

from msgspec import Struct, structs

from companion.games.hooks.records import Feat
from companion.games.values import Plain, Players
from companion.matches.contest_place import ContestPlace
from companion.matches.log import Log
from companion.matches.match import Match, Status
from companion.matches.names import fold_name

# Raise this when a summary gains, loses or rewords anything: stored ones are then rebuilt.
EDITION = 10
_SEATS = ("\x01", "\x02")  # no name holds a control character


class Summary(Struct, frozen=True):
    id: str
    game: str
    players: Players
    started: datetime
    contest: ContestPlace | None
    status: Status
    verdict: str
    headline: str = ""  # empty during play, so that a tap need not rewrite the summary
    winner: int | None = None
    totals: tuple[int, int] | None = None
    on_paper: bool = False
    feats: tuple[Feat, ...] = ()
    league_figures: tuple[Plain, ...] = ()  # each side's, for a tie-break
    length: str = ""  # such as "5 overs"; records are kept apart for each
    counted: bool = True  # false once the players have marked it as not counting
    nameless: tuple[str, str] | None = None  # the verdict and headline, so that a rename needs no replay

    @property
    def counts(self) -> bool:
        """Whether it has a result for records, tables, contests and competitions."""
        return self.status == "finished" and self.counted

    @property
    def void(self) -> bool:
        """Whether it is over with no result that counts, so that a contest or competition plays it again."""
        return self.status == "abandoned" or (self.status == "finished" and not self.counted)

    @property
    def folded_names(self) -> tuple[str, str]:
        return fold_name(self.players[0]), fold_name(self.players[1])

    @property
    def in_record_book(self) -> bool:
        """Whether it counts for records. An old match between two names that look alike does not."""
        return self.counts and len(set(self.folded_names)) == 2

    def seat_of(self, player: str) -> int:
        return self.folded_names.index(fold_name(player))

    def result_for(self, seat: int) -> str:
        return "T" if self.winner is None else "W" if self.winner == seat else "L"

    def renamed(self, players: Players) -> "Summary":
        names = str.maketrans(dict(zip(_SEATS, players, strict=True)))
        verdict, headline = (words.translate(names) for words in self.nameless or (self.verdict, ""))
        return structs.replace(self, players=players, verdict=verdict, headline=headline)


def summarise(match: Match) -> Summary:
    game, setup, result = match.game, match.setup, match.result
    seated = structs.replace(match.state, players=_SEATS)
    won = game.result(seated)
    return Summary(
        *(match.id, setup.game, setup.players, setup.started, setup.contest, match.status, match.verdict),
        headline="" if match.status == "playing" else match.headline,
        winner=result.winner if result else None,
        totals=tuple(match.score["totals"]) if result else None,
        on_paper=match.on_paper,
        feats=tuple(game.records.feats(match.history)) if result else (),
        league_figures=_league_figures(match) if result else (),
        length=game.records.length(match.state),
        counted=match.log.counted,
        nameless=None
        if match.status == "playing"
        else (won.words if won else match.verdict, game.headline(seated)),
    )


def _league_figures(match: Match) -> tuple[Plain, ...]:
    sides = match.game.leagues.figures(match.state, match.setup.guessed)
    return tuple(side | {"runs": runs} for side, runs in zip(sides, match.score["totals"], strict=True))


def summarise_broken(match_id: str, log: Log) -> Summary:
    setup = log.setup
    return Summary(
        match_id, setup.game, setup.players, setup.started, setup.contest, "broken", "Cannot be scored"
    )
