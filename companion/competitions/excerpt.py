"""The steps that another book needs for one match to count. The rest may rest on matches that it lacks."""

from companion.competitions import steps
from companion.competitions.roster import Where
from companion.competitions.steps import StoredCompetition


def for_one_match(stored: StoredCompetition, match_id: str) -> StoredCompetition:
    plays = [step.act for step in stored.steps if isinstance(step.act, steps.Play)]
    fixtures = {Where.of(play.stage, play.players) for play in plays if play.match == match_id}
    rivals = {play.match for play in plays if Where.of(play.stage, play.players) in fixtures}
    is_knockout = stored.terms.format == "knockout"  # where earlier rounds decide who meets

    def is_needed(act: steps.Act) -> bool:
        match act:
            case steps.Play():
                return act.match == match_id
            case steps.Remove():
                return not rivals.isdisjoint(act.matches)
            case steps.NoResult():
                return any(Where.of(*fixture) in fixtures for fixture in act.fixtures)
            case steps.Walkover():
                return is_knockout or Where.of(act.stage, act.players) in fixtures
            case steps.Leave() | steps.Strike():
                return is_knockout or any(act.player in where.players for where in fixtures)
            case steps.Undo():
                return act.step in needed
        return True

    needed: dict[str, steps.Step] = {}
    for step in steps.in_order(stored.steps):
        if is_needed(step.act):
            needed[step.id] = step
    return StoredCompetition(stored.terms, [*needed.values()])
