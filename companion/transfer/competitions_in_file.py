"""Competitions in the match file."""

from datetime import datetime

import msgspec
from msgspec import Raw

from companion import limits
from companion.competitions import steps
from companion.competitions.steps import Step, StoredCompetition
from companion.competitions.terms import read_terms, read_title
from companion.errors import Refusal
from companion.games.values import Plain
from companion.matches.agreement import read_time
from companion.matches.names import read_typed_name
from companion.transfer import match_file


def written(stored: StoredCompetition) -> Plain:
    return dict(msgspec.to_builtins(stored.terms) | {"steps": msgspec.to_builtins(stored.steps)})


def read(raw: Raw) -> list[StoredCompetition]:
    all_stored = []
    for number, each in enumerate([] if raw == Raw(b"null") else match_file.listed(raw, "competitions"), 1):
        try:
            terms = read_terms(given := match_file.decode(each, "It", limits.PART_BYTES))
            _check_time(terms.started)
            all_stored.append(StoredCompetition(terms, _read_steps(given.get("steps", []))))
        except Refusal as why:
            raise Refusal(f"Competition {number}: {why}") from None
    return all_stored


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
