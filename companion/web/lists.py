"""Matches as they stand in a list."""

from collections.abc import Iterable

from msgspec import structs

from companion.matches.summary import Summary, summarise_broken
from companion.store.matches import Broken, Missing
from companion.web.request import load


def rows(summaries: Iterable[Summary]) -> list[Summary]:
    """Return the summaries for a list of matches, giving each match in progress its current score."""

    def current(summary: Summary) -> Summary:
        try:
            return structs.replace(summary, headline=load(summary.id).headline)
        except Broken as broken:
            return summarise_broken(summary.id, broken.log)
        except Missing:  # deleted
            return summary

    return [current(summary) if summary.status == "playing" else summary for summary in summaries]
