"""Reading Ten Wickets' keys and forms, and keeping its later play through a correction."""

from companion.games.hooks.forms import Forms, Kept, Moment, Way
from companion.games.ten_wickets.entries import AnyEntry, End
from companion.games.ten_wickets.keypad import from_keys, implied, kind_of_act
from companion.games.ten_wickets.match import State
from companion.games.ten_wickets.mending import carry, put
from companion.games.ten_wickets.replacing import replacements


def _end(moment: Moment[State]) -> list[AnyEntry]:
    return [End()] if moment.now.in_play and not moment.then.in_play else []


def _carry_after_ending(moment: Moment[State], entry: AnyEntry) -> Kept[AnyEntry]:
    ending = _end(moment)
    return Kept(entry, before=ending) if ending else carry(moment, entry)


FORMS = Forms[State, AnyEntry](
    usual_way=Way(
        note="Later wickets are kept. The table is fixed wherever that needs it.", put=put, carry=carry
    ),
    ways_out=(
        Way(
            "end",
            "End play where it really ended",
            "You stopped when the app said so, and scored the sheets as they were.",
            put,
            _carry_after_ending,
            _end,
        ),
    ),
    from_keys=from_keys,
    implied=implied,
    kind_of_act=kind_of_act,
    replacements=replacements,
)
