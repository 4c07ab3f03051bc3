"""What an import did, match by match."""

from dataclasses import dataclass, field

from companion.games.words import count, date_words
from companion.matches.summary import Summary

# What an import can do to a match besides adding it or leaving it alone, in the order reported.
HEADINGS = {
    "carried on": "Carried on from the file; Undo in the match takes that back",
    "corrected": "Corrected as in the file; Undo in the match takes that back",
    "taken back": "Play taken back, as in the file; Undo in the match restores it",
    "set aside": "Different in the file, so yours stays and the file’s is set aside",
    "has another": "Has another version, which is set aside as in the file",
    "brought back": "Brought back from Deleted, as in the file",
    "played on": "Brought back from Deleted, since the file has new play in it",
    "stopped counting": "Marked as not counting, as in the file",
    "counts again": "Counting again, as in the file",
    "deleted": "Deleted, as in the file",
    "left deleted": "In the file, but left deleted",
    "not deleted": "Deleted in the file, but kept since it has new play here",
    "copy": "Had the id of a different match, and came in as a copy",
}
CARRIED_ON = "Carried on the competition"


@dataclass
class Report:
    checked: int = 0
    total: int = 0
    added: int = 0
    already_here: int = 0
    last_match: str = ""  # its id in our book
    matches: dict[str, list[Summary]] = field(default_factory=dict)  # under the keys of HEADINGS
    copies: set[str] = field(default_factory=set)  # ids made because another match had the file's
    notes: list[str] = field(default_factory=list)
    not_taken: dict[str, None] = field(default_factory=dict)  # sentences, each once
    names: set[str] = field(default_factory=set)  # folded, of the players who came in or were renamed
    may_be_one: list[tuple[str, str]] = field(default_factory=list)  # an old name and a new one

    def tell(self, event: str, match: Summary) -> None:
        self.matches.setdefault(event, []).append(match)

    @property
    def headline(self) -> str:
        here = [f"{self.already_here:,} already here."] if self.already_here else []
        return " ".join(
            [f"Added {count(self.added, 'match', 'matches')}.", *here, *dict.fromkeys(self.notes)]
        )

    @property
    def only_match(self) -> str:
        """The id of a file's one match, if it came in with nothing that the player must be told."""
        notes = [note for note in self.notes if not note.startswith(CARRIED_ON)]
        events = self.matches.keys() - {"carried on", "corrected", "brought back", "played on"}
        is_plain = not (notes or self.not_taken or self.may_be_one or events)
        return self.last_match if self.total == 1 and is_plain else ""

    @property
    def sections(self) -> list[tuple[str, str, list[Summary]]]:
        return [
            (event, words, self.matches[event]) for event, words in HEADINGS.items() if event in self.matches
        ]

    def __str__(self) -> str:
        lines = [self.headline, *self.not_taken]
        for old, new in self.may_be_one:
            lines.append(f"{old} and {new} may be one player. If so, merge them on {old}’s page.")
        for _, heading, matches in self.sections:
            lines += [f"{heading}:", *(f"  {_named(match)}" for match in matches)]
        if self.matches.keys() & {"set aside", "has another"}:
            lines.append("To use a version that is set aside, open History in the app, then Set aside.")
        if self.matches.keys() & {"deleted", "left deleted"}:
            lines.append("To bring a match back, open History in the app, then Deleted matches.")
        return "\n".join(lines)


def _named(match: Summary) -> str:
    return f"{' v '.join(match.players)}, {date_words(match.started)} ({match.id}): {match.verdict}"
