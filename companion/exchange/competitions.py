"""Competitions in the match file. Two copies of one merge by taking every step of both."""

import hashlib
from collections.abc import Iterator, Mapping
from datetime import datetime

import msgspec
from msgspec import Raw, json, structs

from companion import limits
from companion.book.competitions import steps
from companion.book.competitions.roll import Roll, Where
from companion.book.competitions.steps import Step, Story
from companion.book.competitions.terms import Terms, read_terms, read_title
from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches.agreement import read_time
from companion.matches.names import fold_name, read_typed_name
from companion.store import Store

_COPY = "-copy-"


def written(store: Store) -> list[Plain]:
    stories = reversed(list(store.competitions.newest()))
    return [msgspec.to_builtins(terms) | {"steps": msgspec.to_builtins(taken)} for terms, taken in stories]


def read(raw: Raw) -> list[Story]:
    try:
        listed = json.decode(raw, type=list[Plain] | None) or []
    except msgspec.DecodeError:
        raise Refusal("The file’s “competitions” must be a list of competitions.") from None
    stories = []
    for number, given in enumerate(listed, 1):
        try:
            terms = read_terms(given)
            _check_time(terms.started)
            stories.append(Story(terms, _read_steps(given.get("steps", []))))
        except Refusal as why:
            raise Refusal(f"Competition {number}: {why}") from None
    return stories


def _read_steps(given: object) -> list[Step]:
    try:
        found = msgspec.convert(given, list[Step])
    except msgspec.ValidationError as error:
        raise Refusal(f"Its steps cannot be read ({error}).") from None
    if len(found) > limits.STEPS_IN_COMPETITION:
        raise Refusal(f"A competition takes at most {limits.STEPS_IN_COMPETITION:,} changes.")
    for step in found:
        _check_time(step.when)
        if isinstance(step.act, steps.Join | steps.Rename | steps.Retitle):
            reader = read_title if isinstance(step.act, steps.Retitle) else read_typed_name
            if not step.act.name or reader(step.act.name) != step.act.name:
                raise Refusal(f"Step {step.number} has a blank name, or one that could not be typed.")
    return found


def _check_time(moment: datetime) -> None:
    read_time(moment.isoformat())


def merge(store: Store, found: list[Story], moved: Mapping[str, str]) -> list[str]:
    """Says what was done. `moved` has the new ids of matches that could not keep theirs."""
    notes = []
    for story in found:
        terms, ours = _home_for(store, story.terms)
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


def _home_for(store: Store, terms: Terms) -> tuple[Terms, Story | None]:
    """Another competition with this id comes in beside ours, under an id made from its terms."""
    original = terms.id.partition(_COPY)[0]
    digest = hashlib.sha256(json.encode(structs.replace(terms, id=""), order="deterministic")).hexdigest()
    choices = (terms.id, original, f"{original[: limits.ID_LENGTH - 20]}{_COPY}{digest[:14]}")
    homes = [(structs.replace(terms, id=choice), store.competitions.story(choice)) for choice in choices]
    same = [(wanted, ours) for wanted, ours in homes if ours and ours.terms == wanted]
    free = [(wanted, ours) for wanted, ours in homes if not ours]
    return (same or free or homes)[0]


def _following(step: Step, moved: Mapping[str, str]) -> Step:
    act = step.act
    if isinstance(act, steps.Play):
        act = structs.replace(act, match=moved.get(act.match, act.match))
    elif isinstance(act, steps.Remove):
        act = steps.Remove(tuple(moved.get(match, match) for match in act.matches))
    return structs.replace(step, act=act)
