"""Fix the table. All of it is one change, so one Undo takes it back."""

from flask import render_template

from companion.actions import matches
from companion.actions.submission import Stale, short_hash
from companion.games.ten_wickets import fixing
from companion.games.ten_wickets.auction import Table
from companion.games.ten_wickets.match import State
from companion.games.values import Plain
from companion.matches.log import Edit
from companion.matches.match import Match, plain
from companion.web.corrections import pages
from companion.web.forms import form, is_sent, redraws
from companion.web.request import Reply, load, see_match, store


@pages.route("/m/<match_id>/fix", methods=["GET", "POST"])
@redraws()
def fix_table(match_id: str) -> Reply:
    match = matches.change(store(), form.sent, match_id, _fix) if is_sent() else load(match_id)
    if is_sent() or not (table := _table_of(match)):
        return see_match(match_id)
    basis = _basis(match, table)
    typed = form.filled(basis)
    if isinstance(stale := form.refusal, Stale):  # of what was typed, only what play has left alone
        typed = basis if "players" in stale.changed else typed | stale.changed | {"turn": basis["turn"]}
    return render_template("games/ten-wickets/fix.html", match=match, typed=typed, basis=basis)


def _fix(match: Match) -> Edit | None:
    if not (table := _table_of(match)):
        return None
    why = "The table has changed since this form was drawn. Check it again, then save."
    form.sent.check(_basis(match, table), why)
    fixes = fixing.fixes(table, fixing.read_table(table, _is_counting(match), form.typed))
    return Edit(len(match.entries), entries=tuple(map(plain, fixes))) if fixes else None


def _table_of(match: Match) -> Table | None:
    return match.state.table if isinstance(match.state, State) and not match.abandoned else None


def _is_counting(match: Match) -> bool:
    return isinstance(match.state, State) and match.state.rules.count_cards


def _basis(match: Match, table: Table) -> Plain:
    return {
        "players": match.players,
        "table": short_hash(table),
        **fixing.table_form(table, _is_counting(match)),
    }
