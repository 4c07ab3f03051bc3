"""A match in brief, for lists and records. Summaries are derived, and can be rebuilt from the log."""

from datetime import datetime

from msgspec import Struct

from companion.games.hooks.records import Feat
from companion.games.values import Players
from companion.matches.contest_place import ContestPlace
from companion.matches.log import Log
from companion.matches.match import Match, Status

# Raise this when a summary gains, loses or rewords anything: stored ones are then rebuilt.
EDITION = 1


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


def summarise(match: Match) -> Summary:
    setup, result = match.setup, match.result
    return Summary(
        *(match.id, setup.game, setup.players, setup.started, setup.contest, match.status, match.verdict),
        headline="" if match.status == "playing" else match.headline,
        winner=result.winner if result else None,
        totals=tuple(match.score["totals"]) if result else None,
        on_paper=match.on_paper,
        feats=tuple(match.game.records.feats(match.history)) if result else (),
    )


def summarise_broken(match_id: str, log: Log) -> Summary:
    setup = log.setup
    return Summary(
        match_id, setup.game, setup.players, setup.started, setup.contest, "broken", "Cannot be scored"
    )
