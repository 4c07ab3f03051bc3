"""Two copies of a competition merge by taking every step of both."""

from collections.abc import Iterator, Mapping

from msgspec import structs

from companion.book.competitions import steps
from companion.book.competitions.roll import Roll, Where
from companion.book.competitions.steps import Step, Story
from companion.book.competitions.terms import Terms
from companion.matches.names import fold_name
from companion.store import Store
from companion.store.set_aside import COPY, digest, stem


def merge(store: Store, found: list[Story], moved: Mapping[str, str]) -> list[str]:
    """Says what was done. `moved` has the new ids of matches that could not keep theirs."""
    notes = []
    for story in found:
        terms, ours = _place_for(store, story.terms)
        known = {step.id for step in ours.steps} if ours else set()
        news = [_following(step, moved) for step in story.steps if step.id not in known]
        title = Roll(ours or story).title
        if not ours:
            store.competitions.add(terms)
            notes.append(f"Added the competition {title}.")
        elif store.competitions.is_deleted(terms.id):
            store.competitions.set_deleted(terms.id, False)
            notes.append(f"Brought the competition {title} back from Deleted.")
        elif news:
            notes.append(f"Carried on the competition {title}.")
        notes += _begun_twice(store, ours, story) if ours else []
        store.competitions.add_steps(terms.id, news)
        if news or not ours:
            before = Roll(ours).names if ours else {}
            _follow_merges(store, terms.id, before)
            notes += _new_names(store, terms.id, before)
    return notes


def _follow_merges(store: Store, competition_id: str, before: Mapping[str, str]) -> None:
    """Two names that this book has made one player's are so for a new entrant, as in their matches."""
    for renaming in store.renames.all():
        if renaming.merged and not store.summaries.player(renaming.old):
            story = _stored(store, competition_id)
            if Roll(story).called(renaming.old) not in before:
                store.competitions.rename_in(story, renaming.old, renaming.new, renaming.id)


def _begun_twice(store: Store, ours: Story, theirs: Story) -> Iterator[str]:
    """The file's matches are not in yet, so this cannot say which will count."""
    there, present = Roll(theirs), store.competitions.work_out(ours)
    coming = {
        Where.of(play.stage, play.players)
        for match, play in there.plays.items()
        if match not in present.summaries
    }
    known_there = theirs.match_ids
    for fixture in present.fixtures:
        is_ours_alone = fixture.match and fixture.match.summary.id not in known_there
        if is_ours_alone and fixture.pair and Where.of(fixture.stage, fixture.pair) in coming:
            yield (
                f"Fixture {fixture.number} of {present.name} has a match in the file too. "
                "Of two results, the one begun first counts."
            )


def _new_names(store: Store, competition_id: str, before: Mapping[str, str]) -> Iterator[str]:
    """An import renames nobody in this book's own matches, so the players must say if the two are one."""
    roll = Roll(_stored(store, competition_id))
    for player, old in before.items():
        new = roll.names.get(player, old)
        if fold_name(new) != fold_name(old) and store.summaries.player(old):
            yield f"{old} is now {new} in {roll.title}. To keep one record, rename {old} on their page."


def _stored(store: Store, competition_id: str) -> Story:
    story = store.competitions.story(competition_id)
    assert story
    return story


def _place_for(store: Store, terms: Terms) -> tuple[Terms, Story | None]:
    """Another competition with this id comes in beside ours, under an id made from its terms."""
    copy = f"{stem(terms.id)}{COPY}{digest(structs.replace(terms, id=''))}"
    choices = (terms.id, terms.id.partition(COPY)[0], copy)
    places = [(structs.replace(terms, id=choice), store.competitions.story(choice)) for choice in choices]
    same = [(wanted, ours) for wanted, ours in places if ours and ours.terms == wanted]
    free = [(wanted, ours) for wanted, ours in places if not ours]
    return (same or free or places)[0]


def _following(step: Step, moved: Mapping[str, str]) -> Step:
    act = step.act
    if isinstance(act, steps.Play):
        act = structs.replace(act, match=moved.get(act.match, act.match))
    elif isinstance(act, steps.Remove):
        act = steps.Remove(tuple(moved.get(match, match) for match in act.matches))
    return structs.replace(step, act=act)
