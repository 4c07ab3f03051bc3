"""Two copies of a competition merge by taking every step of both."""

from collections.abc import Iterator, Mapping

from msgspec import structs

from companion import limits
from companion.actions import players
from companion.actions.import_report import CARRIED_ON
from companion.actions.importing_names import Names
from companion.book.competitions import steps, words
from companion.book.competitions.competition import Competition
from companion.book.competitions.roll import Roll, Where
from companion.book.competitions.steps import Step, Story
from companion.book.competitions.terms import Terms
from companion.matches.names import fold_name
from companion.store import Store
from companion.store.renames import Renaming
from companion.store.set_aside import COPY, digest, stem


def take_in(
    store: Store, whole: list[Story], fixtures: list[Story], moved: Mapping[str, str], names: Names
) -> Iterator[str]:
    """Says what was done. `moved` has the new ids of matches that could not keep theirs.

    One of the `fixtures` is only what one match needs, so it is for a book that has the competition.
    """
    for story in whole + fixtures:
        terms, ours = _place_for(store, story.terms)
        if not ours and story not in whole:
            continue
        known = {step.id for step in ours.steps} if ours else set()
        news = [_following(step, moved) for step in story.steps if step.id not in known]
        title = Roll(ours or story).title
        if not ours:
            store.competitions.add(terms)
            yield f"Added the competition {title}."
        elif len(known) + len(news) > limits.STEPS_IN_COMPETITION and news:
            most = f"{limits.STEPS_IN_COMPETITION:,} changes"
            yield f"Left {title} as it is here, since with the file’s it would have more than {most}."
            continue
        elif story in whole and store.competitions.is_deleted(terms.id):
            store.competitions.set_deleted(terms.id, False)
            yield f"Brought the competition {title} back from Deleted."
        elif news:
            yield f"{CARRIED_ON} {title}."
        if ours:
            names.see_competition(ours, story)
            yield from _begun_twice(store, ours, story)
        store.competitions.add_steps(terms.id, news)


def entrants(store: Store) -> dict[str, Roll]:
    return {story.terms.id: Roll(story) for story in store.competitions.newest()}


def follow_names(store: Store, before: Mapping[str, Roll], names: Names) -> None:
    """A player whom this book has renamed is so as a new entrant, as in their matches."""
    for renaming in names.for_entrants():
        for story in store.competitions.newest():
            earlier = before.get(story.terms.id)
            if not earlier or Roll(story).called(renaming.old) not in earlier.names:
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


def new_names(store: Store, before: Mapping[str, Roll]) -> Iterator[str]:
    """Where this book's own matches keep the old name, the players must say if the two are one."""
    for competition_id, roll in entrants(store).items():
        for player, old in before.get(competition_id, roll).names.items():
            new = roll.names.get(player, old)
            if fold_name(new) != fold_name(old) and store.summaries.player(old):
                yield f"{old} is now {new} in {roll.title}. To keep one record, rename {old} on their page."


def follow_organisers_names(store: Store) -> Iterator[str]:
    """An entrant who was renamed before playing in one book may have played in the other."""
    for roll in entrants(store).values():
        for step in roll.steps:
            if isinstance(act := step.act, steps.Rename) and not act.everywhere and act.player in roll.names:
                theirs = [match for match, play in roll.plays.items() if act.player in play.players]
                for summary in store.summaries.of(theirs, feats=False).values():
                    for name in summary.players:
                        renaming = Renaming(step.id, name, roll.names[act.player], False, 0)
                        is_former = fold_name(name) in roll.former[act.player] and not roll.called(name)
                        if is_former and players.follow(store, summary, renaming):
                            yield f"{name} is {renaming.new} in the matches of {roll.title}."


def as_they_stand(store: Store, stories: list[Story]) -> list[Competition]:
    """Our copies of these."""
    found = (store.competitions.get(_place_for(store, story.terms)[0].id) for story in stories)
    return [*filter(None, found)]


def results_lost(store: Store, before: list[Competition]) -> Iterator[str]:
    """Each book's changes were sound alone, but together they may leave a result counting for nothing."""
    for was in before:
        now = store.competitions.work_out(store.competitions.story(was.terms.id) or was.story)
        known = {summary.id for summary in was.uncounted}
        for match in now.uncounted:
            if match.id not in known and match.status == "finished" and match.counts:
                why = words.why_uncounted(now, match)
                yield f"In {now.name}, “{match.verdict}” ({' v '.join(match.players)}) does not count. {why}."
        winners = {(each.stage, each.winner, *sorted(each.pair or ())) for each in now.settled}
        for each in was.settled:
            if not each.match and (each.stage, each.winner, *sorted(each.pair or ())) not in winners:
                yield f"In {now.name}, the walkover in {words.versus(was, each)} no longer stands."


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
    elif isinstance(act, steps.Remove | steps.NoResult):
        act = structs.replace(act, matches=tuple(moved.get(match, match) for match in act.matches))
    return structs.replace(step, act=act)
